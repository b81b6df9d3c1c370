"""How players and their tables are named."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase
from typing import NamedTuple, Protocol

from bot.text.catalogue import Phrase, _, lazy
from bot.text.markup import dotted
from domain.seats import Seat, Venue
from game.ai import Level
from game.rules import Rules

_COMPUTERS: dict[Level, Phrase] = {
    "easy": lazy("Easy Bot"),
    "normal": lazy("Normal Bot"),
    "hard": lazy("Hard Bot"),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Named(Protocol):
    """A seat, or what a result keeps of one."""

    @property
    def name(self) -> str: ...
    @property
    def user_id(self) -> int | None: ...
    @property
    def level(self) -> Level | None: ...
    @property
    def ordinal(self) -> int: ...


class SeatLabel(NamedTuple):
    name: str
    """As its owner wrote it: any script, and not yet escaped."""
    tag: str
    """A letter that no other seat has. It is put on the cards that score for this seat."""


def seat_name(seat: Named) -> str:
    """Not yet escaped."""
    if seat.level:
        name = _COMPUTERS[seat.level]()
        return f"{name} {seat.ordinal}" if seat.ordinal > 1 else name
    return _("Deleted player") if seat.user_id and seat.user_id < 0 else seat.name


def labels_of(seats: Iterable[Seat]) -> tuple[SeatLabel, ...]:
    return label_seats([seat_name(seat) for seat in seats])


def label_seats(names: Sequence[str]) -> tuple[SeatLabel, ...]:
    """Tag each seat with the first free letter of its name, or else of the alphabet."""
    tags: list[str] = []
    for name in names:
        letters = unicodedata.normalize("NFKD", name).upper() + ascii_uppercase
        tags.append(next(c for c in letters if c in ascii_uppercase and c not in tags))
    return tuple(map(SeatLabel, names, tags))


def absence_note(seat: Seat) -> str | None:
    if seat.left:
        return _("left")
    if seat.away:
        return _("away")
    return _("timed out") if seat.timeouts else None


def seat_notes(seat: Seat, *, is_open: bool) -> str:
    """What the others should know of a player."""
    return dotted(absence_note(seat), _("votes to end") if is_open and seat.wants_end else None)


def team_name(side: int) -> str:
    return _("Team {number}", number=side + 1)


def with_team(name: str, seat: int, rules: Rules) -> str:
    return f"{name} ({team_name(rules.side(seat))})" if rules.teams else name


def venue_name(venue: Venue, escape: Callable[[str], str]) -> str:
    return f"{escape(venue.guild_name)} › #{escape(venue.channel_name)}"


def medal_or_place(place: int) -> str:
    return _MEDALS.get(place, f"**{place}.**")
