"""A stand-in for Discord on loopback sockets, against which the real `rummy500 run` is run.

    async with StandIn() as discord, BotProcess(discord) as bot:
        await bot.start()
        party = Party(discord, "tap")
        await party.play(until=lambda: party.games)

SimCord checks what messages say. This checks what SimCord has no notion of: sockets, latency,
rate limits, faults and the life of the process.
"""

from tests.standin.faults import Fault
from tests.standin.limits import Limits
from tests.standin.party import Party
from tests.standin.process import BotProcess
from tests.standin.server import StandIn, eventually

__all__ = ["BotProcess", "Fault", "Limits", "Party", "StandIn", "eventually"]
