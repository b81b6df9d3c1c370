"""Every command tells the bot's own database from another program's, before it writes."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from storage import files, schema
from storage.database import Database
from storage.errors import ForeignDatabase

THEIRS = Path("theirs/app.db")
COMMANDS = [["run"], ["check"], ["backup", "copy.db"], ["restore", "ours.db"]]
SCRIPTS = {
    "version 1": "CREATE TABLE recipes (name); PRAGMA user_version = 1",
    "our version": f"CREATE TABLE recipes (name); PRAGMA user_version = {len(schema.migrations())}",
    "negative": "CREATE TABLE recipes (name); PRAGMA user_version = -1",
    "a date": "CREATE TABLE recipes (name); PRAGMA user_version = 20240101",
    "no tables": "PRAGMA user_version = 2",
    "only a mark": "PRAGMA application_id = 7",
    "our names": "CREATE TABLE tables (legs); CREATE TABLE people (id); PRAGMA user_version = 3",
    "wal": "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name); PRAGMA user_version = 1",
}


@pytest.fixture(autouse=True)
def _pointed_at_theirs(_no_settings_of_the_machine, monkeypatch):
    THEIRS.parent.mkdir()
    Database(Path("ours.db")).prepare()
    monkeypatch.setenv("RUMMY_DATABASE", str(THEIRS))


def make(script):
    with closing(sqlite3.connect(THEIRS)) as db:
        db.executescript(script)


def folder():
    return {path: path.read_bytes() for path in THEIRS.parent.iterdir()}


def assert_refused_untouched(command, monkeypatch, capsys):
    before = folder()
    if command == ["run"]:
        monkeypatch.setenv("DISCORD_TOKEN", "secret")
        monkeypatch.setattr("bot.cli.run.create_bot", None)  # so that it can never log in
    assert main(command) != 0
    assert "another program's" in "".join(capsys.readouterr())
    assert folder() == before


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize("kind", SCRIPTS)
def test_it_is_refused_with_nothing_written_in_it_or_beside_it(kind, command, monkeypatch, capsys):
    make(SCRIPTS[kind])
    assert_refused_untouched(command, monkeypatch, capsys)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_the_log_that_its_crash_left_is_not_moved_into_it(command, monkeypatch, capsys):
    with closing(sqlite3.connect(THEIRS)) as db:
        db.executescript(SCRIPTS["wal"])
        crashed = folder()
    for path, content in crashed.items():
        path.write_bytes(content)
    assert_refused_untouched(command, monkeypatch, capsys)


@pytest.mark.parametrize("kind", SCRIPTS)
def test_it_is_no_backup_to_restore(kind, monkeypatch, capsys):
    make(SCRIPTS[kind])
    monkeypatch.setenv("RUMMY_DATABASE", "ours.db")
    ours = Path("ours.db").read_bytes()
    assert_refused_untouched(["restore", str(THEIRS)], monkeypatch, capsys)
    assert Path("ours.db").read_bytes() == ours


@pytest.mark.parametrize("kind", SCRIPTS)
def test_storage_refuses_it_without_the_command_line(kind):
    make(SCRIPTS[kind])
    before = folder()
    with pytest.raises(ForeignDatabase):
        Database(THEIRS).prepare()
    assert folder() == before


@pytest.mark.parametrize("version", range(1, len(schema.migrations()) + 1))
def test_every_format_of_ours_is_recognised_even_with_a_tools_own_table(version):
    scripts = ";".join(schema.migrations()[:version])
    make(f"{scripts}; CREATE TABLE _litestream_seq (id); PRAGMA user_version = {version}")
    assert files.recognise(THEIRS) == version
    assert main(["backup", "copy.db"]) == main(["restore", "copy.db"]) == 0
    Database(THEIRS).prepare()
    assert files.recognise(THEIRS) == len(schema.migrations())
