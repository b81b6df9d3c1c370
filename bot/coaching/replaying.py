"""What the coach's process does: playing a hand again, and judging some of its moves."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace

from game.ai.coach import Appraisal
from game.errors import MoveError
from game.moves import Move
from game.review import opening
from game.state import State
from game.view import View

Judge = Callable[[View, Move], Appraisal | None]


def judge_moves(
    judge: Judge, hand: State, places: Collection[int], *, only_hand: bool
) -> list[Appraisal] | None:
    """On the moves at these places in the log. `None` if it does not lead from deal to end."""
    decisions = []
    try:
        state = opening(hand)
        for place, (seat, move, _) in enumerate(hand.log):
            if place in places:
                decisions.append((replace(state.view(seat), only_hand=only_hand), move))
            state = state.play(move)
    except (MoveError, ValueError):
        return None
    if state.in_play:
        return None
    return [appraisal for view, move in decisions if (appraisal := judge(view, move))]
