"""What everyone at a table must learn. It is stored with the change, and announced afterwards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from domain.seats import Authority


@dataclass(frozen=True, slots=True)
class Person:
    """Someone who need not have a seat."""

    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Invitee(Person):
    """Someone who was asked to a table."""

    pinged: bool = True
    side: int | None = None
    """Their team, in a challenge between partners."""


Summons = Literal["joined", "declined", "filled", "rematch", "role"]
"""News that pings someone about a lobby, and is removed once it is stale."""
RecessNews = Literal["vote_to_pause", "paused", "vote_to_resume", "resumed"]
_Hints = Literal["vote_for_hints", "hints_agreed", "hints_declined", "hints_lapsed"]
_Partings = Literal["left", "removed", "closed", "vote_to_remove", "vote_to_end"]


@dataclass(frozen=True, slots=True)
class News:
    kind: _Partings | Summons | RecessNews | _Hints | Literal["stepped_aside", "paired"]
    by: tuple[Person, ...]
    about: Person | None = None
    authority: Authority = "vote"

    @property
    def people(self) -> tuple[Person, ...]:
        return (*self.by, self.about) if self.about else self.by
