"""`load` beside an earlier commit, turn and turn about, since the machine's speed drifts.

Each runs its own copy of the benchmark, whose players know its words, with today's libraries.
Target: beside 7c048ea, at most 0.6 times the processor time a move, and half the p99.
Where both fill a core, both give up refreshes and a move costs the same, so try fewer tables too.
"""

from __future__ import annotations

import argparse
import asyncio
import re
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

TODAY = Path(__file__).parents[2]
FIGURES = {
    "processor time a move": (r"([\d.]+) ms a move", 0.6),
    "first response at p99": (r"first response: .* p99 (\S+) ms", 0.5),
}
"""Where each stands in the output of `load`, and the most that it may be of the earlier one."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--commit", default="7c048ea")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pings", action="store_true", help="ping at every turn, as 7c048ea does")


async def run(options: argparse.Namespace) -> None:
    await asyncio.to_thread(_compare, options)


def _compare(options: argparse.Namespace) -> None:
    arguments = ["--tables", str(options.tables), "--seconds", str(options.seconds)]
    earlier, today = [], []
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", options.commit], cwd=TODAY)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for _ in range(options.rounds):
            earlier.append(_load(options.commit, Path(folder), arguments))
            today.append(_load("today", TODAY, arguments + ["--pings"] * options.pings))
    missed = False
    for name, (pattern, most) in FIGURES.items():
        then, now = (median(float(re.search(pattern, o)[1]) for o in r) for r in (earlier, today))
        print(f"{name}: {now:.1f} ms beside {then:.1f}, {now / then:.2f} times (target {most})")
        missed |= not now <= most * then
    if missed:
        raise SystemExit(1)


def _load(name: str, tree: Path, arguments: list[str]) -> str:
    command = [sys.executable, "-m", "benchmarks.wire", "load", *arguments]
    output = subprocess.check_output(command, cwd=tree, text=True)
    print(f"{name}:\n{output}", flush=True)
    return output
