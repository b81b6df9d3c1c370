"""Reading when something is to start. Text that can mean several moments gives them all."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil.parser import isoparse
from dateutil.tz import datetime_exists

from bot.times.days import YEAR, Occasions, days_meant
from bot.times.delays import delay_in_seconds
from bot.times.faults import BadTime, TimeFault
from bot.times.hours import TIME_OF_DAY, at_night, times_meant
from bot.times.offsets import zones_meant
from bot.times.parts import parts_of, tidied

SOONEST = timedelta(minutes=1)
FURTHEST = timedelta(days=90)
MOST_READINGS = 5
_LONGEST_TEXT = 200
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

_TIMESTAMP = re.compile(r"<t:(-?\d+)(?::[tdfrs])?>")
_ISO_TIME = r"\d\d:?\d\d(?::?\d\d(?:\.\d+)?)?"
# Only offsets that a place has, since `20:00-22:00` is a span of time.
_ISO_OFFSET = r"(?:z|(?:[+-](?:0\d|1[0-2])|\+1[34])(?::?\d\d)?)"
# Without a T or an offset, `2027-01-08 10:00` may be by someone who means the evening.
_ISO = re.compile(rf"{YEAR}-?\d\d-?\d\d(?:t{_ISO_TIME}{_ISO_OFFSET}?| {_ISO_TIME}{_ISO_OFFSET})")
# `20h` is also how much of Europe writes 20:00, but nobody who types `2h` means the dead of night.
_FEW_HOURS = re.compile("[1-5]h")


class StartReading(NamedTuple):
    moment: datetime
    """In UTC."""
    zone: str | None
    """The IANA key, if the text named a place, or UTC for an offset. A repeat goes by it."""
    label: str
    """Tells readings apart in any language, like `2027-03-04 20:00 UTC+01:00`."""
    assumed_zone: bool
    """The text had a wall-clock time and no zone."""


class _Candidate(NamedTuple):
    """A meaning that may yet prove past, too far off, or skipped by the clocks."""

    local: datetime
    place: str | None = None
    assumed_zone: bool = False


def read_start(text: str, now: datetime, zone: tzinfo) -> list[StartReading]:
    """Each moment that the text can mean, soonest first. It may read the disk, so use a thread.

    `zone` is for text that names none. No text raises anything but `BadTime`.
    """
    if len(text) > _LONGEST_TEXT:
        raise BadTime(TimeFault.UNREADABLE)
    now = now.astimezone(UTC)  # Within any other zone, arithmetic overlooks a change of clocks.
    candidates = list(_candidates(tidied(text), now, zone))
    by_minute: dict[datetime, StartReading] = {}
    for candidate in candidates:
        if not _fault(candidate.local, now):
            reading = _reading(candidate)
            by_minute.setdefault(reading.moment.replace(second=0, microsecond=0), reading)
    if not by_minute:
        nearest = min((each.local for each in candidates), key=lambda local: abs(local - now))
        raise BadTime(_fault(nearest, now) or TimeFault.UNREADABLE)
    if len(by_minute) > MOST_READINGS:
        raise BadTime(TimeFault.TOO_VAGUE)
    return [by_minute[minute] for minute in sorted(by_minute)]


def _fault(local: datetime, now: datetime) -> TimeFault | None:
    if local - now < SOONEST:
        return TimeFault.PAST
    if local - now > FURTHEST:
        return TimeFault.TOO_FAR
    return None if datetime_exists(local) else TimeFault.SKIPPED_BY_THE_CLOCKS


def _reading(candidate: _Candidate) -> StartReading:
    local = candidate.local
    label = f"{local:%Y-%m-%d %H:%M} {timezone(local.utcoffset() or timedelta(0))}"
    return StartReading(local.astimezone(UTC), candidate.place, label, candidate.assumed_zone)


def _candidates(text: str, now: datetime, zone: tzinfo) -> Iterator[_Candidate]:
    """At least one."""
    if stamp := _TIMESTAMP.fullmatch(text):
        yield _after(_EPOCH, int(stamp[1]), zone)
    elif _ISO.fullmatch(text):
        yield from _iso(text, zone)
    elif (delay := delay_in_seconds(text)) is not None:
        yield _after(now, delay, zone)
        if re.fullmatch(TIME_OF_DAY, text) and not _FEW_HOURS.match(text):
            yield from _on_the_wall(text, now, zone)
    else:
        yield from _on_the_wall(text, now, zone)


def _after(start: datetime, seconds: int, zone: tzinfo) -> _Candidate:
    try:
        return _Candidate((start + timedelta(seconds=seconds)).astimezone(zone))
    except OverflowError:
        raise BadTime(TimeFault.PAST if seconds < 0 else TimeFault.TOO_FAR) from None


def _iso(text: str, zone: tzinfo) -> list[_Candidate]:
    try:
        parsed = isoparse(text.upper())
    except ValueError:
        raise BadTime(TimeFault.UNREADABLE) from None
    if parsed.tzinfo:
        return [_Candidate(parsed, "UTC")]
    return [_Candidate(local, assumed_zone=True) for local in _both_folds(parsed, zone)]


def _on_the_wall(text: str, now: datetime, default: tzinfo) -> Iterator[_Candidate]:
    parts = parts_of(text)
    zones = zones_meant(parts.zone) if parts.zone else [default]
    if not zones:
        # Stray words are blamed on the zone only where one would stand.
        like_a_zone = parts.time and text.endswith(parts.zone) and re.match("[a-z+]", parts.zone)
        raise BadTime(TimeFault.UNKNOWN_ZONE if like_a_zone else TimeFault.UNREADABLE)
    if not parts.time:
        has_day = parts.date or parts.weekday
        raise BadTime(TimeFault.NO_TIME_OF_DAY if has_day else TimeFault.UNREADABLE)
    times = times_meant(parts.time)
    if parts.date == "tonight" and not (times := at_night(times)):
        raise BadTime(TimeFault.UNREADABLE)
    for zone in zones:
        named = zone.key if isinstance(zone, ZoneInfo) else "UTC"
        place = named if parts.zone else None
        days = days_meant(parts.date, parts.weekday, now.astimezone(zone).date())
        for occasions, time_of_day in product(days, times):
            for local in _first_ahead(occasions, time_of_day, zone, now):
                yield _Candidate(local, place, assumed_zone=not parts.zone)


def _first_ahead(
    occasions: Occasions, time_of_day: timedelta, zone: tzinfo, now: datetime
) -> list[datetime]:
    """Or the last, if all have passed."""
    each = [_both_folds(datetime.combine(day, time()) + time_of_day, zone) for day in occasions]
    return next((folds for folds in each if any(local >= now for local in folds)), each[-1])


def _both_folds(wall: datetime, zone: tzinfo) -> list[datetime]:
    """They are the same moment, except in the hour that repeats when the clocks go back."""
    return [wall.replace(tzinfo=zone, fold=fold) for fold in (0, 1)]
