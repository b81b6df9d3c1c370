"""The levels above Normal. They judge alike, and differ in what they notice and dare."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from game.ai import plans, turns
from game.ai.evaluation import Evaluator
from game.ai.plans import Plan
from game.ai.turns import PlayingStyle, TurnSearch
from game.moves import Move
from game.view import View

MOST_HELD = 30
"""A larger hand is melded down without judging, since each of its many plays would be a search."""

EXPERT = PlayingStyle()
HARD = PlayingStyle(
    reads_discards=False, collects=False, draws_imagined=4, counts_down_to=4, baits_to_the_end=False
)
SHARP = HARD._replace(dares_to_hold=30, counts_down_to=6)
STEADY = SHARP._replace(dares_to_hold=10, remembers_takes=False, counts_down_to=7, digs_down_to=7)


def choose(style: PlayingStyle, view: View, rng: Random) -> Move | None:
    if call := plans.best_call(view):
        return call
    return own_move(style, view) if view.to_move else None


def search_by(style: PlayingStyle, view: View) -> TurnSearch:
    if not style.remembers_takes:
        view = replace(view, log=())
    if view.players > 2:
        sizes = [max(size, style.counts_down_to) for size in view.hand_sizes]
        sizes[view.turn] = len(view.hand)
        view = replace(view, hand_sizes=tuple(sizes))
    return TurnSearch(Evaluator(view, reads_discards=style.reads_discards), style)


def own_move(style: PlayingStyle, view: View) -> Move:
    """Of the seat to move, calls aside."""
    search = search_by(style, view)
    if view.phase == "draw":
        options = search.openings(_takes_noticed(view, style))
        return max(options, key=options.__getitem__)
    if swap := plans.joker_swap(view):
        return swap
    start = Plan.start(view)
    if len(view.hand) > MOST_HELD:
        for plan in plans.explore(start, view.rules, width=1):
            if plan.plays:
                return plan.first_move()
    return turns.first_move(search.best(start, view.pile))


def _takes_noticed(view: View, style: PlayingStyle) -> list[int]:
    counts = plans.takes_to_weigh(view)
    if view.players > 2:
        counts = [count for count in counts if count <= style.digs_down_to]
    if style.collects or 1 in plans.playable_depths(view):
        return counts
    return [count for count in counts if count > 1]
