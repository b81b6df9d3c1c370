"""Judges whose verdicts are known beforehand. The coach's process imports them by name."""

from dataclasses import dataclass, replace

from game.ai.coach import Report
from game.moves import Discard, Draw, Move
from game.view import View


@dataclass(frozen=True)
class Scripted:
    view: View
    played: Move
    other: Move
    points: int


def harsh(view, played):
    """A discard is a mistake and anything else a triumph, the later the greater."""
    other = next((move for move in view.legal_moves() if move != played), Draw())
    points = len(view.log) + 1
    return Scripted(view, played, other, -points if isinstance(played, Discard) else points)


def kind(view, played):
    return replace(harsh(view, played), points=7)


def silent(view, played):
    return None


def ranked(verdicts):
    ordered = sorted(verdicts, key=lambda verdict: verdict.points)
    good = [verdict for verdict in ordered if verdict.points > 0]
    return Report(tuple(v for v in ordered[:3] if v.points < 0), good[-1] if good else None)
