"""The six levels, behind one function."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal

from game.ai import easy, normal, pile_calls, planner
from game.ai.turns import PlayingStyle
from game.moves import Move
from game.view import View

Level = Literal["easy", "normal", "steady", "sharp", "hard", "expert"]
Player = Callable[[View, Random], Move | None]


def _searching(style: PlayingStyle) -> Player:
    caller = partial(pile_calls.by_search, style)
    return partial(pile_calls.choose, partial(planner.choose, style), caller)


PLAYERS: dict[Level, Player] = {
    "easy": partial(pile_calls.choose, easy.choose, pile_calls.at_a_glance),
    "normal": partial(pile_calls.choose, normal.choose, pile_calls.by_rule_of_thumb),
    "steady": _searching(planner.STEADY),
    "sharp": _searching(planner.SHARP),
    "hard": _searching(planner.HARD),
    "expert": _searching(planner.EXPERT),
}
LEVELS: tuple[Level, ...] = tuple(PLAYERS)


def choose_move(view: View, level: Level, rng: Random) -> Move | None:
    """The next move of `view.seat`. Out of turn, that is a call of Rummy or `None`.

    The seat to move may call too, after which it is still to move. So is any seat that has
    called on the pile.
    """
    if level not in LEVELS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
    return PLAYERS[level](view, rng)
