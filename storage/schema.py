"""Numbered migrations. SQLite's `user_version` is the number of the last one applied."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from storage.errors import DatabaseTooNew


def migrations() -> list[str]:
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """Apply what is missing, each script in one transaction, after copying the old file."""
    scripts = migrations()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(scripts):
        raise DatabaseTooNew(
            f"it was written by a newer version of the bot (format {version}; "
            f"this one reads up to {len(scripts)}), and has been left untouched"
        )
    if 0 < version < len(scripts):
        copy(connection, path.with_name(f"{path.name}.v{version}.bak"))
    connection.execute("PRAGMA journal_mode = WAL").fetchall()
    for number, script in enumerate(scripts[version:], version + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT"
        )
    # A write even when nothing was missing, so that a read-only file fails now and not mid-game.
    connection.execute(f"PRAGMA user_version = {len(scripts)}")


def copy(connection: sqlite3.Connection, target: Path) -> None:
    """A consistent copy, whatever is being written meanwhile."""
    with closing(sqlite3.connect(target)) as destination:
        connection.backup(destination)
