"""Putting text together, and keeping people's own text from being read as anything but text."""

from __future__ import annotations

import re

from game.characters import CONTROLS, DIRECTION_MARKS

LONGEST_NAME = 32
_MARKUP = re.compile(r"[\\*_~`|>\[\]]|^[-#+]|(?<=^\d)\.")
_OPENERS = re.compile(r"[@<:/]")
_WITHOUT_UNSAFE = str.maketrans(CONTROLS, " " * len(CONTROLS), DIRECTION_MARKS)


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def one_line(text: str, limit: int = LONGEST_NAME) -> str:
    """Someone's own text, for a place where Discord reads no markup: a label or a description."""
    return clip(" ".join(text.translate(_WITHOUT_UNSAFE).split()), limit) or "?"


def plain(text: str, limit: int = LONGEST_NAME) -> str:
    """Someone's own text, made inert: no formatting, mention, timestamp, emoji code or link."""
    escaped = _MARKUP.sub(lambda match: "\\" + match[0], one_line(text, limit))
    return _OPENERS.sub(lambda match: match[0] + "\u200b", escaped)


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
