"""How players and their tables are named."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from bot.text.catalogue import Phrase, _, lazy
from bot.text.levels import LEVEL_WORDS
from bot.text.namesakes import numbered_apart
from bot.text.tags import tags_for
from domain.outcome import Fate, absence_of
from domain.seats import Seat
from game.ai import Level
from game.rules import Rules

# Translators: After the name of a player of any gender, also in a picture: they left, were removed,
# are away, or used a moderator's override. At most 12 characters.
_ABSENCES: dict[Fate, Phrase] = {
    "left": lazy("left"),
    "removed": lazy("removed"),
    "away": lazy("away"),
    "overrode": lazy("override"),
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
    """Unique at its table: as its owner wrote it, and numbered if need be. Not yet escaped."""
    tag: str
    """One or two characters that no other seat has, put on the cards that score for this seat."""
    note: str = ""
    """Why the person is not playing, if they are not."""


def seat_name(seat: Named) -> str:
    """Not yet escaped."""
    if seat.level:
        name = LEVEL_WORDS[seat.level].player()
        return f"{name} {seat.ordinal}" if seat.ordinal > 1 else name
    return _("Deleted player") if seat.user_id and seat.user_id < 0 else seat.name


def labels_of(seats: Iterable[Named]) -> tuple[SeatLabel, ...]:
    """Give every seat of the table, in order: a label depends on the others."""
    everyone = tuple(seats)
    return tuple(
        label._replace(note=note)
        if isinstance(seat, Seat) and (note := absence_note(seat))
        else label
        for seat, label in zip(everyone, label_seats([*map(seat_name, everyone)]), strict=True)
    )


def label_seats(names: Sequence[str]) -> tuple[SeatLabel, ...]:
    return _labels(tuple(names))


@lru_cache(maxsize=4096)
def _labels(names: tuple[str, ...]) -> tuple[SeatLabel, ...]:
    unique = numbered_apart(names)
    return tuple(map(SeatLabel, unique, tags_for(unique)))


def absence_note(seat: Seat) -> str | None:
    if fate := absence_of(seat):
        return fate_note(fate)
    # Translators: After a player's name, also in a picture. At most 12 characters.
    return _("timed out") if seat.timeouts else None


def fate_note(fate: Fate) -> str | None:
    """Nothing for someone who was there to the end."""
    return _ABSENCES[fate]() if fate in _ABSENCES else None


def team_name(side: int) -> str:
    # Translators: Also in a picture. At most 18 characters.
    return _("Team {number}", number=side + 1)


def with_team(name: str, seat: int, rules: Rules) -> str:
    return f"{name} ({team_name(rules.side(seat))})" if rules.teams else name


def medal_or_place(place: int) -> str:
    return _MEDALS.get(place, f"**{place}.**")
