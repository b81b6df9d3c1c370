import re
from statistics import median

import pytest

from tests.standin import Party, eventually
from tests.standin.audit import audit, caught_up
from tests.standin.party import ENDING
from tests.standin.players import STYLES
from tests.standin.reading import CARD, newest, showing
from tests.standin.seeding import seed


async def test_a_whole_game_is_stored_as_played_and_logs_no_secret(discord, bot):
    bot.settings["log_level"] = "DEBUG"
    party = Party(discord, "tap")
    await bot.start()
    await party.play(until=lambda: party.games)
    assert await bot.stop() == 0

    assert await audit(bot.database, [party]) == []
    assert len(showing(party.channel, ENDING)) == 1
    assert "table 1: finished" in bot.output
    assert not [token for token in (bot.token, *discord.world.interactions) if token in bot.output]
    assert not CARD.search(bot.output)
    assert not re.search(r"\b(10|[2-9AJQK])[cdhs]\b", bot.output)


@pytest.mark.parametrize("style", STYLES)
async def test_a_quick_turn_takes_two_of_the_requests_that_discord_counts(discord, bot, style):
    party = Party(discord, style)
    await seed(bot.database, [party])
    await bot.start()
    await party.play_turns(2)  # until then the bot does not know where they play
    await caught_up(bot.database, party)
    dms = [player.person.dm for player in party.players if style != "dm"]
    await eventually(lambda: all(newest(dm, "").control("Play here") for dm in dms))

    costs = []
    for _ in range(7):
        before = discord.counted
        await party.play_turns(1)
        await caught_up(bot.database, party)
        costs.append(discord.counted - before)
    # Not the sum: an answer that a busy machine holds up for a second rightly costs an edit more.
    assert 1 <= median(costs) <= 2, costs
