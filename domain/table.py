"""A table: a lobby, and then the game played from it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from domain.hint_vote import HintVote
from domain.news import Invitee, News, Person
from domain.pace import PACES, Pace, Timing
from domain.seats import Proxies, Seat, Venue
from game import Rules, State, View
from game.rules import MAX_PLAYERS
from game.shuffle import Seal

Status = Literal["lobby", "playing", "finished", "closed"]
Closing = Literal[
    "ended", "overridden", "empty", "idle", "unreachable", "walkover", "settled", "called_off"
]
"""The last three are a tournament's: one player was left, an organiser decided, or it ended."""


@dataclass(frozen=True, slots=True)
class Origin:
    """How a table came about."""

    kind: Literal["lobby", "rematch", "challenge", "daily", "tournament", "tutorial"] = "lobby"
    source_id: int | None = None
    """What it came from: a rematch's earlier table, that day's deal, the tournament, or the
    tutorial that offered it."""


@dataclass(frozen=True, slots=True)
class Assignment:
    """A table's part in a tournament."""

    fixture: int
    round: int
    number: int
    contestants: tuple[int, ...]
    """By seat."""
    home_channel_id: int
    spare_thread: bool
    """If it loses its thread, it is to be given another. That happens only once."""


@dataclass(frozen=True, slots=True)
class Recess:
    """A pause that the players agree on, as opposed to one for want of players."""

    days: int
    begun: bool = False
    ayes: frozenset[int] = frozenset()
    """The seats that want it to begin or, once it has, to end early."""


