"""Taking back moves within a turn.

A checkpoint is the earliest state that the player to move can go back to. A stock draw
shows a card, a call shuts out other callers and a finished turn lets others act, so none of them
leaves one.
"""

from __future__ import annotations

from game.hurry import expect_work
from game.moves import Draw, PileCall
from game.state import State


def next_checkpoint(checkpoint: State | None, before: State, after: State) -> State | None:
    """The checkpoint once one move has led from `before` to `after`."""
    if after.phase != "play" or isinstance(after.log[-1].move, Draw | PileCall):
        return None
    return checkpoint or before


def take_back(checkpoint: State, state: State) -> tuple[State | None, State]:
    """The checkpoint and the state as they were before the last move."""
    kept = state.log[len(checkpoint.log) : -1]
    expect_work(2 * len(kept))
    earlier = checkpoint
    for event in kept:
        earlier = earlier.play(event.move)
    return checkpoint if kept else None, earlier
