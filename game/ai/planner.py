"""The levels above Normal. They judge alike, and differ in what they notice and dare."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from game.ai import plans, turns
from game.ai.evaluation import Evaluator
from game.ai.plans import Plan
from game.ai.turns import Search, Style
from game.moves import Move
from game.view import View

MOST_HELD = 30
"""A larger hand is melded down without judging, since each of its many plays would be a search."""

STEADY = Style(dares_to_hold=0, remembers=False, deepest_look=6, collects=False, draws_imagined=6)
SHARP = Style(dares_to_hold=0, collects=False, draws_imagined=6)
HARD = Style(collects=False, draws_imagined=8)
EXPERT = Style()


def choose(style: Style, view: View, rng: Random) -> Move | None:
    if call := plans.best_call(view):
        return call
    return own_move(style, view) if view.to_move else None


def own_move(style: Style, view: View) -> Move:
    """Of the seat to move, calls aside."""
    if not style.remembers:
        view = replace(view, log=())
    if view.phase == "draw":
        options = Search(Evaluator(view), style).openings(_takes_noticed(view, style))
        return max(options, key=options.__getitem__)
    if swap := plans.joker_swap(view):
        return swap
    start = Plan.start(view)
    if len(view.hand) > MOST_HELD:
        for plan in plans.explore(start, view.rules, width=1):
            if plan.plays:
                return plan.first_move()
    return turns.first_move(Search(Evaluator(view), style).best(start, view.pile))


def _takes_noticed(view: View, style: Style) -> list[int]:
    counts = plans.takes_to_weigh(view)
    if not style.collects and 1 not in plans.playable_depths(view):
        counts = [count for count in counts if count > 1]
    return [count for count in counts if count <= style.deepest_look]
