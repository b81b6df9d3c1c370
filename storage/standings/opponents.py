"""Whom a board's games were against: other people, or one level of computer."""

from __future__ import annotations

from typing import Final, Literal

from domain.outcome import Stakes
from game.ai import Level

Opponents = Literal["people", Level]
PEOPLE: Final = "people"


def opponents_of(stakes: Stakes, solo_level: Level | None) -> Opponents | None:
    """`None` for a game that is on no board."""
    if stakes == "casual":
        return None
    return PEOPLE if stakes == "rated" else solo_level


def stakes_against(opponents: Opponents) -> tuple[Stakes, Level | None]:
    return ("rated", None) if opponents == PEOPLE else ("solo", opponents)
