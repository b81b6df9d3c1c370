"""What a learner has done, and what to show them next. Both come from the position alone."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from game.choices import all_but_plays
from game.moves import Discard, Draw, LayOff, Move, NewMeld, Take
from game.ranking import ranked_plays
from game.scoring import card_points
from game.spelling import read_cards
from game.view import View

Topic = Literal["draw", "meld", "lay_off", "dig", "score"]

_WANTED_LATER = frozenset(read_cards("3h 4h 6s 10s Kc Kd Kh Ks"))
"""The cards of the deal that the lessons are taught with."""


def topic_of(move: Move) -> Topic | None:
    match move:
        case Draw() | Take(1):
            return "draw"
        case Take():
            return "dig"
        case NewMeld():
            return "meld"
        case LayOff():
            return "lay_off"
    return None


def topics_tried(view: View) -> set[Topic]:
    """A move that was taken back is no longer in the log, so it is taught again."""
    topics = (topic_of(event.move) for event in view.log if event.seat == view.seat)
    return set(filter(None, topics))


def suggestion(view: View) -> Move:
    """For the player to move. It is legal, and following every one ends the hand."""
    moves = all_but_plays(view)
    if view.phase == "draw":
        worth = {move: _points_after(view, move) for move in moves if isinstance(move, Take)}
        return max(worth, key=worth.__getitem__) if any(worth.values()) else moves[0]
    if play := next(ranked_plays(view, (NewMeld,)), None) or next(ranked_plays(view), None):
        return play
    return max(
        (move for move in moves if isinstance(move, Discard)),
        key=lambda move: (move.card not in _WANTED_LATER, card_points(move.card, view.rules)),
    )


def _points_after(view: View, take: Take) -> int:
    """The most that its deepest card could score at once."""
    taken = view.pile[-take.count :]
    after = replace(view, phase="play", hand=tuple(sorted(view.hand + taken)), must_play=taken[0])
    best = next(ranked_plays(after), None)
    return after.points_for(best) if best else 0
