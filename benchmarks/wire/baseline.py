"""Response time beside a bare discord.py bot that sends a canned reply of the same size.

The two take turns, one interaction at a time, so that other load affects both alike.
Target: a median at most 4 times the bare bot's.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import sys
from itertools import cycle, islice
from statistics import median

from benchmarks.wire import bare, company
from benchmarks.wire.measures import spread, undisturbed
from tests.standin import BotProcess, Limits, StandIn, payloads
from tests.standin.seeding import seed
from tests.standin.world import Interaction, Message

TABLES, WARM_UP = 60, 180


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--latency", type=float, nargs="+", default=[0.05, 0])


async def run(options: argparse.Namespace) -> None:
    for latency in options.latency:
        ours, theirs = await _compare(latency, options.moves)
        print(f"at {latency * 1000:.0f} ms of latency: {median(ours) / median(theirs):.2f} times")
        print(f"  rummy500: {spread(ours)}\n  bare:     {spread(theirs)}")


async def _compare(latency: float, moves: int) -> tuple[list[float], list[float]]:
    async with (
        StandIn(latency, Limits.lifted()) as discord,
        StandIn(latency) as other,
        BotProcess(discord, requests_per_second=10_000) as bot,
        BotProcess(other, command=[sys.executable, bare.__file__]) as yardstick,
    ):
        parties = company.gather(discord, TABLES)
        await seed(bot.database, parties, most_turns=10)
        await bot.start()
        await discord.quiet(3)
        await company.play_flat_out(parties, lambda: company.moves(parties) >= WARM_UP)
        for party in parties:
            party.response_seconds.clear()

        typical = _typical_answer(discord)
        canned = {"components": typical.components, "uploads": typical.uploads}
        (yardstick.directory / bare.CANNED).write_text(json.dumps(canned), "utf-8")
        channel, person = other.world.add_channel(), other.world.add_person("Ann")
        await yardstick.start()

        theirs, rest = [], 0.02 + 2 * latency  # long enough for a move's updates to go out
        with undisturbed():
            for party in islice(cycle(parties), moves):
                await party.step(patience=0.01)
                await asyncio.sleep(rest)
                interaction = Interaction(person, channel, payloads.command("draw", {}))
                await other.interact(interaction)
                theirs.append(interaction.response_seconds)
                await asyncio.sleep(rest)
        return company.responses(parties), theirs


def _typical_answer(discord: StandIn) -> Message:
    def size(message: Message) -> int:
        return len(json.dumps(message.components)) + sum(message.uploads.values())

    answers = [each.original for each in discord.world.interactions.values() if each.original]
    return sorted(answers, key=size)[len(answers) // 2]
