"""Splitting a typed time into its parts, with no word left over."""

from __future__ import annotations

import re
from typing import NamedTuple

from bot.times.days import DATE, WEEKDAY
from bot.times.faults import BadTime, TimeFault
from bot.times.hours import TIME_OF_DAY
from bot.times.offsets import OFFSET

_KNOWN = {"date": DATE, "weekday": WEEKDAY, "time": TIME_OF_DAY, "filler": "at|on|every|@"}
_ANY_KNOWN = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KNOWN.items())
# Any other word can only be part of a zone's name.
_PART = re.compile(rf"(?:{_ANY_KNOWN})(?![^ +])|(?P<zone>{OFFSET}(?!\S)|\S+)")


class TimeParts(NamedTuple):
    date: str = ""
    weekday: str = ""
    time: str = ""
    zone: str = ""


def tidied(text: str) -> str:
    """In lower case, with ASCII digits and dashes, and single spaces for brackets and commas."""
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text.casefold())
    text = re.sub("[−–‑]", "-", text)
    return re.sub(r"[\s,()]+", " ", text).strip()


def parts_of(text: str) -> TimeParts:
    """They may come in any order, but each only once."""
    parts: dict[str, str] = {}
    previous = None
    for found in _PART.finditer(text):
        kind = str(found.lastgroup)
        if kind == previous == "zone":
            parts[kind] += f" {found[0]}"
        elif kind in parts:
            raise BadTime(TimeFault.UNREADABLE)
        elif kind != "filler":
            parts[kind] = found[0]
        previous = kind
    return TimeParts(**parts)
