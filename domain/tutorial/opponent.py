"""The tutorial's opponent, who plays so that the learner meets each lesson."""

from __future__ import annotations

from domain.tutorial.coaching import suggestion, topic_of, topics_tried
from domain.tutorial.deal import LEARNER, OPPONENT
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
_SPARE_RUN = NewMeld(read_cards("6d 7d 8d"))
"""For a learner who has missed that dig. Their own first discard fits it."""


def scripted_turn(state: State) -> list[Move]:
    """It never takes from the pile or goes out, and each turn shortens the stock."""
    if not state.stock:
        return [Pass()]
    if OPPONENT not in state.melded:
        return _turn(state, _RUN)[0]
    moves, after = _turn(state)
    learner = after.view(LEARNER)
    meets_a_dig = "dig" in topics_tried(learner) or topic_of(suggestion(learner)) == "dig"
    if meets_a_dig or not set(_SPARE_RUN.cards) < set(state.hand):
        return moves
    return _turn(state, _SPARE_RUN)[0]


def _turn(state: State, *melds: NewMeld) -> tuple[list[Move], State]:
    moves: list[Move] = [Draw(), *melds]
    for move in moves:
        state = state.play(move)
    discard = Discard(_gift(state.view(OPPONENT)))
    return [*moves, discard], state.play(discard)


def _gift(view: View) -> Card:
    """The bait, and after that whatever the learner could lay off."""
    spare = (card for card in view.hand if card not in _SPARE_RUN.cards)
    return max(spare, key=lambda card: (card == _BAIT, could_score(view, card)))
