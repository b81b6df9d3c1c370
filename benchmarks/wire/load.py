"""Many tables at a steady pace, with pictures, latency and Discord's rate limits.

Target: with 500 tables, a first response in 100 ms at p99. With 1,000, every response in 3 s,
turn notices first, a bounded backlog and few 429s.
"""

from __future__ import annotations

import argparse
import time

from benchmarks.wire import company
from benchmarks.wire.measures import cpu_seconds, resident_mb, spread, undisturbed
from tests.standin import BotProcess, StandIn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--interval", type=float, default=10, help="seconds between moves")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--latency", type=float, default=0.05, help="seconds a round trip")
    parser.add_argument("--pings", action="store_true", help="ping at every turn")


async def run(options: argparse.Namespace) -> None:
    async with StandIn(options.latency) as discord, BotProcess(discord) as bot:
        parties = company.gather(discord, options.tables)
        await company.seed_unhurried(bot, parties, "always" if options.pings else "never")
        await bot.start()
        await discord.quiet(3)
        discord.requests.clear()
        start, cpu = time.monotonic(), cpu_seconds(bot)
        with undisturbed():
            await company.play_paced(parties, options.interval, options.seconds)
        end, cpu, counted = time.monotonic(), cpu_seconds(bot) - cpu, discord.counted
        memory = resident_mb(bot)
        await discord.quiet(3)

    seconds, waits, moves = end - start, company.responses(parties), company.moves(parties)
    print(f"{options.tables} tables: {moves} moves, {moves / seconds:.1f} a second")
    deferred = sum(each.deferred for each in discord.world.interactions.values())
    print(f"first response: {spread(waits)}")
    print(f"of {len(waits)} responses, {deferred} deferred and {waits.count(float('inf'))} late")
    for third in range(3):
        since = start + seconds * third / 3
        until = since + seconds / 3
        print(f"part {third + 1} of 3: responses {spread(_responses(discord, since, until))}")
        print(f"  turn notices {spread(list(company.notice_delays(parties, since, until)))}")
    print(f"{counted / seconds:.1f} counted requests a second; {discord.statuses[429]} got 429")
    print(f"every message was up to date {discord.last_request - end:.1f} s after play stopped")
    print(f"{cpu / seconds:.0%} of a core, {cpu / moves * 1000:.1f} ms a move; {memory:.0f} MB")


def _responses(discord: StandIn, since: float, until: float) -> list[float]:
    asked = [each for each in discord.world.interactions.values() if since <= each.created < until]
    return [each.response_seconds or float("inf") for each in asked]
