"""Tables and finished hands as rows."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Any

from pydantic import TypeAdapter

from game import State
from storage.documents import Format
from storage.records import StoredState, Table

_COLUMNS = ("id", "guild_id", "channel_id", "status", "deadline")
SELECT_TABLES = f"SELECT {', '.join(_COLUMNS)}, document FROM tables"
SELECT_HANDS = "SELECT document FROM hands WHERE table_id = ? ORDER BY number"
TABLE = Format(TypeAdapter(Table), _COLUMNS)
HAND: Format[State] = Format(TypeAdapter(StoredState))


def read_table(row: Any) -> Table:
    columns = dict(zip(_COLUMNS, row[:-1], strict=True))
    if isinstance(columns["deadline"], float):
        columns["deadline"] = datetime.fromtimestamp(columns["deadline"], UTC)
    return TABLE.load(row[-1], **columns)
