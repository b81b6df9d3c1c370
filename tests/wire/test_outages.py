"""What was owed to a channel when the bot or Discord went down is still sent."""

from tests.standin import Fault, Party, eventually
from tests.standin.audit import rows
from tests.standin.party import ENDING, SHOWDOWN, TABLE
from tests.standin.reading import showing
from tests.standin.seeding import position, seed


async def test_a_win_while_posts_fail_is_announced_after_a_restart(discord, bot):
    party = Party(discord, "slash")
    await seed(
        bot.database, [party], state=position("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    )
    await bot.start()
    discord.faults[:] = [Fault(503, "post", times=1000)]
    await discord.interact(party.players[0].command("meld", cards="KKK"))
    await eventually(lambda: discord.statuses[503])
    await bot.stop()
    assert showing(party.channel, "It's Ann's turn")
    assert not showing(party.channel, SHOWDOWN)

    discord.faults.clear()
    await bot.start()
    await eventually(lambda: not rows(bot.database, "SELECT 1 FROM deliveries"))
    assert [len(showing(party.channel, each)) for each in (SHOWDOWN, ENDING, TABLE)] == [1, 1, 0]
    assert all(showing(player.person.dm, ENDING) for player in party.players)
