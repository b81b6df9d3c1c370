"""What a typed day can mean."""

from __future__ import annotations

from contextlib import suppress
from datetime import date, datetime, timedelta

from dateutil import parser

from bot.times.faults import BadTime, TimeFault

Occasions = list[date]
"""One meaning of a day: the first of these dates on which the time has not yet passed."""

_WEEK = timedelta(weeks=1)
_DAYS_AHEAD = {"": (0, 1), "today": (0,), "tonight": (-1, 0), "tomorrow": (1,)}
_NAMES = parser.parserinfo()

_MONTH = "(?:{})".format("|".join(name.lower() for names in _NAMES.MONTHS for name in names))
_NUMBER = r"(?:0?[1-9]|[12]\d|3[01])"
_ORDINAL = rf"{_NUMBER}(?:st|nd|rd|th)?"
YEAR = r"[12]\d{3}"
# dateutil makes a date of almost anything, such as 2032 of `Jan 32`, so it gets only these shapes.
DATE = "|".join(
    (
        "today|tonight|tomorrow",
        rf"{YEAR}[-/.]{_NUMBER}[-/.]{_NUMBER}",
        rf"{_NUMBER}/{_NUMBER}(?:/{YEAR}|/\d\d)?",
        rf"{_NUMBER}\.{_NUMBER}\.(?:{YEAR}|\d\d)?",
        rf"(?<!at ){_ORDINAL} ?(?:of )?{_MONTH}(?: {YEAR})?",
        rf"{_MONTH} ?{_ORDINAL}(?: {YEAR})?",
    )
)
WEEKDAY = "(?:this |next )?(?:tues|thurs?|{})".format(
    "|".join(name.lower() for names in _NAMES.WEEKDAYS for name in names)
)


def days_meant(typed_date: str, typed_weekday: str, today: date) -> list[Occasions]:
    """Either text may be empty. Beside a date, a weekday is only a check on it."""
    which, _, name = typed_weekday.rpartition(" ")
    weekday = _NAMES.weekday(name[:3])
    if weekday is None:
        return _dates(typed_date, today)
    if not typed_date:
        coming = today + timedelta(days=(weekday - today.weekday()) % 7)
        return _next(coming, today) if which == "next" else [[coming, coming + _WEEK]]
    dates = [day for occasions in _dates(typed_date, today) for day in occasions]
    if agreeing := [[day] for day in dates if day.weekday() == weekday]:
        return agreeing
    raise BadTime(TimeFault.WRONG_WEEKDAY)


def _next(coming: date, today: date) -> list[Occasions]:
    """While this week's Friday is still to come, some call it next Friday and some skip it."""
    if coming == today:
        return [[today + _WEEK]]
    # A week starts on Monday or on Sunday, depending on who is asked.
    this_week = coming.weekday() > today.weekday() or today.isoweekday() == 7
    return [[coming], [coming + _WEEK]] if this_week else [[coming]]


def _dates(typed: str, today: date) -> list[Occasions]:
    if typed in _DAYS_AHEAD:
        return [[today + timedelta(days=days) for days in _DAYS_AHEAD[typed]]]
    if dates := [day for order in _orders(typed) if (day := _nearest(typed, order, today))]:
        return [[day] for day in dates]
    raise BadTime(TimeFault.UNREADABLE)


def _orders(typed: str) -> tuple[bool, ...]:
    """Whether the day may come before the month. Only slashes are written both ways."""
    if typed[:4].isdigit():
        return (False,)
    return (True, False) if "/" in typed else (True,)


def _nearest(typed: str, day_first: bool, today: date) -> date | None:
    """A missing year is the nearest, so that yesterday's date is past rather than far off."""
    slashed = typed.rstrip(".").replace(".", "/")  # dateutil takes `8.1` for a fraction
    dates = []
    for year in (today.year - 1, today.year, today.year + 1):
        with suppress(ValueError):
            default = datetime(year, 1, 1)  # noqa: DTZ001 (only its year is used)
            dates.append(parser.parse(slashed, default=default, dayfirst=day_first).date())
    return min(dates, key=lambda day: abs(day - today), default=None)
