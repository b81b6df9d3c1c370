"""What a seat can work out about the cards that it cannot see."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from game import legal
from game.ai import masks
from game.cards import Card, Cards, mask_of
from game.shuffle import full_pack
from game.view import View


@dataclass(frozen=True, slots=True)
class Inference:
    """The rival is the next player, who gets the first look at a discard and is never a partner."""

    points: Mapping[Card, int]
    unseen: int
    """A mask of the cards with a copy in the stock, or in a hand without anyone's knowing."""
    unseen_cards: Cards
    known: tuple[Cards, ...]
    """The cards that each other seat was seen to take and still holds."""
    rival_cards: int
    """A mask of the rival's known cards."""
    rival_chance: float
    """The chance that the rival holds any one unseen card."""
    rival_may_lay_off: bool
    shortest_hand: int
    """The fewest cards that another seat holds. A partner's going out ends the hand too."""
    rounds_left: int
    """Whole rounds until the stock is gone."""
    held_points: tuple[float, ...]
    """The points that each other seat is expected to hold, and 0 for this one."""
    catch: float
    """What this side gains on a rival side from the other hands, if the hand ends now."""

    @classmethod
    def of(cls, view: View) -> Inference:
        """What the seat to move can work out."""
        points = masks.card_points(view.rules)
        others = [seat for seat in range(view.players) if seat != view.turn]
        known = {seat: view.known_cards(seat) for seat in others}
        hidden = {seat: max(view.hand_sizes[seat] - len(known[seat]), 0) for seat in others}
        unseen = _unseen(view, list(known.values()))
        average = sum(points[card] for card in unseen) / (len(unseen) or 1)
        held = [0.0] * view.players
        for seat in others:
            held[seat] = hidden[seat] * average + sum(points[c] for c in known[seat])
        rival, unseen_mask = (view.turn + 1) % view.players, mask_of(unseen)
        chance = min(hidden[rival] / (masks.count(unseen_mask) or 1), 1)
        return cls(
            points=points,
            unseen=unseen_mask,
            unseen_cards=unseen,
            known=tuple(known.get(seat, ()) for seat in range(view.players)),
            rival_cards=mask_of(known[rival]),
            rival_chance=chance,
            rival_may_lay_off=legal.may_lay_off(view, rival),
            shortest_hand=max(min(view.hand_sizes[seat] for seat in others), 1),
            rounds_left=draws_left(view) // view.players,
            held_points=tuple(held),
            catch=_catch(view, held),
        )

    @property
    def should_stay_in(self) -> bool:
        """Going out would catch partners with more than the other side, and they have time."""
        return self.catch < 0 < self.rounds_left


def draws_left(view: View) -> int:
    """The cards still to be drawn in this hand, counting a reshuffle to come."""
    refill = view.rules.empty_stock == "reshuffle" and not view.reshuffled
    return view.stock_size + (len(view.pile) // 2 if refill else 0)


def _unseen(view: View, known: list[Cards]) -> Cards:
    pack = Counter(full_pack(view.rules, view.players))
    for cards in (view.hand, view.pile, *known, *(meld.cards for meld in view.melds)):
        for card in cards:
            pack[card.held] -= 1
    return tuple(pack.elements())


def _catch(view: View, held: list[float]) -> float:
    if not view.rules.teams:
        return sum(held) / (view.players - 1)
    own_side = view.rules.side(view.turn)
    return sum(
        -points if view.rules.side(seat) == own_side else points for seat, points in enumerate(held)
    )
