"""`rummy500 arena`: seeded matches between computer players, with win rates."""

from __future__ import annotations

import argparse
import multiprocessing
import sys
from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing

from tqdm import tqdm

from bot.cli.console import Problem, counted
from bot.tables.spawning import Spawner, start_worker
from game.arena import MAX_HANDS, PLAYERS, Match, Result, standings
from game.presets import PRESETS

DEFAULT_PLAYERS = ("normal", "easy")
FAILED, BAD_USAGE, INTERRUPTED = 1, 2, 130
GAMES_AHEAD = 32
"""For each process: enough that one long game leaves no other idle."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players",
        nargs="*",
        type=str.lower,
        default=DEFAULT_PLAYERS,
        metavar="PLAYER",
        help=f"2 to 8 of: {', '.join(PLAYERS)} (default: {' '.join(DEFAULT_PLAYERS)})",
    )
    parser.add_argument(
        "--games", type=_positive, default=200, help="whole games (default: %(default)s)"
    )
    parser.add_argument(
        "--preset",
        type=str.lower,
        choices=PRESETS,
        default="classic",
        metavar="NAME",
        help=f"the rules, one of: {', '.join(PRESETS)} (default: %(default)s)",
    )
    parser.add_argument(
        "--seed", type=int, default=0, help="the same seed replays a match (default: %(default)s)"
    )
    parser.add_argument(
        "--jobs",
        type=_positive,
        default=1,
        help="processes to play in, which changes no result (default: %(default)s)",
    )
    parser.add_argument(
        "--max-hands",
        type=_positive,
        default=MAX_HANDS,
        help="cut off a game that nobody has won by then (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    try:
        match = Match(tuple(args.players), args.seed, PRESETS[args.preset], args.max_hands)
    except ValueError as error:
        raise Problem(str(error), BAD_USAGE) from error
    results: list[Result] = []
    status = 0
    try:
        with (
            tqdm(total=args.games, unit="game", file=sys.stderr, leave=False) as progress,
            closing(_play(match, args.games, args.jobs)) as played,
        ):
            for result in played:
                results.append(result)
                progress.update()
    except KeyboardInterrupt:
        print(f"Stopped after {len(results)} of {args.games} games.", file=sys.stderr)
        status = INTERRUPTED
    except BrokenExecutor:
        print(
            f"rummy500: a worker process died after {len(results)} of {args.games} games. "
            "If memory ran out, try fewer --jobs.",
            file=sys.stderr,
        )
        status = FAILED
    if results:
        print(report(match, results))
    return status


def report(match: Match, results: list[Result]) -> str:
    games = counted(len(results), "game")
    lines = [
        f"{games} to {match.rules.target}, seed {match.seed}, seats rotated on the same deals",
        "",
        f"{'Player':<12}{'Wins':>6}{'Win rate':>10}{'95% interval':>18}{'Points a hand':>15}",
    ]
    for standing in standings(match.players, results):
        low, high = standing.interval
        lines.append(
            f"{standing.player:<12}{standing.wins:>6,}{standing.win_rate:>10.1%}"
            f"{f'{low:.1%} to {high:.1%}':>18}{standing.points_per_hand:>15.1f}"
        )
    if cut_off := sum(not result.winners for result in results):
        lines += ["", f"Cut off with no winner at hand {match.max_hands}: {cut_off:,} of {games}."]
    return "\n".join(lines)


def _play(match: Match, games: int, jobs: int) -> Generator[Result, None, None]:
    if jobs == 1:
        yield from map(match.play, range(games))
        return
    workers = min(jobs, games, multiprocessing.cpu_count())
    pending: deque[Future[Result]] = deque()
    with ProcessPoolExecutor(workers, spawner := Spawner(), start_worker) as pool:
        try:
            for number in range(games):
                pending.append(pool.submit(match.play, number))
                if len(pending) > workers * GAMES_AHEAD:
                    yield pending.popleft().result()
            yield from (game.result() for game in pending)
        finally:
            spawner.kill_all()  # or the pool would first finish its games


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)
