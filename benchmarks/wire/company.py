"""Many parties at once, and the paces at which they play."""

from __future__ import annotations

import asyncio
import random
import time
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence

from domain.settings import Pings
from tests.standin import BotProcess, Party, StandIn
from tests.standin.players import STYLES
from tests.standin.seeding import seed

PLAYERS = 3


def gather(discord: StandIn, tables: int) -> list[Party]:
    """A third of them play by slash commands, a third by taps in the channel, a third from DMs."""
    return [Party(discord, STYLES[number % len(STYLES)], PLAYERS) for number in range(tables)]


async def seed_unhurried(bot: BotProcess, parties: Sequence[Party], pings: Pings = "never") -> None:
    """Games in mid-hand, in which no turn runs out while the last updates are awaited.

    That pace pings at every turn. People who play along at a live one get none, so nor do these.
    """
    await seed(bot.database, parties, pace="relaxed", most_turns=20, pings=pings)


def moves(parties: Sequence[Party]) -> int:
    return sum(party.moves for party in parties)


def responses(parties: Sequence[Party]) -> list[float]:
    """An interaction that got no response counts as an endless wait."""
    return [wait or float("inf") for party in parties for wait in party.response_seconds]


def notice_delays(parties: Sequence[Party], since: float, until: float) -> Iterator[float]:
    """From a discard until the table shows the next player's turn, within a hand."""
    for party in parties:
        updates = [*party.channel.updates, float("inf")]
        for attempt in party.attempts:
            if attempt.passed_the_turn and since <= attempt.made_at < until:
                yield updates[bisect(updates, attempt.made_at)] - attempt.made_at


async def play_flat_out(parties: Sequence[Party], until: Callable[[], object]) -> None:
    await asyncio.gather(*(party.play(until, stuck_after=600) for party in parties))


async def play_paced(parties: Sequence[Party], interval: float, seconds: float) -> None:
    """Each table moves every `interval` on average, on a timetable that a slow bot cannot ease."""
    start, rng = time.monotonic(), random.Random(0)

    async def play(party: Party) -> None:
        due = start + rng.uniform(0, interval)
        while due < start + seconds:
            await asyncio.sleep(due - time.monotonic())
            due += rng.uniform(0.5, 1.5) * interval
            await party.step(patience=max(min(due, start + seconds) - time.monotonic(), 0.01))

    await asyncio.gather(*map(play, parties))
