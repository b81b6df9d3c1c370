"""What the pile that a turn leaves is worth: to the next player, and to this one after them."""

from __future__ import annotations

from typing import NamedTuple

from game.ai import masks
from game.ai.inference import Inference
from game.ai.masks import Openings
from game.cards import JOKER, Card, Cards, mask_of
from game.melds import MIN_MELD

PASSED_OVER = 0.25
"""How much of a chance is left that the rival holds the key to a card that they let lie."""
DEEPEST_LOOK = 16


class Threat(NamedTuple):
    """The rival's deepest dig, averaged over the hands that they could hold."""

    untouched: float
    """The chance that they can play no card of the pile."""
    played: float
    """The points that they put on the table at once."""
    kept: float
    """The points of the other cards that they pick up."""


def threat(pile: Cards, openings: Openings, inferred: Inference) -> Threat:
    """The top card is the new one, which the rival has yet to see."""
    points, known = inferred.points, inferred.rival_cards
    had = masks.playable(known, openings)
    untouched, played, kept = 1.0, 0.0, 0.0
    for card, taken in _digs(pile):
        ready = masks.playable(taken | known, openings)
        gain = points(ready & ~had)
        if card is JOKER or card.bit & ready:
            chance = 1.0
        else:
            chance = _meld_chance(card, taken | known, pile[-1], inferred)
            gain += MIN_MELD * points.of_card[card]
        played += untouched * chance * gain
        kept += untouched * chance * points(taken & ~ready & ~card.bit)
        untouched *= 1 - chance
        if not untouched:
            break
    return Threat(untouched, played, kept)


def deepest_dig(pile: Cards, hand: int, openings: Openings) -> int:
    """The cards that could be played after the deepest dig open to `hand`. 0 if there is none."""
    candidates = masks.playable(hand | mask_of(pile), openings)
    for card, taken in _digs(pile):
        if card.bit & candidates and card.bit & (ready := masks.playable(hand | taken, openings)):
            return ready
    return 0


def _digs(pile: Cards) -> list[tuple[Card, int]]:
    """Each card, deepest first, with the mask of all that taking it brings."""
    digs, taken = [], 0
    for card in reversed(pile[-DEEPEST_LOOK:]):
        taken |= card.bit
        digs.append((card, taken))
    return digs[::-1]


def _meld_chance(card: Card, at_hand: int, top: Card, inferred: Inference) -> float:
    """The chance that the rival's unseen cards make a meld of `card` and those `at_hand`."""
    chance, unseen = inferred.rival_chance, inferred.unseen
    doubt = 1 if card is top else PASSED_OVER
    miss = 1.0
    wanted = 0
    for pair in masks.MATES[card]:
        if pair & at_hand:
            wanted |= pair
        elif not pair & ~unseen:
            miss *= 1 - chance * chance * doubt
    if wanted:
        old = masks.outs(card, at_hand & ~top.bit) if card is not top else 0
        miss *= (1 - chance * doubt) ** masks.count(old & unseen)
        miss *= (1 - chance) ** masks.count(wanted & ~at_hand & ~old & unseen)
        miss *= 1 - inferred.rival_joker_chance
    return 1 - miss
