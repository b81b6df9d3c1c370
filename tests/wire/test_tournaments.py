"""Creating a thread takes no nonce, so only the bot can keep a kill from making it twice."""

import signal

from tests.standin import Fault, eventually
from tests.standin.audit import rows
from tests.standin.entrants import Entrants, round_pings
from tests.standin.party import TABLE
from tests.standin.reading import showing


async def test_a_thread_created_just_before_a_kill_gets_its_table_and_has_no_twin(discord, bot):
    entrants = Entrants(discord, 4)
    channel = entrants.channel
    await bot.start()
    await entrants.sign_up()
    discord.faults[:] = [Fault("slow", "create_thread", seconds=3600)]
    await entrants.start()
    await eventually(lambda: channel.threads)
    await bot.stop(signal.SIGKILL)
    (orphan,) = channel.threads
    assert not rows(bot.database, "SELECT id FROM tables")

    await bot.start()
    await eventually(lambda: sum(bool(showing(each, TABLE)) for each in channel.threads) >= 2)
    await bot.stop()

    first, second = channel.threads
    assert first is orphan
    assert (first.name, second.name) == ("Round 1, table 1", "Round 1, table 2")
    dealt_in = rows(bot.database, "SELECT channel_id FROM tables ORDER BY id")
    assert dealt_in == [(first.id,), (second.id,)]
    assert [len(showing(thread, TABLE)) for thread in channel.threads] == [1, 1]
    pings = [ping for thread in channel.threads for ping in round_pings(thread)]
    pinged = sorted(user_id for ping in pings for user_id in ping.user_ids)
    assert pinged == sorted(person.id for person in entrants.people)
