"""Facts that can explain a discard or cards held back, and the choice among them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from game import legal, search
from game.ai import plans
from game.ai.analysis import Analysis
from game.ai.evaluation import Turn, kept
from game.ai.reasons import Advice, Why
from game.cards import JOKER, Card, Cards, without
from game.melds import MIN_MELD
from game.moves import Discard, Move, PileCall
from game.view import View

MOST_NAMED = 3


def weightiest(
    shares: Mapping[str, float], facts: Mapping[str, Callable[[], Advice | None]], move: Move
) -> Advice:
    """A fact from the group that does most for the move, or from one that does half as much."""
    most = max(shares.values())
    for group in sorted(facts, key=lambda group: -shares[group]):
        if shares[group] > max(most / 2, 0) and (advice := facts[group]()):
            return advice
    return Advice(move, Why.ON_BALANCE)


def has_time(analysis: Analysis) -> bool:
    return not analysis.evaluator.is_last_turn and analysis.evaluator.inferred.shortest_hand > 1


def fitting_meld(view: View, card: Card) -> int | None:
    fits = search.single_layoffs((card,), view.melds, view.rules)
    return fits[0].meld if fits else None


def kept_dig(view: View, move: Move, turn: Turn, other: Turn) -> Advice | None:
    """A dig that `turn` leaves open to its seat, and `other` does not."""
    gained = [card for card in diggable(view, turn) if card not in diggable(view, other)]
    if isinstance(move, Discard) and move.card in gained and (bait := bait_advice(view, move.card)):
        return bait
    return Advice(move, Why.KEEPS_A_DIG, (gained[-1],)) if gained else None


def bait_advice(view: View, card: Card) -> Advice | None:
    if card is JOKER:
        return None
    if melds := search.new_melds_with(card, view.hand, view.rules, MIN_MELD):
        mates = without(tuple(placed.held for placed in melds[0].cards), [card])
        return Advice(Discard(card), Why.BAIT, (card, *mates))
    number = fitting_meld(view, card)
    return Advice(Discard(card), Why.BAIT_TO_LAY_OFF, (card,), meld=number) if number else None


def diggable(view: View, turn: Turn) -> Cards:
    """From the top down, at this seat's next turn, unless someone digs first."""
    if not _pile_outlasts_the_round(view):
        return ()
    pile = (*turn.pile, turn.discard) if turn.discard else turn.pile
    later = replace(
        view,
        phase="draw",
        hand=kept(turn.plan, turn.discard),
        pile=pile,
        melds=turn.plan.melds,
        melded=view.melded | {view.turn} if turn.plan.may_lay_off else view.melded,
    )
    called = open_to_calls(later)
    return tuple(pile[-count] for count in plans.playable_depths(later) if count not in called)


def open_to_calls(view: View) -> set[int]:
    """The depths on which another seat could call, were this the pile after the seat's discard."""
    if not view.rules.rummy_call:
        return set()
    calls = legal.legal_calls(replace(view, discarder=view.turn))
    return {call.count if isinstance(call, PileCall) else 1 for call in calls}


def _pile_outlasts_the_round(view: View) -> bool:
    """If everyone else draws. A seat that finds no stock may pass, and end the hand."""
    empty_stock = view.rules.empty_stock
    goes_with_stock = empty_stock == "end" or (empty_stock == "reshuffle" and not view.reshuffled)
    return view.stock_size >= view.players - 1 + goes_with_stock
