"""Validated random moves a second, beside RLCard's Gin Rummy.

    pip install -e '.[bench]' && python benchmarks/engine.py

Each side deals a two-player hand, then lists the legal moves and plays one at random until the
hand ends. Rounds alternate between the two and count CPU time, so other load affects both alike.
"""

from __future__ import annotations

import argparse
import random
import statistics
import time
from collections.abc import Callable

from rlcard.games.gin_rummy.game import GinRummyGame  # type: ignore[import-untyped]

from game import State

TARGET_RATIO = 0.6


def our_hand(rng: random.Random) -> int:
    state, moves = State.new(2, seed=rng.getrandbits(64)), 0
    while state.in_play:
        state = state.play(rng.choice(state.legal_moves()))
        moves += 1
    return moves


def gin_rummy_player(seed: int) -> Callable[[random.Random], int]:
    game = GinRummyGame()
    game.np_random.seed(seed)

    def hand(rng: random.Random) -> int:
        game.init_game()
        moves = 0
        while not game.is_over():
            game.step(rng.choice(game.judge.get_legal_actions()))
            moves += 1
        return moves

    return hand


def moves_per_second(
    hand: Callable[[random.Random], int], rng: random.Random, seconds: float
) -> float:
    start, moves = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        moves += hand(rng)
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the engine beside RLCard's Gin Rummy.")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=1, help="for each side in each round")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.rounds < 1 or args.seconds <= 0:
        parser.error("--rounds and --seconds must be above 0")

    rng, gin_hand = random.Random(args.seed), gin_rummy_player(args.seed)
    ours, theirs = [], []
    for _ in range(args.rounds):
        ours.append(moves_per_second(our_hand, rng, args.seconds))
        theirs.append(moves_per_second(gin_hand, rng, args.seconds))
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    print(f"Rummy 500        {statistics.median(ours):9,.0f} moves a second")
    print(f"RLCard Gin Rummy {statistics.median(theirs):9,.0f} moves a second")
    print(
        f"Ratio            {statistics.median(ratios):9.2f} "
        f"({min(ratios):.2f} to {max(ratios):.2f} by round; target {TARGET_RATIO})"
    )


if __name__ == "__main__":
    main()
