import os
from pathlib import Path

import pytest

from bot.cli import demo, main
from bot.cli.stray_tokens import why_rejected

SECRET = "secret" * 6
TOKEN = f"M{'x' * 25}.abcdef.{SECRET}"
EXAMPLE = (Path(__file__).parents[3] / ".env.example").read_text("utf-8")
LINE = f"DISCORD_TOKEN={TOKEN}\n"


@pytest.fixture(autouse=True)
def _never_log_in(monkeypatch):
    monkeypatch.setattr("bot.cli.run.create_bot", None)
    monkeypatch.setattr("bot.cli.check._log_in", None)
    for name in [name for name in os.environ if "TOKEN" in name.upper()]:
        monkeypatch.delenv(name)


def advice(command, capsys):
    assert main([command]) != 0
    said = "".join(capsys.readouterr())
    assert SECRET not in said
    return said


@pytest.mark.parametrize("command", ["run", "check"])
@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({".env.txt": LINE}, "Rename that file to .env."),
        ({".env.txt": LINE, ".env": EXAMPLE}, '".env.txt", but only .env is read. Put it in'),
        ({"env": "DISCORD_TOKEN=short"}, '"env"'),
        ({".env.local": LINE}, '".env.local"'),
        ({"token.txt": TOKEN}, '"token.txt"'),
        ({".env.example": EXAMPLE.replace("DISCORD_TOKEN=", LINE)}, "which git tracks"),
        ({".env": f"TOKEN={SECRET}"}, "under TOKEN. Rename"),
        ({".env": f"{EXAMPLE}DISCORD_BOT_TOKEN={SECRET}"}, "under DISCORD_BOT_TOKEN."),
        ({".env": f"DISCORD_TOKN={SECRET}"}, "under DISCORD_TOKN."),
        ({".env": f"MY_KEY={TOKEN}"}, "under MY_KEY."),
        ({".env": f"# {LINE}"}, "commented out"),
        ({".env": LINE + EXAMPLE}, "A later, empty"),
        ({".env": f"DISCORD_TOKEN=\n# {TOKEN}\n"}, "straight after DISCORD_TOKEN="),
    ],
)
def test_a_token_in_the_wrong_place_is_pointed_out(command, written, cause, capsys):
    for name, text in written.items():
        Path(name).write_text(text, "utf-8")
    said = advice(command, capsys)
    assert cause in said
    assert "Reset Token" not in said


def test_a_file_that_notepad_saved_as_unicode_is_found(capsys):
    Path(".env.txt").write_text(LINE, "utf-16")
    assert '".env.txt"' in advice("run", capsys)


def test_a_wrong_name_in_the_environment_is_pointed_out(monkeypatch, capsys):
    monkeypatch.setenv("BOT_TOKEN", TOKEN)
    assert "In the environment, the token is under BOT_TOKEN." in advice("run", capsys)


def test_a_run_from_a_subfolder_is_pointed_out(monkeypatch, capsys):
    Path(".env").write_text(LINE)
    Path("docs").mkdir()
    monkeypatch.chdir("docs")
    assert "read from the current folder" in advice("run", capsys)


def test_the_plain_example_and_another_services_token_are_not_taken_for_ours(capsys):
    Path(".env.example").write_text(EXAMPLE, "utf-8")
    Path(".env").write_text(f"{EXAMPLE}GITHUB_TOKEN={SECRET}", "utf-8")
    assert "If you have no token yet" in advice("run", capsys)


def test_the_fall_back_to_the_demo_says_why(monkeypatch, capsys):
    monkeypatch.setattr(demo, "start", lambda **_: 0)
    Path(".env.txt").write_text(LINE)
    main(["run", "--or-demo"])
    assert '".env.txt"' in capsys.readouterr().out


def test_a_rejected_token_may_be_hiding_the_one_that_was_meant(monkeypatch):
    Path(".env").write_text(LINE)
    assert why_rejected() is None
    monkeypatch.setenv("DISCORD_TOKEN", "stale")
    assert "hides the different one in .env" in why_rejected()
