import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.text.seats import seat_name
from domain.journal import Journal
from domain.judging import outcome_of
from storage import schema
from storage.database import Database
from storage.errors import DatabaseTooNew, StorageError
from tests.released import RELEASES
from tests.standin.audit import opened, rows
from tests.storage.games import NOW, finish

FORMATS = sorted((Path(__file__).parent / "formats").glob("*.sql"))


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def stored(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return dump(path)


@pytest.mark.parametrize("script", FORMATS, ids=lambda path: path.stem)
def test_a_migration_keeps_every_game_and_a_copy_of_the_old_file(tmp_path, script):
    path = tmp_path / "rummy.db"
    version, before = old = stored(path, script.read_text("utf-8"))
    Database(path).prepare()

    games = {
        line for line in before if line.startswith(('INSERT INTO "tables"', 'INSERT INTO "hands"'))
    }
    assert dump(path)[0] == len(schema.migrations())
    assert games
    later = dump(path)[1]  # whose rows may have gained columns
    assert all(any(row.startswith(game.removesuffix(");")) for row in later) for game in games)
    copies = [dump(copy) for copy in tmp_path.glob("*.bak")]
    assert copies == ([old] if version < len(schema.migrations()) else [])


def test_a_failed_migration_changes_nothing(tmp_path, monkeypatch):
    path = tmp_path / "rummy.db"
    Database(path).prepare()
    before, scripts = dump(path), schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DROP TABLE moves; nonsense"])
    with pytest.raises(StorageError):
        Database(path).prepare()
    assert dump(path) == before


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "rummy.db"
    stored(path, "CREATE TABLE future (x); PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(DatabaseTooNew):
        Database(path).prepare()
    assert path.read_bytes() == before


async def test_a_second_result_for_a_game_is_refused(storage):
    table = await finish(storage, {1: 500, 2: 0})
    before = dump(storage.database.path)
    with pytest.raises(StorageError):
        await storage.tables.save(table, Journal(result=outcome_of(table)), NOW)
    assert dump(storage.database.path) == before


async def test_an_upgrade_takes_the_english_out_of_stored_names(tmp_path):
    stored(path := tmp_path / "rummy.db", (RELEASES[0] / "database.sql").read_text("utf-8"))
    sql = "SELECT table_id, seat, name FROM placings WHERE level IS NOT NULL OR user_id < 0"
    before = rows(path, sql)
    assert {"Easy Bot", "Easy Bot 2", "Deleted player"} <= {name for *_, name in before}

    async with opened(path) as storage:
        for table_id, number, name in before:
            table = await storage.tables.get(table_id)
            result = await storage.results.get(
                table.guild_id, await storage.results.number(table.guild_id, table_id)
            )
            (placed,) = [each for each in result.parts if each.seat == number]
            for seat in (table.seats[number], placed):
                assert (seat.name, seat_name(seat)) == ("", name)
    assert rows(path, "SELECT DISTINCT name FROM standings WHERE user_id < 0") == [("",)]
    assert rows(path, "SELECT DISTINCT chosen_by FROM moves") == [(None,)]
