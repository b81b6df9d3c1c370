import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import Settings
from bot.cli import demo, main
from bot.cli.setup import load_settings

EXAMPLE = Path(__file__).parents[3] / ".env.example"


@pytest.mark.parametrize(
    "data",
    [
        b"DISCORD_TOKEN=a.b-c\nRUMMY_PAUSE_SECONDS=2",
        b"\xef\xbb\xbfDISCORD_TOKEN=\"a.b-c\"\r\nRUMMY_PAUSE_SECONDS='2'\r\n",
        b'  DISCORD_TOKEN = " a.b-c "  \r\n\r\nexport RUMMY_PAUSE_SECONDS = 2 # two\r\n',
        "DISCORD_TOKEN=Bot a.b-c\r\nRUMMY_PAUSE_SECONDS=2\r\n".encode("utf-16"),
        "# café\r\nDISCORD_TOKEN=“a.b-c”\r\nrummy_pause_seconds=2".encode("cp1252"),
    ],
)
def test_env_files_as_people_save_them(data):
    Path(".env").write_bytes(data)
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.pause_seconds) == ("a.b-c", 2)


def test_a_quoted_windows_path_keeps_its_backslashes():
    Path(".env").write_text(r'RUMMY_DATABASE="C:\rummy\tables.db"')
    assert str(load_settings().database) == r"C:\rummy\tables.db"


def test_a_misspelt_setting_is_pointed_out(capsys):
    Path(".env").write_text("RUMMY_DATABSE=x.db")
    load_settings()
    assert "Did you mean RUMMY_DATABASE?" in capsys.readouterr().err


def test_the_example_lists_every_setting_with_its_default():
    lines = [line.removeprefix("#") for line in EXAMPLE.read_text("utf-8").splitlines()]
    settings = [line for line in lines if line.startswith(("RUMMY_", "DISCORD_"))]
    listed = dict(line.split("=") for line in settings)
    assert listed == {
        Settings.variable(name): "" if field.default is None else str(field.default)
        for name, field in Settings.model_fields.items()
    }


@pytest.mark.parametrize(
    ("env", "expected"),
    [
        ("", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN=secret token", "DISCORD_TOKEN: Value error, a token has no spaces"),
        ("DISCORD_TOKEN=secret\nRUMMY_PAUSE_SECONDS=soon", "RUMMY_PAUSE_SECONDS: "),
        ("DISCORD_TOKEN=secret\nRUMMY_DATABASE=~nobody-at-all/x.db", "no such home folder"),
        ("DISCORD_TOKEN secret", "line 1 of .env"),
        ("DISCORD_TOKEN=secret\nRUMMY_DATABASE=.env/x.db", "cannot use the database"),
        ("DISCORD_TOKEN=secret\nRUMMY_DATABASE=.env", "not a database"),
    ],
)
def test_run_says_what_to_fix(env, expected, capsys):
    Path(".env").write_text(env)
    assert main(["run"]) != 0
    said = capsys.readouterr().err
    assert expected in said
    assert "secret" not in said


def test_a_database_from_a_newer_version_is_refused_untouched(capsys):
    Path(".env").write_text("DISCORD_TOKEN=secret")
    with closing(sqlite3.connect("rummy500.db")) as db:
        db.execute("PRAGMA user_version = 999")
    before = Path("rummy500.db").read_bytes()

    assert main(["run"]) != 0
    assert "newer version" in capsys.readouterr().err
    assert Path("rummy500.db").read_bytes() == before


def test_another_programs_database_is_refused_untouched(capsys):
    Path(".env").write_text("DISCORD_TOKEN=secret")
    with closing(sqlite3.connect("rummy500.db")) as db:
        db.execute("CREATE TABLE recipes (name)")
    before = Path("rummy500.db").read_bytes()

    assert main(["run"]) != 0
    assert "another program's" in capsys.readouterr().err
    assert Path("rummy500.db").read_bytes() == before


def test_make_run_falls_back_to_the_demo_and_says_so(monkeypatch, capsys):
    monkeypatch.setattr(demo, "start", lambda **_: 42)
    assert "DISCORD_TOKEN" not in os.environ
    assert main(["run", "--or-demo"]) == 42
    assert "this is the demo" in capsys.readouterr().out
