"""Refusals. They carry a reason and its facts; the words for players live with the bot."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Self

from game.cards import Card, write_cards
from game.moves import Move


class MoveError(Exception):
    """A move was refused, and nothing changed."""

    def detached(self) -> Self:
        """For whoever keeps it, since its traceback would hold their frame in a cycle."""
        return self.with_traceback(None)


class Misreading(StrEnum):
    NO_CARDS = auto()
    TOO_LONG = auto()
    NOT_A_CARD = auto()
    NOT_ONE_CARD = auto()
    NOT_A_NUMBER = auto()
    NOT_A_MOVE = auto()


class UnreadableMove(MoveError):
    """The text is not a move. `part` is the piece that was not understood."""

    def __init__(self, reason: Misreading, part: str = "") -> None:
        super().__init__(reason, part)
        self.reason = reason
        self.part = part

    def __str__(self) -> str:
        return self.reason.replace("_", " ") + (f": {self.part!r}" if self.part else "")


class Reason(StrEnum):
    HAND_IS_OVER = auto()
    HAND_IS_NOT_OVER = auto()
    GAME_IS_OVER = auto()
    NOT_YOUR_TURN = auto()
    DRAW_FIRST = auto()
    ALREADY_DREW = auto()
    STOCK_IS_EMPTY = auto()
    STOCK_IS_NOT_EMPTY = auto()
    PILE_TOO_SHORT = auto()
    NOT_IN_PILE = auto()
    CANNOT_PLAY_DUG_CARD = auto()
    TOP_CARD_WITH_NO_STOCK = auto()
    TOP_CARD_AFTER_QUIET_ROUNDS = auto()
    TOP_CARD_MUST_BE_PLAYED = auto()
    PLAY_DUG_CARD_FIRST = auto()
    DUG_CARD_NEEDS_NEW_MELD = auto()
    NOT_HELD = auto()
    TOO_FEW_CARDS = auto()
    ONLY_JOKERS = auto()
    SET_TOO_BIG = auto()
    TWINS_IN_SET = auto()
    NEITHER_SET_NOR_RUN = auto()
    NOT_IN_SEQUENCE = auto()
    ROUND_THE_CORNER = auto()
    NO_SUCH_MELD = auto()
    DOES_NOT_FIT = auto()
    MELD_BEFORE_LAYING_OFF = auto()
    KEEP_A_DISCARD = auto()
    SWAPS_ARE_OFF = auto()
    NO_JOKER_TO_SWAP = auto()
    JUST_TAKEN = auto()
    CALLS_ARE_OFF = auto()
    NOTHING_TO_CALL = auto()
    TOO_FEW_HELD = auto()
    TYPED_TOO_OFTEN = auto()
    LEFT_OUT_OF_MELDS = auto()
    NO_ROOM_FOR_ALL = auto()
    TOO_MUCH_AT_ONCE = auto()
    SWAP_MAKES_TWINS = auto()
    CALL_IS_FOR_THE_DISCARD = auto()
    CALL_TAKES_THE_PILE = auto()


class IllegalMove(MoveError):
    """The rules forbid the move. `cards` and `number` (a meld or a count) say what about it.

    `also` is why another reading of the same text is forbidden.
    """

    def __init__(
        self,
        reason: Reason,
        cards: Iterable[Card] = (),
        number: int | None = None,
        also: IllegalMove | None = None,
    ) -> None:
        self.also = also
        self.reason = reason
        self.cards = tuple(cards)
        self.number = number
        super().__init__(reason, self.cards, number)

    def __str__(self) -> str:
        facts = write_cards(self.cards)
        return self.reason.replace("_", " ") + (f": {facts}" if facts else "")


class AmbiguousMove(MoveError):
    """The move could mean each of `readings`, all of them legal."""

    def __init__(self, readings: Iterable[Move]) -> None:
        self.readings = tuple(readings)
        super().__init__(self.readings)

    def __str__(self) -> str:
        return "could mean: " + "; ".join(map(str, self.readings))
