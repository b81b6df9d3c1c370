"""Easy: a beginner, who sees only part of the pile and pays no heed to opponents."""

from __future__ import annotations

from random import Random

from game.ai import plans
from game.ai.inference import Inference
from game.ai.masks import companions
from game.ai.plans import Plan
from game.moves import Discard, Move, Take
from game.view import View

DEEPEST_DIG = 4
# The chance of each, whenever it comes up.
SPOTS_A_DIG = 0.8
SPOTS_A_CALL = 0.5
CARELESS_DISCARD = 0.15


def choose(view: View, rng: Random) -> Move | None:
    if (calls := plans.discard_calls(view)) and rng.random() < SPOTS_A_CALL:
        return calls[0]
    if not view.to_move:
        return None
    if view.phase == "draw":
        depths = [count for count in plans.playable_depths(view) if count <= DEEPEST_DIG]
        spotted = depths and rng.random() < SPOTS_A_DIG
        return Take(depths[-1]) if spotted else plans.leave_pile(view)
    found = list(plans.explore(Plan.start(view), view.rules, width=1))
    if view.rules.teams and Inference.of(view).should_stay_in:
        found = plans.staying_in(found)
    plan = plans.fullest(found)
    if plan.plays:
        return plan.first_move()
    cards = plan.discards
    if rng.random() >= CARELESS_DISCARD:
        cards = [card for card in cards if not companions(card, view.hand)] or cards
    return Discard(rng.choice(cards))
