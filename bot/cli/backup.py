"""`rummy500 backup`: a consistent copy of the database, even while games run."""

from __future__ import annotations

import argparse
from datetime import UTC, datetime
from pathlib import Path

from bot.cli import setup
from bot.cli.console import Problem, counted
from storage import StorageError, files

LONGEST_STEM = 50
"""In any script, that leaves room for a date in a name of 255 bytes."""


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
    try:
        target = _free_name(options.target or database.parent, database)
    except OSError as error:
        raise Problem(
            f"cannot write to {error.filename}: {error.strerror}. Name another file or folder."
        ) from None
    try:
        summary = files.back_up(database, target)
    except StorageError as error:
        cure = setup.CURES.get(type(error), "Check the permissions and the free space")
        raise Problem(
            f"cannot copy {database} to {target}: {error}. {cure}, or check RUMMY_DATABASE."
        ) from None
    print(f"Saved {contents(summary)} to {target}")
    return 0


def _free_name(target: Path, database: Path) -> Path:
    if target.is_dir():
        target /= dated(database, "backup").name
    if target.exists() or target.is_symlink():
        raise Problem(f"{target} exists already. Name another file, or a folder.")
    if files.is_part_of(database, target):
        raise Problem(f"the database itself uses the name {target}. Name another file.")
    if not target.parent.is_dir():
        raise Problem(f"there is no folder {target.parent}. Create it, or name another.")
    return target


def dated(database: Path, label: str) -> Path:
    stem = database.stem[:LONGEST_STEM]
    return database.with_name(f"{stem}-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S}{database.suffix}")


def contents(summary: files.Summary) -> str:
    return f"{counted(summary.open_tables, 'open table')} and {counted(summary.results, 'result')}"
