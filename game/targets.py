"""Which melds a text names, and which cards are for each: `8h on 1, Qh to 2`."""

from __future__ import annotations

import re

from game.errors import Misreading, UnreadableMove
from game.phrases import RANK_WORDS
from game.spelling import MAX_TEXT, read_cards, tidy

Grouping = list[tuple[str, int | None]]
"""Texts of cards, each with the meld that it is for."""

_NUMBER = re.compile(r"[0-9]{1,4}")
_NUMBER_WORDS = {"one": 1} | {word: rank for word, rank in RANK_WORDS.items() if 2 <= rank <= 10}
_NOUN = r"(?:meld|number|m)(?![a-z])"
_PLAINLY = re.compile(
    rf"(?:\b(?:on\s*to|on|into|in)(?:\s*{_NOUN}|(?![a-z]))|(?:->|→|@)(?:\s*{_NOUN})?"
    rf"|(?:\bto\s*)?(?:\b{_NOUN}|#))\s*#?([^\s,;.)]*)",
    re.IGNORECASE,
)
_PERHAPS = re.compile(r"(?:\bto\s*)?(?<![0-9])([0-9]{1,2})(?=[\s,;]|$)", re.IGNORECASE)
"""A number that could as well be a card, or the end of a range."""


def groupings(text: str) -> list[Grouping]:
    """The one or two ways to read the text. The last names a meld only in so many words."""
    if len(text) > MAX_TEXT:
        raise UnreadableMove(Misreading.TOO_LONG)
    text, start = tidy(text).rstrip(".!) "), 0
    plain: Grouping = []
    for mark in _PLAINLY.finditer(text):
        plain.append((text[start : mark.start()], read_number(mark[1])))
        start = mark.end()
    rest = text[start:]
    if plain and not rest.strip(",; "):
        return [plain]
    numbered = _by_bare_numbers(rest)
    return [*([plain + numbered] if numbered else []), [*plain, (rest, None)]]


def aimed_at(text: str, meld: int) -> str | None:
    """The text with all its cards bound for `meld`, or `None` if it names another."""
    for grouping in groupings(text):
        if all(named in (None, meld) for _, named in grouping):
            return " ".join(cards.strip() for cards, _ in grouping) + f" on {meld}"
    return None


def read_number(text: str) -> int:
    text = text.strip()
    if _NUMBER.fullmatch(text):
        return int(text)
    if text.lower() not in _NUMBER_WORDS:
        raise UnreadableMove(Misreading.NOT_A_NUMBER, text)
    return _NUMBER_WORDS[text.lower()]


def _by_bare_numbers(text: str) -> Grouping:
    """Empty unless the text ends in such a number."""
    marks = list(_PERHAPS.finditer(text))
    for tried in (marks, marks[-1:]):
        found: Grouping = []
        start = 0
        for mark in tried:
            if _is_cards(cards := text[start : mark.start()]):
                found.append((cards, int(mark[1])))
                start = mark.end()
        if start == len(text):
            return found
    return []


def _is_cards(text: str) -> bool:
    try:
        return bool(read_cards(text))
    except UnreadableMove:
        return False
