"""kill -9 at random moments of a tournament, and most often while its rounds open.

Target: it finishes, with one table and one thread for each fixture, one ping a round for each
player, one podium, and the points that the games' results give.
"""

from __future__ import annotations

import argparse
import asyncio
import random
import signal
import time
from collections import Counter

from benchmarks.wire import company
from benchmarks.wire.kills import LONGEST_LIFE
from tests.standin import BotProcess, Limits, StandIn
from tests.standin.audit import rows
from tests.standin.entrants import Entrants
from tests.standin.tournament_audit import audit_tournament


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--entrants", type=int, default=13)
    parser.add_argument("--seats", type=int, choices=[2, 3, 4], default=2)
    parser.add_argument("--seed", type=int, default=0, help="of the moments, not of the cards")


async def run(options: argparse.Namespace) -> None:
    rng, kills = random.Random(options.seed), Counter()
    async with (
        StandIn(0.05, Limits.lifted()) as discord,
        BotProcess(discord, pause_seconds=0, requests_per_second=10_000) as bot,
    ):
        entrants = Entrants(discord, options.entrants)
        playing, orphans = asyncio.create_task(_hold(entrants, options.seats)), set()
        while not (playing.done() or entrants.has_podium):
            await bot.start()
            kills[await _live(bot, entrants, rng)] += 1
            await bot.stop(signal.SIGKILL)
            dealt_in = {each for (each,) in rows(bot.database, "SELECT channel_id FROM tables")}
            orphans |= {thread.id for thread in entrants.channel.threads} - dealt_in
        await bot.start()
        await playing
        await discord.quiet(4)
        await bot.stop()
        faults = await audit_tournament(bot.database, entrants)
        if "Traceback" in bot.output:
            faults.append(f"the bot logged a traceback:\n{bot.output}")

    matches = entrants.matches
    print(f"{options.entrants} entrants, {matches[-1].round} rounds, {len(matches)} tables")
    print(f"{kills.total()} kills:", ", ".join(f"{n} {when}" for when, n in kills.most_common()))
    print(f"{len(orphans)} threads were without a table at a kill")
    print(f"{company.moves(matches)} moves acknowledged")
    print(*faults or ["each table, thread, ping and result once, and one podium"], sep="\n")
    if faults:
        raise SystemExit(1)


async def _hold(entrants: Entrants, seats: int) -> None:
    await entrants.sign_up(seats=seats)
    await entrants.start()
    await entrants.play(stuck_after=120)


async def _live(bot: BotProcess, entrants: Entrants, rng: random.Random) -> str:
    """Wait for the moment of the next kill, and say what kind it is."""
    sql = "SELECT count(*) FROM tables WHERE status = 'playing'"
    threads, ((games,),) = len(entrants.channel.threads), rows(bot.database, sql)
    give_up = time.monotonic() + rng.uniform(0, LONGEST_LIFE)
    while time.monotonic() < give_up:
        await asyncio.sleep(0.005)
        if len(entrants.channel.threads) > threads:
            await asyncio.sleep(rng.uniform(0, 0.3) * rng.random())
            return "just after a new thread"
        if games and rows(bot.database, sql) == [(0,)]:
            await asyncio.sleep(rng.uniform(0, 0.05))
            return "just after the last open game ended"
    return "at any moment"
