"""Why one move is better than another.

The network is asked what it would say if one group of a turn's traits were as the other turn
leaves them. The group that costs most is why it prefers the turn, and the reason given is a fact
of that kind. If there is no such fact, the reason says so.
"""

from __future__ import annotations

from game import legal, scoring
from game.ai import plans
from game.ai.analysis import Analysis
from game.ai.discarding import explain_discard
from game.ai.evaluation import Turn, kept
from game.ai.facts import open_to_calls
from game.ai.holding_back import explain_bare_discard, explain_holding, goes_out
from game.ai.masks import MATES, companions
from game.ai.plans import Plan, Play
from game.ai.reasons import Advice, Why
from game.ai.traits.pile import no_dig
from game.cards import JOKER, Card, mask_of
from game.moves import Discard, Draw, LayOff, Move, NewMeld, Swap, Take
from game.view import View


def explain(analysis: Analysis, move: Move, other: Move | None) -> Advice:
    """The reason for a legal move of the seat to move, against `other` or against all others."""
    view, turn = analysis.view, analysis.line(move).turn
    rejected = analysis.line(other).turn if other else None
    if turn is None:
        return _explain_leaving(analysis, move, other)
    if isinstance(move, Swap):
        worth = scoring.card_points(JOKER, view.rules)
        return Advice(move, Why.WINS_JOKER, (move.card,), worth, meld=move.meld)
    if isinstance(move, Discard):
        return _explain_ending(analysis, move.card, turn, other)
    if goes_out(view, turn) and not (rejected and goes_out(view, rejected)):
        if isinstance(move, NewMeld | LayOff) and len(move.cards) == len(view.hand):
            return Advice(move, Why.GOES_OUT, move.cards, view.points_for(move))
        return Advice(move, Why.LEADS_OUT)
    if rejected and rejected.plan.plays:
        if turn.plan.points > rejected.plan.points:
            return Advice(move, Why.SCORES_MORE, points=turn.plan.points)
        if not isinstance(move, Take):
            return explain_holding(analysis, move, turn, rejected)
    if isinstance(move, NewMeld | LayOff):
        return _explain_play(view, move)
    return _explain_take(analysis, Take(len(view.pile) - len(turn.pile)), turn)


def _explain_ending(analysis: Analysis, card: Card, turn: Turn, other: Move | None) -> Advice:
    view = analysis.view
    if len(view.hand) == 1:
        return Advice(Discard(card), Why.GOES_OUT, view.hand)
    advice = explain_discard(analysis, card, other.card if isinstance(other, Discard) else None)
    if not isinstance(other, NewMeld | LayOff):
        return advice
    fuller = analysis.line(other).turn
    return explain_bare_discard(analysis, advice, turn, fuller) if fuller else advice


def _explain_leaving(analysis: Analysis, move: Move, other: Move | None) -> Advice:
    view = analysis.view
    if not isinstance(other, Take):
        return Advice(move, Why.NOTHING_IN_PILE if isinstance(move, Draw) else Why.NOTHING_TO_TAKE)
    taken = view.pile[-other.count :]
    if other.count not in plans.playable_depths(view):
        return Advice(move, Why.TOP_CARD_IS_NO_USE, taken)
    lead = analysis.line(move).worth - analysis.line(other).worth
    is_exposed = view.rules.calls_on_pile and other.count in open_to_calls(view)
    if (
        isinstance(move, Draw)
        and not is_exposed
        and _worth_of_later_dig(analysis) > max(lead / 2, 0)
    ):
        return Advice(move, Why.LETS_PILE_GROW, taken[:1])
    left = plans.richest(Plan.after_taking(view, other.count), view.rules).hand
    if junk := tuple(card for card in taken[1:] if left.count(card) > view.hand.count(card)):
        points = scoring.hand_points(junk, view.rules)
        return Advice(move, Why.TOO_MUCH_TO_CARRY, (taken[0], *junk), points)
    return Advice(move, Why.PILE_NOT_WORTH_IT, taken[:1])


def _worth_of_later_dig(analysis: Analysis) -> float:
    evaluator = analysis.evaluator
    if evaluator.after_drawing().is_last_turn:
        return 0
    traits = evaluator.traits_of(_turn_without_taking(analysis))
    without_dig = traits._replace(dig=no_dig(traits.dig.near_pile_points))
    return evaluator.outlook(traits) - evaluator.outlook(without_dig)


def _turn_without_taking(analysis: Analysis) -> Turn:
    return analysis.search.best(Plan.start(analysis.view), analysis.view.pile)


def _explain_take(analysis: Analysis, move: Take, turn: Turn) -> Advice:
    view = analysis.view
    deepest = view.pile[-move.count]
    if play := _play_with(view, move, turn):
        if turn.plan.hand.count(deepest) > view.hand.count(deepest) and move.count == 1:
            return Advice(move, Why.TAKE_TO_HOLD, tuple(card.held for card in play.cards))
        if isinstance(play, NewMeld):
            return Advice(move, Why.TAKE_TO_MELD, play.cards, view.points_for(play))
        return Advice(move, Why.TAKE_TO_LAY_OFF, play.cards, view.points_for(play), meld=play.meld)
    if deepest.is_joker:
        return Advice(move, Why.TAKE_JOKER, (deepest,))
    hand = kept(turn.plan, turn.discard)
    mates = companions(deepest, hand) if deepest in hand else ()
    shares = analysis.evaluator.shares(turn, _turn_without_taking(analysis))
    rival = (view.turn + 1) % view.players
    if shares["threat"] > (shares["hand"] if mates else 0) and _could_meld(analysis, deepest):
        return Advice(move, Why.TAKE_TO_DENY, (deepest,), seat=rival)
    return Advice(move, Why.TAKE_TO_COLLECT if mates else Why.TAKE_TO_WAIT, (deepest, *mates))


def _play_with(view: View, move: Take, turn: Turn) -> Play | None:
    """How the deepest card would go on the table."""
    if legal.why_must_play(view, move.count):
        return turn.plan.first_move()
    start = Plan.after_taking(view, move.count)
    begun = [
        start.then(play, view.rules) for play in plans.plays_with(view.pile[-1], start, view.rules)
    ]
    return plans.richest(plans.fullest(begun), view.rules).first_move() if begun else None


def _could_meld(analysis: Analysis, card: Card) -> bool:
    """Whether two cards that meld with `card` could be in the rival's hand or in the pile."""
    inferred = analysis.evaluator.inferred
    possible = inferred.unseen | inferred.rival_cards | mask_of(analysis.view.pile)
    return any(not pair & ~possible for pair in MATES[card])


def _explain_play(view: View, move: Play) -> Advice:
    points = view.points_for(move)
    if view.must_play:
        return Advice(move, Why.PLAYS_DUG_CARD, (view.must_play,), points)
    number = move.meld if isinstance(move, LayOff) else None
    return Advice(move, Why.SCORES, move.cards, points, meld=number)
