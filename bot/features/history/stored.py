"""Playing a stored hand again, which also shows whether it is sound."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import MoveError
from game.review import each_turn
from game.state import State


class Moment(NamedTuple):
    state: State
    turn: int
    last_turn: int


def replayed(hand: State, turn: int = -1) -> Moment | None:
    """The hand after that turn, or after its last if it has no such turn.

    `None` if its moves do not lead from its deal to an end.
    """
    wanted = None
    try:
        for last, state in enumerate(each_turn(hand)):
            if last == turn:
                wanted = last, state
    except (MoveError, ValueError):
        return None
    turn, shown = wanted or (last, state)
    return None if state.in_play else Moment(shown, turn, last)
