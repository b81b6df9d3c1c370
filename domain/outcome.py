"""How a game ended, and what became of each seat. Whatever reports a game reads this."""

from __future__ import annotations

from typing import Literal, NamedTuple

from domain.seats import Seat
from game.ai import Level

Fate = Literal["finished", "stayed", "left", "removed", "away", "overrode"]
"""A seat that was still played has `finished`, or has `stayed` if the game was cut short."""
Stakes = Literal["rated", "solo", "casual"]
"""Whether a game counts between its people, on a board against computers, or nowhere."""


class Placing(NamedTuple):
    seat: int
    place: int | None
    """`None` for no result: neither a win nor a loss."""
    score: int
    fate: Fate

    @property
    def forfeited(self) -> bool:
        return self.place is not None and self.fate != "finished"


class Outcome(NamedTuple):
    placings: tuple[Placing, ...]
    """One for each seat, in the order in which they are listed."""
    cut_short: bool
    stakes: Stakes
    solo_level: Level | None
    """The board that a solo game is on."""
    void: bool = False

    @property
    def winners(self) -> list[int]:
        return [placing.seat for placing in self.placings if placing.place == 1]

    @property
    def forfeiters(self) -> list[int]:
        return [placing.seat for placing in self.placings if placing.forfeited]

    @property
    def is_a_result(self) -> bool:
        return any(placing.place for placing in self.placings)

    def of(self, seat: int) -> Placing:
        return next(placing for placing in self.placings if placing.seat == seat)


def listing_order(placing: Placing) -> tuple[bool, bool, int, int, int]:
    """Best first, then those with no result, and forfeits last."""
    place = placing.place
    return placing.forfeited, place is None, place or 0, -placing.score, placing.seat


def absence_of(seat: Seat) -> Fate | None:
    """What keeps this seat from being placed by its score, as things stand."""
    if seat.overrode:
        return "overrode"
    if seat.left:
        return "removed" if seat.removed_by else "left"
    return "away" if seat.away else None
