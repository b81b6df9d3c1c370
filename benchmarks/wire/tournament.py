"""Opening the first two rounds of a large tournament, while other tables play.

Target: with 128 entrants, at most 50 counted requests in any second, no global 429, and every
other game answered within 3 s.
"""

from __future__ import annotations

import argparse
import asyncio
import math
import random
import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import psutil

from benchmarks.wire import company
from benchmarks.wire.measures import spread, undisturbed
from tests.standin import BotProcess, Limits, Party, StandIn
from tests.standin.entrants import Entrants, Match

DEADLINE = 3
LONGEST_OPENING = 600
REST = 10
"""Seconds for the messages of hurried games to catch up, before anything more is measured."""


class Period(NamedTuple):
    name: str
    since: float
    until: float
    remark: str = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--entrants", type=int, default=128)
    parser.add_argument("--tables", type=int, default=50, help="other games")
    parser.add_argument("--interval", type=float, default=5, help="seconds between moves")
    parser.add_argument("--baseline", type=float, default=30, help="seconds before the start")
    parser.add_argument("--latency", type=float, default=0.05, help="seconds a round trip")
    parser.add_argument("--threads", type=int, default=5, help="that Discord creates in 5 s")
    parser.add_argument("--rounds", type=int, choices=[1, 2], default=2, help="to open")


async def run(options: argparse.Namespace) -> None:
    limits = Limits(threads_per_channel=options.threads)
    async with StandIn(options.latency, limits) as discord, BotProcess(discord) as bot:
        others = company.gather(discord, options.tables)
        entrants = Entrants(discord, options.entrants)
        await company.seed_unhurried(bot, others)
        await bot.start()
        await discord.quiet(3)
        await entrants.sign_up(pace="normal")
        with undisturbed():
            playing = asyncio.create_task(company.play_paced(others, options.interval, math.inf))
            await asyncio.sleep(options.interval)
            periods = await _Evening(entrants, options).measure()
            playing.cancel()
        faults = ["the bot logged a traceback"] * ("Traceback" in bot.output)

    for period in periods:
        faults += _report(discord, others, period)
    print(f"429s in the whole run: {_by_kind(discord, 0, math.inf)}")
    print(*faults or ["within the allowance, and every other game answered in time"], sep="\n")
    if faults:
        raise SystemExit(1)


class _Evening:
    """People play at the other games' pace from the moment that they are pinged."""

    def __init__(self, entrants: Entrants, options: argparse.Namespace) -> None:
        self._entrants, self._options = entrants, options
        self._hurried: set[Match] = set()
        self._games: dict[Match, asyncio.Task[None]] = {}
        self._rng = random.Random(0)

    async def measure(self) -> list[Period]:
        since = time.monotonic()
        await asyncio.sleep(self._options.baseline)
        periods = [Period("before the start", since, time.monotonic())]
        periods.append(await self._opening(1, (await self._entrants.start()).created))
        await asyncio.sleep(DEADLINE)
        if self._options.rounds > 1:
            periods.append(await self._opening(2, await self._finish_the_round()))
            await asyncio.sleep(DEADLINE)
        for game in self._games.values():
            game.cancel()
        return periods

    async def _opening(self, number: int, since: float) -> Period:
        tables = self._options.entrants // 2
        shown: dict[Match, float] = {}
        sent: dict[Match, float] = {}
        async with asyncio.timeout(LONGEST_OPENING):
            while len(shown) < tables or len(sent) < tables:
                await asyncio.sleep(0.05)
                for match in self._entrants.take_seats():
                    self._games[match] = asyncio.create_task(self._play(match))
                for match in self._entrants.matches[(number - 1) * tables :]:
                    if match not in shown and match.has_table:
                        shown[match] = time.monotonic() - since
                    if match not in sent and match.has_dms:
                        sent[match] = time.monotonic() - since
        remark = (
            f"the first table after {min(shown.values()):.1f} s, all {tables} pings and tables "
            f"after {max(shown.values()):.1f} s, all DMs after {max(sent.values()):.1f} s; "
            f"load average {psutil.getloadavg()[0]:.2f}"
        )
        return Period(f"opening round {number}", since, time.monotonic(), remark)

    async def _finish_the_round(self) -> float:
        """When its last move was made. As in life, one table goes on after the others."""
        *early, last = (match for match in self._games if not match.games)
        self._games[last].cancel()
        self._hurried.update(self._games)
        await asyncio.gather(*(self._games[match] for match in early))
        await asyncio.sleep(REST)
        await last.play(until=lambda: last.games or self._next_round_has_begun())
        return [each.made_at for each in last.attempts if each.acknowledged][-1]

    def _next_round_has_begun(self) -> bool:
        return len(self._entrants.channel.threads) > len(self._games)

    async def _play(self, match: Match) -> None:
        while not match.games:
            if match not in self._hurried:
                await asyncio.sleep(self._rng.uniform(0.5, 1.5) * self._options.interval)
            await match.step(patience=1)


def _report(discord: StandIn, others: Sequence[Party], period: Period) -> list[str]:
    """The result is the targets that it missed."""
    name, since, until, remark = period
    people = {player.person for party in others for player in party.players}
    asked = [
        each
        for each in discord.world.interactions.values()
        if each.person in people and since <= each.created < until
    ]
    waits = [each.response_seconds or math.inf for each in asked]
    late, deferred = sum(wait > DEADLINE for wait in waits), sum(each.deferred for each in asked)
    times = [moment for moment in discord.counted_at if since <= moment < until]
    peak = max((bisect_left(times, moment + 1) - n for n, moment in enumerate(times)), default=0)
    limited = _by_kind(discord, since, until)
    print(f"{name}: {remark or f'{until - since:.0f} s'}")
    print(f"  {len(times)} counted requests, at most {peak} in any second; 429s: {limited}")
    print(f"  other games: {len(waits)} responses, {deferred} deferred and {late} late")
    print(f"    first response: {spread(waits)}")
    print(f"    turn notices: {spread(list(company.notice_delays(others, since, until)))}")
    checks = {
        "over the allowance": peak <= discord.limits.per_second and "global" not in limited,
        "another game was not answered in time": not late,
    }
    return [f"{name}: {fault}" for fault, holds in checks.items() if not holds]


def _by_kind(discord: StandIn, since: float, until: float) -> str:
    kinds = Counter(kind for moment, kind in discord.rate_limited if since <= moment < until)
    return ", ".join(f"{count} {kind}" for kind, count in kinds.most_common()) or "none"
