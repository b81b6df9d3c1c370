"""What a record says of a game that its cards cannot show."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.state import State

FATES = ("left", "removed", "away", "overrode")


class AbsentSeat(NamedTuple):
    seat: int
    fate: str
    """One of `FATES`."""
    forfeited: bool
    """Otherwise it has no result."""


class RecordNotes(NamedTuple):
    winners: tuple[int, ...]
    cut_short: bool
    absent: tuple[AbsentSeat, ...]
    """In the order of the seats."""
    casual: bool
    void: bool
    proxies: Mapping[tuple[int, int], str]
    """`clock` or `stand_in`, by the number of a hand and a place in its log."""

    @property
    def need_format_2(self) -> bool:
        """Otherwise the highest total won, and format 1 says all that there is to say."""
        return bool(self.cut_short or self.absent or self.casual or self.void or self.proxies)


class AnnotatedHands(list[State]):
    """The notes travel with the hands, so that `write_record(*replay(text))` keeps them."""

    def __init__(self, hands: Iterable[State], notes: RecordNotes) -> None:
        super().__init__(hands)
        self.notes = notes


def notes_of(hands: Sequence[State]) -> RecordNotes | None:
    """None where format 1 is enough."""
    notes = hands.notes if isinstance(hands, AnnotatedHands) else None
    return notes if notes and notes.need_format_2 else None
