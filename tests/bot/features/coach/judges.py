"""Judges whose appraisals are known beforehand. The coach's process imports them by name."""

from dataclasses import replace

from game.ai import Advice, Why
from game.ai.coach import Appraisal
from game.moves import Discard, Draw


def harsh(view, played):
    """A discard is a mistake and anything else a triumph, the later the greater."""
    other = next((move for move in view.legal_moves() if move != played), Draw())
    points = len(view.log) + 1
    points *= -1 if isinstance(played, Discard) else 1
    return Appraisal(view, played, other, points, Advice(other, Why.ON_BALANCE))


def kind(view, played):
    return replace(harsh(view, played), points=7)


def silent(view, played):
    return None


def unkind(view, played):
    return replace(harsh(view, played), points=-7)
