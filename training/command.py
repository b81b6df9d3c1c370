"""Trains every network from nothing, and writes them as the module that the players read."""

from __future__ import annotations

import argparse
import multiprocessing
import textwrap
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from threadpoolctl import threadpool_limits

from game.ai import network, weights
from game.ai.network import Kind
from training import compiling, course

ROUNDS: dict[Kind, int] = {"partners": 260, "two_players": 110, "more_players": 100}
"""The longest first, so that two cores finish together."""
POSITIONS = 50_000
"""In a round."""


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("--seed", type=_whole(0), default=0)
    parser.add_argument("--rounds", type=_whole(1), help="for each network, in a shorter trial")
    parser.add_argument("--jobs", type=_whole(1), default=2, help="it changes no result")
    parser.add_argument("--out", type=Path, default=Path(weights.__file__))
    options = parser.parse_args(arguments)
    if not options.out.parent.is_dir() or options.out.is_dir():
        parser.error(f"--out must be a file in a folder that exists, not {options.out}")
    work = partial(train, seed=options.seed, rounds=options.rounds)
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(options.jobs, context, max_tasks_per_child=1) as pool:
        trained = dict(zip(ROUNDS, pool.map(work, ROUNDS), strict=True))
    options.out.write_text(module_text(trained))
    print(f"Wrote {options.out}")


def train(kind: Kind, seed: int, rounds: int | None) -> str:
    rounds, text = rounds or ROUNDS[kind], ""
    # Sums made in several threads would differ in their last digits from run to run.
    with threadpool_limits(1):
        steps = course.train(kind, rounds, POSITIONS, seed, compiling.compiled_table(seed))
        for number, (rows, error) in enumerate(steps, 1):
            spent = time.process_time() / 60
            print(f"{kind} {number}/{rounds}: error {error:.1f}, {spent:.1f} min", flush=True)
            text = network.encode(rows.tolist())
    return text


def module_text(trained: Mapping[Kind, str]) -> str:
    blocks = [
        f'    "{kind}": """\n{textwrap.fill(text, 100, break_on_hyphens=False)}\n""",\n'
        for kind, text in trained.items()
    ]
    heading = '"""Written by `python -m training`, for `game.ai.network` to read. Do not edit."""'
    return f"{heading}\n\nWEIGHTS = {{\n{''.join(blocks)}}}\n"


def _whole(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not least <= int(text) < 2**32:
            raise ValueError(text)
        return int(text)

    return whole_number
