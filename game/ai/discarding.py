"""Why a turn ends as it does: with this discard, and with these cards held back."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from game import scoring, search
from game.ai import masks, plans
from game.ai.analysis import SLIGHT, Analysis
from game.ai.evaluation import Turn, kept
from game.ai.masks import Openings, companions, goes_with
from game.ai.plans import Plan
from game.ai.reasons import Advice, Why
from game.cards import DECK, JOKER, Card, Cards, mask_of, without
from game.melds import MIN_MELD
from game.moves import Discard, Move
from game.view import View

MOST_NAMED = 3


def is_useless(view: View, card: Card) -> bool:
    """Whether it goes with nothing in hand or on the table."""
    return not (card is JOKER or _fitting_meld(view, card) or companions(card, view.hand))


def goes_out(view: View, turn: Turn) -> bool:
    return not kept(turn.plan, turn.discard) and bool(turn.discard or view.rules.go_out != "float")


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
    advice = _weightiest(analysis.evaluator.shares(*choice.turns), facts, move)
    lead = analysis.line(move).worth - analysis.line(Discard(runner_up)).worth
    if advice.reason is Why.ON_BALANCE and foil is None and abs(lead) < SLIGHT:
        return Advice(move, Why.TOSS_UP, (card, runner_up))
    return advice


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
        cards = opened(mask_of(_pile_after(turn))) if may_dig else ()
        rival = (view.turn + 1) % view.players
        return Advice(move, Why.DENIES_A_DIG, cards, seat=rival) if cards else None

    facts: dict[str, Callable[[], Advice | None]] = {
        "table": lay_offs,
        "threat": digs,
        "dig": lambda: _kept_dig(view, move, turn, fuller),
        "hand": lambda: _kept_for_later(view, move, turn, fuller) if _has_time(analysis) else None,
    }
    return _weightiest(evaluator.shares(turn, fuller), facts, move)


def explain_bare_discard(analysis: Analysis, advice: Advice, turn: Turn, fuller: Turn) -> Advice:
    """Adds to the `advice` for a discard why the plays of `fuller` are not made."""
    view, move = analysis.view, advice.move
    holding = explain_holding(analysis, move, turn, fuller)
    held = without(view.hand, fuller.plan.hand)
    if turn.discard and turn.discard not in fuller.plan.hand:
        # Why a card that could score is let go matters more than which of them it is.
        bait = _bait(view, turn.discard) if turn.discard in _diggable(view, turn) else None
        advice = bait if bait and analysis.evaluator.shares(turn, fuller)["dig"] > 0 else holding
        held = without(held, [turn.discard])
    return replace(advice, held_back=held, holding=holding) if held else advice


def _has_time(analysis: Analysis) -> bool:
    return not analysis.evaluator.is_last_turn and analysis.evaluator.inferred.shortest_hand > 1


def _has_a_use(analysis: Analysis, card: Card) -> bool:
    return card is JOKER or bool(_fitting_meld(analysis.view, card) or _mates(analysis, card))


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


def _weightiest(
    shares: Mapping[str, float], facts: Mapping[str, Callable[[], Advice | None]], move: Move
) -> Advice:
    """A fact from the group that does most for the move, or from one that does half as much."""
    most = max(shares.values())
    for group in sorted(facts, key=lambda group: -shares[group]):
        if shares[group] > max(most / 2, 0) and (advice := facts[group]()):
            return advice
    return Advice(move, Why.ON_BALANCE)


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
            if number := _fitting_meld(view, foil):
                return Advice(move, Why.KEEPS_A_LAY_OFF, (foil,), meld=number)
            if mates := [mate for mate in _mates(self.analysis, foil) if mate in rest]:
                return Advice(move, Why.KEEPS_NEAR_MELD, (foil, *mates[:MOST_NAMED]))
        if points > foil_points:
            return Advice(move, Why.SHEDS_POINTS, (card, foil), points)
        if (
            points < foil_points
            and ours.dead_cards <= theirs.dead_cards
            and _has_time(self.analysis)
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
        if not ours.top_fits_table and (number := _fitting_meld(view, foil)):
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
        return _kept_dig(self.analysis.view, Discard(self.card), *self.turns)


def _kept_dig(view: View, move: Move, turn: Turn, other: Turn) -> Advice | None:
    """A dig that `turn` leaves open to its seat, and `other` does not."""
    gained = [card for card in _diggable(view, turn) if card not in _diggable(view, other)]
    if isinstance(move, Discard) and move.card in gained and (bait := _bait(view, move.card)):
        return bait
    return Advice(move, Why.KEEPS_A_DIG, (gained[-1],)) if gained else None


def _kept_for_later(view: View, move: Move, turn: Turn, fuller: Turn) -> Advice:
    for card in kept(turn.plan, turn.discard):
        if card is not JOKER and card not in fuller.plan.hand:
            rest = turn.plan._replace(hand=without(turn.plan.hand, [card]))
            if card in _diggable(view, turn._replace(plan=rest, pile=(card,))):
                return Advice(move, Why.KEEPS_A_BAIT, (card,))
    return Advice(move, Why.KEEPS_OPTIONS)


def _pile_after(turn: Turn) -> Cards:
    return (*turn.pile, turn.discard) if turn.discard else turn.pile


def _bait(view: View, card: Card) -> Advice | None:
    if card is JOKER:
        return None
    if melds := search.new_melds_with(card, view.hand, view.rules, MIN_MELD):
        mates = without(tuple(placed.held for placed in melds[0].cards), [card])
        return Advice(Discard(card), Why.BAIT, (card, *mates))
    number = _fitting_meld(view, card)
    return Advice(Discard(card), Why.BAIT_TO_LAY_OFF, (card,), meld=number) if number else None


def _diggable(view: View, turn: Turn) -> Cards:
    """From the top down, were it this seat's turn again."""
    pile = _pile_after(turn)
    later = replace(
        view,
        phase="draw",
        hand=kept(turn.plan, turn.discard),
        pile=pile,
        melds=turn.plan.melds,
        melded=view.melded | {view.turn} if turn.plan.may_lay_off else view.melded,
    )
    return tuple(pile[-count] for count in plans.playable_depths(later))


def _fitting_meld(view: View, card: Card) -> int | None:
    fits = search.single_layoffs((card,), view.melds, view.rules)
    return fits[0].meld if fits else None
