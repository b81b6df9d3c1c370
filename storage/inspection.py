"""Finding rows that SQLite holds to be sound, and that the bot cannot read."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_args

from domain.outcome import Fate
from domain.seats import Chooser
from game.ai import LEVELS
from storage import identity, schema
from storage.deliveries import DELIVERY
from storage.documents import HAND, read_table
from storage.errors import UnreadableDocument
from storage.people import PREFERENCES
from storage.servers import SETTINGS
from storage.tournaments import read_tournament

_Row = Mapping[str, Any]

_NOT_TEXT = object()
_TYPES = {"INTEGER": (int, float), "REAL": (int, float), "TEXT": (str,)}
_CHOICES = {
    "chosen_by": get_args(Chooser),
    "fate": get_args(Fate),
    "level": LEVELS,
    "solo_level": LEVELS,
}
_TABLE_COLUMNS = ("id", "guild_id", "channel_id", "status", "deadline", "document")
_DOCUMENTS: dict[tuple[str, str], Callable[[_Row], object]] = {
    ("tables", "document"): lambda row: read_table([row[name] for name in _TABLE_COLUMNS]),
    ("hands", "document"): lambda row: HAND.load(row["document"]),
    ("deliveries", "document"): lambda row: DELIVERY.load(row["document"]),
    ("people", "preferences"): lambda row: PREFERENCES.load(row["preferences"]),
    ("servers", "settings"): lambda row: SETTINGS.load(row["settings"]),
    ("tournaments", "document"): lambda row: read_tournament([0, 0, row["document"]]),
    ("tournaments", "delivery"): lambda row: DELIVERY.load(row["delivery"]),
}
_OWNERS = {"table_id": "table", "board_id": "board", "guild_id": "server"}
"""What a row is known by, best first. A person's id is their data, so it is never told."""


class Damage(NamedTuple):
    """The unreadable rows of one SQL table."""

    kind: str
    rows: int
    owner: str
    """What `ids` are the ids of, such as "table". Empty if there are none to tell."""
    ids: list[int]


def unreadable_rows(connection: sqlite3.Connection) -> list[Damage]:
    """Reads every row, in any format that the bot can upgrade."""
    scripts = schema.migrations()[: schema.version(connection)]
    connection.text_factory = _decode  # the usual one fails the query, and quotes the row
    found = (_inspect(connection, kind) for kind in identity.layout_after(tuple(scripts)))
    return [damage for damage in found if damage.rows]


def _inspect(connection: sqlite3.Connection, kind: str) -> Damage:
    types = dict(connection.execute("SELECT name, type FROM pragma_table_info(?)", (kind,)))
    has_own_id = kind in ("tables", "boards", "tournaments")
    owners = {"id": kind.removesuffix("s")} if has_own_id else _OWNERS
    key = next((column for column in owners if column in types), "")
    count, ids = 0, set()
    for values in connection.execute(f"SELECT * FROM {kind}"):
        row = dict(zip(types, values, strict=False))
        if not all(_is_readable(kind, column, types[column], row) for column in row):
            count += 1
            if isinstance(row.get(key), int):
                ids.add(row[key])
    return Damage(kind, count, owners.get(key, ""), sorted(ids))


def _is_readable(kind: str, column: str, declared: str, row: _Row) -> bool:
    value = row[column]
    if value is None:
        return True
    if load := _DOCUMENTS.get((kind, column)):
        try:
            load(row)
        except UnreadableDocument:
            return False
        return True
    if column in _CHOICES:
        return value in _CHOICES[column]
    return value is not _NOT_TEXT and isinstance(value, _TYPES.get(declared, object))


def _decode(data: bytes) -> object:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _NOT_TEXT
