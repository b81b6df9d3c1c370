"""Hard: searches whole turns, from the draw or dig through the melds to the discard.

It may stop melding at any point, so it can hold melds back and bait the pile.
"""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from game import scoring
from game.ai import plans
from game.ai.evaluation import TurnEvaluator
from game.ai.plans import Plan
from game.cards import Card, Cards
from game.moves import Discard, Move, Take
from game.view import View

SEARCH_WIDTH = 2
SHORTLIST = 2
"""The best discards after the shortest plan, and after the fullest, are tried with the rest."""
MOST_PLANS = 12
"""A longer search is sampled at even steps, which bounds the time that a huge hand takes."""
MOST_HELD = 30
"""A larger hand is melded down without judging, since each of its many plays would be a search."""


class Turn(NamedTuple):
    worth: float
    plan: Plan
    discard: Card | None
    """`None` if the plan leaves no card."""


def choose(view: View, rng: Random) -> Move | None:
    if call := plans.best_call(view):
        return call
    if not view.to_move:
        return None
    if view.phase == "draw":
        return _open_turn(view)
    if swap := plans.joker_swap(view):
        return swap
    start = Plan.start(view)
    if len(view.hand) > MOST_HELD:
        for plan in plans.explore(start, view.rules, width=1):
            if plan.plays:
                return plan.first_move()
    _, plan, discard = _best_turn(view, TurnEvaluator(view), start, view.pile)
    return plan.first_move() if plan.plays or discard is None else Discard(discard)


def _open_turn(view: View) -> Move:
    evaluator = TurnEvaluator(view)
    if view.stock_size:
        worth = _best_turn(view, evaluator, Plan.start(view), view.pile, draws=True).worth
    else:
        worth = evaluator.ending(-scoring.hand_points(view.hand, view.rules))
    options = {plans.leave_pile(view): worth}
    for count in plans.takes_to_weigh(view):
        start = Plan.after_taking(view, count)
        options[Take(count)] = _best_turn(view, evaluator, start, view.pile[:-count]).worth
    return max(options, key=options.__getitem__)


def _best_turn(
    view: View, evaluator: TurnEvaluator, start: Plan, pile: Cards, *, draws: bool = False
) -> Turn:
    """The best way to go on from `start`. `pile` and `draws` are as in `TurnEvaluator.turn`."""

    def turns(plan: Plan, discards: list[Card]) -> list[Turn]:
        """Best first."""
        endings: list[Card | None] = [*discards] or [None]
        found = [
            Turn(evaluator.turn(plan, card, pile, draws=draws), plan, card) for card in endings
        ]
        return sorted(found, key=lambda turn: -turn.worth)

    found = list(plans.explore(start, view.rules, SEARCH_WIDTH))
    fullest = plans.fullest(found)
    if evaluator.is_last_turn(draws=draws):
        # There may be no other turn in which to play what is held back.
        return turns(fullest, fullest.discards)[0]
    best = turns(fullest, fullest.discards)[:SHORTLIST]
    if found[0] is not fullest:
        best += turns(found[0], found[0].discards)[:SHORTLIST]
    shortlist = {turn.discard for turn in best}
    for plan in found[1 :: len(found) // MOST_PLANS + 1]:
        if plan is not fullest:
            discards = plan.discards
            best += turns(plan, [card for card in discards if card in shortlist] or discards[:1])
    return max(best, key=lambda turn: turn.worth)
