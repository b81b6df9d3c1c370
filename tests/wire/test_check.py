import sys

import pytest

from storage.database import Database
from tests.standin import BotProcess, Fault, payloads


async def check(discord, token=None, **settings):
    command = (sys.executable, "-m", "bot", "check")
    async with BotProcess(discord, command=command, **settings) as process:
        process.token = discord.token if token is None else token
        await process.launch()
        status = await process.exit_status()
        assert "Traceback" not in process.output
        assert discord.token not in process.output
        assert not list(process.directory.glob("*.db*"))
        return status, process.output


async def test_all_is_well_and_the_invite_asks_for_just_what_is_needed(discord):
    status, said = await check(discord)
    assert (status, said.count("ok    "), said.count("\n")) == (0, 3, 4)
    link = f"client_id={discord.world.application_id}&scope=bot+applications.commands"
    assert f"{link}&permissions=309237697536" in said
    assert discord.gateway.identifies == discord.requests["put_commands"] == 0


async def test_it_works_beside_a_running_bot(discord, tmp_path):
    database = Database(tmp_path / "rummy.db")
    database.prepare()
    with database.claim():
        status, said = await check(discord, database=database.path)
    assert status == 0
    assert "holds 0 open tables and 0 results" in said


async def test_each_failure_is_reported_with_its_cure(discord, tmp_path):
    (database := tmp_path / "notes.txt").write_text("These are not the games.")
    status, said = await check(discord, "wrong", database=database)
    assert status == 1
    assert "FAIL  Database" in said
    assert "FAIL  Discord: Discord rejected DISCORD_TOKEN" in said
    assert "Reset Token" in said


async def test_a_bad_setting_is_named(discord):
    status, said = await check(discord, metrics_port="many")
    assert status == 1
    assert "RUMMY_METRICS_PORT" in said


@pytest.mark.parametrize(
    ("fault", "cure"),
    [(Fault(503, "login"), "cannot reach Discord"), (Fault(403, "get_guild_commands"), "Invite")],
)
async def test_an_unreachable_discord_or_development_server(discord, fault, cure):
    discord.faults.append(fault)
    status, said = await check(discord, dev_guild=5)
    assert status == 1
    assert cure in said


@pytest.mark.parametrize(
    ("switch", "cure"),
    [("bot_require_code_grant", "Code Grant"), ("interactions_endpoint_url", "Endpoint URL")],
)
async def test_a_wrong_switch_in_the_portal(discord, monkeypatch, switch, cure):
    usual = payloads.application
    monkeypatch.setattr(payloads, "application", lambda id_: usual(id_) | {switch: "on"})
    status, said = await check(discord)
    assert status == 1
    assert cure in said
