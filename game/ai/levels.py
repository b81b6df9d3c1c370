"""The six levels, behind one function."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal

from game.ai import easy, normal, planner
from game.moves import Move
from game.view import View

Level = Literal["easy", "normal", "steady", "sharp", "hard", "expert"]
Player = Callable[[View, Random], Move | None]

PLAYERS: dict[Level, Player] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "steady": partial(planner.choose, planner.STEADY),
    "sharp": partial(planner.choose, planner.SHARP),
    "hard": partial(planner.choose, planner.HARD),
    "expert": partial(planner.choose, planner.EXPERT),
}
LEVELS: tuple[Level, ...] = tuple(PLAYERS)


def choose_move(view: View, level: Level, rng: Random) -> Move | None:
    """The next move of `view.seat`. Out of turn, that is a call of Rummy or `None`.

    The seat to move may call too, after which it is still to move.
    """
    if level not in LEVELS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
    return PLAYERS[level](view, rng)
