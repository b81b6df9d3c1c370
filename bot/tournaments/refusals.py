"""Refusals that are about a tournament."""

from __future__ import annotations

from enum import Enum, auto


class Objection(Enum):
    NONE_HERE = auto()
    ONE_HERE = auto()
    OVER = auto()
    BEGUN = auto()
    NOT_BEGUN = auto()
    TOO_FEW = auto()
    FULL = auto()
    ALREADY_IN = auto()
    ALREADY_CHECKED_IN = auto()
    NOT_IN = auto()
    NOTHING_LEFT = auto()
    THEY_ARE_NOT_IN = auto()
    REMOVED = auto()
    LEAGUE_IS_SET = auto()
    LAST_ROUND = auto()
    REMOVE_YOURSELF = auto()
    OWN_TABLE = auto()
    WHICH_TABLE = auto()
    NO_SUCH_TABLE = auto()
    ALREADY_DECIDED = auto()
    NOT_AT_THAT_TABLE = auto()
    TIME_HAS_PASSED = auto()


class TournamentRefusal(Exception):
    """The request was turned down, and nothing changed."""

    def __init__(self, objection: Objection, limit: int = 0) -> None:
        super().__init__(objection)
        self.objection = objection
        self.limit = limit
