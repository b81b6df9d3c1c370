"""The traits by which Hard judges the end of a turn, and the points that each is worth.

The weights are fitted as a whole (docs/computers.md). Traits overlap, so one weight alone says
little, and a change to a trait or a weight needs measuring in the arena.
"""

from __future__ import annotations

from typing import NamedTuple

from game.ai.inference import Inference
from game.view import View


class Traits(NamedTuple):
    """A ready card could go on the table now and is held back. The other cards held are loose."""

    ready_points: float
    ready_cards: float
    loose_points: float
    loose_cards: float
    near_points: float
    """Each loose card's points, times the unseen cards that would put it in a meld."""
    catch_in_reach: float
    """What going out would catch others with, divided among the cards in the way."""
    stranded_points: float
    """The points held, if the stock will be gone before this seat's next turn."""
    exposed_points: float
    """The points held, times the lay-offs by which others might shorten their hands."""
    rival_lays_off: float
    rival_digs: float
    rival_picks_up: float
    own_dig_points: float
    own_dig_chance: float
    pile_cards: float
    unknown_cards: float
    """1 for the card that a draw from the stock will bring."""


class Ending(NamedTuple):
    """What counts instead, once the hand is over."""

    ends_hand: float
    caught_points: float


_PER_CARD_HELD, _PER_ROUND_LEFT = 0.7, 0.5
"""How the threat of the hand's end fades with the shortest other hand, and with the stock."""

# Each weight in calm play, then what is added when another hand is down to one card, and what
# is added when the stock is running out.
_TWO_PLAYERS = {
    "ready_points": (0.78, 0.42, -0.30),
    "ready_cards": (5.87, -7.47, -0.43),
    "loose_points": (0.26, 0.65, -1.41),
    "loose_cards": (7.67, -10.33, 0.47),
    "near_points": (0.11, -0.14, 0.30),
    "catch_in_reach": (2.24, -2.38, -3.57),
    "stranded_points": (0.93, -0.13, -2.07),
    "exposed_points": (-0.06, -0.14, 0.01),
    "rival_lays_off": (-0.44, -4.70, 0.26),
    "rival_digs": (-0.43, -8.56, -0.52),
    "rival_picks_up": (-0.69, 2.32, -2.59),
    "own_dig_points": (0.42, 0.23, -0.83),
    "own_dig_chance": (9.57, -16.72, -9.00),
    "pile_cards": (1.84, -1.89, -1.36),
    "unknown_cards": (15.90, 5.85, 3.01),
    "ends_hand": (-4.02, -5.99, -20.04),
    "caught_points": (3.66, -1.56, -3.19),
}
_MORE_PLAYERS = {
    "ready_points": (0.79, -0.20, -1.10),
    "ready_cards": (1.80, -3.04, 1.47),
    "loose_points": (0.01, 0.43, -0.12),
    "loose_cards": (2.34, -7.33, -1.60),
    "near_points": (0.24, -0.08, 0.04),
    "catch_in_reach": (1.25, -0.93, 0.03),
    "stranded_points": (-0.06, 0.17, -0.50),
    "exposed_points": (0.08, -0.25, -0.31),
    "rival_lays_off": (-1.92, 0.81, 0.88),
    "rival_digs": (-0.27, -1.36, 0.74),
    "rival_picks_up": (-0.58, 0.89, -0.37),
    "own_dig_points": (0.02, -0.22, 0.03),
    "own_dig_chance": (3.80, 3.85, 0.65),
    "pile_cards": (-0.73, -2.24, -2.59),
    "unknown_cards": (12.32, -4.62, -1.38),
    "ends_hand": (-0.07, -2.90, -3.87),
    "caught_points": (1.44, -0.12, -0.43),
}


def weights_for(view: View, inferred: Inference) -> tuple[Traits, Ending]:
    short_hand = _PER_CARD_HELD ** (inferred.shortest_hand - 1)
    short_stock = _PER_ROUND_LEFT**inferred.rounds_left
    table = _TWO_PLAYERS if view.players == 2 else _MORE_PLAYERS
    weights = {
        name: calm + for_hand * short_hand + for_stock * short_stock
        for name, (calm, for_hand, for_stock) in table.items()
    }
    traits = Traits(*(weights[name] for name in Traits._fields))
    return traits, Ending(*(weights[name] for name in Ending._fields))
