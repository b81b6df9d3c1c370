"""Pairing a large Swiss, round after round, with seeded results.

Each round is paired as the bot does it, in its side thread, and timed by the clock. Meanwhile the
event loop ticks, to show for how long that thread keeps the interpreter's lock from it.

Target: under a second for any round of 128.
"""

from __future__ import annotations

import argparse
import asyncio
import sys
import time
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from itertools import combinations
from random import Random
from statistics import median
from typing import NamedTuple

from bot.cli.process import collect_seldom, switch_threads_quickly
from bot.tables.side_threads import FOR_PAIRING
from bot.tournaments.rounds import advance
from domain.news import Person
from domain.seats import Venue
from domain.tournaments.tournament import Contestant, Fixture, Tournament, TournamentPlan, Verdict

LIMIT_SECONDS = 1
ROUNDS, SEATS = (7, 12), (2, 3, 4)
TICK = 0.001


class Timing(NamedTuple):
    seconds: float
    stall: float
    """The longest that the event loop waited."""


def with_results(tournament: Tournament, rng: Random) -> Tournament:
    """Every game that is still to be played goes by chance."""

    def played(fixture: Fixture) -> Fixture:
        size = len(fixture.players)
        places = tuple(rng.sample(range(1, size + 1), size))
        scores = tuple(400 - 80 * place + rng.randrange(80) for place in places)
        return replace(fixture, verdict=Verdict("played", places, scores))

    fixtures = (each if each.verdict else played(each) for each in tournament.fixtures)
    return replace(tournament, fixtures=tuple(fixtures))


def repeat_meetings(tournament: Tournament) -> int:
    pairs = (combinations(sorted(fixture.players), 2) for fixture in tournament.fixtures)
    met = Counter(pair for each in pairs for pair in each)
    return met.total() - len(met)


async def _pair(tournament: Tournament, rng: Random) -> tuple[Tournament, Timing]:
    started = ticked = time.perf_counter()
    pairing, stall = asyncio.create_task(FOR_PAIRING.run(advance, tournament, rng)), 0.0
    while not pairing.done():
        await asyncio.wait([pairing], timeout=TICK)
        before, ticked = ticked, time.perf_counter()
        stall = max(stall, ticked - before)
    return pairing.result(), Timing(ticked - started, stall)


async def _hold(entrants: int, rounds: int, seats: int, rng: Random) -> tuple[list[Timing], int]:
    """Each round's timing, and the repeat meetings."""
    tournament = Tournament(
        Venue(1, 1),
        TournamentPlan("Cup", seats=seats, rounds=rounds),
        Person(1, "Olga"),
        datetime.now(UTC),
        stage="playing",
        rounds=rounds,
        contestants=tuple(Contestant(n, f"Player {n}") for n in range(1, entrants + 1)),
    )
    timings = []
    for _ in range(rounds):
        paired, timing = await _pair(tournament, rng)
        tournament = with_results(paired, rng)
        timings.append(timing)
    return timings, repeat_meetings(tournament)


async def measure(options: argparse.Namespace) -> float:
    """The result is the slowest round of all."""
    rng, slowest = Random(options.seed), 0.0
    print("seats  rounds  median round  slowest round  longest stall  repeat meetings")
    for seats in SEATS:
        for rounds in ROUNDS:
            held = [await _hold(options.entrants, rounds, seats, rng) for _ in range(options.times)]
            seconds, stalls = zip(*(each for timings, _ in held for each in timings), strict=True)
            print(
                f"{seats:5}  {rounds:6}  {median(seconds) * 1000:9.0f} ms  "
                f"{max(seconds) * 1000:10.0f} ms  {max(stalls) * 1000:10.0f} ms  "
                f"{sum(repeats for _, repeats in held):15}"
            )
            slowest = max(slowest, *seconds)
    return slowest


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.pairing", description=__doc__)
    parser.add_argument("--entrants", type=int, default=128)
    parser.add_argument("--times", type=int, default=3, help="tournaments of each kind")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.entrants < 3 or options.times < 1:
        parser.error("--entrants must be at least 3, and --times at least 1")
    switch_threads_quickly()
    collect_seldom()
    slowest = asyncio.run(measure(options))
    print(f"The slowest round took {slowest:.2f} s, and the limit is {LIMIT_SECONDS} s")
    return int(slowest > LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
