"""Values as versioned JSON, and the formats of tables and finished hands."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, TypeVar

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from domain.table import Table
from game import State
from storage.errors import UnreadableDocument

log = logging.getLogger(__name__)

T = TypeVar("T")
Json = dict[str, Any]


class Format(Generic[T]):
    def __init__(
        self,
        adapter: TypeAdapter[T],
        columns: Json | None = None,
        upgrades: Sequence[Callable[[Json], Json]] = (),
    ) -> None:
        """`columns` are the fields that are stored beside the document, not in it.

        Versions count from 1. A change that defaults cannot cover adds an upgrade to the next.
        """
        self._adapter = adapter
        self._columns = columns
        self._upgrades = upgrades
        self._version = len(upgrades) + 1

    def dump(self, value: T) -> str:
        data = self._adapter.dump_json(value, exclude=self._columns).decode()
        return f'{{"version":{self._version},"data":{data}}}'

    def load(self, document: str | bytes, add_columns: Callable[[Json], Json] = dict) -> T:
        try:
            envelope = json.loads(document)
            version, data = envelope["version"], envelope["data"]
            if version not in range(1, self._version + 1):
                raise UnreadableDocument(f"unknown version {version!r}")
            for upgrade in self._upgrades[version - 1 :]:
                data = upgrade(data)
            return self._adapter.validate_python(add_columns(data))
        except UnreadableDocument:
            raise
        except Exception as error:  # damage can break a reader in any way
            raise UnreadableDocument(type(error).__name__) from None

    def load_or(self, document: str | None, default: T) -> T:
        """For what is better reset than allowed to stop a game, such as settings."""
        try:
            return default if document is None else self.load(document)
        except UnreadableDocument as error:
            log.warning("unreadable settings (%s), so the defaults are used", error)
            return default


_Position = Annotated[State, PlainValidator(State.from_position), PlainSerializer(State.position)]


@dataclass(frozen=True, slots=True)
class _StoredTable(Table):
    """Tells pydantic to store the states as positions."""

    state: _Position | None = None
    checkpoint: _Position | None = None


def _add_venue_and_origin(old: Json) -> Json:
    """Version 1 also spelt out the names of computers and of deleted people, in English."""
    for seat in old["seats"]:
        if seat["level"] and (last := seat["name"][-1:]).isdigit():
            seat["ordinal"] = int(last)
        if seat["level"] or seat["user_id"] < 0:
            seat["name"] = ""
    old["venue"] = {name: old.pop(name) for name in ("guild_name", "channel_name")}
    if source_id := old.pop("rematch_of", None):
        old["origin"] = {"kind": "rematch", "source_id": source_id}
    return old


# As bytes, so that a document with bad UTF-8 is known to be damaged.
_DOCUMENT = "CAST(document AS BLOB)"
SELECT_TABLES = f"SELECT id, guild_id, channel_id, status, deadline, {_DOCUMENT} FROM tables"
SELECT_HAND = f"SELECT {_DOCUMENT} FROM hands WHERE table_id = ? AND number = ?"
SELECT_HANDS = f"SELECT {_DOCUMENT} FROM hands WHERE table_id = ? ORDER BY number"
TABLE: Format[Table] = Format(
    TypeAdapter(_StoredTable),
    {"id": True, "status": True, "deadline": True, "venue": {"guild_id", "channel_id"}},
    [_add_venue_and_origin],
)
HAND: Format[State] = Format(TypeAdapter(_Position))
_TABLE_FIELDS = [field.name for field in fields(Table)]


def readable_hands(rows: Iterable[Sequence[Any]]) -> list[State]:
    """From the rows of `SELECT_HANDS`. A damaged hand must not keep its game from ending."""
    hands = []
    for (document,) in rows:
        with suppress(UnreadableDocument):
            hands.append(HAND.load(document))
    return hands


def read_table(row: Sequence[Any]) -> Table:
    """From a row of `SELECT_TABLES`."""
    table_id, guild_id, channel_id, status, deadline, document = row

    def add_columns(data: Json) -> Json:
        venue = data["venue"] | {"guild_id": guild_id, "channel_id": channel_id}
        moment = datetime.fromtimestamp(deadline, UTC) if isinstance(deadline, float) else deadline
        return data | {"id": table_id, "venue": venue, "status": status, "deadline": moment}

    stored = TABLE.load(document, add_columns)
    return Table(*(getattr(stored, name) for name in _TABLE_FIELDS))
