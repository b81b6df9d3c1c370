"""What a typed word can stand for."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal, NamedTuple

Verb = Literal["draw", "meld", "layoff", "swap", "discard"]


class Role(StrEnum):
    """One character each, so that a pattern can judge a row of them."""

    RANK = "r"
    PLURAL = "p"
    SUIT_AFTER = "<"
    SUIT_BEFORE = ">"
    JOKER = "j"
    JOKERS = "J"
    NUMBER = "1"
    """One that takes no suit, or "one heart" would be the ace."""
    COUNT = "n"
    ALL = "a"
    FILLER = "f"
    AND = "&"
    COMMA = ","
    DASH = "-"
    EQUALS = "="
    TO = "t"
    ON = "o"
    TAKE = "T"
    TOP = "U"
    CARD = "C"
    SOURCE = "S"
    UNKNOWN = "?"
    """It is passed on as typed, for the engine to read or to name in its refusal."""


class Term(NamedTuple):
    role: Role
    english: str
    """A plural has its singular here, and a suit one character for each suit that it could be."""
    is_foreign: bool = False


TermRow = tuple[Term, ...]


def shape_of(terms: TermRow) -> str:
    return "".join(term.role for term in terms)
