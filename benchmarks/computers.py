"""How long the computer players and hints think, beside Normal as a baseline.

    python benchmarks/computers.py

Times are CPU time. A turn is every decision from the draw to the discard.
"""

from __future__ import annotations

import argparse
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from game import Rules, State
from game.ai import advise
from game.arena import PLAYERS
from game.shuffle import full_pack

TIMED = ("normal", "expert", "hint")
WILD = Rules(jokers=True, joker_swap=True, decks=2)


@dataclass
class Timings:
    decisions: list[float] = field(default_factory=list)
    turns: list[float] = field(default_factory=list)

    def play_turn(self, state: State, name: str, rng: Random) -> State:
        seat, first = state.turn, len(self.decisions)
        while state.in_play and state.turn == seat:
            view = state.view(seat)
            start = time.process_time()
            move = advise(view, rng).move if name == "hint" else PLAYERS[name](view, rng)
            self.decisions.append((time.process_time() - start) * 1000)
            if move is None:
                raise RuntimeError(f"{name} is to move and chose nothing")
            state = state.play(move)
        self.turns.append(sum(self.decisions[first:]))
        return state

    def __str__(self) -> str:
        p99 = statistics.quantiles(self.turns, n=100, method="inclusive")[-1]
        figures = (statistics.median(self.decisions), statistics.median(self.turns), p99)
        return f"{len(self.turns):>7,}" + "".join(
            f"{ms:>10.2f}" for ms in (*figures, max(self.turns))
        )


def overloaded(players: int, seed: int) -> State:
    """Two decks, with all four jokers among 20 to 70 cards in hand, and a pile of any depth."""
    rng, pack = Random(seed), full_pack(WILD, players)
    jokers = [card for card in pack if card.is_joker]
    rest = [card for card in pack if not card.is_joker]
    rng.shuffle(rest)
    hands = [[rest.pop() for _ in range(rng.randint(16, 66))] + jokers]
    hands += [[rest.pop() for _ in range(3)] for _ in range(players - 1)]
    piled = rng.randint(1, len(rest))
    return State.new(players, WILD)._replace(
        turn=0,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        pile=tuple(rest[:piled]),
        stock=tuple(rest[piled:]),
    )


SCENES: dict[str, Callable[[int], State]] = {
    "2 players": lambda seed: State.new(2, seed=seed),
    "4 players": lambda seed: State.new(4, seed=seed),
    "8 players, jokers": lambda seed: State.new(8, WILD, seed),
    "2 players, two decks, jokers": lambda seed: State.new(2, WILD, seed),
    "2 players, a huge hand": lambda seed: overloaded(2, seed),
    "8 players, a huge hand": lambda seed: overloaded(8, seed),
}


def measure(name: str, deal: Callable[[int], State], seeds: range) -> Timings:
    """Whole hands, with `name` in every seat."""
    timings = Timings()
    for seed in seeds:
        state, rng = deal(seed), Random(seed)
        while state.in_play:
            state = timings.play_turn(state, name, rng)
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the computer players.")
    parser.add_argument("--hands", type=int, default=50, help="for each player in each scene")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.hands < 2:
        parser.error("--hands must be at least 2")

    print("Milliseconds. Targets: Normal's median decision 5, Expert's longest turn 300.")
    for scene, deal in SCENES.items():
        print(f"\n{scene:<30}{'turns':>7}{'decision':>10}{'turn':>10}{'p99':>10}{'max':>10}")
        for name in TIMED:
            print(f"  {name:<28}{measure(name, deal, range(args.seed, args.seed + args.hands))}")


if __name__ == "__main__":
    main()
