"""Whether the coach is right.

    python -m benchmarks.coach

Targets: it finds 90% of planted blunders, flags under 3% of Expert's own moves, and its better
moves gain when they are played out.
"""

from __future__ import annotations

import argparse
import multiprocessing
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean, stdev

from benchmarks.blunders import PLANTERS
from game import State, scoring
from game.ai import Why, advise, analyse
from game.ai.coach import COSTLY, Appraisal, judge, report
from game.arena import PLAYERS, next_move, play_hand
from game.moves import Move
from game.presets import PRESETS
from tests.game.strategies import with_hidden_cards_shuffled

TABLES = ((2, "classic"), (4, "classic"), (3, "jokers"), (4, "partners"), (6, "classic"))


def decisions(seed: int, level: str) -> Iterator[tuple[State, Move]]:
    """Those of seat 0, playing at `level` against Normal. The kind of table goes round."""
    players, preset = TABLES[seed % len(TABLES)]
    state, rng = State.new(players, PRESETS[preset], seed), Random(seed)
    seated = [PLAYERS[level], *[PLAYERS["normal"]] * (players - 1)]
    while state.in_play:
        move = next_move(state, seated, rng)
        if state.turn == 0 and len(state.legal_moves()) > 1:
            yield state, move
        state = state.play(move)


def mistake(state: State, move: Move) -> Appraisal | None:
    appraisal = judge(state.view(0), move)
    return appraisal if appraisal and appraisal.points < 0 else None


def planted(seed: int) -> list[tuple[str, bool]]:
    """Each blunder that could be made in one hand, and whether the coach finds it."""
    return [
        (planter.__name__, bool(mistake(state, blunder)))
        for state, _ in decisions(seed, "normal")
        for planter in PLANTERS
        if (blunder := planter(state.view(0)))
    ]


def doubts_about_expert(seed: int) -> list[bool]:
    """The coach never flags Expert's move. So this asks whether the analysis alone would."""
    weighed = [(dict(analyse(state.view(0))), move) for state, move in decisions(seed, "expert")]
    return [max(worth.values()) - worth[move] >= COSTLY for worth, move in weighed]


def vague_hints(seed: int) -> list[bool]:
    """For each of Normal's decisions, whether the hint has no better reason than "on balance"."""
    hints = [advise(state.view(0), Random(0)) for state, _ in decisions(seed, "normal")]
    return [Why.ON_BALANCE in (hint.reason, (hint.holding or hint).reason) for hint in hints]


def played_out(seed: int, level: str) -> list[tuple[int, float]]:
    """For the mistakes that a review of one hand shows: what it claims, and what was gained.

    Both moves are played out on one fresh deal of the unseen cards, by Expert against Normal.
    """
    states = {}
    for state, move in decisions(seed, level):
        if found := mistake(state, move):
            states[found] = state
    pairs = []
    for number, shown in enumerate(report(states).costliest):
        dealt = with_hidden_cards_shuffled(states[shown], 0, Random(f"{seed} {number}"))
        gain = lead_after(dealt, shown.other) - lead_after(dealt, shown.played)
        pairs.append((-shown.points, gain))
    return pairs


def lead_after(state: State, move: Move) -> float:
    seated = [PLAYERS["expert"], *[PLAYERS["normal"]] * (state.players - 1)]
    sheet = play_hand(state.play(move), seated, Random(0)).view(None).sheet
    return scoring.lead([line.score for line in sheet], 0, state.rules.teams)


def share(flags: list[bool]) -> str:
    return f"{sum(flags):,} of {len(flags):,} ({fmean(flags):.1%})" if flags else "none met"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach.")
    parser.add_argument("--hands", type=int, default=400, help="for each measure")
    parser.add_argument("--seed", type=int, default=482617)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    if args.hands < 10:
        parser.error("--hands must be at least 10")
    seeds = range(args.seed, args.seed + args.hands)

    with multiprocessing.Pool(args.jobs) as pool:
        blunders = [each for hand in pool.map(planted, seeds) for each in hand]
        print(f"Planted blunders found: {share([found for _, found in blunders])}")
        for name in (planter.__name__ for planter in PLANTERS):
            print(f"  {name}: {share([found for kind, found in blunders if kind == name])}")
        flags = [each for hand in pool.map(doubts_about_expert, seeds) for each in hand]
        print(f"Expert's moves that the analysis finds costly: {share(flags)}", flush=True)
        flags = [each for hand in pool.map(vague_hints, seeds) for each in hand]
        print(f"Hints that give no one reason: {share(flags)}", flush=True)
        for level in ("easy", "normal"):
            hands = pool.map(partial(played_out, level=level), seeds)
            claims, gains = zip(*(each for hand in hands for each in hand), strict=True)
            margin = 1.96 * stdev(gains) / len(gains) ** 0.5
            print(
                f"{len(gains)} mistakes of {level}: the better move is said to gain "
                f"{fmean(claims):.1f}, and gains {fmean(gains):.1f} ± {margin:.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
