"""Start-up time, memory and the cost of a move, with thousands of games open.

Target: with 10,000 tables, under 250 MB, ready in 10 s, and moves no dearer than with 1,000.
"""

from __future__ import annotations

import argparse
import time
from datetime import UTC, datetime, timedelta

from benchmarks.wire import company
from benchmarks.wire.measures import cpu_seconds, resident_mb, spread, undisturbed
from tests.standin import BotProcess, Limits, StandIn
from tests.standin.audit import opened

BUSY_TABLES = 90
OUTAGE = timedelta(hours=3)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tables", type=int, nargs="+", default=[1_000, 10_000])


async def run(options: argparse.Namespace) -> None:
    for tables in options.tables:
        with undisturbed():
            await _measure(tables)


async def _measure(tables: int) -> None:
    async with StandIn() as discord, BotProcess(discord) as bot:
        parties = company.gather(discord, tables)
        await company.seed_unhurried(bot, parties)
        busy = parties[:BUSY_TABLES]
        # The worst start: an outage has moved every deadline, so every table is to be redrawn.
        async with opened(bot.database) as storage:
            await storage.tables.note_running(datetime.now(UTC) - OUTAGE)

        launched = time.monotonic()
        await bot.start()
        await busy[0].step(patience=1)
        answered = time.monotonic()
        await company.play_paced(busy, interval=10, seconds=20)
        print(f"{tables} tables: first move answered {answered - launched:.1f} s after launch")
        print(f"  over the next 20 s: {spread(company.responses(busy))}")
        print(f"  {resident_mb(bot):.0f} MB resident by then")
        await bot.stop()

        # With the limits lifted the redrawing is soon over, and then only the moves cost anything.
        discord.limits, bot.settings["requests_per_second"] = Limits.lifted(), 100
        await bot.start()
        await discord.quiet(5)
        for party in busy:
            party.response_seconds.clear()
        cpu, moves = cpu_seconds(bot), company.moves(busy)
        await company.play_paced(busy, interval=2, seconds=30)
        cpu, moves = cpu_seconds(bot) - cpu, company.moves(busy) - moves
        print(f"  a move: {cpu / moves * 1000:.1f} ms of CPU; {spread(company.responses(busy))}")
        print(f"  {resident_mb(bot):.0f} MB resident after every table was redrawn")
