"""The whole of a game at one moment, secrets included."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from game import effects, legal, referee, scoring, shuffle
from game.cards import Card, Cards
from game.errors import IllegalMove, Reason
from game.legal import Phase
from game.melds import Meld
from game.moves import Call, Event, Move
from game.position import read_position, write_position
from game.rules import Rules
from game.view import View


class State(NamedTuple):
    """Immutable: `play` and `next_hand` return a new state.

    A named tuple, because copying one costs a fraction of copying a frozen dataclass.
    """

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
    """Who discarded the top card, while it is open to a call of Rummy."""
    reshuffled: bool = False
    log: tuple[Event, ...] = ()
    """The moves of this hand."""

    @classmethod
    def new(cls, players: int, rules: Rules | None = None, seed: int = 0) -> State:
        """Deal the first hand. Whoever knows the seed knows every card."""
        rules = rules or Rules()
        rules.check_players(players)
        key = shuffle.hand_key(seed, 1)
        first = cls.deal(rules, key, 1, shuffle.first_dealer(key, players), (0,) * players)
        return first._replace(seed=seed)

    @classmethod
    def from_position(cls, position: Mapping[str, Any]) -> State:
        """The state that a position describes, or a `ValueError` that says what is wrong."""
        state = cls(**read_position(position))
        if state.phase == "play" and not state.legal_moves():
            raise ValueError("position: the player to move has no legal move")
        return state

    def position(self) -> dict[str, Any]:
        return write_position(self)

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
        return scoring.winners(self.scores, self.rules) if self.phase == "game_over" else ()

    @property
    def seal(self) -> shuffle.Seal:
        return shuffle.Seal(shuffle.key_hash(self.key), None if self.in_play else self.key.hex())

    def legal_moves(self) -> list[Move]:
        return legal.legal_moves(self)

    def legal_calls(self) -> list[Call]:
        return legal.legal_calls(self)

    def without_calls(self) -> State:
        return self._replace(discarder=None)

    def play(self, move: Move | str) -> State:
        return effects.apply(self, referee.resolve(self, move))

    def next_hand(self, key: bytes | None = None) -> State:
        """A replay, which has no seed, gives the hand's `key`."""
        if self.phase != "hand_over":
            raise IllegalMove(Reason.HAND_IS_NOT_OVER if self.in_play else Reason.GAME_IS_OVER)
        number, dealer = self.hand_number + 1, (self.dealer + 1) % self.players
        key = key or shuffle.hand_key(self.seed, number)
        return self.deal(self.rules, key, number, dealer, self.scores)._replace(seed=self.seed)

    def view(self, seat: int | None) -> View:
        """What `seat` may know, or a spectator for `None`."""
        if seat is not None and not 0 <= seat < self.players:
            raise ValueError(f"no seat {seat} among {self.players} players")
        return View(
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            drawn=self.drawn if seat == self.turn else None,
            rules=self.rules,
            hand_number=self.hand_number,
            dealer=self.dealer,
            turn=self.turn,
            phase=self.phase,
            hand_sizes=tuple(map(len, self.hands)),
            stock_size=len(self.stock),
            pile=self.pile,
            melds=self.melds,
            melded=self.melded,
            scores=self.scores,
            must_play=self.must_play,
            just_taken=self.just_taken,
            quiet_turns=self.quiet_turns,
            discarder=self.discarder,
            reshuffled=self.reshuffled,
            log=self.log,
            sheet=() if self.in_play else scoring.score_sheet(self.hands, self.melds, self.rules),
            winners=self.winners,
        )

    def __repr__(self) -> str:
        # States end up in logs and tracebacks, where no hidden card belongs.
        return f"<State hand={self.hand_number} turn={self.turn} phase={self.phase}>"

    @classmethod
    def deal(
        cls, rules: Rules, key: bytes, hand_number: int, dealer: int, scores: tuple[int, ...]
    ) -> State:
        """The start of one hand, from its key alone."""
        players = len(scores)
        pack = shuffle.shuffled(shuffle.full_pack(rules, players), key, "deal")
        dealt = players * rules.hand_size(players)
        return cls(
            rules=rules,
            seed=0,
            key=key,
            hand_number=hand_number,
            dealer=dealer,
            turn=(dealer + 1) % players,
            phase="draw",
            hands=tuple(tuple(sorted(pack[seat:dealt:players])) for seat in range(players)),
            stock=pack[dealt + 1 :],
            pile=(pack[dealt],),
            scores=scores,
        )
