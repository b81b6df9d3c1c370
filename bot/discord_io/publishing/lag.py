"""Letting onlookers' messages lag within a turn, so that a quick turn costs one update."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.tables.registry import Change
from game.moves import Discard, Draw
from game.view import View

AFTER_A_PLAY = timedelta(seconds=10)
AFTER_A_DRAW = timedelta(seconds=20)
"""A card from the stock is no news to anyone else."""


@dataclass(slots=True)
class Lag:
    """Until when each may wait. `None` for not at all."""

    table: datetime | None = None
    dms: datetime | None = None

    def follow(self, change: Change, now: datetime) -> None:
        moved = change.by and change.journal.moves and change.table.is_open
        view = change.table.view() if moved else None
        if view is None or view.phase != "play" or not view.log or _closed_the_calls(view):
            self.table = self.dms = None
            return
        due = now + (AFTER_A_DRAW if isinstance(view.log[-1].move, Draw) else AFTER_A_PLAY)
        self.table = min(self.table or due, due)
        self.dms = now + AFTER_A_DRAW


def _closed_the_calls(view: View) -> bool:
    """Rummy! is a race, so its button must not outlive it."""
    return view.rules.rummy_call and len(view.log) > 1 and isinstance(view.log[-2].move, Discard)
