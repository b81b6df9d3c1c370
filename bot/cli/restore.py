"""`rummy500 restore`: put a backup in the database's place."""

from __future__ import annotations

import argparse
from pathlib import Path

from bot.cli import setup
from bot.cli.backup import contents, dated
from bot.cli.console import Problem
from storage import StorageError, files
from storage.database import Database


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("backup", type=Path, metavar="FILE", help="a file from rummy500 backup")


def run(options: argparse.Namespace) -> int:
    settings = setup.load_settings()
    database = Database(settings.database)
    kept = dated(database.path, "replaced")
    if kept.exists():
        raise Problem(f"{kept} exists already. Try again in a second.")
    with setup.using_database(settings), database.claim():
        try:
            summary = files.restore(options.backup, database.path, kept)
        except StorageError as error:
            raise Problem(f"cannot restore {options.backup}: {error}.") from None
    print(f"Restored {contents(summary)} to {settings.database}")
    if kept.exists():
        print(f"The database that it replaced is now {kept}")
    return 0
