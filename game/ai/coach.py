"""Judging a player's decisions afterwards, by what they could see when they made them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.ai import baselines, normal, pile_calls, planner
from game.ai.advice import UNEXPLAINED
from game.ai.analysis import MANY_MOVES, Analysis
from game.ai.explaining import explain
from game.ai.reasons import Advice
from game.moves import Call, Move, PileCall, Take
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
    is_obvious: bool = False
    """A good decision that Normal would have matched. It is the best only for want of another."""


class Report(NamedTuple):
    costliest: tuple[Appraisal, ...]
    """Worst first."""
    best: Appraisal | None


def judge(view: View, played: Move) -> Appraisal | None:
    """Of one legal move. `None` if it was neither costly nor better than the plain move."""
    if isinstance(played, PileCall):
        return _judge_call(view, played)
    moves = view.legal_moves()
    if isinstance(played, Call) or len(moves) < 2:
        return None
    analysis, experts = Analysis(view), planner.own_move(planner.EXPERT, view)
    worth = analysis.line(played).worth
    behind = analysis.line(experts).worth - worth
    if behind <= AS_GOOD:
        return _praise(analysis, played)
    if behind < UNEXPLAINED:  # a hint could have recommended it
        return None
    rivals = [experts, *moves] if len(moves) <= MANY_MOVES else [experts]
    best = max(rivals, key=lambda move: analysis.line(move).worth)
    if (loss := analysis.points_between(best, played)) < COSTLY:
        return None
    return Appraisal(view, played, best, -round(loss), explain(analysis, best, played))


def report(appraisals: Iterable[Appraisal]) -> Report:
    ranked = sorted(appraisals, key=lambda each: each.points)
    good = [each for each in ranked if each.points > 0]
    best = max(good, key=lambda each: (not each.is_obvious, each.points), default=None)
    return Report(tuple(each for each in ranked[:MOST_SHOWN] if each.points < 0), best)


def _judge_call(view: View, played: PileCall) -> Appraisal | None:
    """As the dig that the seat to move could have made, or else against the other calls."""
    if view.to_move and played.count > 1:
        as_dig = judge(view, Take(played.count))
        return as_dig and replace(as_dig, played=played)
    turns = pile_calls.best_turns(view)
    best = max(turns, key=lambda call: turns[call].worth)
    loss = turns[best].worth - turns[best].stake - turns[played].worth + turns[played].stake
    if loss < COSTLY:
        return None
    return Appraisal(view, played, best, -round(loss), pile_calls.advice_for_call(view, best))


def _praise(analysis: Analysis, played: Move) -> Appraisal | None:
    view = analysis.view
    for is_obvious, player in ((False, normal.choose), (True, baselines.stock_only)):
        plain = player(view, Random(0))
        if plain is None or plain == played or isinstance(plain, Call):
            continue
        if (gain := analysis.points_between(played, plain)) >= NOTABLE:
            why = explain(analysis, played, plain)
            return Appraisal(view, played, plain, round(gain), why, is_obvious)
    return None
