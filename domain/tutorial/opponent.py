"""The tutorial's opponent, who plays so that the learner meets each lesson."""

from __future__ import annotations

from domain.tutorial.deal import OPPONENT
from game import State
from game.cards import BY_NAME, Card
from game.choices import could_score
from game.moves import Discard, Draw, Move, NewMeld, Pass
from game.spelling import read_cards
from game.view import View

_RUN = NewMeld(read_cards("7s 8s 9s"))
"""For the learner to lay off on."""
_BAIT = BY_NAME["Kh"]
"""For the learner to dig for."""


def scripted_turn(state: State) -> list[Move]:
    """It never takes from the pile or goes out, and each turn shortens the stock."""
    if not state.stock:
        return [Pass()]
    moves: list[Move] = [Draw()]
    if OPPONENT not in state.melded:
        moves.append(_RUN)
    for move in moves:
        state = state.play(move)
    return [*moves, Discard(_gift(state.view(OPPONENT)))]


def _gift(view: View) -> Card:
    """The bait, and after that whatever the learner could lay off."""
    return max(view.hand, key=lambda card: (card == _BAIT, could_score(view, card)))
