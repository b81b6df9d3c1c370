"""Where a table stands on turning hints on in mid-game."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class HintVote:
    hand: int = 0
    """The last in which the table was asked."""
    ayes: frozenset[int] = frozenset()
    """The seats that have agreed, while the request is open."""
    passed: bool = False
