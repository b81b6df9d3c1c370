"""The database as a file: examining, copying and replacing it. None of this migrates it."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from storage import schema
from storage.database import BUSY_SECONDS, translated_errors
from storage.errors import StorageError


class Summary(NamedTuple):
    open_tables: int
    results: int
    outdated: bool


def is_new(path: Path) -> bool:
    with translated_errors():
        return not path.exists() or path.stat().st_size == 0


def examine(path: Path) -> Summary:
    """What a whole database of ours holds. Anything else is a `StorageError`."""
    with translated_errors(), closing(_connect(path)) as db:
        version = schema.version(db)
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise StorageError("it is damaged")
        if version == 0:
            raise StorageError("it is not a Rummy 500 database")
        open_tables, results = db.execute(
            "SELECT count(*), (SELECT count(*) FROM results)"
            " FROM tables WHERE status IN ('lobby', 'playing')"
        ).fetchone()
    return Summary(open_tables, results, version < len(schema.migrations()))


def check_writable(path: Path) -> None:
    """The file if it exists, and the folder, where SQLite keeps its log. Nothing is changed."""
    with translated_errors():
        with TemporaryDirectory(dir=next(folder for folder in path.parents if folder.exists())):
            pass
        if path.exists():
            with closing(_connect(path)) as db:
                db.executescript("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK")


def back_up(path: Path, target: Path) -> Summary:
    """Safe while the bot runs. `target` appears only once it is whole and checked."""
    with translated_errors(), TemporaryDirectory(dir=target.parent) as folder:
        partial = Path(folder, target.name)
        with closing(_connect(path)) as db:
            schema.copy(db, partial)
        summary = examine(partial)
        partial.replace(target)
    return summary


def restore(backup: Path, path: Path, keep_as: Path) -> Summary:
    """Put a backup in the database's place, and move what was there to `keep_as`."""
    with translated_errors(), TemporaryDirectory(dir=path.parent) as folder:
        summary = back_up(backup, fresh := Path(folder, path.name))
        # A log left by a crash belongs to the old file, and would corrupt the new one.
        for suffix in ("-wal", "-shm", ""):
            if (old := Path(f"{path}{suffix}")).exists():
                old.rename(f"{keep_as}{suffix}")
        fresh.rename(path)
    return summary


def _connect(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise StorageError("there is no such file")
    return sqlite3.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
