"""The one or two characters that stand for a player: what someone would guess from the name."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from bot.text.markup import split_number
from bot.text.namesakes import likeness

_ALPHABETS = (range(0x250), range(0x386, 0x3CF), range(0x400, 0x530), range(0x1E00, 0x1F00))
"""Latin, Greek and Cyrillic, which the pictures' typeface has."""


def tags_for(names: Sequence[str]) -> list[str]:
    """The initial, or a spare letter for a name with none. Shared initials get a second sign."""
    spelt = [_letters(name) for name in names]
    initials = [letters[:1].upper()[:1] for letters in spelt]
    used = {likeness(initial) for initial in initials}
    spare = (letter for letter in ascii_uppercase if letter not in used)
    tags = [initial or next(spare) for initial in initials]
    for shared in used - {""}:
        seats = [seat for seat, initial in enumerate(initials) if likeness(initial) == shared]
        if len(seats) > 1:
            signs = _second_signs([names[seat] for seat in seats])
            for seat, sign in zip(seats, signs, strict=True):
                tags[seat] += sign
    return tags


def _letters(name: str) -> str:
    """Those that a tag can hold. Latin ones lose their accents, for which a card has no room."""
    letters = ""
    for char in unicodedata.normalize("NFKC", name):
        if char.isalpha() and any(ord(char) in alphabet for alphabet in _ALPHABETS):
            bare = unicodedata.normalize("NFD", char)[0]
            letters += bare if bare.isascii() else char
    return letters


def _second_signs(names: Sequence[str]) -> list[str]:
    """Those with a number choose first, so that nobody else takes it."""
    signs: dict[int, str] = {}
    for index in sorted(range(len(names)), key=lambda index: not _split_digit(names[index])[1]):
        taken = {likeness(sign) for sign in signs.values()}
        guesses = _guesses(names[index], [*names[:index], *names[index + 1 :]])
        signs[index] = next(sign for sign in guesses if likeness(sign) not in taken)
    return [signs[index] for index in range(len(names))]


def _guesses(name: str, others: Sequence[str]) -> Iterator[str]:
    """Best first: its number, a letter where it differs from the others, any letter, a digit."""
    stem, number = _split_digit(name)
    if number:
        yield number.strip()
    elif any(_split_digit(other)[0] == stem for other in others):
        yield "1"  # the first computer of a level has no number in its name
    letters, rivals = _letters(name), [_letters(other).lower() for other in others]
    for place, letter in enumerate(letters[1:], start=1):
        if all(rival[place : place + 1] != letter.lower() for rival in rivals):
            yield letter
    yield from letters[1:]
    yield from "123456789"


def _split_digit(name: str) -> tuple[str, str]:
    """A tag has room for no longer number."""
    return split_number(name, digits=1)
