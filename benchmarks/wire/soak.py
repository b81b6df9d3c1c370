"""Memory over a long run of whole games, from lobby to result, as fast as they can be played.

Target: flat memory over 100,000 moves.
"""

from __future__ import annotations

import argparse
import time

from benchmarks.wire import company
from benchmarks.wire.measures import cpu_seconds, resident_mb
from tests.standin import BotProcess, Limits, StandIn
from tests.standin.audit import audit, rows

SAMPLES = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--moves", type=int, default=100_000)
    parser.add_argument("--tables", type=int, default=60)


async def run(options: argparse.Namespace) -> None:
    async with (
        StandIn(limits=Limits.lifted()) as discord,
        BotProcess(discord, pause_seconds=0, requests_per_second=10_000) as bot,
    ):
        parties = company.gather(discord, options.tables)
        await bot.start()
        start = time.monotonic()
        for sample in range(1, SAMPLES + 1):
            goal = options.moves * sample // SAMPLES
            await company.play_flat_out(parties, lambda goal=goal: company.moves(parties) >= goal)
            print(f"{company.moves(parties):>7} moves: {resident_mb(bot):.1f} MB", flush=True)
        moves, games = company.moves(parties), sum(party.games for party in parties)
        print(
            f"{games} games; {moves / (time.monotonic() - start):.0f} moves a second, "
            f"{cpu_seconds(bot) / moves * 1000:.1f} ms of CPU each"
        )
        await bot.stop()
        sql = "SELECT count(*) FROM moves WHERE chosen_by = 'clock' AND move != 'deal'"
        print(f"{rows(bot.database, sql)[0][0]} moves were made by the clock")
        faults = await audit(bot.database, parties)
    if faults:
        raise SystemExit("\n".join(faults))
    print("the audit found no fault")
