"""The stretches of time that have a board. Their keys are stored, and never shown."""

from __future__ import annotations

from datetime import UTC, datetime

ALL_TIME = "all"
_SEASON, _MONTH = "season ", "month "


def season_period(number: int) -> str:
    return f"{_SEASON}{number}"


def month_period(moment: datetime) -> str:
    """In the moment's own time zone."""
    return f"{_MONTH}{moment:%Y-%m}"


def periods_of(season: int, finished_at: float, utc_offset: int) -> tuple[str, ...]:
    """Those in which a game counts."""
    on_the_wall = datetime.fromtimestamp(finished_at + utc_offset, UTC)
    return ALL_TIME, season_period(season), month_period(on_the_wall)


def season_in(period: str) -> str | None:
    """Its number, if the period is a season."""
    return period.removeprefix(_SEASON) if period.startswith(_SEASON) else None


def month_in(period: str) -> str | None:
    """Such as `2030-05`, if the period is a month."""
    return period.removeprefix(_MONTH) if period.startswith(_MONTH) else None
