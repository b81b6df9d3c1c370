"""Judging a player's decisions afterwards, by what they could see when they made them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.ai import baselines, normal
from game.ai.analysis import Analysis
from game.ai.explaining import explain
from game.ai.reasons import Advice
from game.moves import Call, Move
from game.view import View

COSTLY = 5
"""In points. A smaller loss is within the network's own error."""
NOTABLE = 3
"""The least that a good decision gains on the plain move."""
AS_GOOD = 1
MOST_SHOWN = 3


@dataclass(frozen=True)
class Appraisal:
    view: View
    played: Move
    other: Move
    """For a mistake, the better move. For a good decision, the plain move that it beat."""
    points: int
    """About how much `played` gained on `other`, or lost."""
    why: Advice
    """The reason for the better of the two."""


class Report(NamedTuple):
    costliest: tuple[Appraisal, ...]
    """Worst first."""
    best: Appraisal | None


def judge(view: View, played: Move) -> Appraisal | None:
    """Of one legal move. `None` if it was neither costly nor better than the plain move."""
    if isinstance(played, Call) or len(view.legal_moves()) < 2:
        return None
    analysis = Analysis(view)
    best = analysis.weighed()[0].move
    worth = analysis.line(played).worth
    loss = analysis.line(best).worth - worth
    if loss >= COSTLY:
        return Appraisal(view, played, best, -round(loss), explain(analysis, best, played))
    plain = _plain_moves(view, played) if loss <= AS_GOOD else []
    if plain and (gain := worth - analysis.line(plain[0]).worth) >= NOTABLE:
        return Appraisal(view, played, plain[0], round(gain), explain(analysis, played, plain[0]))
    return None


def report(appraisals: Iterable[Appraisal]) -> Report:
    ranked = sorted(appraisals, key=lambda each: each.points)
    costliest = tuple(each for each in ranked[:MOST_SHOWN] if each.points < 0)
    return Report(costliest, ranked[-1] if ranked and ranked[-1].points > 0 else None)


def _plain_moves(view: View, played: Move) -> list[Move]:
    """What simple players would have done instead."""
    moves = [player(view, Random(0)) for player in (normal.choose, baselines.stock_only)]
    return [move for move in moves if move and move != played and not isinstance(move, Call)]
