"""Starting, stopping and dying."""

import asyncio
import json
import re
import signal
import sys
from pathlib import Path

import pytest

from bot.cli.console import NEEDS_THE_OPERATOR
from tests.standin import BotProcess, Fault, Party, eventually
from tests.standin.audit import audit, caught_up
from tests.standin.reading import Shown
from tests.standin.seeding import seed
from tests.wire.conftest import HURRIED


async def test_kills_in_mid_play_lose_no_move_and_repeat_none(discord, bot):
    parties, done = [Party(discord, style) for style in ("slash", "tap", "dm")], asyncio.Event()
    await seed(bot.database, parties, pace="relaxed")
    playing = asyncio.gather(*(party.play(until=done.is_set) for party in parties))
    for kill in range(1, 4):
        await bot.start()
        await eventually(lambda kill=kill: sum(party.moves for party in parties) >= kill * 7)
        await bot.stop(signal.SIGKILL)
    done.set()
    await playing

    await bot.start()
    for party in parties:
        await caught_up(bot.database, party)
    assert await audit(bot.database, parties) == []


async def test_a_second_process_is_refused_and_sigterm_stops_the_first_cleanly(discord, bot):
    party = Party(discord, "dm")
    await seed(bot.database, [party])
    await bot.start()
    async with BotProcess(discord, database=bot.database) as second:
        await second.launch()
        assert await second.exit_status() == NEEDS_THE_OPERATOR
        assert "another rummy500 is already running" in second.output
        assert "Traceback" not in second.output
    assert discord.requests["login"] == 1

    await party.play_turns(1)
    assert await bot.stop(signal.SIGTERM) == 0
    assert bot.output.endswith("stopped\n")
    assert not re.search("WARNING bot|ERROR|voice", bot.output)
    assert not list(bot.directory.glob("*-wal"))


@pytest.mark.parametrize("by", ["api", "gateway"])
async def test_a_rejected_token_says_what_to_fix(discord, bot, by):
    (discord if by == "api" else discord.gateway).token = "another"
    await bot.launch()
    assert await bot.exit_status() == NEEDS_THE_OPERATOR
    assert "Discord rejected DISCORD_TOKEN" in bot.output
    assert "Reset Token" in bot.output
    assert bot.token not in bot.output
    assert discord.requests["login"] == 1


async def test_a_crash_loop_cannot_use_up_the_days_logins(discord, bot):
    discord.world.logins = {"remaining": 4, "reset_after": 3_600_000}
    await bot.launch()
    await eventually(lambda: "this one waits 900 s" in bot.output)
    assert await bot.stop() == 0
    assert discord.gateway.identifies == 0


async def test_failed_logins_wait_longer_each_time(discord):
    discord.faults += [Fault(503, "login"), Fault(503, "get_commands"), Fault(503, "gateway")]
    async with BotProcess(discord, command=HURRIED) as bot:
        await bot.start()
        assert re.findall(r"trying again in (\d+) s", bot.output)[:3] == ["5", "10", "20"]
        assert "Traceback" not in bot.output


@pytest.mark.parametrize("guild", ["", "123"], ids=["global", "development server"])
async def test_commands_are_registered_only_when_they_differ(discord, bot, guild):
    bot.settings["dev_guild"] = guild
    await bot.start()
    await bot.stop()
    assert list(discord.world.commands) == [guild]
    await bot.start()
    assert discord.requests["put_commands"] + discord.requests["put_guild_commands"] == 1

    if not guild:
        await bot.stop()
        discord.world.commands[guild][0]["description"] = "That of an older version"
        await bot.start()
        assert discord.requests["put_commands"] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="limits a running process")
async def test_a_full_disk_refuses_the_move_and_leaves_nothing_half_done(discord, bot):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    party = Party(discord, "slash")
    await seed(bot.database, [party], pace="relaxed")
    await bot.start()
    await party.play_turns(1)
    await caught_up(bot.database, party)

    # Room for the beginning of a transaction, and not for its end.
    room = bot.database.with_suffix(".db-wal").stat().st_size + 5000
    prlimit(bot.pid, RLIMIT_FSIZE, (room, RLIM_INFINITY))
    await party.step(patience=30)
    *_, refused = discord.world.interactions.values()
    assert "nothing changed" in Shown(refused.original).text
    assert await audit(bot.database, [party]) == []

    prlimit(bot.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
    await party.play_turns(1)
    await caught_up(bot.database, party)
    assert await audit(bot.database, [party]) == []


async def test_under_compose_a_rejected_token_is_tried_once_and_the_process_stays(discord):
    compose = (Path(__file__).parents[2] / "compose.yaml").read_text("utf-8")
    arguments = json.loads(re.search(r"command: (.*)", compose)[1])
    async with BotProcess(discord, command=(sys.executable, "-m", "bot", *arguments)) as bot:
        discord.token = "another"
        await bot.launch()
        await eventually(lambda: "Waiting until stopped" in bot.output)
        assert "Discord rejected DISCORD_TOKEN" in bot.output
        assert bot.running
        assert await bot.stop() == NEEDS_THE_OPERATOR
        assert "Traceback" not in bot.output
    assert discord.requests["login"] == 1
