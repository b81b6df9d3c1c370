"""How good a turn is for the seat that plays it.

A worth is the points that the seat can expect to gain, from now to the end of the hand, on the
average opponent or on the other team.
"""

from __future__ import annotations

from functools import cache
from operator import attrgetter
from typing import NamedTuple

from game import scoring
from game.ai import masks, network, weights
from game.ai.inference import Inference
from game.ai.masks import Openings
from game.ai.network import Kind, Network, kind_of
from game.ai.plans import Plan
from game.ai.sight import sight_of
from game.ai.traits import DIG_AT, HAND_AT, TABLE_AT, THREAT_AT
from game.ai.traits.hand import HandTraits, Held, hand_traits, less
from game.ai.traits.pile import (
    NO_DISCARD,
    DigTraits,
    Pile,
    ThreatTraits,
    dig_traits,
    survey,
    threat_traits,
)
from game.ai.traits.setting import clues_of, setting_of
from game.ai.traits.table import TableTraits, table_traits
from game.cards import JOKER, Card, Cards, mask_of, without
from game.view import View

GAME_STAKE = 100
"""What winning or losing the game adds to the worth of ending a hand."""
IMPATIENCE = 0.25
"""The cost of each turn in a row that brings the hand no nearer its end, which bores people."""


class Turn(NamedTuple):
    """A way to finish the turn, which leaves `pile` under the discard."""

    worth: float
    plan: Plan
    discard: Card | None
    """`None` if the plan leaves no card."""
    pile: Cards
    stake: int = 0
    """The part of the worth that is not points, but for winning or losing the game."""


by_worth = attrgetter("worth")


class Traits(NamedTuple):
    table: TableTraits
    hand: HandTraits
    threat: ThreatTraits
    dig: DigTraits


@cache
def shipped_network(kind: Kind) -> Network:
    return Network(weights.WEIGHTS[kind])


