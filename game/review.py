"""Looking back over finished hands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game import scoring
from game.hurry import expect_work
from game.moves import PileCall, Take
from game.state import State


class Feats(NamedTuple):
    """What one seat did over some hands."""

    hands: int = 0
    hand_points: int = 0
    best_hand: int | None = None
    went_out: int = 0
    deepest_dig: int = 0

    def plus(self, other: Feats) -> Feats:
        bests = [best for best in (self.best_hand, other.best_hand) if best is not None]
        return Feats(
            self.hands + other.hands,
            self.hand_points + other.hand_points,
            max(bests, default=None),
            self.went_out + other.went_out,
            max(self.deepest_dig, other.deepest_dig),
        )


def feats(hands: Sequence[State], seat: int) -> Feats:
    total = Feats()
    for hand in hands:
        view = hand.view(None)
        score = view.sheet[seat].score
        moves = (move for by, move, _ in hand.log if by == seat)
        takes = [move.count for move in moves if isinstance(move, Take | PileCall)]
        deepest = max((count for count in takes if count > 1), default=0)
        total = total.plus(Feats(1, score, score, int(view.went_out == seat), deepest))
    return total


def opening(finished: State) -> State:
    """The same hand as it was dealt."""
    gains = scoring.add_sheet((0,) * finished.players, finished.view(None).sheet, finished.rules)
    scores = tuple(total - gain for total, gain in zip(finished.scores, gains, strict=True))
    return State.deal(finished.rules, finished.key, finished.hand_number, finished.dealer, scores)


def turns(finished: State) -> list[State]:
    """The hand at the deal, and after each turn and each call that is no turn."""
    return [*each_turn(finished)]


def each_turn(finished: State) -> Iterator[State]:
    """As `turns`, one at a time. Each has its own log, so all of a long hand's take 100 MB."""
    expect_work(len(finished.log))
    state = opening(finished)
    yield state
    for event in finished.log:
        state = state.play(event.move)
        if state.phase != "play":
            yield state
