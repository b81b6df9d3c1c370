"""Whose database a file is, found out without writing to it or beside it."""

from __future__ import annotations

import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from os.path import exists
from pathlib import Path
from stat import S_ISREG
from tempfile import TemporaryDirectory

from storage.errors import DatabaseTooNew, ForeignDatabase, NotAFile, StorageError, UnknownFormat

LOGS = ("-journal", "-wal")
_HEADER_BYTES = 100
_UNTOUCHED = "and has been left untouched"

Layout = dict[str, set[str]]
"""The names of each table's columns."""


def stored_format(path: Path, scripts: Sequence[str]) -> int:
    """How many of these migrations the file has had. One that is not ours is a `StorageError`.

    An ordinary connection, even a read-only one, makes side files, and may move a log that a
    crash left into the file. So this reads the file alone, or else a copy of it with its log.
    """
    try:
        facts = path.stat()  # `exists` would hide a loop of links
    except FileNotFoundError:
        return 0
    if not S_ISREG(facts.st_mode):
        raise NotAFile("it is a folder or a device, not a file")
    if 0 < facts.st_size < _HEADER_BYTES:  # SQLite would take one byte for an empty file
        raise StorageError("file is not a database")
    path = path.resolve()
    logs = [suffix for suffix in LOGS if exists(f"{path}{suffix}")]  # noqa: PTH110 (never raises)
    try:
        found = _format_at(f"{path.as_uri()}?mode=ro&immutable=1", scripts)
        if found or not logs:
            return found
    except (sqlite3.DatabaseError, StorageError) as error:
        if not logs or isinstance(error, ForeignDatabase | DatabaseTooNew):
            raise
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy.db").absolute()
        for suffix in ("", *logs):
            shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        return _format_at(copy.as_uri(), scripts)


def format_of(connection: sqlite3.Connection, scripts: Sequence[str]) -> int:
    """Any program may use `user_version`, so the tables have to agree with it.

    Further tables are allowed, since tools such as Litestream add their own.
    """
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if not (found or application or objects):
        return 0
    is_later = found > len(scripts)
    expected = layout_after(tuple(scripts[: 1 if is_later else max(found, 0)]))
    lacking = [name for name in expected if not expected[name] <= _columns(connection, name)]
    is_ours = len(lacking) < len(expected) / 2
    if is_later and is_ours:
        raise DatabaseTooNew(
            f"it was written by a newer version of the bot (format {found}; "
            f"this one reads up to {len(scripts)}), {_UNTOUCHED}"
        )
    if is_later:
        raise UnknownFormat(
            f"it is another program's database, or a much newer version's, {_UNTOUCHED}"
        )
    if not is_ours:
        raise ForeignDatabase(f"it is another program's database, {_UNTOUCHED}")
    if lacking:
        raise StorageError(f"it is damaged: all or part of {', '.join(lacking)} is missing")
    return found


@cache
def layout_after(scripts: tuple[str, ...]) -> Layout:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(scripts))
        sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return {name: _columns(db, name) for (name,) in db.execute(sql).fetchall()}


def _format_at(uri: str, scripts: Sequence[str]) -> int:
    with closing(sqlite3.connect(uri, uri=True)) as db:
        try:
            return format_of(db, scripts)
        except UnicodeDecodeError:  # SQLite's complaint quotes the damage
            raise StorageError("it is damaged") from None


def _columns(connection: sqlite3.Connection, table: str) -> set[str]:
    """None for a view or a virtual table, which may need another program's extensions."""
    sql = (
        "SELECT field.name FROM sqlite_master AS own, pragma_table_info(own.name) AS field"
        " WHERE own.name = ? AND own.type = 'table' AND own.rootpage > 0"
    )
    return {name for (name,) in connection.execute(sql, (table,))}
