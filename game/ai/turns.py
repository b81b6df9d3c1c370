"""Searching whole turns, from the draw or dig through the melds to the discard."""

from __future__ import annotations

from math import inf
from statistics import fmean
from typing import NamedTuple

from game import scoring
from game.ai import masks, plans
from game.ai.evaluation import Evaluator, Turn, by_worth
from game.ai.masks import Openings
from game.ai.plans import Plan
from game.cards import DECK, JOKER, Card, Cards, mask_of
from game.moves import Discard, Move, Take

SEARCH_WIDTH = 2
SHORTLIST = 2
"""The best discards after the shortest plan, and after the fullest, are tried with the rest."""
MOST_PLANS = 12
"""A longer search is sampled at even steps, which bounds the time that a huge hand takes."""
LARGE_HAND = 20
"""For a larger hand, few cards of the stock are imagined."""


class PlayingStyle(NamedTuple):
    """A player's blind spots. By default it has none."""

    dares_to_hold: float = inf
    """The most points that it keeps back when they could go on the table."""
    remembers_takes: bool = True
    reads_discards: bool = True
    """Whether it notes who discarded what, which is how a bait is spotted."""
    collects: bool = True
    """Whether it thinks of taking a top card that it cannot play yet."""
    draws_imagined: int = 16
    """How many of the unseen cards it tries, to judge a draw from the stock."""
    counts_down_to: int = 1
    """With several other hands to watch, it takes each to hold at least this many cards."""
    digs_down_to: float = inf
    """With several other hands to watch, it sees no dig of more cards than this."""
    baits_to_the_end: bool = True
    """Whether it still holds back when the stock could be gone before its next turn."""


class TurnSearch:
    def __init__(self, evaluator: Evaluator, style: PlayingStyle) -> None:
        self.evaluator, self._view, self._style = evaluator, evaluator.view, style

    def openings(self, takes: list[int]) -> dict[Move, float]:
        """The worth of leaving the pile alone, and of taking each of these counts."""
        options = {plans.leave_pile(self._view): self.leaving_pile()[0]}
        return options | {Take(count): self.after_taking(count).worth for count in takes}

    def leaving_pile(self) -> tuple[float, float]:
        """The worth and the stake of a pass, or of a draw, averaged over what it could bring."""
        view = self._view
        if not view.stock_size:
            return self.evaluator.ending(-scoring.hand_points(view.hand, view.rules))
        search = TurnSearch(self.evaluator.after_drawing(), self._style)
        start = Plan.start(view)
        ranked = search.ranked(start, view.pile)
        fullest = max(ranked, key=lambda turn: turn.plan.points)
        likely = [*ranked[:SHORTLIST], *([] if fullest in ranked[:SHORTLIST] else [fullest])]
        held = mask_of(view.hand)
        useful = masks.completing(held, masks.twins_of(view.hand)) | masks.fitting(
            Openings.of(view.melds, view.rules)
        )
        best = [
            search.with_drawn(card, likely, bool(card.bit & useful) or JOKER in (card, *view.hand))
            for card in self._imagined_draws(useful)
        ]
        return fmean(turn.worth for turn in best), fmean(turn.stake for turn in best)

    def after_taking(self, count: int) -> Turn:
        return self.best(Plan.after_taking(self._view, count), self._view.pile[:-count])

    def best(self, start: Plan, pile: Cards) -> Turn:
        return self.ranked(start, pile)[0]

    def ranked(self, start: Plan, pile: Cards) -> list[Turn]:
        """The promising ways to go on from `start`, best first."""
        turns = self.evaluator.turns
        found = self._plans(start)
        ends = found[:1] if len(found) == 1 else [found[0], found[-1]]
        ranked: list[Turn] = []
        shortlist = set()
        for plan in ends:
            endings = sorted(turns(plan, plan.discards, pile), key=by_worth, reverse=True)
            shortlist |= {turn.discard for turn in endings[:SHORTLIST]}
            ranked += endings
        for plan in found[1:-1]:
            ranked += turns(plan, _among(plan, shortlist), pile)
        return sorted(ranked, key=by_worth, reverse=True)

    def _plans(self, start: Plan) -> list[Plan]:
        """Those worth weighing, with the shortest first and the fullest last."""
        found = list(plans.explore(start, self._view.rules, SEARCH_WIDTH))
        fullest = plans.fullest(found)
        is_wary = self.evaluator.is_last_turn and not self._style.baits_to_the_end
        dares = 0 if is_wary else self._style.dares_to_hold
        # Going out is a choice for every style, since it can lose the game or catch a partner.
        least = plans.fullest(plans.staying_in(found)).points - dares
        found = [plan for plan in found if plan.points >= least]
        sampled = found[:: len(found) // MOST_PLANS + 1]
        return [*(plan for plan in sampled if plan is not fullest), fullest]

    def _imagined_draws(self, useful: int) -> list[Card]:
        """Unseen cards at even steps through their kinds, so that a few stand for them all."""
        view, inferred = self._view, self.evaluator.inferred
        held, worth = mask_of(view.hand), inferred.points

        def promise(card: Card) -> tuple[bool, bool, int]:
            return (
                card is JOKER or bool(card.bit & useful),
                bool(masks.kin(card.bit) & held),
                worth[card],
            )

        cards = sorted(inferred.unseen_cards or DECK, key=promise)  # a position can hold any cards
        most = self._style.draws_imagined if len(view.hand) <= LARGE_HAND else 4
        count = min(most, len(cards))
        return [cards[(2 * step + 1) * len(cards) // (2 * count)] for step in range(count)]

    def with_drawn(self, card: Card, likely: list[Turn], may_play: bool) -> Turn:
        """The best turn with `card` in hand, given the `likely` turns of the hand without it."""
        turns, pile = self.evaluator.turns, self._view.pile
        found: list[Turn] = []
        for place, turn in enumerate(likely):
            plan = _holding(turn.plan, card)
            discards = [turn.discard] if turn.discard else []
            if not place or turn.plan is not likely[place - 1].plan:
                discards.append(card)
            found += turns(plan, discards, pile)
        if may_play:
            start = _holding(Plan.start(self._view), card)
            plan = plans.richest(start, self._view.rules)
            found += turns(plan, _among(plan, {turn.discard for turn in likely}), pile)
        return max(found, key=by_worth)


def first_move(turn: Turn) -> Move:
    plan = turn.plan
    return plan.first_move() if plan.plays or turn.discard is None else Discard(turn.discard)


def _holding(plan: Plan, card: Card) -> Plan:
    return plan._replace(hand=tuple(sorted((*plan.hand, card))))


def _among(plan: Plan, shortlist: set[Card | None]) -> list[Card]:
    discards = plan.discards
    return [card for card in discards if card in shortlist] or discards[:SHORTLIST]
