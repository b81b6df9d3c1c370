"""`rummy500 restore`: put a backup in the database's place."""

from __future__ import annotations

import argparse
from os.path import realpath
from pathlib import Path

from bot.cli import setup
from bot.cli.backup import contents, dated
from bot.cli.check import damage_in_words
from bot.cli.console import Problem
from storage import StorageError, files
from storage.database import Database
from storage.errors import DatabaseLocked


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("backup", type=Path, metavar="FILE", help="a file from rummy500 backup")


def run(options: argparse.Namespace) -> int:
    settings = setup.load_settings()
    database = Database(Path(realpath(settings.database)))  # a link goes on pointing at it
    with setup.using_database(settings):
        files.check_replaceable(database.path)
        kept = dated(database.path, "replaced")
        if kept.exists():
            raise Problem(f"{kept} exists already. Try again in a second.")
        with database.claim():
            files.check_unused(database.path)
            summary = _restore(options.backup, database.path, kept)
            damage = files.unreadable_rows(database.path)
    print(f"Restored {contents(summary)} to {settings.database}")
    if kept.exists():
        print(f"The database that it replaced is now {kept}")
    if damage:
        print(f"The backup has {damage_in_words(damage)}. An older one may be whole.")
    return 0


def _restore(backup: Path, database: Path, kept: Path) -> files.Summary:
    try:
        return files.restore(backup, database, kept)
    except StorageError as error:
        cure = f" {setup.CURES[DatabaseLocked]}." if isinstance(error, DatabaseLocked) else ""
        raise Problem(f"cannot restore {backup}: {error}.{cure}") from None
