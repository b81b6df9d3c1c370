"""What was owed to a channel when the bot or Discord went down is still sent."""

from tests.standin import Fault, Party, eventually
from tests.standin.audit import rows
from tests.standin.party import ENDING, SHOWDOWN, TABLE
from tests.standin.reading import showing


async def test_a_win_while_posts_fail_is_announced_after_a_restart(discord, bot):
    party = Party(discord, "slash")
    await bot.start()

    def count(name):
        return rows(bot.database, f"SELECT count(*) FROM {name}")[0][0]

    while not count("results"):
        await eventually(lambda: not party.moves or showing(party.channel, TABLE))
        await party.play(until=lambda: party.moves)
        discord.faults[:] = [Fault(503, "post", times=1000)]
        hands = count("hands")
        await party.play(until=lambda hands=hands: count("hands") > hands)
        await bot.stop()
        assert len(showing(party.channel, SHOWDOWN)) == hands
        discord.faults.clear()
        await bot.start()
        await eventually(lambda hands=hands: len(showing(party.channel, SHOWDOWN)) > hands)
        if not count("results"):
            await eventually(lambda: showing(party.channel, TABLE))

    await eventually(lambda: showing(party.channel, ENDING) and not count("deliveries"))
    assert len(showing(party.channel, ENDING)) == 1
    assert not showing(party.channel, TABLE)
