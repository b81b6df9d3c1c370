"""A large server: leaderboard pages, statistics, and moves during a recomputation.

Target: 20 ms for a page or for statistics.
"""

from __future__ import annotations

import argparse
import asyncio
import random
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import get_args

from bot.discord_io.components import compose
from bot.features.standings.leaderboard import ShowBoard, leaderboard_screen
from bot.features.standings.stats import stats_screen
from bot.tables import lobby, play
from bot.tables.registry import Registry
from domain.seats import Seat, Venue
from domain.table import Table
from game import Rules
from storage import Storage
from storage.standings.leaderboards import Order

GUILD, NOW, REPEATS = 1, datetime(2030, 1, 1, tzinfo=UTC), 30


def fill(path: Path, games: int, players: int) -> None:
    """A year of games of 2 to 4. Person 1 plays the most, and the rest ever less."""
    rng = random.Random(1)
    weights = list(accumulate(1 / (person + 5) for person in range(players)))
    with closing(sqlite3.connect(path)) as db, db:
        for game in range(1, games + 1):
            people = {game % players + 1}
            size = rng.randint(2, 4)
            while len(people) < size:
                people.update(rng.choices(range(1, players + 1), cum_weights=weights))
            moment = NOW - timedelta(days=365) * (1 - game / games)
            db.execute(
                "INSERT INTO tables VALUES (?, ?, 1, 'finished', NULL, '', 1)", (game, GUILD)
            )
            db.execute(
                "INSERT INTO results (table_id, guild_id, finished_at, between_people, number,"
                " measured, judged) VALUES (?1, ?2, ?3, TRUE, ?1, TRUE, TRUE)",
                (game, GUILD, moment.timestamp()),
            )
            for seat, person in enumerate(rng.sample(sorted(people), size)):
                db.execute(
                    "INSERT INTO placings (table_id, seat, user_id, name, place, score, side,"
                    " hands, hand_points, best_hand, went_out, deepest_dig)"
                    " VALUES (?, ?2, ?, ?, ?2 + 1, ?, ?2, 6, 400, ?, 2, 5)",
                    (game, seat, person, f"Player {person}", 520 - 90 * seat, rng.randrange(250)),
                )
        db.execute(
            "INSERT INTO boards VALUES (1, ?, 'all', 'building', 1, ?, 0, 'people')", (GUILD, games)
        )


async def recompute(storage: Storage) -> float:
    started = time.perf_counter()
    while await storage.boards.tend():
        pass
    return time.perf_counter() - started


async def milliseconds(work: Callable[[], Awaitable[object]]) -> float:
    started = time.perf_counter()
    await work()
    return 1000 * (time.perf_counter() - started)


async def report(name: str, work: Callable[[], Awaitable[object]]) -> None:
    times = [await milliseconds(work) for _ in range(REPEATS)]
    print(f"{name}: median {median(times):.1f} ms, slowest {max(times):.1f} ms")


async def page(storage: Storage, choice: ShowBoard, caller: int) -> None:
    rows = await storage.leaderboards.page(GUILD, choice.period, choice.order, choice.page, caller)
    season = await storage.results.season(GUILD)
    await compose(leaderboard_screen(choice, rows, "Caller", season, NOW))


async def stats(storage: Storage, person: int, caller: int) -> None:
    boards = storage.leaderboards
    screen = stats_screen(
        "Player",
        await boards.ranked(GUILD, person),
        await boards.recent_ratings(GUILD, person),
        ("Caller", await boards.against_person(GUILD, person, caller)),
        await boards.against_computers(GUILD, person),
        hidden=await storage.hiding.is_hidden(GUILD, person),
        recomputing=await boards.is_recomputing(GUILD),
        titles=await storage.tournaments.titles(GUILD, person),
    )
    await compose(screen)


async def moves(registry: Registry, channel: int, enough: Callable[[int], bool]) -> str:
    """Store a move every 20 ms, and say how long they took."""
    rng, times = random.Random(2), []
    seats = (Seat("Ann", 1), Seat("Bob", 2))
    table = await registry.open(lobby.deal(Table(Venue(2, channel), 1, seats, Rules(5000)), 1))

    def move(table: Table) -> Table:
        if not table.game.in_play:
            return play.next_hand(table)
        return play.apply(table, [rng.choice(table.game.legal_moves())])

    while not enough(len(times)) and registry[table.id].is_open:
        times.append(await milliseconds(lambda: registry.change(table.id, move)))
        await asyncio.sleep(0.02)
    slow = quantiles(times, n=100)[98]
    return f"{len(times)} moves, median {median(times):.1f} ms, p99 {slow:.1f} ms"


async def measure(path: Path, games: int, players: int) -> None:
    storage = Storage(path)
    await storage.open()
    try:
        await asyncio.to_thread(fill, path, games, players)
        registry = Registry(storage.tables, lambda: NOW, timedelta())
        print("idle:", await moves(registry, 2, lambda count: count >= 500))
        work = asyncio.create_task(recompute(storage))
        print("while recomputing:", await moves(registry, 3, lambda _: work.done()))
        print(f"recomputing the all-time board of {games:,} games took {await work:.0f} s")
        for order in get_args(Order):
            for number in (1, players // 10):
                choice = ShowBoard(order, "all", number)
                await report(
                    f"by {order}, page {number}", lambda c=choice: page(storage, c, players)
                )
        for person in (1, players // 2):
            played = (await storage.leaderboards.ranked(GUILD, person)).standing.games
            await report(f"stats over {played:,} games", lambda p=person: stats(storage, p, 2))
    finally:
        await storage.database.close()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.leaderboard", description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--players", type=int, default=10_000)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder) / "large.db", options.games, options.players))


if __name__ == "__main__":
    main()
