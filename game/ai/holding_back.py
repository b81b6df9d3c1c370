"""Why a turn puts less on the table than it could."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game import search
from game.ai import masks
from game.ai.analysis import Analysis
from game.ai.evaluation import Turn, kept
from game.ai.facts import (
    MOST_NAMED,
    bait_advice,
    diggable,
    has_time,
    kept_dig,
    open_to_calls,
    weightiest,
)
from game.ai.masks import Openings
from game.ai.reasons import Advice, Why
from game.cards import DECK, JOKER, Cards, mask_of, without
from game.moves import Move
from game.view import View


def goes_out(view: View, turn: Turn) -> bool:
    return not kept(turn.plan, turn.discard) and bool(turn.discard or view.rules.go_out != "float")


def explain_holding(analysis: Analysis, move: Move, turn: Turn, fuller: Turn) -> Advice:
    """Why `turn`, which begins with `move`, puts less on the table than `fuller` does."""
    view, evaluator = analysis.view, analysis.evaluator
    if turn.plan.points >= fuller.plan.points:
        return Advice(move, Why.ON_BALANCE)
    if goes_out(view, fuller):
        if fuller.stake < 0:
            return Advice(move, Why.AVOIDS_DEFEAT)
        return Advice(move, Why.SPARES_PARTNER if evaluator.inferred.catch < 0 else Why.STAYS_IN)

    def opened(among: int) -> Cards:
        """The cards that only `fuller` makes a place for."""
        before, after = (
            masks.fitting(Openings.of(each.plan.melds, view.rules)) for each in (turn, fuller)
        )
        return tuple(
            card
            for card in DECK
            if card.bit & after & ~before & among
            if search.single_layoffs((card,), fuller.plan.melds, view.rules)
        )[:MOST_NAMED]

    def lay_offs() -> Advice | None:
        cards = opened(evaluator.inferred.unseen | evaluator.inferred.rival_cards)
        return Advice(move, Why.DENIES_LAY_OFFS, cards) if cards else None

    def digs() -> Advice | None:
        may_dig = evaluator.inferred.rival_may_lay_off and view.rules.dug_card == "any"
        cards = opened(mask_of(turn.pile)) if may_dig else ()
        rival = (view.turn + 1) % view.players
        return Advice(move, Why.DENIES_A_DIG, cards, seat=rival) if cards else None

    facts: dict[str, Callable[[], Advice | None]] = {
        "table": lay_offs,
        "threat": digs,
        "dig": lambda: kept_dig(view, move, turn, fuller),
        "hand": lambda: _kept_for_later(view, move, turn, fuller) if has_time(analysis) else None,
    }
    return weightiest(evaluator.shares(turn, fuller), facts, move)


def explain_bare_discard(analysis: Analysis, advice: Advice, turn: Turn, fuller: Turn) -> Advice:
    """Adds to the `advice` for a discard why the plays of `fuller` are not made."""
    view, move = analysis.view, advice.move
    holding = explain_holding(analysis, move, turn, fuller)
    held = without(view.hand, fuller.plan.hand)
    if turn.discard and turn.discard not in fuller.plan.hand:
        # Why a card that could score is let go matters more than which of them it is.
        bait = bait_advice(view, turn.discard) if turn.discard in diggable(view, turn) else None
        advice = bait if bait and analysis.evaluator.shares(turn, fuller)["dig"] > 0 else holding
        held = without(held, [turn.discard])
    return replace(advice, held_back=held, holding=holding) if held else advice


def _kept_for_later(view: View, move: Move, turn: Turn, fuller: Turn) -> Advice:
    for card in kept(turn.plan, turn.discard):
        as_bait = replace(view, pile=(card,), melds=turn.plan.melds)
        if card is not JOKER and card not in fuller.plan.hand and not open_to_calls(as_bait):
            rest = turn.plan._replace(hand=without(turn.plan.hand, [card]))
            if card in diggable(view, turn._replace(plan=rest, pile=(card,))):
                return Advice(move, Why.KEEPS_A_BAIT, (card,))
    return Advice(move, Why.KEEPS_OPTIONS)
