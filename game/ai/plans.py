"""Ways to put a hand on the table, found without listing every legal move.

A plan grows by three-card melds and short lay-offs, since every longer play is made of those.
For speed, it restates some of `game.legal` and `game.effects`. tests/game/ai/test_plans.py plays
every plan through the engine, so that the two cannot drift apart.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game import legal, scoring, search
from game.ai.masks import card_points
from game.cards import JOKER, Card, Cards, without
from game.melds import MAX_RUN, MIN_MELD, Meld
from game.moves import Call, Draw, LayOff, Move, NewMeld, Pass, Swap
from game.rules import Rules
from game.view import View

Play = NewMeld | LayOff

WIDE_SEARCH_HAND = 24
"""In a larger hand the search follows one line, which bounds its work."""
FEW_TAKES_CARDS = 40
"""With more cards than this in hand and pile, only two takes are weighed."""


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
        """The different cards that could end the turn. A joker is one only if no other is."""
        cards = list(dict.fromkeys(self.hand))
        cards = [card for card in cards if card is not self.just_taken] or cards
        return [card for card in cards if card is not JOKER] or cards

    def then(self, play: Play, rules: Rules) -> Plan:
        if isinstance(play, LayOff) and play.meld:
            meld, points = _grown(self.melds[play.meld - 1].cards, play.cards, rules)
            melds = (*self.melds[: play.meld - 1], meld, *self.melds[play.meld :])
        else:
            meld, points = _grown(None, play.cards, rules)
            melds = (*self.melds, meld)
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
        whole = self.melds[-1 - sum(isinstance(play, NewMeld) for play in later)]
        if not whole.is_run:
            return NewMeld(tuple(sorted(whole.cards)))  # as the engine lists a set
        # Played at once, a run of thirteen would have its ace high, whatever the plan says.
        return NewMeld(whole.cards) if len(whole.cards) < MAX_RUN else first


def plays_with(card: Card, plan: Plan, rules: Rules) -> list[Play]:
    """The shortest plays that would put `card` on the table next."""
    melds: list[Play] = [*search.new_melds_with(card, plan.hand, rules, MIN_MELD)]
    plays = _leaving_a_discard(melds, plan, rules)
    if plan.may_lay_off and (plan.must_play is None or rules.dug_card == "any"):
        # Long chains are many, and a card that could head one makes a new meld anyway.
        links = (card,) if plays else plan.hand
        plays += search.layoffs_with(card, links, plan.melds, rules)
    return _leaving_a_discard(plays, plan, rules)


def explore(start: Plan, rules: Rules, width: int) -> Iterator[Plan]:
    """The plans that a beam search passes, shortest first. The turn could stop at any of them."""
    if len(start.hand) > WIDE_SEARCH_HAND:
        width = 1
    worth = card_points(rules)
    if not start.must_play:
        yield start
    beam = [(0, start)]
    while beam:
        # A joker scores the same wherever it goes, so only natural cards rank a play.
        steps = [
            (so_far + sum([worth[card] for card in play.cards if not card.is_joker]), plan, play)
            for so_far, plan in beam
            for play in _next_plays(plan, rules)
        ]
        reached: dict[Cards, tuple[int, Plan]] = {}
        for rank, plan, play in sorted(steps, key=lambda step: -step[0]):
            longer = plan.then(play, rules)
            reached.setdefault(longer.hand, (rank, longer))
            if len(reached) == width:
                break
        beam = list(reached.values())
        yield from (plan for _, plan in beam)


def richest(start: Plan, rules: Rules, width: int = 1) -> Plan:
    """The plan that scores most. A card that must be played has to be playable."""
    return fullest(explore(start, rules, width))


def fullest(found: Iterable[Plan]) -> Plan:
    return max(found, key=lambda plan: plan.points)


def staying_in(found: list[Plan]) -> list[Plan]:
    """The plans that leave a card after the discard, or all of them if none does."""
    return [plan for plan in found if len(plan.hand) > 1] or found


def playable_depths(view: View) -> list[int]:
    """The counts of pile cards, fewest first, whose deepest could be played at once."""
    hopeful = search.within_reach(view.hand + view.pile, view.melds)
    return [
        count
        for count, card in enumerate(reversed(view.pile), 1)
        if card is JOKER or card.bit & hopeful
        if plays_with(card, Plan.after_taking(view, count), view.rules)
    ]


def takes_to_weigh(view: View) -> list[int]:
    """The legal counts to take, or a few of them."""
    counts = playable_depths(view)
    if view.top_card_is_free and 1 not in counts:
        counts.insert(0, 1)
    return few_depths(view, counts)


def few_depths(view: View, counts: list[int]) -> list[int]:
    """Where there are many, only the shallowest and the deepest."""
    ends = 1 if len(view.hand) + len(view.pile) > FEW_TAKES_CARDS else 3
    return sorted({*counts[:ends], *counts[-ends:]})


def leave_pile(view: View) -> Move:
    return Draw() if view.stock_size else Pass()


def joker_swap(view: View) -> Swap | None:
    """A swap that wins a joker which can be played again at once, if there is one."""
    if view.must_play:
        return None
    # The real card seldom scores what the joker did, so the other side's jokers go first.
    for swap in sorted(legal.swaps(view), key=lambda swap: _frees_own_joker(view, swap)):
        plan = Plan.start(view)._replace(hand=(*without(view.hand, [swap.card]), JOKER))
        if plays_with(JOKER, plan, view.rules):
            return swap
    return None


def discard_calls(view: View) -> list[Call]:
    """`pile_calls` has the other kind."""
    return [call for call in view.legal_calls() if isinstance(call, Call)]


def best_call(view: View) -> Call | None:
    return max(discard_calls(view), key=lambda call: call_points(view, call), default=None)


def call_points(view: View, call: Call) -> int:
    return view.points_for(LayOff(view.pile[-1:], call.meld))


def _frees_own_joker(view: View, swap: Swap) -> bool:
    side = view.rules.side
    return any(
        placed.is_joker and placed.rank == swap.card.rank and side(owner) == side(view.turn)
        for number, meld in enumerate(view.melds, 1)
        if number == swap.meld
        for placed, owner in zip(meld.cards, meld.owners, strict=True)
    )


def _next_plays(plan: Plan, rules: Rules) -> list[Play]:
    """The plays worth trying next, all legal. Jokers wait until natural cards are down."""
    if plan.must_play:
        return plays_with(plan.must_play, plan, rules)
    naturals = tuple(card for card in plan.hand if card is not JOKER)
    plays = _plays_from(naturals, plan, rules)
    for jokers in range(1, min(len(plan.hand) - len(naturals), MIN_MELD - 1) + 1):
        plays = plays or _plays_from(naturals + (JOKER,) * jokers, plan, rules)
    return plays


def _plays_from(cards: Cards, plan: Plan, rules: Rules) -> list[Play]:
    plays: list[Play] = [*search.new_melds(cards, rules, MIN_MELD)]
    if plan.may_lay_off:
        plays += search.single_layoffs(cards, plan.melds, rules)
    return _leaving_a_discard(plays, plan, rules)


def _leaving_a_discard(plays: list[Play], plan: Plan, rules: Rules) -> list[Play]:
    if rules.go_out != "discard":
        return plays
    return [play for play in plays if len(play.cards) < len(plan.hand)]


@lru_cache(maxsize=1 << 11)
def _grown(old: Cards | None, added: Cards, rules: Rules) -> tuple[Meld, int]:
    """The meld that `added` makes or extends, and what they score. Plans ignore owners."""
    if old is None:
        meld = Meld(added, (0,) * len(added))
        return meld, sum(scoring.meld_points(meld, rules))
    before, points_before = _grown(None, old, rules)
    meld = before.extended(added, 0)
    return meld, sum(scoring.meld_points(meld, rules)) - points_before
