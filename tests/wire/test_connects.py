"""Set INSTALLED_RUMMY500 to run this against an installed `rummy500`."""

from tests.standin import Party
from tests.standin.party import TABLE
from tests.standin.reading import newest


async def test_it_connects_plays_a_few_turns_and_stops(discord, bot):
    party = Party(discord, "slash")
    await bot.start()
    await party.play(until=lambda: party.turns >= 3)

    (picture_size,) = newest(party.channel, TABLE).message.uploads.values()
    assert picture_size > 0
    assert await bot.stop() == 0
