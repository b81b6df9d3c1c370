import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from storage.database import Database


def rows(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


@pytest.fixture
def _database():
    Database(Path("rummy500.db")).prepare()


async def test_a_game_goes_on_from_a_backup_taken_while_it_ran(room, monkeypatch, capsys):
    await room.quick_game(room.ann, room.bob)
    await room.deal_these("Ks Kc Kd 4h", "2c", scores=[490, 0])
    await room.say(room.ann, "draw")
    monkeypatch.setenv("RUMMY_DATABASE", str(room.env.bot.settings.database))
    assert main(["backup", "copy.db"]) == 0
    assert "1 open table and 1 result" in capsys.readouterr().out
    before = room.table
    await room.say(room.ann, "meld", cards="KKK")

    monkeypatch.setenv("RUMMY_DATABASE", "restored.db")
    assert main(["restore", "copy.db"]) == 0
    await room.restart(database=Path("restored.db"))
    assert room.table == before
    await room.say(room.ann, "meld", cards="KKK")
    assert room.table.step == before.step + 1


@pytest.mark.usefixtures("_database")
def test_a_backup_is_one_dated_file_and_overwrites_nothing(capsys):
    Path("copies").mkdir()
    assert main(["backup", "copies"]) == 0
    (copy,) = Path("copies").iterdir()
    assert copy.match("rummy500-backup-*.db")

    for target, complaint in [
        (copy, "exists"),
        ("rummy500.db", "exists"),
        ("no/x.db", "no folder"),
    ]:
        assert main(["backup", str(target)]) == 1
        assert complaint in capsys.readouterr().err


def test_there_is_no_backup_of_a_missing_database(capsys):
    assert main(["backup"]) == 1
    assert "no such file" in capsys.readouterr().err
    assert not list(Path().iterdir())


@pytest.mark.usefixtures("_database")
def test_a_restore_keeps_the_old_file_with_the_log_that_a_crash_left():
    main(["backup", "copy.db"])
    with closing(sqlite3.connect("rummy500.db", isolation_level=None)) as db:
        db.execute("INSERT INTO people (user_id) VALUES (1)")
        crashed = {path: path.read_bytes() for path in Path().glob("rummy500.db*")}
    for path, content in crashed.items():
        path.write_bytes(content)

    assert main(["restore", "copy.db"]) == 0
    (kept,) = Path().glob("*-replaced-*.db")
    assert rows("rummy500.db", "SELECT user_id FROM people") == []
    assert rows(kept, "SELECT user_id FROM people") == [(1,)]


@pytest.mark.usefixtures("_database")
@pytest.mark.parametrize("kept", [0, 10, 9000])
def test_a_backup_that_was_cut_short_replaces_nothing(kept, capsys):
    before = Path("rummy500.db").read_bytes()
    Path("copy.db").write_bytes(before[:kept])
    assert main(["restore", "copy.db"]) == 1
    assert "cannot restore copy.db" in capsys.readouterr().err
    assert Path("rummy500.db").read_bytes() == before


@pytest.mark.usefixtures("_database")
def test_there_is_no_restore_under_a_running_bot(capsys):
    main(["backup", "copy.db"])
    with Database(Path("rummy500.db")).claim():
        assert main(["restore", "copy.db"]) != 0
    assert "Stop that one first" in capsys.readouterr().err


@pytest.mark.usefixtures("_database")
@pytest.mark.parametrize("command", ["backup", "restore"])
@pytest.mark.parametrize("name", ["x" * 300, "é" * 200, f"{'x' * 300}/copy.db", "a/" * 3000])
def test_a_name_that_is_too_long_is_refused_in_one_line(command, name, capsys):
    assert main([command, name]) == 1
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.usefixtures("_database")
def test_a_backup_may_have_the_longest_name_that_a_file_can():
    assert main(["backup", "x" * 255]) == 0
    assert Path("x" * 255).stat().st_size


@pytest.mark.usefixtures("_database")
def test_a_backup_cannot_take_the_name_of_the_log(capsys):
    assert main(["backup", "rummy500.db-wal"]) == 1
    assert "the database itself uses" in capsys.readouterr().err


@pytest.mark.usefixtures("_database")
@pytest.mark.parametrize(
    ("locked", "command"),
    [("copy.db", "restore"), ("rummy500.db", "restore"), ("rummy500.db", "backup")],
)
def test_a_locked_file_is_reported_and_nothing_is_replaced(locked, command, capsys):
    main(["backup", "copy.db"])
    with closing(sqlite3.connect(locked, isolation_level=None)) as db:
        db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert main([command, "copy.db" if command == "restore" else "other.db"]) != 0
    assert "locked by another program. Close that program" in capsys.readouterr().err
    assert sorted(map(str, Path().glob("*.db"))) == ["copy.db", "rummy500.db"]


@pytest.mark.usefixtures("_database")
def test_a_damaged_database_can_be_replaced():
    main(["backup", "copy.db"])
    Path("rummy500.db").write_bytes(b"\xff" * 5000)
    assert main(["restore", "copy.db"]) == 0
    assert rows("rummy500.db", "SELECT count(*) FROM tables") == [(0,)]
