"""Why one card is discarded, and not another."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game import scoring, search
from game.ai import masks
from game.ai.analysis import SLIGHT, Analysis
from game.ai.evaluation import Turn
from game.ai.facts import (
    MOST_NAMED,
    fitting_meld,
    has_time,
    kept_dig,
    weightiest,
)
from game.ai.masks import companions, goes_with
from game.ai.plans import Plan
from game.ai.reasons import Advice, Why
from game.cards import JOKER, Card, Cards, mask_of, without
from game.moves import Discard
from game.view import View


def is_useless(view: View, card: Card) -> bool:
    """Whether it goes with nothing in hand or on the table."""
    return not (card is JOKER or fitting_meld(view, card) or companions(card, view.hand))


def explain_discard(analysis: Analysis, card: Card, foil: Card | None) -> Advice:
    """Why `card` goes and `foil` stays. With no `foil`, the next best discard is one."""
    view, move = analysis.view, Discard(card)
    points = scoring.card_points(card, view.rules)
    others = [each for each in Plan.start(view).discards if each is not card]
    melds_in_pile = search.can_meld(card, (card, *view.pile), view.rules)
    if foil is None and is_useless(view, card) and not melds_in_pile:
        return Advice(move, Why.FITS_NOTHING, (card,), points)
    if foil is None and not others:
        return Advice(move, Why.ONLY_DISCARD, (card,))
    runner_up = foil or max(others, key=lambda each: analysis.line(Discard(each)).worth)
    choice = _Choice(analysis, card, runner_up)
    facts: dict[str, Callable[[], Advice | None]] = {
        "hand": choice.for_the_hand,
        "threat": choice.for_safety,
        "dig": choice.for_a_dig,
    }
    if foil is None and all(_has_a_use(analysis, each) for each in view.hand):
        facts["hand"] = lambda: Advice(move, Why.EASIEST_TO_SPARE, (card,), points)
    advice = weightiest(analysis.evaluator.shares(*choice.turns), facts, move)
    lead = analysis.line(move).worth - analysis.line(Discard(runner_up)).worth
    if advice.reason is Why.ON_BALANCE and foil is None and abs(lead) < SLIGHT:
        return Advice(move, Why.TOSS_UP, (card, runner_up))
    return advice


def _has_a_use(analysis: Analysis, card: Card) -> bool:
    return card is JOKER or bool(fitting_meld(analysis.view, card) or _mates(analysis, card))


def _mates(analysis: Analysis, card: Card) -> Cards:
    """The cards in hand that go with one of them, where a third could still turn up."""
    view = analysis.view
    live = analysis.evaluator.inferred.unseen | mask_of(view.hand + view.pile)
    return tuple(
        other
        for other in companions(card, view.hand)
        if masks.completing(card.bit | other.bit, card.bit & other.bit)
        & live
        & ~card.bit
        & ~other.bit
    )


class _Choice(NamedTuple):
    """Between two discards."""

    analysis: Analysis
    card: Card
    foil: Card

    @property
    def turns(self) -> tuple[Turn, Turn]:
        view = self.analysis.view
        first, second = self.analysis.evaluator.turns(
            Plan.start(view), [self.card, self.foil], view.pile
        )
        return first, second

    def for_the_hand(self) -> Advice | None:
        view, card, foil = self.analysis.view, self.card, self.foil
        move, rest = Discard(card), without(view.hand, [card])
        points, foil_points = (scoring.card_points(each, view.rules) for each in (card, foil))
        ours, theirs = (self.analysis.evaluator.traits_of(turn).hand for turn in self.turns)
        if foil is JOKER:
            return Advice(move, Why.KEEPS_JOKER, (foil,))
        if ours.ready_points > theirs.ready_points or ours.outs > theirs.outs:
            if number := fitting_meld(view, foil):
                return Advice(move, Why.KEEPS_A_LAY_OFF, (foil,), meld=number)
            if mates := [mate for mate in _mates(self.analysis, foil) if mate in rest]:
                return Advice(move, Why.KEEPS_NEAR_MELD, (foil, *mates[:MOST_NAMED]))
        if points > foil_points:
            return Advice(move, Why.SHEDS_POINTS, (card, foil), points)
        if (
            points < foil_points
            and ours.dead_cards <= theirs.dead_cards
            and has_time(self.analysis)
        ):
            return Advice(move, Why.KEEPS_HIGHER_CARD, (card, foil))
        return None

    def for_safety(self) -> Advice | None:
        view, card, foil = self.analysis.view, self.card, self.foil
        move, rival = Discard(card), (view.turn + 1) % view.players
        known = view.known_cards(rival)
        ours, theirs = (self.analysis.evaluator.traits_of(turn).threat for turn in self.turns)
        if foil is JOKER:
            return Advice(move, Why.KEEPS_JOKER, (foil,))
        if not ours.top_fits_table and (number := fitting_meld(view, foil)):
            return Advice(move, Why.KEEPS_A_LAY_OFF, (foil,), meld=number)
        wanted = [taken for taken in known if goes_with(foil, taken)]
        if wanted and theirs.top_near_known > ours.top_near_known:
            return Advice(move, Why.KEEPS_FROM_OPPONENT, (wanted[0], foil), seat=rival)
        if foil.bit & masks.melded(mask_of((*known, *view.pile, foil))) and ours.top_chance < 100:
            return Advice(move, Why.KEEPS_PILE_SHUT, (foil,), seat=rival)
        # The chances ignore twins, so with two decks they could be in the wrong order.
        if ours.top_chance < theirs.top_chance and view.rules.deck_count(view.players) == 1:
            return Advice(move, Why.SAFER, (card, foil), seat=rival)
        if ours.top_points < theirs.top_points:
            return Advice(move, Why.GIVES_LESS, (card, foil))
        return None

    def for_a_dig(self) -> Advice | None:
        return kept_dig(self.analysis.view, Discard(self.card), *self.turns)
