"""Putting text together, and keeping people's own text from being read as anything but text."""

from __future__ import annotations

import re
import unicodedata

from game.characters import CONTROLS, DIRECTION_MARKS

LONGEST_NAME, SHORT_NAME = 32, 16
_MARKUP = re.compile(r"[\\*_~`|>\[\]]|^[-#+]|(?<=\d)\.(?!\S)")
_OPENERS = re.compile(r"[@<:/]")
_LAST_NUMBER = re.compile(r"(?<=\S) ([0-9]{1,5})$")
_WITHOUT_UNSAFE = str.maketrans(CONTROLS, " " * len(CONTROLS), DIRECTION_MARKS)


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def split_number(name: str, digits: int = 5) -> tuple[str, str]:
    """`Sam 2` as `Sam` and ` 2`. The number tells namesakes apart, so clipping must spare it."""
    found = _LAST_NUMBER.search(name)
    return (name[: found.start()], found[0]) if found and len(found[1]) <= digits else (name, "")


def tidy(text: str, limit: int = LONGEST_NAME) -> str:
    """Someone's own text on one line, without controls or direction marks: for a file."""
    stem, number = split_number(" ".join(text.translate(_WITHOUT_UNSAFE).split()))
    return clip(stem, limit - len(number)) + number or "?"


def one_line(text: str, limit: int = LONGEST_NAME) -> str:
    """Someone's own text, for a place where Discord reads no markup: a label or a description."""
    return _isolated(tidy(text, limit))


def plain(text: str, limit: int = LONGEST_NAME) -> str:
    """Someone's own text, made inert: no formatting, mention, timestamp, emoji code or link."""
    escaped = _MARKUP.sub(lambda match: "\\" + match[0], tidy(text, limit))
    return _isolated(_OPENERS.sub(lambda match: match[0] + "\u200b", escaped))


def as_a_cell(cell: str) -> str:
    """A spreadsheet would run `=1+1`, round a long id, and read `May 5` or `TRUE` as a value.

    Where it splits columns at semicolons, a formula could also begin after one.
    """
    folded = unicodedata.normalize("NFKC", cell)
    is_word = folded[:1].isalpha() and not any(map(str.isdigit, folded))
    keeps = not cell or (is_word and folded.upper() not in ("TRUE", "FALSE"))
    return ("" if keeps else "'") + cell.replace(";", ";'")


def _isolated(text: str) -> str:
    """Right-to-left letters would otherwise pull a number beside them to their other side."""
    if text.isascii() or {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\u2068{text}\u2069"


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def sentences(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def dotted(*facts: str | None) -> str:
    """Facts that each stand alone, on one line."""
    return " · ".join(filter(None, facts))


def signed(points: int) -> str:
    return f"{points:+}"


def bold(text: str) -> str:
    return f"**{text}**"


def small(line: str) -> str:
    return f"-# {line}"


def heading(title: str, level: int = 2) -> str:
    return f"{'#' * level} {title}"
