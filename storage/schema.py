"""Numbered migrations. SQLite's `user_version` is the number of the last one applied."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from storage import identity
from storage.errors import DatabaseLocked, is_a_lock, locks_told_apart


def migrations() -> list[str]:
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def recognise(path: Path) -> int:
    """The file's format, or 0 if it has yet to be made. It must precede any statement on it."""
    return identity.stored_format(path, migrations())


def version(connection: sqlite3.Connection) -> int:
    """The file's format, provided that this version of the bot reads it."""
    return identity.format_of(connection, migrations())


@locks_told_apart()
def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """Apply what is missing, each script in one transaction, after copying the old file."""
    recognise(path)
    scripts, found = migrations(), version(connection)
    if 0 < found < len(scripts):
        copy(connection, path.with_name(f"{path.name}.v{found}.bak"))
    connection.execute("PRAGMA journal_mode = WAL").fetchall()
    for number, script in enumerate(scripts[found:], found + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT"
        )
    # A write even when nothing was missing, so that a read-only file fails now and not mid-game.
    connection.execute(f"PRAGMA user_version = {len(scripts)}")


def copy(connection: sqlite3.Connection, target: Path) -> None:
    """A consistent copy in a single file, whatever is being written meanwhile."""
    target.touch(mode=0o600)  # it holds everyone's cards
    with closing(sqlite3.connect(target)) as destination:
        connection.backup(destination, progress=_give_up_if_locked)
        destination.execute("PRAGMA journal_mode = DELETE").fetchall()


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    """The connection has waited already, and Python would go on trying for ever."""
    if is_a_lock(status):
        raise DatabaseLocked
