"""`rummy500 backup`: a consistent copy of the database, even while games run."""

from __future__ import annotations

import argparse
from datetime import UTC, datetime
from pathlib import Path

from bot.cli import setup
from bot.cli.console import Problem, counted
from storage import StorageError, files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target",
        type=Path,
        nargs="?",
        metavar="FILE_OR_FOLDER",
        help="where to put the copy (default: a dated file beside the database)",
    )


def run(options: argparse.Namespace) -> int:
    database = setup.load_settings().database
    target: Path = options.target or database.parent
    if target.is_dir():
        target /= dated(database, "backup").name
    if target.exists():
        raise Problem(f"{target} exists already. Name another file, or a folder.")
    if not target.parent.is_dir():
        raise Problem(f"there is no folder {target.parent}. Create it, or name another.")
    try:
        summary = files.back_up(database, target)
    except StorageError as error:
        raise Problem(
            f"cannot copy {database} to {target}: {error}. "
            "Check RUMMY_DATABASE, the permissions and the free space."
        ) from None
    print(f"Saved {contents(summary)} to {target}")
    return 0


def dated(database: Path, label: str) -> Path:
    return database.with_stem(f"{database.stem}-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S}")


def contents(summary: files.Summary) -> str:
    return f"{counted(summary.open_tables, 'open table')} and {counted(summary.results, 'result')}"
