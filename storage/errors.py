"""What can go wrong with the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StorageError(Exception):
    """The database is locked, full, unwritable or not ours. Nothing was changed."""


class UnreadableDocument(StorageError):
    """A stored document is damaged. The message never quotes it, since it holds hidden cards."""


class DatabaseInUse(StorageError):
    """Two bots on one database would each act on every deadline."""


class DatabaseLocked(StorageError):
    """Some other program, such as a database browser, is holding it."""

    def __init__(self) -> None:
        super().__init__("it is locked by another program")


class DatabaseTooNew(StorageError):
    """A later version of the bot has migrated it."""


class ForeignDatabase(StorageError):
    """It is not ours to change, move or copy."""


class UnknownFormat(ForeignDatabase, DatabaseTooNew):
    """Its number is beyond ours and its tables are strange, so it could be either."""


class NotAFile(ForeignDatabase):
    """The path is that of a folder, a pipe or a device."""


def is_a_lock(code: int) -> bool:
    """The low byte of SQLite's result is its kind."""
    return code & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StorageError(str(error)) from error


@contextmanager
def locks_told_apart() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if is_a_lock(getattr(error, "sqlite_errorcode", 0)):
            raise DatabaseLocked from error
        raise
