"""Ways to put a hand on the table, found without listing every legal move.

A plan grows by three-card melds and short lay-offs, since every longer play is made of those.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game import legal, scoring, search
from game.cards import JOKER, Card, Cards, without
from game.melds import MAX_RUN, MIN_MELD, Meld
from game.moves import Draw, LayOff, Move, NewMeld, Pass, Swap
from game.rules import Rules
from game.view import View

Play = NewMeld | LayOff


class Plan(NamedTuple):
    """The turn of the seat to move as it would stand after `plays`."""

    hand: Cards
    melds: tuple[Meld, ...]
    may_lay_off: bool
    must_play: Card | None
    just_taken: Card | None
    points: int = 0
    plays: tuple[Play, ...] = ()

    @classmethod
    def start(cls, view: View) -> Plan:
        may_lay_off = legal.may_lay_off(view, view.turn)
        return cls(view.hand, view.melds, may_lay_off, view.must_play, view.just_taken)

    @classmethod
    def after_taking(cls, view: View, count: int) -> Plan:
        taken = view.pile[-count:]
        owed = legal.why_must_play(view, count) is not None
        return cls.start(view)._replace(
            hand=tuple(sorted(view.hand + taken)),
            must_play=taken[0] if owed else None,
            just_taken=None if owed else taken[0],
        )

    @property
    def discards(self) -> list[Card]:
        """The different cards that could end the turn."""
        cards = list(dict.fromkeys(self.hand))
        return [card for card in cards if card is not self.just_taken] or cards

    def then(self, play: Play, rules: Rules) -> Plan:
        if isinstance(play, NewMeld):
            meld, points = _grown(None, play.cards, rules)
            melds = (*self.melds, meld)
        else:
            assert play.meld is not None
            meld, points = _grown(self.melds[play.meld - 1].cards, play.cards, rules)
            melds = (*self.melds[: play.meld - 1], meld, *self.melds[play.meld :])
        played_taken_card = any(card.held is self.just_taken for card in play.cards)
        return Plan(
            hand=without(self.hand, play.cards),
            melds=melds,
            may_lay_off=True,
            must_play=None,
            just_taken=None if played_taken_card else self.just_taken,
            points=self.points + points,
            plays=(*self.plays, play),
        )

    def first_move(self) -> Play:
        """The first play, with the cards that the plan adds to the same meld later."""
        first, *later = self.plays
        if isinstance(first, LayOff):
            return first
        whole = self.melds[-1 - sum(isinstance(play, NewMeld) for play in later)].cards
        # Played at once, a run of thirteen would have its ace high, whatever the plan says.
        return NewMeld(whole) if len(whole) < MAX_RUN else first


def next_plays(plan: Plan, rules: Rules) -> list[Play]:
    """The plays worth trying next, all legal. Jokers wait until natural cards are down."""
    if plan.must_play:
        return _plays_with(plan.must_play, plan, rules)
    naturals = tuple(card for card in plan.hand if card is not JOKER)
    plays = _plays_from(naturals, plan, rules)
    for jokers in range(1, min(len(plan.hand) - len(naturals), MIN_MELD - 1) + 1):
        plays = plays or _plays_from(naturals + (JOKER,) * jokers, plan, rules)
    return plays


def explore(start: Plan, rules: Rules, width: int) -> list[Plan]:
    """The plans that a beam search passes, each a point at which the turn could stop."""
    found = [] if start.must_play else [start]
    beam = [start]
    while beam:
        reached: dict[Cards, Plan] = {}
        for plan in beam:
            for play in next_plays(plan, rules):
                longer = plan.then(play, rules)
                if longer.hand not in reached or longer.points > reached[longer.hand].points:
                    reached[longer.hand] = longer
        beam = sorted(reached.values(), key=lambda plan: -plan.points)[:width]
        found += beam
    return found


def richest(start: Plan, rules: Rules, width: int = 1) -> Plan | None:
    """The plan that scores most, or `None` if a card that must be played cannot be."""
    return max(explore(start, rules, width), key=lambda plan: plan.points, default=None)


def playable_depths(view: View) -> list[int]:
    """The counts of pile cards, fewest first, whose deepest could be played at once."""
    return [
        count
        for count in range(1, len(view.pile) + 1)
        if next_plays(
            Plan.after_taking(view, count)._replace(must_play=view.pile[-count]), view.rules
        )
    ]


def leave_pile(view: View) -> Move:
    return Draw() if view.stock_size else Pass()


def joker_swap(view: View) -> Swap | None:
    """A swap that wins a joker, if one is open."""
    if view.must_play or not legal.may_swap(view):
        return None
    swaps = (
        Swap(card, number)
        for number, meld in enumerate(view.melds, 1)
        if any(placed.is_joker for placed in meld.cards)
        for card in view.hand
        if meld.swapped(card, view.rules)
    )
    return next(swaps, None)


def _plays_from(cards: Cards, plan: Plan, rules: Rules) -> list[Play]:
    plays: list[Play] = [*search.new_melds(cards, rules, MIN_MELD)]
    if plan.may_lay_off:
        plays += search.single_layoffs(cards, plan.melds, rules)
    return _leaving_a_discard(plays, plan, rules)


def _plays_with(dug: Card, plan: Plan, rules: Rules) -> list[Play]:
    plays: list[Play] = [*search.new_melds_with(dug, plan.hand, rules, MIN_MELD)]
    if plan.may_lay_off and rules.dug_card == "any":
        plays += search.layoffs_with(dug, plan.hand, plan.melds, rules)
    return _leaving_a_discard(plays, plan, rules)


def _leaving_a_discard(plays: list[Play], plan: Plan, rules: Rules) -> list[Play]:
    if rules.go_out != "discard":
        return plays
    return [play for play in plays if len(play.cards) < len(plan.hand)]


@lru_cache(maxsize=1 << 14)
def _grown(old: Cards | None, added: Cards, rules: Rules) -> tuple[Meld, int]:
    """The meld that `added` makes or extends, and what they score. Plans ignore owners."""
    if old is None:
        meld = Meld(added, (0,) * len(added))
        return meld, sum(scoring.meld_points(meld, rules))
    before, points_before = _grown(None, old, rules)
    meld = before.extended(added, 0)
    return meld, sum(scoring.meld_points(meld, rules)) - points_before
