"""Simple players to measure the levels against. None of them calls Rummy."""

from __future__ import annotations

from random import Random

from game import scoring
from game.ai import plans
from game.ai.plans import Plan
from game.moves import Discard, Move, Take
from game.view import View


def always_dig(view: View, rng: Random) -> Move | None:
    """Take the deepest playable pile card, meld all that can be, discard the highest card."""
    if view.to_move and view.phase == "draw" and (depths := plans.playable_depths(view)):
        return Take(depths[-1])
    return stock_only(view, rng)


def stock_only(view: View, rng: Random) -> Move | None:
    """Draw from the stock, meld all that can be, discard the highest card."""
    if not view.to_move:
        return None
    if view.phase == "draw":
        return plans.leave_pile(view)
    plan = plans.richest(Plan.start(view), view.rules)
    if plan.plays:
        return plan.first_move()
    cards = plan.discards
    rng.shuffle(cards)
    return Discard(max(cards, key=lambda card: scoring.card_points(card, view.rules)))


def at_random(view: View, rng: Random) -> Move | None:
    return rng.choice(view.legal_moves()) if view.to_move else None
