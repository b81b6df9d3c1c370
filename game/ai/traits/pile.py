"""What the pile that a turn leaves offers: to the other seats, and to this one after them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.ai import masks
from game.ai.masks import Openings, count, points
from game.ai.traits.setting import Clues

NO_DISCARD = -1
DEEPEST_LOOK = 20


class Pile(NamedTuple):
    """The pile under the discard. A bait is a discard of the rival's that they might meld."""

    cards: Sequence[int]
    """From the top down."""
    mask: int
    points: int
    baits: int
    last_bait: int
    bait_cards: int
    bait_points: int


class ThreatTraits(NamedTuple):
    pile_cards: int
    pile_points: int
    top_points: int
    top_is_joker: int
    top_fits_table: int
    sure_dig_cards: int
    """The rival's deepest dig that needs no hidden card."""
    sure_dig_plays: int
    sure_dig_keeps: int
    top_chance: int
    """That the rival can meld the top card, in percent."""
    top_chance_points: int
    """The points that they would pick up in doing so, times the chance."""
    top_chance_cards: int
    top_suits_later_seat: int
    top_suits_partner: int
    pile_suits_later_seat: int
    pile_suits_partner: int
    top_near_known: int
    top_near_discards: int
    top_near_pile: int
    top_was_rivals: int
    pile_outs: int
    """The unseen cards that would let the rival dig."""
    baits: int
    """The pairs that the rival could hold, to meld their baits."""
    last_bait: int
    """The same for their latest discard alone."""
    bait_cards: int
    """What they would pick up by digging for the deepest."""
    bait_points: int


class DigTraits(NamedTuple):
    """This seat's own deepest dig, if the pile is left alone until its next turn."""

    dig_cards: int
    dig_plays: int
    """The points that it makes ready."""
    dig_keeps: int
    dig_nearly_out: int
    keys: int
    """The pile cards that it could dig for."""
    key_points: int
    has_dig: int
    survives_take: int
    """Whether some dig is left if the rival takes the top card."""
    lies_under_baits: int
    """Whether it reaches deeper than any bait."""
    near_pile_points: int
    """Of the pile cards that one unseen card would let it meld."""


def survey(top_down: Sequence[int], clues: Clues) -> Pile:
    cards = top_down[:DEEPEST_LOOK]
    mask = total = baits = last_bait = bait_cards = bait_points = 0
    for depth, card in enumerate(cards):
        mask |= card
        total += _worth(card, clues)
        if card & clues.rival_discards:
            pairs = 0
            for pair in masks.mates(card):
                pairs += pair & ~(clues.unseen | clues.rival_cards) == 0
            if pairs:
                baits, bait_cards, bait_points = baits + pairs, depth + 1, total
            if card == clues.rival_last_discard:
                last_bait = pairs
    return Pile(cards, mask, total, baits, last_bait, bait_cards, bait_points)


def threat_traits(pile: Pile, discard: int, openings: Openings, clues: Clues) -> ThreatTraits:
    known, top, worth = clues.rival_cards, max(discard, 0), _worth(discard, clues)
    depth, taken, ready = _deepest_dig(pile, top, known, openings)
    had = masks.playable(known, openings) if depth else 0
    chance, chance_points, chance_cards = _top_chance(pile, top, clues)
    outs = masks.completing(pile.mask | top | known, 0) & ~clues.rival_outs
    kin = masks.kin(top)
    return ThreatTraits(
        pile_cards=len(pile.cards),
        pile_points=pile.points + worth,
        top_points=worth,
        top_is_joker=int(discard == 0),
        top_fits_table=worth * count(top & masks.fitting(openings)),
        sure_dig_cards=depth,
        sure_dig_plays=points(ready & ~had, clues.values),
        sure_dig_keeps=points(taken & ~ready, clues.values),
        top_chance=int(100 * chance),
        top_chance_points=int(10 * chance_points),
        top_chance_cards=int(100 * chance_cards),
        top_suits_later_seat=worth * count(top & clues.later_outs),
        top_suits_partner=worth * count(top & clues.partner_outs),
        pile_suits_later_seat=count(pile.mask & clues.later_outs),
        pile_suits_partner=count(pile.mask & clues.partner_outs),
        top_near_known=count(kin & known),
        top_near_discards=count(kin & clues.rival_discards),
        top_near_pile=count(kin & pile.mask),
        top_was_rivals=count(top & clues.rival_discards),
        pile_outs=count(outs & clues.unseen & ~top),
        baits=pile.baits,
        last_bait=pile.last_bait,
        bait_cards=pile.bait_cards,
        bait_points=(pile.bait_points + worth) * (pile.baits > 0),
    )


def dig_traits(pile: Pile, discard: int, hand: int, openings: Openings, clues: Clues) -> DigTraits:
    values, top = clues.values, max(discard, 0)
    depth, taken, ready = _deepest_dig(pile, top, hand, openings)
    whole = pile.mask | top
    near = points(masks.one_short(hand | whole, 0, clues.unseen) & whole & ~ready, values)
    if not depth:
        return no_dig(near)
    return DigTraits(
        dig_cards=depth,
        dig_plays=points(ready & ~masks.playable(hand, openings), values),
        dig_keeps=points(taken & ~ready, values),
        dig_nearly_out=max(4 - count((hand | taken) & ~ready), 0),
        keys=count(taken & ready),
        key_points=points(taken & ready, values),
        has_dig=1,
        survives_take=int(masks.playable(hand | pile.mask, openings) & pile.mask != 0),
        lies_under_baits=int(depth > pile.bait_cards + 1),
        near_pile_points=near,
    )


def no_dig(near_pile_points: int) -> DigTraits:
    return DigTraits(0, 0, 0, 0, 0, 0, 0, 0, 0, near_pile_points)


def _worth(card: int, clues: Clues) -> int:
    if card == NO_DISCARD:
        return 0
    return points(card, clues.values) if card else clues.values.joker


def _deepest_dig(pile: Pile, top: int, hand: int, openings: Openings) -> tuple[int, int, int]:
    """How many cards it takes, their mask, and all that `hand` could then play. Else zeros."""
    keys = masks.playable(hand | pile.mask | top, openings) & (pile.mask | top)
    dig = (0, 0, 0)
    if not keys:
        return dig
    taken = 0
    for depth in range(len(pile.cards) + 1):
        card = pile.cards[depth - 1] if depth else top
        taken |= card
        if card & keys:
            ready = masks.playable(hand | taken, openings)
            if card & ready:
                dig = (depth + 1, taken, ready)
    return dig


def _top_chance(pile: Pile, top: int, clues: Clues) -> tuple[float, float, float]:
    """The chance that the rival can meld `top`, and the points and cards that they can expect."""
    miss, total, cards = 1.0, 0.0, 0.0
    if not top:
        return 0.0, total, cards
    for pair in masks.mates(top):
        lacking = pair & ~(clues.rival_cards | pile.mask)
        if lacking & ~clues.unseen:
            continue
        chance = miss * clues.rival_chance ** count(lacking)
        taken, needed = top, pair & pile.mask
        for card in pile.cards:
            if not needed & ~taken:
                break
            taken |= card
        miss -= chance
        total += chance * points(taken, clues.values)
        cards += chance * count(taken)
    return 1 - miss, total, cards
