"""Refusals that are about the table, where the engine's are about the cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto


class Grounds(Enum):
    NO_TABLE = auto()
    NO_TABLE_OF_YOURS = auto()
    WRONG_CHANNEL = auto()
    TABLE_EXISTS = auto()
    TABLE_CLOSED = auto()
    ALREADY_DEALT = auto()
    UNDER_WAY = auto()
    DEALT_MEANWHILE = auto()
    NOT_DEALT = auto()
    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    NOT_PLAYING = auto()
    REMOVED = auto()
    NOT_IN_THAT_GAME = auto()
    LOBBY_WAITING = auto()
    TOO_MANY_TABLES = auto()
    TABLE_FULL = auto()
    TOO_MANY_PLAYERS = auto()
    HOST_ONLY = auto()
    TOO_FEW_PLAYERS = auto()
    UNEVEN_TEAMS = auto()
    NO_COMPUTER = auto()
    STALE = auto()
    NOTHING_TO_UNDO = auto()
    HINTS_OFF = auto()
    HINTS_ARE_ON = auto()
    HINTS_ALREADY_ASKED = auto()
    HINT_VOTE_IS_OVER = auto()
    NO_HINTS_AFTER_A_FORFEIT = auto()
    NOT_A_PLAYER = auto()
    KICK_YOURSELF = auto()
    KICK_NEEDS_TIMEOUT = auto()
    KICK_NEEDS_VOTERS = auto()
    ALREADY_VOTED = auto()
    CANNOT_OVERRIDE = auto()
    CALLS_ARE_OPEN = auto()
    CALLS_ARE_CLOSED = auto()
    OWN_DISCARD = auto()
    BARRED = auto()
    CALL_IS_FINAL = auto()
    STILL_SEATED = auto()
    TOO_FAST = auto()
    ELSEWHERE = auto()
    NOT_HERE = auto()
    TOO_MANY_PRIVATE_TABLES = auto()
    TOO_MANY_CHALLENGES = auto()
    NO_CLOCK_IS_FOR_SOLO = auto()
    LARGER_THAN_ITS_SIZE = auto()
    NOT_CHALLENGED = auto()
    OWN_CHALLENGE = auto()
    ALREADY_ACCEPTED = auto()
    ALREADY_CALLED = auto()
    ONLY_A_CHALLENGE = auto()
    CHALLENGE_IS_SET = auto()
    TOO_MANY_PROPOSALS = auto()
    IN_RECESS = auto()
    NOT_IN_RECESS = auto()
    NO_CLOCK_TO_PAUSE = auto()
    PROPOSAL_LAPSED = auto()
    NO_HINTS_IN_THE_DAILY = auto()
    NO_HINTS_IN_A_TOURNAMENT = auto()
    NO_PAUSE_IN_A_TOURNAMENT = auto()
    NO_END_IN_A_TOURNAMENT = auto()
    NO_NEED_TO_KICK = auto()


class TableRefusal(Exception):
    """The request was turned down, and nothing changed."""

    def __init__(self, grounds: Grounds, channel_ids: Sequence[int] = (), *, most: int = 0) -> None:
        super().__init__(grounds)
        self.grounds = grounds
        self.channel_ids = channel_ids
        """Where to go instead."""
        self.most = most
        """The limit that was reached."""


@contextmanager
def unless_taken() -> Iterator[None]:
    """Goes on after the block if another table has the place, which only trying can tell."""
    try:
        yield
    except TableRefusal as refusal:
        if refusal.grounds is not Grounds.TABLE_EXISTS:
            raise
