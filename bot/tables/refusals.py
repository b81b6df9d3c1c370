"""Refusals that are about the table, where the engine's are about the cards."""

from __future__ import annotations

from enum import Enum, auto


class Why(Enum):
    NO_TABLE = auto()
    NO_TABLE_OF_YOURS = auto()
    TWO_MELDS_NAMED = auto()
    SERVER_ONLY = auto()
    TABLE_EXISTS = auto()
    TABLE_CLOSED = auto()
    ALREADY_DEALT = auto()
    DEALT_MEANWHILE = auto()
    NOT_DEALT = auto()
    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    NOT_IN_THAT_GAME = auto()
    TOO_MANY_TABLES = auto()
    TABLE_FULL = auto()
    HOST_ONLY = auto()
    TOO_FEW_PLAYERS = auto()
    UNEVEN_TEAMS = auto()
    MANAGERS_ONLY = auto()
    NO_COMPUTER = auto()
    STALE = auto()
    NOTHING_TO_UNDO = auto()
    HINTS_OFF = auto()
    NOT_A_PLAYER = auto()
    KICK_YOURSELF = auto()
    KICK_NEEDS_TIMEOUT = auto()
    KICK_NEEDS_VOTERS = auto()
    CALLS_ARE_OPEN = auto()
    CALLS_ARE_CLOSED = auto()
    OWN_DISCARD = auto()
    BARRED = auto()
    NO_SUCH_GAME = auto()
    NO_SUCH_SEASON = auto()
    STILL_SEATED = auto()
    TOO_FAST = auto()


class Refusal(Exception):
    """The request was turned down, and nothing changed."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why
