"""Answers that are not ready in time. The stand-in is patient, so only what is sent is checked."""

import asyncio
import sys

import pytest
import pytest_asyncio

from tests.standin import BotProcess, Fault, Party
from tests.standin.reading import Shown, showing
from tests.standin.seeding import position, seed
from tests.wire.conftest import FLAT_OUT, lenient_discord

pytestmark = pytest.mark.asyncio(loop_scope="module")

SLOW_PICTURES = (sys.executable, "-m", "tests.wire.slow_pictures")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def club():
    async with (
        lenient_discord() as discord,
        BotProcess(discord, command=SLOW_PICTURES, **FLAT_OUT) as bot,
    ):
        parties = [Party(discord, "slash") for _ in range(13)]
        await seed(
            bot.database, parties, pace="relaxed", pings="never", state=position("5h Ks", "2c")
        )
        await bot.start()
        yield discord, bot, parties


def held_up(interaction):
    """As if it had been two seconds on its way to the bot."""
    interaction.id -= 2000 << 22
    return interaction


async def test_ten_draws_at_once_are_all_answered_though_their_pictures_are_slow(club):
    discord, _, parties = club
    draws = [party.players[0].command("draw") for party in parties[:10]]
    await asyncio.gather(*map(discord.interact, draws))
    for draw in draws:
        assert "You drew" in Shown(draw.original).text
        assert draw.original.ephemeral
    # The fifth picture cannot be ready within two seconds.
    assert sum(draw.deferred for draw in draws) >= 6


async def test_the_time_that_an_interaction_spent_on_its_way_counts(club):
    discord, _, parties = club
    asked = held_up(parties[10].players[0].command("hand"))
    await discord.interact(asked)
    assert asked.deferred
    assert Shown(asked.original).hand
    assert asked.original.ephemeral


async def test_a_late_table_is_still_the_channels_only_one(club):
    discord, _, parties = club
    party = parties[11]
    asked = held_up(party.players[0].command("table"))
    await discord.interact(asked)
    await discord.quiet(1)
    assert asked.deferred
    assert "**Pile**" in Shown(asked.original).text
    assert len(showing(party.channel, "**Pile**")) == 1


async def test_the_answer_comes_though_the_reply_to_its_deferral_is_lost(club):
    discord, _, parties = club
    discord.faults[:] = [Fault("lost reply", "callback")]
    asked = held_up(parties[12].players[0].command("draw"))
    await asyncio.wait_for(discord.interact(asked), 60)
    assert asked.deferred
    assert "You drew" in Shown(asked.original).text
    assert asked.original.ephemeral
