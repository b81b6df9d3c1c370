"""Slowing a person who sends request after request without playing."""

from __future__ import annotations

from collections import Counter
from datetime import datetime, timedelta

LIMIT = 40
LIMIT_FOR_MOVES = 120
"""For the player to move, so that a flood does not cost them their turn."""
WINDOW = timedelta(seconds=20)


class FloodGuard:
    """Counts start afresh for everyone at once, so that nothing accumulates."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()
        self._until: datetime | None = None

    def admit(self, user_id: int, now: datetime, *, is_own_move: bool) -> bool:
        if self._until is None or now >= self._until:
            self._counts.clear()
            self._until = now + WINDOW
        self._counts[user_id] += 1
        return self._counts[user_id] <= (LIMIT_FOR_MOVES if is_own_move else LIMIT)

    def pardon(self, user_id: int) -> None:
        """They have moved their game on, which the other players' turns already pace."""
        self._counts.pop(user_id, None)
