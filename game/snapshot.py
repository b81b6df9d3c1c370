"""The fields of a game at one moment, secrets included. `game.state` adds what can be done."""

from __future__ import annotations

from typing import NamedTuple

from game import scoring, shuffle
from game.cards import Card, Cards
from game.legal import Phase
from game.melds import Meld
from game.moves import Event
from game.rules import Rules


class Snapshot(NamedTuple):
    """A named tuple, because copying one costs a fraction of copying a frozen dataclass."""

    rules: Rules
    seed: int
    key: bytes
    """Behind this hand's shuffle. It comes from the seed, except in a replay."""
    hand_number: int
    dealer: int
    turn: int
    phase: Phase
    hands: tuple[Cards, ...]
    stock: Cards
    """Bottom to top, like the pile."""
    pile: Cards
    scores: tuple[int, ...]
    """The totals of finished hands."""
    melds: tuple[Meld, ...] = ()
    melded: frozenset[int] = frozenset()
    """The seats that have made a meld in this hand."""
    drawn: Card | None = None
    """The card drawn from the stock in this turn."""
    must_play: Card | None = None
    """A card from the pile that the very next move must put on the table."""
    just_taken: Card | None = None
    """The top card taken in this turn, while it may not be discarded."""
    quiet_turns: int = 0
    """Turns in a row with no draw from the stock and no card put on the table."""
    discarder: int | None = None
    """Who discarded the top card, while Rummy can be called."""
    reshuffled: bool = False
    log: tuple[Event, ...] = ()
    """The moves of this hand."""

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def hand(self) -> Cards:
        """The hand of the player to move."""
        return self.hands[self.turn]

    @property
    def stock_size(self) -> int:
        return len(self.stock)

    @property
    def in_play(self) -> bool:
        return self.phase in ("draw", "play")

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase != "game_over":
            return ()
        return scoring.winners(self.scores, self.rules, self.hand_number)

    @property
    def seal(self) -> shuffle.Seal:
        return shuffle.Seal(shuffle.key_hash(self.key), None if self.in_play else self.key.hex())

    def __repr__(self) -> str:
        # States end up in logs and tracebacks, where no hidden card belongs.
        return f"<State hand={self.hand_number} turn={self.turn} phase={self.phase}>"
