"""One person's part in a game, and the standing that such parts add up to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.ai import Level
from game.review import Feats
from storage.skill import Skill

SETTLED_GAMES = 5
"""A rating or a win rate that rests on fewer is provisional."""
_BELOW_ANY_HAND = -10_000


class Part(NamedTuple):
    """A row of `placings`."""

    seat: int
    user_id: int | None
    name: str
    place: int
    score: int
    side: int
    level: Level | None
    forfeited: bool
    feats: Feats

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> Part:
        plain = len(cls._fields) - 1
        return cls._make([*row[:plain], Feats(*row[plain:])])

    @property
    def row(self) -> tuple[object, ...]:
        return (*self[:-1], *self.feats)


class Standing(NamedTuple):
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
    def from_row(cls, row: Sequence[Any]) -> Standing:
        plain = len(cls._fields) - 2
        mu, sigma, *feats = row[plain:]
        return cls._make([*row[:plain], Skill(mu, sigma), Feats(*feats)])

    @property
    def row(self) -> tuple[object, ...]:
        """With the columns that the leaderboard sorts by."""
        # One win out of one must not outrank a long record.
        rate_order = self.wins / self.games - 2 * self.is_provisional
        hand_order = _BELOW_ANY_HAND if self.feats.best_hand is None else self.feats.best_hand
        return (*self[:-2], *self.skill, *self.feats, self.skill.rating, rate_order, hand_order)

    @property
    def is_provisional(self) -> bool:
        return self.games < SETTLED_GAMES

    def after(self, part: Part, skill: Skill) -> Standing:
        won = part.place == 1
        streak = max(self.streak, 0) + 1 if won else min(self.streak, 0) - 1
        return Standing(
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


PART_COLUMNS = ", ".join([*Part._fields[:-1], *Feats._fields])
STANDING_COLUMNS = ", ".join([*Standing._fields[:-2], *Skill._fields, *Feats._fields])
