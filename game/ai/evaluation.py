"""How good the end of a turn is for the seat that played it, in points ahead of its rivals."""

from __future__ import annotations

from collections import Counter
from operator import mul

from game import scoring
from game.ai import masks, piles
from game.ai.inference import Inference, draws_left
from game.ai.masks import Openings
from game.ai.piles import Threat
from game.ai.plans import Plan
from game.ai.weights import Traits, weights_for
from game.cards import JOKER, Card, Cards, mask_of, without
from game.melds import MIN_MELD
from game.view import View

GAME_STAKE = 100
"""What winning or losing the game adds to the worth of ending a hand."""


class TurnEvaluator:
    def __init__(self, view: View) -> None:
        self._view = view
        self._inferred = Inference.of(view)
        self._weights, self._ending = weights_for(view, self._inferred)
        self._threats: dict[tuple[Cards, Openings], Threat] = {}
        self._draws_left = draws_left(view)
        self._has_twins = view.rules.deck_count(view.players) > 1 and view.rules.set_suits == "any"

    def turn(self, plan: Plan, discard: Card | None, pile: Cards, *, draws: bool) -> float:
        """The worth of playing `plan` and discarding on `pile`.

        With `draws`, the hand holds one more card, as yet unknown, which is not the discard
        unless nothing else is left.
        """
        hand = plan.hand if discard is None else without(plan.hand, [discard])
        if discard is None:
            if draws or self._view.rules.go_out != "float":
                return self.ending(plan.points)
        elif not hand and not draws:
            return self.ending(plan.points)
        pile = pile if discard is None else (*pile, discard)
        traits = self._traits(plan, hand, pile, draws)
        worth: float = sum(map(mul, traits, self._weights))
        return plan.points + worth

    def ending(self, points: int) -> float:
        """The worth of ending the hand, with `points` more than this seat has on the table."""
        bonus, per_point_caught = self._ending
        return points + bonus + per_point_caught * self._inferred.catch + self._stake(points)

    def is_last_turn(self, *, draws: bool) -> bool:
        """Whether the stock could be gone before this seat moves again."""
        return self._draws_left - draws < self._view.players

    def _stake(self, points: int) -> int:
        view = self._view
        sheet = [
            scoring.HandScore(melded + points * (seat == view.turn), round(held))
            for seat, (melded, held) in enumerate(
                zip(view.table_points, self._inferred.held_points, strict=True)
            )
        ]
        scores = scoring.add_sheet(view.scores, sheet, view.rules)
        winners = scoring.winners(scores, view.rules, view.hand_number)
        if not winners:
            return 0
        return GAME_STAKE if view.turn in winners else -GAME_STAKE

    def _traits(self, plan: Plan, hand: Cards, pile: Cards, draws: bool) -> Traits:
        inferred, points = self._inferred, self._inferred.points
        table = Openings.of(plan.melds)
        mine = table if plan.may_lay_off else Openings()
        theirs = table if inferred.rival_may_lay_off else Openings()
        mask = mask_of(hand)
        ready = masks.playable(mask, mine) | self._twin_sets(hand)
        loose = [card for card in hand if not card.bit & ready and card is not JOKER]
        held_points = sum([points.of_card[card] for card in hand])
        loose_points = near_points = 0
        for card in loose:
            loose_points += points.of_card[card]
            near_points += points.of_card[card] * masks.count(
                masks.outs(card, mask) & inferred.unseen
            )
        threat = self._threat(pile, theirs)
        dig = piles.deepest_dig(pile, mask, self._for_digs(mine))
        return Traits(
            ready_points=held_points - loose_points,
            ready_cards=len(hand) - len(loose),
            loose_points=loose_points,
            loose_cards=len(loose),
            near_points=near_points,
            catch_in_reach=inferred.catch / (1 + len(loose) + draws),
            stranded_points=held_points * self.is_last_turn(draws=draws),
            exposed_points=held_points
            * masks.count(theirs.cards & (inferred.unseen | inferred.rival_cards)),
            rival_lays_off=points(theirs.cards & inferred.unseen) * inferred.rival_chance
            + points(theirs.laid_off(inferred.rival_cards)),
            rival_digs=threat.played,
            rival_picks_up=threat.kept,
            own_dig_points=threat.untouched * points(dig & ~ready),
            own_dig_chance=threat.untouched * bool(dig),
            pile_cards=len(pile),
            unknown_cards=draws,
        )

    def _threat(self, pile: Cards, openings: Openings) -> Threat:
        key = (pile, openings)
        if key not in self._threats:
            self._threats[key] = piles.threat(pile, self._for_digs(openings), self._inferred)
        return self._threats[key]

    def _for_digs(self, openings: Openings) -> Openings:
        return openings if self._view.rules.dug_card == "any" else Openings()

    def _twin_sets(self, hand: Cards) -> int:
        """The sets that need a twin, which a mask cannot see."""
        if not self._has_twins:
            return 0
        ranks = Counter(card.rank for card in hand)
        return mask_of(card for card in hand if ranks[card.rank] >= MIN_MELD)
