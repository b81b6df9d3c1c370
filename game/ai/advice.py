"""A hint: Expert's move, why it was chosen, and the plain move where that is another."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from game import scoring
from game.ai import pile_calls, plans
from game.ai.analysis import SLIGHT, Analysis
from game.ai.discarding import is_useless
from game.ai.explaining import explain
from game.ai.levels import choose_move
from game.ai.plans import Plan
from game.ai.reasons import Advice, Why
from game.cards import Card
from game.moves import Call, Discard, Draw, Move, Pass, PileCall, Take
from game.view import View

UNEXPLAINED = 4
"""A hint prefers the plain move to one that is better by `SLIGHT`, or by this with no reason."""


def advise(view: View, rng: Random) -> Advice:
    """A move, and why. A `ValueError` if the seat has neither a move nor a call."""
    move = choose_move(view, "expert", rng)
    if move is None:
        raise ValueError("there is nothing to advise: this seat has no move")
    if isinstance(move, PileCall):
        return _for_own_call(view, move) if view.to_move else pile_calls.advice_for_call(view, move)
    if isinstance(move, Call):
        points = plans.call_points(view, move)
        return Advice(move, Why.CALLS_RUMMY, view.pile[-1:], points, meld=move.meld)
    analysis = Analysis(view)
    advice = advice_for(analysis, move)
    if advice.plain is None:
        return advice
    lead = analysis.line(move).worth - analysis.line(advice.plain).worth
    is_vague = Why.ON_BALANCE in (advice.reason, (advice.holding or advice).reason)
    is_close = lead < (UNEXPLAINED if is_vague else SLIGHT)
    return advice_for(analysis, advice.plain) if is_close else advice


def advice_for(analysis: Analysis, move: Move) -> Advice:
    """The hint that recommends a legal move of the seat to move."""
    plain = plain_move(analysis.view, move)
    advice = explain(analysis, move, None if isinstance(move, Take) else plain)
    if plain is None:
        return advice
    if abs(analysis.line(move).stake - analysis.line(plain).stake) >= SLIGHT:
        return replace(advice, plain=plain)
    return replace(advice, plain=plain, gain=max(round(analysis.points_between(move, plain)), 0))


def plain_move(view: View, move: Move) -> Move | None:
    """What most people would play, if `move` is not the kind that they would think of."""
    match move:
        case Draw() | Pass():
            depths = plans.playable_depths(view)
            return Take(depths[-1]) if depths else None
        case Take(count) if count not in plans.playable_depths(view):
            return plans.leave_pile(view)
        case Discard(card) if len(view.hand) > 1:
            plan = plans.richest(Plan.start(view), view.rules)
            if plan.plays:
                return plan.first_move()
            useless = _useless_instead(view, card)
            return Discard(useless) if useless else None
    return None


def _for_own_call(view: View, call: PileCall) -> Advice:
    """The seat has the turn anyway, so the reason is the take's. A called card cannot be kept."""
    advice = advice_for(Analysis(view), Take(call.count))
    return advice if advice.reason is Why.TAKE_TO_HOLD else replace(advice, move=call)


def _useless_instead(view: View, discard: Card) -> Card | None:
    """The highest card that fits nothing, unless `discard` fits nothing too."""
    useless = [card for card in Plan.start(view).discards if is_useless(view, card)]
    if discard in useless:
        return None
    return max(useless, key=lambda card: scoring.card_points(card, view.rules), default=None)
