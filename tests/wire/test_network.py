"""Requests that fail. One bot suffers them all, at a fresh pair of tables for each test."""

import pytest
import pytest_asyncio

from tests.standin import BotProcess, Fault, Party, eventually
from tests.standin.audit import audit, caught_up, rows
from tests.standin.reading import Shown, showing
from tests.standin.seeding import seed
from tests.wire.conftest import FLAT_OUT, HURRIED, lenient_discord

pytestmark = pytest.mark.asyncio(loop_scope="module")

ROUTES = ("callback", "edit_by_token", "delete_by_token", "post", "edit", "delete")
TABLES = 24


class Club:
    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot
        self.tables = {
            style: [Party(discord, style) for _ in range(TABLES // 2)] for style in ("tap", "dm")
        }

    def sit_down(self, style):
        return self.tables[style].pop()

    async def check(self, *parties):
        """The messages catch up, and the stored games are the ones that were played."""
        for party in parties:
            await caught_up(self.bot.database, party)
        assert await audit(self.bot.database, parties) == []
        assert "Traceback" not in self.bot.output
        assert not any(token in self.bot.output for token in self.discord.world.interactions)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def club():
    async with (
        lenient_discord() as discord,
        BotProcess(discord, command=HURRIED, **FLAT_OUT) as bot,
    ):
        club = Club(discord, bot)
        await seed(bot.database, [*club.tables["tap"], *club.tables["dm"]], pace="relaxed")
        await bot.start()
        yield club


@pytest.mark.parametrize("kind", [429, 500, 503, "reset", "lost reply", "slow"])
async def test_play_goes_on_and_messages_catch_up_after_a_fault_on_each_route(club, kind):
    parties = [club.sit_down("tap"), club.sit_down("dm")]
    club.discord.faults[:] = [Fault(kind, route, seconds=0.05) for route in ROUTES]
    while club.discord.faults:
        for party in parties:
            await party.play_turns(1)
            await caught_up(club.bot.database, party)
    await club.check(*parties)


async def test_a_reply_that_never_comes_does_not_hold_up_the_table(club):
    party = club.sit_down("dm")
    club.discord.faults[:] = [Fault("slow", "post", seconds=3600)]
    await party.play_turns(2)
    await club.check(party)
    assert not club.discord.faults


async def test_an_answer_that_is_cut_off_is_sent_again(club):
    party = club.sit_down("tap")
    club.discord.faults[:] = [Fault("reset", "callback")]
    asked = party.players[0].command("hand")
    await club.discord.interact(asked)
    assert Shown(asked.original).hand


async def test_a_move_whose_interaction_has_expired_still_shows(club):
    party = club.sit_down("tap")
    club.discord.faults[:] = [Fault("expired", "interaction", seconds=0)]
    await party.step(patience=30)
    await eventually(lambda: showing(party.channel, " drew"))
    await party.play_turns(2)
    await club.check(party)
    assert not party.attempts[0].acknowledged


async def test_an_interaction_delivered_twice_is_handled_once(club):
    party = club.sit_down("tap")
    before = club.discord.requests["callback"]
    club.discord.faults[:] = [Fault("twice", "interaction", times=1000)]
    await party.play_turns(2)
    club.discord.faults.clear()
    await club.check(party)
    assert club.discord.requests["callback"] - before == len(party.response_seconds)


@pytest.mark.parametrize("resumable", [True, False], ids=["resume", "identify"])
async def test_play_goes_on_after_the_gateway_drops(club, resumable):
    party, gateway = club.sit_down("tap"), club.discord.gateway
    await party.play_turns(1)
    resumes, identifies = gateway.resumes, gateway.identifies
    gateway.drop(resumable=resumable)
    await party.play_turns(2)
    await club.check(party)
    assert (gateway.resumes - resumes, gateway.identifies - identifies) == (
        (1, 0) if resumable else (0, 1)
    )


async def test_a_result_is_announced_once_though_every_first_reply_is_lost(club):
    party = club.sit_down("tap")
    club.discord.faults[:] = [Fault("lost reply", "post", times=2)]
    for player in party.players:
        await club.discord.interact(player.command("rummy end"))
    sql = "SELECT 1 FROM deliveries JOIN tables ON id = table_id WHERE channel_id = ?"
    await eventually(lambda: not rows(club.bot.database, sql, party.channel.id))
    club.discord.faults.clear()
    assert len(showing(party.channel, "closed the table")) == 1
