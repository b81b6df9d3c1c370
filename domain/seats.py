"""Where a table is, and who sits at it. Neither holds a card, so anything may see them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from game.ai import Level

Authority = Literal["vote", "host", "moderator", "override", "organiser"]
"""What lets someone remove a player or close a table. A `moderator` has no seat in the game. One
who has can only `override` the vote, and forfeits by doing so. An `organiser` runs its
tournament."""
Chooser = Literal["person", "clock", "stand_in", "computer"]
"""The clock deals the next hand and finishes a turn that ran out. A stand-in plays for a person
who is away or has left, and a computer for itself."""
Proxies = tuple[tuple[int, Chooser], ...]
"""The moves of a hand that were made for a person: each one's place in the log, and its chooser."""
NO_SERVER = 0
"""The `guild_id` of a table that was opened in the bot's DM."""


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a table is played: a channel or a thread, with the names that it had at the opening."""

    guild_id: int
    channel_id: int
    guild_name: str = ""
    channel_name: str = ""
    private: bool = False
    """It is played on panels and by DM, and the channel is only where it came from."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    """As a person wrote it. A computer has none, nor has someone whose data was deleted."""
    user_id: int | None = None
    """Negative for the alias of someone whose data was deleted."""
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
    ordinal: int = 1
    """Tells computers of one level apart."""
    removed_by: Authority | None = None
    """Unless they `left` of their own accord."""
    overrode: bool = False
    """They, or their partner, used a moderator's power in their own game."""
    away_with_all: bool = False
    """Since they went away, so had everyone else."""
    proposals: int = 0
    """The pauses that they have asked for in this hand."""

    @property
    def is_member(self) -> bool:
        """A person who still belongs to the game, away or not."""
        return self.user_id is not None and not self.left

    @property
    def is_active(self) -> bool:
        return self.is_member and not self.away

    @property
    def stand_in(self) -> Level:
        """How well the seat is played while no person plays it."""
        return self.level or "easy"
