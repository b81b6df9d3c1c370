"""A tournament: its sign-up, and then its rounds."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from domain.news import Person
from domain.pace import PACES, Pace
from domain.seats import Venue
from game.rules import Rules

TournamentFormat = Literal["swiss", "round_robin"]
Stage = Literal["sign_up", "check_in", "playing", "finished", "cancelled"]
Cancellation = Literal["organiser", "too_few", "unplayed", "missed", "lapsed", "unreachable"]
"""It was `missed` if the bot was down at its start, and has `lapsed` if nobody started it."""
Attendance = Literal["in", "absent", "withdrew", "removed"]
"""Only those who are `in` are paired. Someone is `absent` after a game that they did not attend."""
VerdictKind = Literal["played", "forfeit", "bye", "settled", "drawn"]

FEWEST_ENTRANTS = 3
MOST_ENTRANTS: dict[TournamentFormat, int] = {"swiss": 128, "round_robin": 32}
MOST_PINGED = 50
"""In one bulletin, since a message holds 2,000 characters."""


@dataclass(frozen=True, slots=True)
class TournamentPlan:
    """What the organiser asked for. A weekly tournament hands it on."""

    name: str
    format: TournamentFormat = "swiss"
    seats: int = 2
    rounds: int | None = None
    """`None` leaves it to the number of entrants."""
    rules: Rules = field(default_factory=Rules)
    pace: Pace = "normal"
    limit: int = MOST_ENTRANTS["swiss"]
    weekly: bool = False

    @property
    def is_over_days(self) -> bool:
        return PACES[self.pace].turn >= timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Appointment:
    moment: datetime
    zone: str = "UTC"
    """Whose clocks a weekly repeat follows."""


@dataclass(frozen=True, slots=True)
class Contestant(Person):
    attendance: Attendance = "in"
    checked_in: bool = False

    @property
    def is_in(self) -> bool:
        return self.attendance == "in"

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name)


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a fixture ended. Its tuples follow the fixture's `players`."""

    kind: VerdictKind
    places: tuple[int | None, ...]
    """`None` for someone who scores nothing, whatever the others did."""
    scores: tuple[int | None, ...] = ()
    """The game's totals, for those who were dealt in."""


@dataclass(frozen=True, slots=True)
class Fixture:
    """One table of one round, or a bye."""

    round: int
    number: int
    players: tuple[int, ...]
    """Places in the tournament's `contestants`. The first of them moves first."""
    table_id: int | None = None
    thread_id: int | None = None
    in_private: bool = False
    """It could not have a thread, so its players have only their panels and DMs."""
    verdict: Verdict | None = None
    void: bool = False

    @property
    def is_a_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def fell_through(self) -> bool:
        """Too few were left to deal it, so they never met."""
        return self.table_id is None and self.verdict is not None and self.verdict.kind == "forfeit"


BulletinKind = Literal[
    "scheduled", "reminder", "delayed", "missed_check_in", "withdrew", "removed", "absent", "bye",
    "in_private", "settled", "voided", "restored", "cancelled",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Bulletin:
    """What the channel must learn. It is stored with the change, and announced afterwards."""

    kind: BulletinKind
    about: tuple[Person, ...] = ()
    by: Person | None = None
    fixture: int | None = None
    round: int = 0


@dataclass(frozen=True, slots=True)
class Tournament:
    venue: Venue
    plan: TournamentPlan
    organiser: Person
    opened_at: datetime
    id: int = 0
    number: int = 0
    """Tournaments count from 1 on each server."""
    stage: Stage = "sign_up"
    cancellation: Cancellation | None = None
    appointment: Appointment | None = None
    starts_at: datetime | None = None
    """Later than the appointment after an outage, and earlier if an organiser began it."""
    rounds: int = 0
    """Fixed at the start."""
    contestants: tuple[Contestant, ...] = ()
    """From the start on nobody is taken out, since fixtures know them by their places here."""
    fixtures: tuple[Fixture, ...] = ()
    bulletins: tuple[Bulletin, ...] = ()
    empty_weeks: int = 0
    """How many in a row of its weekly forerunners came to nothing."""

    @property
    def guild_id(self) -> int:
        return self.venue.guild_id

    @property
    def channel_id(self) -> int:
        return self.venue.channel_id

    @property
    def is_gathering(self) -> bool:
        return self.stage in ("sign_up", "check_in")

    @property
    def is_over(self) -> bool:
        return self.stage in ("finished", "cancelled")

    @property
    def round(self) -> int:
        """The latest to be paired, or 0."""
        return self.fixtures[-1].round if self.fixtures else 0

    @property
    def present(self) -> list[int]:
        """The contestants who are to be paired."""
        return [index for index, each in enumerate(self.contestants) if each.is_in]

    @property
    def undecided(self) -> dict[int, Fixture]:
        return {index: each for index, each in enumerate(self.fixtures) if each.verdict is None}

    @property
    def takes_late_entries(self) -> bool:
        return self.plan.format == "swiss" and self.has_rounds_to_come

    @property
    def has_rounds_to_come(self) -> bool:
        return self.stage == "playing" and self.round < self.rounds

    def in_round(self, number: int) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.round == number]

    def index_of(self, user_id: int) -> int | None:
        return next((n for n, each in enumerate(self.contestants) if each.user_id == user_id), None)

    def awaits(self, user_id: int) -> bool:
        """Whether they are still to be paired, or to play."""
        return not self.is_over and self.index_of(user_id) in self.present

    def fixture_of(self, user_id: int) -> int | None:
        """The one that they have yet to finish."""
        index = self.index_of(user_id)
        return next((n for n, each in self.undecided.items() if index in each.players), None)

    def removal_of(self, user_id: int) -> Bulletin | None:
        removals = (each for each in self.bulletins if each.kind == "removed")
        return next((each for each in removals if each.about[0].user_id == user_id), None)

    def names_of(self, user_id: int) -> set[str]:
        """What it calls them, as a contestant, an organiser or in a bulletin."""
        told_of = (person for each in self.bulletins for person in (*each.about, each.by) if person)
        people = (self.organiser, *self.contestants, *told_of)
        return {person.name for person in people if person.user_id == user_id}

    def with_contestant(self, index: int, **changes: Any) -> Tournament:
        contestants = list(self.contestants)
        contestants[index] = replace(contestants[index], **changes)
        return replace(self, contestants=tuple(contestants))

    def with_fixture(self, index: int, **changes: Any) -> Tournament:
        fixtures = list(self.fixtures)
        fixtures[index] = replace(fixtures[index], **changes)
        return replace(self, fixtures=tuple(fixtures))

    def with_bulletin(self, bulletin: Bulletin) -> Tournament:
        about = bulletin.about
        starts = range(0, len(about) or 1, MOST_PINGED)
        parts = (replace(bulletin, about=about[start : start + MOST_PINGED]) for start in starts)
        return replace(self, bulletins=(*self.bulletins, *parts))

    def anonymised(self, user_id: int, alias: int) -> Tournament:
        """With `alias` in that person's place."""

        def mask(person: Person) -> Person:
            return Person(alias, "") if person.user_id == user_id else person

        bulletins = tuple(
            replace(each, about=tuple(map(mask, each.about)), by=each.by and mask(each.by))
            for each in self.bulletins
        )
        masked = replace(self, organiser=mask(self.organiser), bulletins=bulletins)
        index = self.index_of(user_id)
        return masked if index is None else masked.with_contestant(index, user_id=alias, name="")
