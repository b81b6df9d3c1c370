"""What is stored. These field names are the stored format: add fields, with defaults, freely."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Literal, NamedTuple

from pydantic import PlainSerializer, PlainValidator

from game import Rules, State, View
from game.ai import Level

StoredState = Annotated[State, PlainValidator(State.from_position), PlainSerializer(State.position)]
Status = Literal["lobby", "playing", "finished", "closed"]
Pace = Literal["fast", "normal", "relaxed"]
Closing = Literal["ended", "empty", "idle", "unreachable"]


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    user_id: int | None = None
    level: Level | None = None
    """Set for a computer player, which has no `user_id`."""
    timeouts: int = 0
    """Turns in a row that ran out."""
    away: bool = False
    """A computer holds the seat until the person acts again."""
    left: bool = False
    """The person left or was removed, for good."""
    wants_end: bool = False
    kick_votes: frozenset[int] = frozenset()
    barred_turns: int = 0
    """Turns still to go before this player may call Rummy again."""
    side: int | None = None
    """The team chosen in the lobby. From the deal on, the seat's number says it."""

    @property
    def is_member(self) -> bool:
        """A person who still belongs to the game, away or not."""
        return self.user_id is not None and not self.left

    @property
    def is_active(self) -> bool:
        return self.is_member and not self.away

    @property
    def has_forfeited(self) -> bool:
        """Were the game to end now, this person would be last whatever their score."""
        return self.away or self.left

    @property
    def stand_in(self) -> Level:
        """How well the seat is played while no person plays it."""
        return self.level or "easy"


@dataclass(frozen=True, slots=True)
class Table:
    """A lobby, and then the game played from it."""

    guild_id: int
    channel_id: int
    guild_name: str
    channel_name: str
    host_id: int
    seats: tuple[Seat, ...]
    rules: Rules = field(default_factory=Rules)
    pace: Pace = "normal"
    hints: bool = False
    rematch_of: int | None = None
    id: int = 0
    status: Status = "lobby"
    closing: Closing | None = None
    state: StoredState | None = None
    checkpoint: StoredState | None = None
    """How far back Undo reaches."""
    revision: int = 0
    """Counts every change."""
    step: int = 0
    """Counts moves, deals and undos. A control made at an earlier step is stale."""
    notice: int = 0
    """Counts the moments at which the table is posted afresh."""
    deadline: datetime | None = None
    """When the bot next acts by itself."""
    reminded: bool = False
    calls_until: datetime | None = None
    """Nobody draws before this, so that everyone has a chance to call Rummy."""
    discard_unseen: bool = False
    """The channel has yet to show the discard that `calls_until` is for."""

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def is_paused(self) -> bool:
        return self.status == "playing" and not any(seat.is_active for seat in self.seats)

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

    def seat_of(self, user_id: int) -> int | None:
        seats = enumerate(self.seats)
        return next((n for n, seat in seats if seat.is_member and seat.user_id == user_id), None)

    def view(self, seat: int | None = None) -> View:
        return self.game.view(seat)


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """What new tables on a server start from."""

    rules: Rules = field(default_factory=Rules)
    pace: Pace = "normal"
    channels: tuple[int, ...] = ()
    """The only channels in which tables may open, with their threads. Empty for all."""
    threads: bool = False
    """Each game opens a thread of its own."""


class Placing(NamedTuple):
    seat: int
    place: int
    score: int


class Journal(NamedTuple):
    """What one change adds to a table's history."""

    moves: tuple[tuple[int, str], ...] = ()
    """Seats and their moves. The last of them is the table's `step`."""
    finished_hand: State | None = None
    placings: tuple[Placing, ...] = ()


@dataclass(frozen=True, slots=True)
class Preferences:
    sort_by_rank: bool = False
    four_colour: bool = False
    text_only: bool = False
    dms_off: bool = False


@dataclass(slots=True)
class Posted:
    """A message of ours, and what it shows."""

    channel_id: int
    message_id: int
    edition: int
    """The table's `notice`, or for a DM the hand, that it was posted for."""
    mark: str
    """A summary of its content, to tell whether it needs an edit."""


@dataclass(slots=True)
class Delivery:
    """How far a table's messages have got."""

    table: Posted | None = None
    reminder: Posted | None = None
    dms: dict[int, Posted] = field(default_factory=dict)
    closed_dms: set[int] = field(default_factory=set)
    sheets: int = 0
    announced_end: bool = False
    trash: list[Posted] = field(default_factory=list)
