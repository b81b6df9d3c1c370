"""A hint: Expert's move, why it was chosen, and the plain move where that is another."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from game import scoring
from game.ai import plans
from game.ai.analysis import Analysis
from game.ai.discarding import explain_discard, explain_holding, fits_nothing
from game.ai.explaining import explain
from game.ai.levels import choose_move
from game.ai.plans import Plan
from game.ai.reasons import Advice, Why
from game.cards import Card, Cards, without
from game.moves import Call, Discard, Draw, Move, Pass, Take
from game.view import View


def advise(view: View, rng: Random) -> Advice:
    """What Expert would do, and why. A `ValueError` if the seat has neither a move nor a call."""
    move = choose_move(view, "expert", rng)
    if move is None:
        raise ValueError("there is nothing to advise: this seat has no move")
    return advice_for(view, move)


def advice_for(view: View, move: Move) -> Advice:
    """The hint that recommends a legal move."""
    if isinstance(move, Call):
        points = plans.call_points(view, move)
        return Advice(move, Why.CALLS_RUMMY, view.pile[-1:], points, meld=move.meld)
    analysis = Analysis(view)
    plain = plain_move(view, move)
    if isinstance(move, Discard) and len(view.hand) > 1:
        advice = _discard_advice(analysis, move.card)
    else:
        advice = explain(analysis, move, plain if isinstance(move, Draw | Pass) else None)
    if plain is None:
        return advice
    gain = analysis.line(move).worth - analysis.line(plain).worth
    return replace(advice, plain=plain, gain=max(round(gain), 0))


def plain_move(view: View, move: Move) -> Move | None:
    """What most people would play, if `move` is not the kind that they would think of."""
    match move:
        case Draw() | Pass():
            depths = plans.playable_depths(view)
            return Take(depths[-1]) if depths else None
        case Take(count) if count not in plans.playable_depths(view):
            return plans.leave_pile(view)
        case Discard(card) if len(view.hand) > 1:
            fullest = plans.richest(Plan.start(view), view.rules)
            if fullest.plays:
                return fullest.first_move()
            useless = _useless_instead(view, card)
            return Discard(useless) if useless else None
    return None


def _discard_advice(analysis: Analysis, card: Card) -> Advice:
    view = analysis.view
    advice = explain_discard(analysis, card, _useless_instead(view, card))
    held_back, turn = _held_back(view, card), analysis.line(Discard(card)).turn
    if not held_back or turn is None:
        return advice
    fullest = plans.richest(Plan.start(view), view.rules)
    discards = [card] if card in fullest.discards else fullest.discards
    fuller = max(analysis.evaluator.turns(fullest, discards, view.pile), key=lambda end: end.worth)
    return replace(advice, held_back=held_back, holding=explain_holding(analysis, turn, fuller))


def _useless_instead(view: View, discard: Card) -> Card | None:
    """The highest card that fits nothing, unless `discard` fits nothing too."""
    useless = [card for card in Plan.start(view).discards if fits_nothing(view, card)]
    if discard in useless:
        return None
    return max(useless, key=lambda card: scoring.card_points(card, view.rules), default=None)


def _held_back(view: View, discard: Card) -> Cards:
    start = Plan.start(view)._replace(hand=without(view.hand, [discard]))
    # The discard is set aside already, so every other card may go.
    return without(start.hand, plans.richest(start, replace(view.rules, go_out="any")).hand)
