"""The whole of a game at one moment, secrets included."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from game import effects, legal, referee, scoring, shuffle
from game.errors import IllegalMove, Reason
from game.moves import AnyCall, Move
from game.position import read_position, write_position
from game.rules import Rules
from game.snapshot import Snapshot
from game.view import View


class State(Snapshot):
    """Immutable: `play` and `next_hand` return a new state."""

    __slots__ = ()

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
        dug, hand = state.must_play, state.hand
        if state.phase == "play" and not (legal.can_settle(state, dug, hand) if dug else hand):
            raise ValueError("position: the player to move has no legal move")
        return state

    def position(self) -> dict[str, Any]:
        return write_position(self)

    def legal_moves(self) -> list[Move]:
        return legal.legal_moves(self)

    def legal_calls(self) -> list[AnyCall]:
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

    @classmethod
    def deal(
        cls, rules: Rules, key: bytes, hand_number: int, dealer: int, scores: tuple[int, ...]
    ) -> State:
        """The start of one hand, from its key alone."""
        players = len(scores)
        pack = shuffle.shuffled(shuffle.full_pack(rules, players), key, "deal")
        dealt = players * rules.hand_size(players)
        return cls(
            rules=rules.as_dealt(players),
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
