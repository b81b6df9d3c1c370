"""Seeded matches between computer players, and how sure their results are."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import NamedTuple

from game.ai import baselines, levels
from game.ai.levels import Player
from game.moves import Move
from game.rules import Rules
from game.state import State

PLAYERS: dict[str, Player] = {
    **{level: levels.PLAYERS[level] for level in levels.LEVELS},
    "always-dig": baselines.always_dig,
    "stock-only": baselines.stock_only,
    "random": baselines.at_random,
}
MAX_HANDS = 200
"""Players who lose points in the average hand never reach the target, so games are cut off."""
_Z_95 = 1.959964


class Result(NamedTuple):
    """One game. Players count by their place in the match's list, whatever their seats."""

    winners: tuple[int, ...]
    """Empty if the game was cut off."""
    scores: tuple[int, ...]
    hands: int


@dataclass(frozen=True)
class Match:
    """Games between `players`, names from `PLAYERS`. Bad names or counts are a `ValueError`."""

    players: tuple[str, ...]
    seed: int = 0
    rules: Rules = field(default_factory=Rules)
    max_hands: int = MAX_HANDS

    def __post_init__(self) -> None:
        for name in self.players:
            if name not in PLAYERS:
                raise ValueError(f"no player is called {name!r}; choose from {', '.join(PLAYERS)}")
        self.rules.check_players(len(self.players))

    def play(self, number: int) -> Result:
        """Game `number`, from 0. Games in a row share their deals until all have had each seat."""
        count = len(self.players)
        deals, shift = divmod(number, count)
        seats = [(place + shift) % count for place in range(count)]
        seated = [PLAYERS[self.players[seats.index(seat)]] for seat in range(count)]
        state = State.new(count, self.rules, Random(f"deals {self.seed} {deals}").getrandbits(256))
        rng = Random(f"choices {self.seed} {number}")
        state = play_hand(state, seated, rng)
        while state.phase == "hand_over" and state.hand_number < self.max_hands:
            state = play_hand(state.next_hand(), seated, rng)
        return Result(
            winners=tuple(place for place, seat in enumerate(seats) if seat in state.winners),
            scores=tuple(state.scores[seat] for seat in seats),
            hands=state.hand_number,
        )


class Standing(NamedTuple):
    player: str
    wins: int
    games: int
    """All that were played. A game that was cut off is a win for nobody."""
    points_per_hand: float

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.games)


def standings(players: Sequence[str], results: Sequence[Result]) -> list[Standing]:
    hands = sum(result.hands for result in results)
    return [
        Standing(
            player=name,
            wins=sum(place in result.winners for result in results),
            games=len(results),
            points_per_hand=sum(result.scores[place] for result in results) / hands,
        )
        for place, name in enumerate(players)
    ]


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the usual one, it holds near 0% and 100%."""
    squared = _Z_95**2
    middle = wins + squared / 2
    margin = _Z_95 * sqrt(wins * (games - wins) / games + squared / 4)
    low, high = ((middle + side) / (games + squared) for side in (-margin, margin))
    return max(low, 0.0), min(high, 1.0)


def play_hand(state: State, seated: Sequence[Player], rng: Random) -> State:
    while state.in_play:
        state = state.play(next_move(state, seated, rng))
    return state


def next_move(state: State, seated: Sequence[Player], rng: Random) -> Move:
    """Seats that could call Rummy are asked first, in order of play after the one to move."""
    callers = {call.seat for call in state.legal_calls()}
    for seat in _from_left_of(state.turn, state.players):
        if seat not in callers and seat != state.turn:
            continue
        if move := seated[seat](state.view(seat), rng):
            return move
    raise ValueError(f"seat {state.turn} is to move and chose nothing")


def _from_left_of(turn: int, players: int) -> Iterable[int]:
    return ((turn + step) % players for step in range(1, players + 1))