@dataclass(frozen=True, slots=True)
class Table:
    """`state` and `checkpoint` hold every secret. Whatever shows a table asks for a `view`."""

    venue: Venue
    host_id: int | None
    seats: tuple[Seat, ...]
    rules: Rules = field(default_factory=Rules)
    pace: Pace = "normal"
    hints: bool = False
    """The host has allowed them."""
    origin: Origin = Origin()
    id: int = 0
    status: Status = "lobby"
    closing: Closing | None = None
    state: State | None = None
    checkpoint: State | None = None
    """How far back Undo reaches."""
    revision: int = 0
    """Counts every change."""
    step: int = 0
    """Counts moves, deals and undos. A control made at an earlier step is stale."""
    notice: int = 0
    """Counts the waits for people, turns and pauses, so that each is announced once."""
    deadline: datetime | None = None
    """When the bot next acts by itself."""
    reminded: bool = False
    calls_until: datetime | None = None
    """Nobody draws before this, so that everyone has a chance to call Rummy."""
    discard_unseen: bool = False
    """The channel has yet to show the discard that `calls_until` is for."""
    locked: bool = False
    """Its thread is locked, so nobody can tap there and no turn runs out."""
    pass_questioned: int | None = None
    """The step at which the player to move was asked whether they really mean to pass."""
    casual: bool = False
    """The host has chosen to keep the game off the leaderboard."""
    hinted: bool = False
    """Its only person has taken a hint, which needs nobody's leave."""
    proxies: Proxies = ()
    news: tuple[News, ...] = ()
    """Dropped once the table's last message is out, since it can name people who had no seat."""
    size: int | None = None
    """The lobby deals itself when it has so many seats."""
    invited: tuple[Invitee, ...] = ()
    """The lobby deals itself when they all have seats. Nobody else can accept a challenge."""
    role_id: int | None = None
    """The role that its host may call."""
    untimed_if_solo: bool = False
    """Nobody chose its pace, so one person with computers gets no clock."""
    recess: Recess | None = None
    expires: datetime | None = None
    """When it closes unfinished, unless its player is still making moves."""
    assignment: Assignment | None = None
    hint_vote: HintVote = field(default_factory=HintVote)

    @property
    def guild_id(self) -> int:
        return self.venue.guild_id

    @property
    def channel_id(self) -> int:
        return self.venue.channel_id

    @property
    def is_private(self) -> bool:
        return self.venue.private

    @property
    def is_daily(self) -> bool:
        return self.origin.kind == "daily"

    @property
    def is_tutorial(self) -> bool:
        return self.origin.kind == "tutorial"

    @property
    def is_one_hand(self) -> bool:
        return self.is_daily or self.is_tutorial

    @property
    def is_a_challenge(self) -> bool:
        """Until the deal, when it becomes a game like any other."""
        return self.origin.kind == "challenge" and not self.is_dealt

    @property
    def takes_its_channel(self) -> bool:
        """Only one open table can."""
        return not (self.is_private or self.is_a_challenge)

    @property
    def wants_a_thread(self) -> bool:
        return bool(self.is_private and self.assignment and self.assignment.spare_thread)

    @property
    def timing(self) -> Timing:
        return PACES[self.pace]

    @property
    def in_recess(self) -> bool:
        return self.status == "playing" and self.recess is not None and self.recess.begun

    @property
    def free_seats(self) -> int:
        return (self.size or MAX_PLAYERS) - len(self.seats)

    @property
    def awaited(self) -> list[Invitee]:
        """Those who were invited and have yet to take a seat."""
        absent = (person for person in self.invited if person.user_id not in self.members)
        return [person for person in absent if not self.has_removed(person.user_id)]

    def awaits_only(self, user_id: int) -> bool:
        return [person.user_id for person in self.awaited] == [user_id]

    def awaits(self, user_id: int) -> bool:
        return any(person.user_id == user_id for person in self.awaited)

    @property
    def is_dealt(self) -> bool:
        return self.state is not None

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def is_paused(self) -> bool:
        return self.status == "playing" and not any(seat.is_active for seat in self.seats)

    @property
    def is_casual(self) -> bool:
        return self.casual or self.hints or self.hinted or self.hint_vote.passed

    @property
    def members(self) -> list[int]:
        """The user ids of the people who belong to the table."""
        return [seat.user_id for seat in self.seats if seat.user_id and not seat.left]

    @property
    def has_computers(self) -> bool:
        return any(seat.level for seat in self.seats)

    @property
    def game(self) -> State:
        if self.state is None:
            raise LookupError(f"table {self.id} has not been dealt")
        return self.state

    @property
    def seal(self) -> Seal:
        return self.game.seal

    @property
    def hand_number(self) -> int:
        return self.game.hand_number

    @property
    def finished_hands(self) -> int:
        return self.state.hand_number - self.state.in_play if self.state else 0

    @property
    def turn(self) -> int:
        return self.game.turn

    @property
    def mover(self) -> Seat:
        return self.seats[self.turn]

    @property
    def can_undo(self) -> bool:
        return self.checkpoint is not None

    def seat_of(self, user_id: int) -> int | None:
        seats = enumerate(self.seats)
        return next((n for n, seat in seats if seat.is_member and seat.user_id == user_id), None)

    def seat_once_of(self, user_id: int) -> int | None:
        """Even if they have left it."""
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def has_removed(self, user_id: int) -> bool:
        removed = (news.about for news in self.news if news.kind == "removed")
        return any(person and person.user_id == user_id for person in removed)

    def names_of(self, user_id: int) -> set[str]:
        """What it calls them, in a seat, an invitation or its news."""
        people = (*self.invited, *(person for news in self.news for person in news.people))
        told_of = {person.name for person in people if person.user_id == user_id}
        return told_of | {seat.name for seat in self.seats if seat.user_id == user_id}

    def view(self, seat: int | None = None) -> View:
        return self.marking_only_hand(self.game.view(seat))

    def ends_on_the_panel_of(self, user_id: int) -> bool:
        """It has been played out, and nothing but their panel can tell them how."""
        return self.is_one_hand and self.status == "finished" and user_id in self.members

    def marking_only_hand(self, view: View) -> View:
        """The engine plays to a target, and knows nothing of a game of one hand."""
        return replace(view, only_hand=True) if self.is_one_hand else view

    def anonymised(self, user_id: int, alias: int) -> Table:
        """With `alias` in that person's place. The same table, if they had no part in it."""

        def swap(someone: int) -> int:
            return alias if someone == user_id else someone

        def mask(person: Person) -> Person:
            return Person(alias, "") if person.user_id == user_id else person

        news = tuple(
            replace(each, by=tuple(map(mask, each.by)), about=each.about and mask(each.about))
            for each in self.news
        )
        seats = []
        for seat in self.seats:
            if seat.user_id == user_id:
                seat = replace(seat, user_id=alias, name="")
            seats.append(replace(seat, kick_votes=frozenset(map(swap, seat.kick_votes))))
        host_id = self.host_id and swap(self.host_id)
        invited = tuple(person for person in self.invited if person.user_id != user_id)
        changed = replace(self, seats=tuple(seats), host_id=host_id, news=news, invited=invited)
        return self if changed == self else changed
