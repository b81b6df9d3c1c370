"""The database as a file: examining, copying and replacing it. None of this migrates it."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from os.path import realpath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from storage import inspection, schema
from storage.database import BUSY_SECONDS
from storage.errors import (
    DatabaseTooNew,
    ForeignDatabase,
    StorageError,
    locks_told_apart,
    translated_errors,
)
from storage.identity import LOGS

_SIDE_FILES = (*LOGS, "-shm")
_SCRATCH_NAME = "copy.db"
"""Short, since SQLite adds to it and the real name may be as long as a name can be."""


class Summary(NamedTuple):
    open_tables: int
    results: int
    outdated: bool


def recognise(path: Path) -> int:
    """The file's format, or 0 if the bot has yet to fill it. Nothing at all is written."""
    with _errors():
        return schema.recognise(path)


def is_new(path: Path) -> bool:
    return recognise(path) == 0


def is_part_of(path: Path, other: Path) -> bool:
    """Whether `other` has the name of the database, or of a file that comes and goes with it."""
    return realpath(other) in {realpath(path) + end for end in ("", ".lock", *_SIDE_FILES)}


def examine(path: Path) -> Summary:
    """What a whole database of ours holds. Anything else is a `StorageError`."""
    with _opened(path) as db:
        version = schema.version(db)
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise StorageError("it is damaged")
        open_tables, results = db.execute(
            "SELECT count(*), (SELECT count(*) FROM results)"
            " FROM tables WHERE status IN ('lobby', 'playing')"
        ).fetchone()
    return Summary(open_tables, results, version < len(schema.migrations()))


def unreadable_rows(path: Path) -> list[inspection.Damage]:
    with _opened(path) as db:
        return inspection.unreadable_rows(db)


def check_writable(path: Path) -> None:
    """The file if it exists, and the folder, where SQLite keeps its log. Nothing is changed."""
    with _errors():
        exists = not is_new(path)
        nearest = next(folder for folder in path.parents if folder.exists())
        with TemporaryDirectory(dir=nearest) as folder:
            for name in (*path.parent.relative_to(nearest).parts, f"{path.name}-journal"):
                if name != "..":
                    Path(folder, name).touch()  # it may be too long
        if exists:
            with _opened(path) as db:
                db.executescript("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK")


def check_replaceable(path: Path) -> None:
    """A damaged file may be replaced, and so may a later version's. Another program's may not."""
    try:
        recognise(path)
    except ForeignDatabase:
        raise
    except StorageError:
        with _errors():
            path.stat()  # unless the fault is in the path itself


def check_unused(path: Path) -> None:
    """A program that has it open would go on writing to it once it had been moved aside."""
    try:
        if is_new(path):
            return
    except DatabaseTooNew:
        pass
    except StorageError:
        return  # opening a damaged file might lose its log
    with (
        _errors(),
        suppress(sqlite3.DatabaseError),
        locks_told_apart(),
        closing(_connect(path)) as db,
    ):
        db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")


def back_up(path: Path, target: Path) -> Summary:
    """Safe while the bot runs. `target` appears only once it is whole and checked."""
    with _opened(path) as db, TemporaryDirectory(dir=target.parent) as folder:
        partial = Path(folder, _SCRATCH_NAME)
        schema.copy(db, partial)
        summary = examine(partial)
        partial.replace(target)
    return summary


def restore(backup: Path, path: Path, keep_as: Path) -> Summary:
    """Put a backup in the database's place, and move what was there to `keep_as`."""
    check_replaceable(path)
    with _errors(), TemporaryDirectory(dir=path.parent) as folder:
        summary = back_up(backup, fresh := Path(folder, _SCRATCH_NAME))
        # A log left by a crash belongs to the old file, and would corrupt the new one.
        for suffix in (*_SIDE_FILES, ""):
            if (old := Path(f"{path}{suffix}")).exists():
                old.rename(f"{keep_as}{suffix}")
        fresh.rename(path)
    return summary


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    with _errors():
        if is_new(path):
            raise StorageError(
                "it is not a Rummy 500 database" if path.exists() else "there is no such file"
            )
        with closing(_connect(path)) as db:
            yield db


def _connect(path: Path) -> sqlite3.Connection:
    # Absolute, or SQLite would give names such as ":memory:" their special meaning.
    return sqlite3.connect(path.absolute(), isolation_level=None, timeout=BUSY_SECONDS)


@contextmanager
def _errors() -> Iterator[None]:
    with translated_errors(), locks_told_apart():
        yield
