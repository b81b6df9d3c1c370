import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from storage import files
from storage.database import Database
from tests.released import RELEASES
from tests.standin.audit import rows
from tests.storage.test_schema import FORMATS, stored

DATABASE = Path("rummy500.db")
RELEASED = [release / "database.sql" for release in RELEASES]
BAD_BYTE = "CAST(CAST({0} AS BLOB) || x'ff' AS TEXT)"


def verdict(capsys):
    main(["check"])  # with no token, so it stays off the network
    (line,) = [line for line in capsys.readouterr().out.splitlines() if "Database:" in line]
    return line


def damage(kind, column, value, where):
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as db:
        db.execute("PRAGMA ignore_check_constraints = ON")
        return db.execute(
            f"UPDATE {kind} SET {column} = {value.format(column)} WHERE {where}"
        ).rowcount


@pytest.fixture(params=["as released", "upgraded"])
def _database(request):
    stored(DATABASE, RELEASED[0].read_text("utf-8"))
    if request.param == "upgraded":
        Database(DATABASE).prepare()


@pytest.mark.parametrize("script", FORMATS + RELEASED)
def test_what_earlier_versions_stored_is_all_readable(script, capsys):
    stored(DATABASE, script.read_text("utf-8"))
    assert verdict(capsys).startswith("ok")
    Database(DATABASE).prepare()
    assert verdict(capsys).startswith("ok")


async def test_what_this_version_stores_is_all_readable(room):
    await room.quick_game(room.ann, room.bob)
    assert files.unreadable_rows(room.env.bot.settings.database) == []


@pytest.mark.usefixtures("_database")
@pytest.mark.parametrize(
    ("kind", "column", "value"),
    [
        ("tables", "document", "replace(document, 'Ann', 'Ann' || CAST(x'ff' AS TEXT))"),
        ("tables", "document", "json_set(document, '$.version', 99)"),
        ("tables", "status", BAD_BYTE),
        ("tables", "deadline", "1e999"),
        ("hands", "document", "substr(document, 1, 200)"),
        ("hands", "document", "json_set(document, '$.data.hands', 5)"),
        ("hands", "document", BAD_BYTE),
        ("moves", "move", BAD_BYTE),
        ("placings", "name", BAD_BYTE),
        ("placings", "level", "'grandmaster'"),
        ("results", "finished_at", "'Ann'"),
    ],
)
def test_an_unreadable_row_is_named_by_its_table(kind, column, value, capsys):
    ((table_id,),) = rows(DATABASE, "SELECT min(table_id) FROM placings WHERE name = 'Ann'")
    count = damage(kind, column, value, f"{'id' if kind == 'tables' else 'table_id'} = {table_id}")
    before = DATABASE.read_bytes()

    said = verdict(capsys)
    assert said.startswith("FAIL")
    assert f": {count} in `{kind}` (table {table_id})." in said
    assert "Ann" not in said
    assert DATABASE.read_bytes() == before


@pytest.mark.usefixtures("_database")
def test_all_damage_is_told_at_once_and_no_person_is_named(capsys):
    with closing(sqlite3.connect(DATABASE)) as db:
        db.executescript(
            "INSERT INTO people (user_id, preferences) VALUES (424242, 'Ann');"
            "INSERT INTO servers (guild_id, settings) VALUES (77, '[]')"
        )
    lost = damage("deliveries", "document", "'{{}}'", "TRUE")

    said = verdict(capsys)
    assert f"has {lost + 2} unreadable rows" in said
    assert f"{lost} in `deliveries` (table " in said
    assert "1 in `people`;" in said
    assert "1 in `servers` (server 77)" in said
    assert "424242" not in said


@pytest.mark.usefixtures("_database")
@pytest.mark.parametrize("is_damaged", [False, True])
def test_restoring_a_backup_tells_of_its_damage(is_damaged, capsys):
    lost = damage("hands", "document", BAD_BYTE, str(is_damaged))
    assert main(["backup", "copy.db"]) == 0
    assert main(["restore", "copy.db"]) == 0
    assert (f"The backup has {lost} unreadable row" in capsys.readouterr().out) is is_damaged
