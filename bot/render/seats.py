"""How the players are named on the table."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple


class SeatLabel(NamedTuple):
    name: str
    """As its owner wrote it: any script, and not yet escaped."""
    tag: str
    """A letter that no other seat has. It marks the cards that score for this seat."""


def label_seats(names: Sequence[str]) -> tuple[SeatLabel, ...]:
    """Tag each seat with the first free letter of its name, or else of the alphabet."""
    tags: list[str] = []
    for name in names:
        letters = unicodedata.normalize("NFKD", name).upper() + ascii_uppercase
        tags.append(next(c for c in letters if c in ascii_uppercase and c not in tags))
    return tuple(map(SeatLabel, names, tags))


def team_name(side: int) -> str:
    return f"Team {side + 1}"
