"""The daily deal: one hand that everyone on a server plays, and the day that it belongs to."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from domain.outcome import Outcome

PERSON, COMPUTER = 0, 1
"""Their seats."""
ONE_DAY = timedelta(days=1)
GRACE = timedelta(hours=1)
"""For finishing a hand that was begun before midnight."""


@dataclass(frozen=True, slots=True)
class DailyDeal:
    id: int
    guild_id: int
    day: date
    ends_at: datetime
    """Nobody begins it after this."""
    seed: int = field(repr=False)


def next_day(now: datetime, zone: tzinfo, last: date | None) -> tuple[date, datetime]:
    """The day of a new deal, and its end. No change of zone brings back a day that has ended."""
    day = now.astimezone(zone).date()
    if last and day <= last:
        day = last + ONE_DAY
    return day, datetime.combine(day + ONE_DAY, time(), zone).astimezone(UTC)


def margin_of(outcome: Outcome) -> int | None:
    """A hand that was not played out has none."""
    return None if outcome.cut_short else outcome.of(PERSON).score - outcome.of(COMPUTER).score


def streak(finished: Collection[date], day: date) -> int:
    """How many days in a row, up to this one, a hand was played out."""
    length = 0
    while day - length * ONE_DAY in finished:
        length += 1
    return length
