"""Moves as frozen records. `str(move)` is text that `State.play` takes.

A typed move may be loose: it can leave out a suit, a joker's meaning or the meld. The moves
that the engine lists and logs never are, and each is a single move.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.cards import Card, Cards, write_cards


class Move:
    __slots__ = ()


def _on(meld: int | None) -> str:
    return "" if meld is None else f" on {meld}"


@dataclass(frozen=True, slots=True)
class Draw(Move):
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Take the top `count` cards of the pile."""

    count: int

    def __str__(self) -> str:
        return f"take {self.count}"


@dataclass(frozen=True, slots=True)
class TakeDownTo(Move):
    """The loose form of `Take`, which names the deepest card."""

    card: Card

    def __str__(self) -> str:
        return f"take down to {self.card}"


@dataclass(frozen=True, slots=True)
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class NewMeld(Move):
    cards: Cards

    def __str__(self) -> str:
        return f"meld {write_cards(self.cards)}"


@dataclass(frozen=True, slots=True)
class LayOff(Move):
    """Add cards to a meld. Melds count from 1 in the order made."""

    cards: Cards
    meld: int | None = None

    def __str__(self) -> str:
        return f"layoff {write_cards(self.cards)}{_on(self.meld)}"


@dataclass(frozen=True, slots=True)
class Several(Move):
    """New melds, or lay-offs on different melds, that are played all or none."""

    plays: tuple[NewMeld | LayOff, ...]

    def __post_init__(self) -> None:
        if len(set(map(type, self.plays))) != 1:
            raise ValueError("several plays must be all new melds or all lay-offs")

    def __str__(self) -> str:
        first, *rest = map(str, self.plays)
        return ", ".join([first, *(play.partition(" ")[2] for play in rest)])


@dataclass(frozen=True, slots=True)
class Worded(Move):
    """Text whose meaning depends on the position: `draw 2`, `meld kings`, `layoff 4h to 2`."""

    verb: Literal["draw", "meld", "layoff"]
    text: str

    def __str__(self) -> str:
        return f"{self.verb} {self.text}"


@dataclass(frozen=True, slots=True)
class Swap(Move):
    """Exchange `card` for the joker that stands for it."""

    card: Card
    meld: int | None = None

    def __str__(self) -> str:
        return f"swap {self.card}{_on(self.meld)}"


@dataclass(frozen=True, slots=True)
class Discard(Move):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Call(Move):
    """`seat` calls Rummy, and lays off the card just discarded.

    With no `meld` it is also the loose form of `PileCall`.
    """

    seat: int
    meld: int | None = None

    def __str__(self) -> str:
        return f"call {self.seat}{_on(self.meld)}"


@dataclass(frozen=True, slots=True)
class PileCall(Move):
    """`seat` calls Rummy, digs for the top `count` cards of the pile, and has the turn."""

    seat: int
    count: int

    def __str__(self) -> str:
        return f"call {self.seat} take {self.count}"


AnyCall = Call | PileCall


def single_moves(move: Move) -> tuple[Move, ...]:
    return move.plays if isinstance(move, Several) else (move,)


class Event(NamedTuple):
    """A move as everyone at the table saw it."""

    seat: int
    move: Move
    taken: Cards = ()
    """The cards that left the pile, deepest first."""
