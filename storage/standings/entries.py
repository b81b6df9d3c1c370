"""A player in one game, and the entry on a board that a person's games add up to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from domain.outcome import Fate, Placing
from game.ai import Level
from game.review import Feats
from storage.standings.skill import Skill

SETTLED_GAMES = 5
"""A rating or a win rate that rests on fewer is provisional."""
_BELOW_ANY_HAND = -10_000


class Participant(NamedTuple):
    """A row of `placings`."""

    seat: int
    user_id: int | None
    name: str
    place: int | None
    score: int
    side: int
    level: Level | None
    forfeited: bool
    fate: Fate
    feats: Feats
    ordinal: int = 1
    """With `name`, `user_id` and `level`, as on a `Seat`."""

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> Participant:
        plain = len(cls._fields) - 2
        return cls._make([*row[:plain], Feats(*row[plain:-1]), row[-1]])

    @property
    def row(self) -> tuple[object, ...]:
        return (*self[:-2], *self.feats, self.ordinal)

    @property
    def placing(self) -> Placing:
        return Placing(self.seat, self.place, self.score, self.fate)


class BoardEntry(NamedTuple):
    """A row of `standings`."""

    user_id: int
    name: str = ""
    games: int = 0
    wins: int = 0
    points: int = 0
    streak: int = 0
    """Wins in a row, or losses in a row if negative."""
    best_streak: int = 0
    skill: Skill = Skill()
    feats: Feats = Feats()

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> BoardEntry:
        plain = len(cls._fields) - 2
        mu, sigma, *feats = row[plain:]
        return cls._make([*row[:plain], Skill(mu, sigma), Feats(*feats)])

    @property
    def row(self) -> tuple[object, ...]:
        """With the columns that the leaderboard sorts by."""
        # Provisional entries sort below all others, so one win out of one tops no board.
        rate_order = self.wins / self.games - 2 * self.is_provisional
        hand_order = _BELOW_ANY_HAND if self.feats.best_hand is None else self.feats.best_hand
        return (*self[:-2], *self.skill, *self.feats, self.skill.rating, rate_order, hand_order)

    @property
    def is_provisional(self) -> bool:
        return self.games < SETTLED_GAMES

    def after(self, part: Participant, skill: Skill) -> BoardEntry:
        won = part.place == 1
        streak = max(self.streak, 0) + 1 if won else min(self.streak, 0) - 1
        return BoardEntry(
            user_id=self.user_id,
            name=part.name,
            games=self.games + 1,
            wins=self.wins + won,
            points=self.points + part.score,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            skill=skill,
            feats=self.feats.plus(part.feats),
        )


PERSON_COLUMNS = ", ".join([*Participant._fields[:-2], *Feats._fields])
PARTICIPANT_COLUMNS = f"{PERSON_COLUMNS}, ordinal"
UNRATED_COLUMNS = ", ".join([*BoardEntry._fields[:-2], *Feats._fields])
ENTRY_COLUMNS = ", ".join([*BoardEntry._fields[:-2], *Skill._fields, *Feats._fields])
