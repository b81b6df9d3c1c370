"""A kill between posting a message and storing its id leaves no outdated message behind."""

import signal

from tests.standin import Fault, Party, eventually
from tests.standin.audit import caught_up, rows
from tests.standin.party import LOBBY, TABLE
from tests.standin.reading import showing
from tests.standin.seeding import position, seed


async def restart(bot):
    await bot.stop(signal.SIGKILL)
    await bot.start()


async def make_it_post_a_table(discord, bot, fault):
    """Its message is deleted, which the bot finds out at the end of a turn."""
    party = Party(discord, "slash")
    state = position("5h Ks", "2c 9s", phase="play")
    await seed(bot.database, [party], pace="relaxed", pings="never", state=state)
    await bot.start()
    (first,) = party.channel.messages.values()
    first.delete()
    discord.faults[:] = [fault]
    await discord.interact(party.players[0].command("discard", card="Ks"))
    return party


async def test_a_table_posted_just_before_a_kill_is_not_left_behind(discord, bot):
    party = await make_it_post_a_table(discord, bot, Fault("slow", "post", seconds=3600))
    await eventually(lambda: party.channel.messages)
    (stray,) = party.channel.messages.values()
    await discord.interact(party.players[1].command("draw"))

    await restart(bot)
    await eventually(lambda: stray.deleted)
    await caught_up(bot.database, party)
    assert len(party.channel.messages) == len(showing(party.channel, TABLE)) == 1


async def test_a_lobby_answered_just_before_a_kill_is_not_left_behind(discord, bot):
    party = Party(discord, "slash")
    await bot.start()
    discord.faults[:] = [Fault("slow", "callback", seconds=3600)]
    asked = party.players[0].command("rummy start")
    await discord.interact(asked)

    await restart(bot)
    await eventually(lambda: asked.original.deleted and showing(party.channel, LOBBY))
    assert len(party.channel.messages) == 1
    sql = "SELECT 1 FROM deliveries WHERE instr(document, ?)"
    await eventually(lambda: not rows(bot.database, sql, asked.token))


async def test_a_post_that_never_arrived_leaves_nothing_either(discord, bot):
    party = await make_it_post_a_table(discord, bot, Fault(503, "post", times=1000))
    await eventually(lambda: discord.statuses[503])
    await discord.interact(party.players[1].command("draw"))
    await bot.stop(signal.SIGKILL)
    discord.faults.clear()

    await bot.start()
    await caught_up(bot.database, party)
    assert len(party.channel.messages) == len(showing(party.channel, TABLE)) == 1


async def test_a_kill_while_a_lobby_moves_down_does_not_cost_it_its_message(discord, bot):
    party = Party(discord, "slash")
    await bot.start()
    await discord.interact(party.players[0].command("rummy start"))
    await discord.quiet(0.5)
    (first,) = party.channel.messages.values()
    discord.faults[:] = [Fault("slow", "delete", seconds=3600)]
    await discord.interact(party.players[0].command("table"))
    await eventually(lambda: first.deleted)

    await restart(bot)
    sql = "SELECT 1 FROM deliveries WHERE instr(document, ?)"
    await eventually(
        lambda: not rows(bot.database, sql, str(first.id)) or not party.channel.messages
    )
    assert len(showing(party.channel, LOBBY)) == 1


async def test_once_discord_has_forgotten_a_strays_nonce_a_current_table_follows_it(discord, bot):
    party = await make_it_post_a_table(discord, bot, Fault("slow", "post", seconds=3600))
    await eventually(lambda: party.channel.messages)
    await discord.interact(party.players[1].command("draw"))
    await bot.stop(signal.SIGKILL)
    party.channel.nonces.clear()

    await bot.start()
    await eventually(lambda: len(showing(party.channel, TABLE)) == 2)
    assert len(party.channel.messages) == 2
