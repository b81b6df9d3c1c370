"""How strong each level is, in whole games on the real engine.

    python -m benchmarks.ladder [GROUP ...]

`old-hard` and `old-normal` are the players of the first release, read from git. No network was
trained against either, or on these deals.
"""

from __future__ import annotations

import argparse
import io
import multiprocessing
import subprocess
import sys
import tarfile
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import arena
from game.ai import LEVELS
from game.presets import PRESETS

FIRST_RELEASE = "7c048ea"


class Trial(NamedTuple):
    players: tuple[str, ...]
    games: int
    target: str
    preset: str = "classic"


GROUPS = {
    "two": [
        Trial((high, low), 1000 if low == "easy" else 200, "60 to 88%")
        for low, high in pairwise(LEVELS)
    ],
    "four": [
        Trial((level, *["normal"] * 3), 1000, "rising") for level in LEVELS if level != "normal"
    ],
    "old-hard": [Trial(("expert", "old-hard"), 400, "60%")],
    "tables": [
        Trial(("expert", *["old-normal"] * (seats - 1)), 240, f"{1.5 / seats:.1%}")
        for seats in (4, 6, 8)
    ],
    "partners": [Trial(("expert", "old-normal") * 2, 400, "75%", "partners")],
    "presets": [
        Trial(("expert", "old-normal"), 20, "none", preset)
        for preset in ("jokers", "strict", "kitchen table")
    ],
}


def seat_old_players(folder: str) -> None:
    sys.path.insert(0, folder)
    for level in ("normal", "hard"):
        arena.PLAYERS[f"old-{level}"] = import_module(f"old_ai.{level}").choose


def unpack_old_players(folder: Path) -> None:
    """As the package `old_ai`, on today's engine, which keeps every name that they use."""
    command = ["git", "archive", f"{FIRST_RELEASE}:game/ai"]
    packed = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=True)
    (package := folder / "old_ai").mkdir()
    with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
        for member in archive:
            if source := archive.extractfile(member):
                (package / member.name).write_bytes(source.read().replace(b"game.ai", b"old_ai"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Play the levels against each other.")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of: {', '.join(GROUPS)}")
    parser.add_argument("--games", type=int, help="in each match, in place of its own number")
    parser.add_argument("--seed", type=int, default=482617)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    if unknown := set(args.groups) - set(GROUPS):
        parser.error(f"no group is called {min(unknown)}")

    with TemporaryDirectory() as folder:
        unpack_old_players(Path(folder))
        seat_old_players(folder)
        with multiprocessing.Pool(args.jobs, seat_old_players, (folder,)) as pool:
            for trial in (trial for group in args.groups or GROUPS for trial in GROUPS[group]):
                match = arena.Match(trial.players, args.seed, PRESETS[trial.preset])
                results = pool.map(match.play, range(args.games or trial.games), chunksize=2)
                first = arena.standings(trial.players, results)[0]
                low, high = first.interval
                print(
                    f"{' '.join(trial.players)}, {trial.preset}: {first.win_rate:.1%} of "
                    f"{first.games} ({low:.1%} to {high:.1%}), target {trial.target}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
