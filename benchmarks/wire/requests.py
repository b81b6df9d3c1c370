"""Requests a turn that count against the global limit, for each way of playing.

Target: at most 2.5 a turn in the channel, and 3 from DMs.
"""

from __future__ import annotations

import argparse
import asyncio

from benchmarks.wire import company
from tests.standin import BotProcess, Party, StandIn
from tests.standin.players import STYLES, Style
from tests.standin.rest import COUNTED
from tests.standin.seeding import seed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tables", type=int, default=30)
    parser.add_argument("--interval", type=float, default=10, help="seconds between moves")
    parser.add_argument("--seconds", type=float, default=240)


async def run(options: argparse.Namespace) -> None:
    print(*await asyncio.gather(*(_count(style, options) for style in STYLES)), sep="\n")


async def _count(style: Style, options: argparse.Namespace) -> str:
    async with StandIn(0.05) as discord, BotProcess(discord) as bot:
        parties = [Party(discord, style, company.PLAYERS) for _ in range(options.tables)]
        await seed(bot.database, parties, most_turns=20)
        await bot.start()
        await discord.quiet(3)
        discord.requests.clear()
        await company.play_paced(parties, options.interval, options.seconds)
        await discord.quiet(1)
    turns = sum(party.turns for party in parties)
    counts = sorted((route, n) for route, n in discord.requests.items() if route in COUNTED)
    return (
        f"{style}: {discord.counted / turns:.2f} a turn over {turns} turns of "
        f"{company.moves(parties) / turns:.1f} moves "
        f"({', '.join(f'{route} {n / turns:.2f}' for route, n in counts)})"
    )