class Evaluator:
    """Weighs turns from one view. With `draws`, their plans hold a card still in the stock."""

    def __init__(self, view: View, *, draws: bool = False, reads_discards: bool = True) -> None:
        self.view, self.inferred = view, Inference.of(view)
        self._reads_discards = reads_discards
        rows = shipped_network(kind_of(view.rules, view.players)).rows
        self._rows = [rows[start:] for start in (TABLE_AT, HAND_AT, THREAT_AT, DIG_AT)]
        sight = sight_of(view, self.inferred, reads_discards=reads_discards)
        self._house, self._clues = sight.house, clues_of(sight)
        self._draws_left = sight.draws_left - draws
        self._setting = network.signal(setting_of(sight, self._draws_left), rows)
        self._quiet_turns = 0 if draws else view.quiet_turns + (view.phase == "draw")
        self._piles: dict[Cards, Pile] = {}
        self._threats: dict[tuple[Cards, Card | None, Openings], ThreatTraits] = {}
        self._signals: list[dict[tuple[int, ...], int]] = [{} for _ in self._rows]

    def after_drawing(self) -> Evaluator:
        return Evaluator(self.view, draws=True, reads_discards=self._reads_discards)

    @property
    def is_last_turn(self) -> bool:
        """Whether the stock could be gone before this seat moves again."""
        return self._draws_left < self.view.players

    def turns(self, plan: Plan, discards: list[Card], pile: Cards) -> list[Turn]:
        """`plan` with each of `discards`, or with none if there are none."""
        endings: list[Card | None] = [*discards] or [None]
        if self.ends_hand(plan, endings[0]):
            return [self._last_turn(plan, card, pile) for card in endings]
        gain = plan.points - (0 if plan.plays else IMPATIENCE * self._quiet_turns)
        turns = [
            Turn(gain + self.outlook(traits), plan, card, pile)
            for card, traits in zip(endings, self._traits(plan, endings, pile), strict=True)
        ]
        if self.is_last_turn and self.view.rules.empty_stock == "end":
            # The network counts on a turn after the last draw, which this rule takes away.
            return [min(t, self._last_turn(plan, t.discard, pile), key=by_worth) for t in turns]
        return turns

    def ends_hand(self, plan: Plan, discard: Card | None) -> bool:
        rules = self.view.rules
        if rules.empty_stock == "end" and not self._draws_left:
            return True
        return len(plan.hand) == 1 if discard else rules.go_out != "float"

    def ending(self, points: int) -> tuple[float, int]:
        """The worth and the stake of ending the hand with `points` more than are on the table."""
        stake = self._stake(points)
        return points + self.inferred.catch + stake, stake

    def _last_turn(self, plan: Plan, discard: Card | None, pile: Cards) -> Turn:
        held = scoring.hand_points(kept(plan, discard), self.view.rules)
        worth, stake = self.ending(plan.points - held)
        return Turn(worth, plan, discard, pile, stake)

    def _stake(self, points: int) -> int:
        view = self.view
        if view.only_hand:
            return 0
        sheet = [
            scoring.HandScore(melded + points * (seat == view.turn), round(held))
            for seat, (melded, held) in enumerate(
                zip(view.table_points, self.inferred.held_points, strict=True)
            )
        ]
        scores = scoring.add_sheet(view.scores, sheet, view.rules)
        winners = scoring.winners(scores, view.rules, view.hand_number)
        if not winners:
            return 0
        return GAME_STAKE if view.turn in winners else -GAME_STAKE

    def outlook(self, traits: Traits) -> float:
        """The worth of the rest of the hand."""
        total = self._setting
        for group, rows, known in zip(traits, self._rows, self._signals, strict=True):
            if (signal := known.get(group)) is None:
                signal = known[group] = network.signal(group, rows)
            total += signal
        return network.points(total)

    def shares(self, turn: Turn, other: Turn) -> dict[str, float]:
        """What `turn` would lose if each group of its traits were as `other` leaves them."""
        ours, theirs = self.traits_of(turn), self.traits_of(other)
        shares = {
            group: self.outlook(ours) - self.outlook(ours._replace(**{group: traits}))
            for group, traits in theirs._asdict().items()
        }
        # Points reach the table by leaving the hand.
        shares["hand"] += turn.plan.points - other.plan.points
        return shares

    def traits_of(self, turn: Turn) -> Traits:
        return self._traits(turn.plan, [turn.discard], turn.pile)[0]

    def _traits(self, plan: Plan, discards: list[Card | None], cards: Cards) -> list[Traits]:
        """Of what `plan` leaves, with each of `discards` on the pile `cards`."""
        clues, rules = self._clues, self.view.rules
        openings = Openings.of(plan.melds, rules)
        mine = openings if plan.may_lay_off else Openings()
        theirs = openings if self.inferred.rival_may_lay_off else Openings()
        my_digs, their_digs = (mine, theirs) if rules.dug_card == "any" else (Openings(),) * 2
        quiet_rounds = 0 if plan.plays else self._quiet_turns // self.view.players
        table = table_traits(theirs, quiet_rounds, clues)
        if (pile := self._piles.get(cards)) is None:
            pile = self._piles[cards] = survey([card.bit for card in reversed(cards)], clues)
        whole = Held(mask_of(plan.hand), masks.twins_of(plan.hand), plan.hand.count(JOKER))
        found = []
        for card in discards:
            top, key = card.bit if card else NO_DISCARD, (cards, card, their_digs)
            if (threat := self._threats.get(key)) is None:
                threat = self._threats[key] = threat_traits(pile, top, their_digs, clues)
            held = less(whole, top) if card else whole
            hand = hand_traits(held, mine, self._house, clues)
            found.append(
                Traits(table, hand, threat, dig_traits(pile, top, held.mask, my_digs, clues))
            )
        return found


def kept(plan: Plan, discard: Card | None) -> Cards:
    return without(plan.hand, [discard] if discard else [])
