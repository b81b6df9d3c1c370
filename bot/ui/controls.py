"""What a button or menu asks for. All of it is in the custom id, so it outlives a restart."""

from __future__ import annotations

import re
from enum import StrEnum, auto
from typing import NamedTuple

from storage.records import Table

LONGEST_ID = 100
_ID = re.compile(r"r5:([a-z_]+):([0-9]{1,18}):([0-9]{1,9}):(.*)")


class Act(StrEnum):
    """These names are in messages already sent. Add to them, but never rename one."""

    JOIN = auto()
    LEAVE = auto()
    DEAL = auto()
    COMPUTER = auto()
    HINTS = auto()
    RULES = auto()
    SERVER = auto()
    CHANNELS = auto()
    THREADS = auto()
    SIDE = auto()
    CALL = auto()
    REMATCH = auto()
    HAND = auto()
    TABLE = auto()
    MOVE = auto()
    DISCARD = auto()
    PICK = auto()
    PLAY_PICKED = auto()
    UNDO = auto()
    HINT = auto()
    SORT = auto()
    SETTINGS = auto()
    HELP = auto()
    BOARD = auto()
    HISTORY = auto()
    REVIEW = auto()
    RECORD = auto()
    VOID = auto()
    SEASON = auto()
    PRIVACY = auto()


class Control(NamedTuple):
    act: Act
    table_id: int = 0
    step: int = 0
    """The table's step when the control was made."""
    argument: str = ""

    @classmethod
    def at(cls, table: Table, act: Act, argument: object = "") -> Control:
        return cls(act, table.id, table.step, str(argument))

    @classmethod
    def parse(cls, custom_id: str) -> Control | None:
        match = _ID.fullmatch(custom_id)
        if match is None or match[1] not in set(Act):
            return None
        return cls(Act(match[1]), int(match[2]), int(match[3]), match[4])

    @property
    def custom_id(self) -> str:
        return f"r5:{self.act}:{self.table_id}:{self.step}:{self.argument}"
