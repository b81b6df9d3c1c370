"""Reading a move from its text: `take 2`, `meld 5h 6h 7h`, `layoff 8h on 1`."""

from __future__ import annotations

import re
from functools import lru_cache

from game.errors import Misreading, UnreadableMove
from game.moves import Call, Discard, Draw, LayOff, Move, NewMeld, Pass, Swap, Take, TakeDownTo
from game.spelling import MAX_TEXT, read_card, read_cards, tidy

_VERB = re.compile(r"(lay[ -]?off|take down to|\S*)\s*(.*)", re.IGNORECASE | re.DOTALL)
_ON = re.compile(r"(.*?)\bon\s*(?:meld\s*)?#?(\S*)", re.IGNORECASE | re.DOTALL)
_NUMBER = re.compile(r"[0-9]{1,4}")
_LONGEST_MOVE = MAX_TEXT + len("take down to ")


def read_move(text: str) -> Move:
    """The move as written, which may be loose and need not be legal."""
    if len(text) > _LONGEST_MOVE:
        raise UnreadableMove(Misreading.TOO_LONG)
    return _read(text)


def read_layoff(text: str) -> LayOff:
    cards, meld = _split_on(text)
    return LayOff(read_cards(cards), meld)


def read_swap(text: str) -> Swap:
    card, meld = _split_on(text)
    return Swap(read_card(card), meld)


@lru_cache(maxsize=1 << 12)
def _read(text: str) -> Move:
    verb, rest = _VERB.findall(tidy(text))[0]
    match re.sub("[ -]", "", verb.lower()):
        case "draw" if not rest:
            return Draw()
        case "pass" if not rest:
            return Pass()
        case "take" if not rest or rest.isdigit():
            return Take(_number(rest))
        case "take" | "takedownto":
            return TakeDownTo(read_card(rest))
        case "meld":
            return NewMeld(read_cards(rest))
        case "layoff":
            return read_layoff(rest)
        case "swap":
            return read_swap(rest)
        case "discard":
            return Discard(read_card(rest))
        case "call":
            seat, meld = _split_on(rest)
            return Call(_number(seat), meld)
        case known:
            raise UnreadableMove(Misreading.NOT_A_MOVE, rest if known in ("draw", "pass") else verb)


def _split_on(text: str) -> tuple[str, int | None]:
    if len(text) > MAX_TEXT:
        raise UnreadableMove(Misreading.TOO_LONG)
    match = _ON.fullmatch(tidy(text).rstrip("."))
    return (match[1], _number(match[2])) if match else (text, None)


def _number(text: str) -> int:
    if not _NUMBER.fullmatch(text.strip()):
        raise UnreadableMove(Misreading.NOT_A_NUMBER, text.strip())
    return int(text)
