import asyncio
import os
import re
import signal
import sys

from tests.standin import BotProcess, Party, eventually
from tests.standin.players import STYLES
from tests.standin.seeding import seed
from tests.wire.conftest import FLAT_OUT

COUNTING = (sys.executable, "-m", "tests.wire.counting_garbage")


async def test_moves_leave_next_to_nothing_for_the_garbage_collector(discord):
    """What is caught in a cycle stays, pictures and all, until a full collection."""
    parties = [Party(discord, style) for style in STYLES * 3]

    def moves():
        return sum(party.moves for party in parties)

    async with BotProcess(discord, command=COUNTING, **FLAT_OUT) as bot:
        await seed(bot.database, parties)
        await bot.start()
        await asyncio.gather(*(party.play(until=lambda: moves() >= 150) for party in parties))
        os.kill(bot.pid, signal.SIGUSR1)
        await eventually(lambda: "garbage:" in bot.output)

        assert int(re.search(r"garbage: (\d+)", bot.output)[1]) < moves() / 10
