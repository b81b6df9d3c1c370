"""The cards that a turn keeps."""

from __future__ import annotations

from typing import NamedTuple

from game.ai import masks
from game.ai.masks import Openings, count, points
from game.ai.sight import House
from game.ai.traits.setting import Clues


class Held(NamedTuple):
    mask: int
    twins: int
    jokers: int


class HandTraits(NamedTuple):
    """A ready card could go on the table now and is held back. The other cards held are loose.

    A loose card is near if one unseen card would put it in a meld, and dead if no two would.
    """

    jokers: int
    ready_cards: int
    ready_points: int
    lay_off_points: int
    """Of the ready cards that are in no meld of the hand."""
    loose_cards: int
    loose_points: int
    nearly_out: int
    """From 4 with no loose card, down to 0 with four or more."""
    could_go_out: int
    lone_card: int
    near_cards: int
    near_points: int
    dead_cards: int
    dead_points: int
    outs: int
    """The unseen cards that would make a meld with two loose cards."""
    out_points: int
    shared_outs: int
    """Those that would make a new meld only by borrowing a ready card."""
    extensions: int
    """The unseen cards that would lengthen a ready meld."""
    extension_points: int
    next_in_line: int
    """The loose cards that one more lay-off on a run would let in."""
    blocks: int
    """The cards that would make a meld of the rival's known cards."""
    blocked: int
    """The rival's known cards that would make a meld of two loose cards."""
    near_rivals_cards: int
    """The points of the loose cards that could meld with the help of the rival's known cards."""


def less(held: Held, card: int) -> Held:
    mask, twins, jokers = held
    if not card:
        return Held(mask, twins, jokers - 1)
    return Held(mask, twins & ~card, jokers) if twins & card else Held(mask & ~card, twins, jokers)


def hand_traits(held: Held, openings: Openings, house: House, clues: Clues) -> HandTraits:
    mask, twins, jokers = held
    values, set_twins = clues.values, twins if house.twin_sets else 0
    # A card that is about to be drawn is still among the unseen.
    live = clues.unseen if house.two_decks else clues.unseen & ~mask
    melds = masks.melded(mask) | (masks.twin_sets(mask, set_twins) if set_twins else 0)
    ready = melds | masks.laid_off(mask, openings)
    loose = mask & ~ready
    loose_cards = count(loose) + count(loose & twins)
    wanted = masks.completing(loose, set_twins & loose)
    outs, near = wanted & live, masks.one_short(loose, set_twins & loose, live)
    hopeless = loose & ~masks.melded(mask | live)
    helped = hopeless & masks.melded(mask | live | clues.rival_cards) if hopeless else 0
    extensions = masks.completing(melds, 0) & live if melds else 0
    shared_outs = masks.completing(mask, 0) & live & ~outs & ~extensions if ready else 0
    open_ends = openings.run_ends & live
    return HandTraits(
        jokers=jokers,
        ready_cards=count(ready) + count(ready & twins),
        ready_points=points(ready, values) + points(ready & twins, values),
        lay_off_points=points(ready & ~melds, values),
        loose_cards=loose_cards,
        loose_points=points(loose, values) + points(loose & twins, values),
        nearly_out=max(4 - loose_cards, 0),
        could_go_out=int(loose_cards == 0),
        lone_card=int(loose_cards + jokers + count(ready) == 1),
        near_cards=count(near),
        near_points=points(near, values),
        dead_cards=count(hopeless),
        dead_points=points(hopeless, values),
        outs=count(outs) + count(outs & clues.unseen_twins),
        out_points=points(outs, values),
        shared_outs=count(shared_outs),
        extensions=count(extensions),
        extension_points=points(extensions, values),
        next_in_line=count(loose & (open_ends << 1 | open_ends >> 1)),
        blocks=count(mask & clues.rival_outs),
        blocked=count(wanted & clues.rival_cards),
        near_rivals_cards=points(helped, values),
    )
