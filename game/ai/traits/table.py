"""What the melds on the table offer to the other seats."""

from __future__ import annotations

from typing import NamedTuple

from game.ai import masks
from game.ai.masks import Openings
from game.ai.traits.setting import Clues


class TableTraits(NamedTuple):
    unseen_fits: int
    unseen_fit_points: int
    unseen_run_ends: int
    rival_lays_off: int
    """The points of the rival's known cards that fit."""
    rival_loose_cards: int
    """The rival's known cards that they could not play."""
    later_seats_lay_off: int
    partners_lay_off: int
    quiet_rounds: int


def table_traits(openings: Openings, quiet_rounds: int, clues: Clues) -> TableTraits:
    fits, known, values = masks.fitting(openings), clues.rival_cards, clues.values
    return TableTraits(
        unseen_fits=masks.count(fits & clues.unseen) + masks.count(fits & clues.unseen_twins),
        unseen_fit_points=masks.points(fits & clues.unseen, values),
        unseen_run_ends=masks.count(openings.run_ends & clues.unseen),
        rival_lays_off=masks.points(masks.laid_off(known, openings), values),
        rival_loose_cards=masks.count(known & ~masks.playable(known, openings)),
        later_seats_lay_off=masks.points(fits & clues.later_cards, values),
        partners_lay_off=masks.points(fits & clues.partner_cards, values),
        quiet_rounds=min(quiet_rounds, 4),
    )
