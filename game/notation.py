"""Reading a move from its text: `take 2`, `meld 5h 6h 7h`, `layoff 8h on 1`."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import lru_cache

from game.errors import Misreading, UnreadableMove
from game.meanings import draws, layoffs, new_melds
from game.moves import Call, Discard, LayOff, Move, Pass, PileCall, Swap, Take, TakeDownTo, Worded
from game.spelling import MAX_TEXT, read_card, read_cards, tidy
from game.targets import groupings, read_number

_VERB = re.compile(r"(lay[ -]?off|take down to|\S*)\s*(.*)", re.IGNORECASE | re.DOTALL)
_LONGEST_MOVE = MAX_TEXT + len("take down to ")


def read_move(text: str) -> Move:
    """The move as written, which may be loose and need not be legal."""
    if len(text) > _LONGEST_MOVE:
        raise UnreadableMove(Misreading.TOO_LONG)
    return _read(text)


def read_draw(text: str) -> Move:
    return _settled(Worded("draw", text), draws(text))


def read_melds(text: str) -> Move:
    """One new meld or several."""
    return _settled(
        Worded("meld", text), new_melds(text, lambda _: 1), new_melds(text, lambda _: 2)
    )


def read_layoffs(text: str) -> Move:
    """One lay-off or several."""
    return _settled(Worded("layoff", text), layoffs(text, lambda _: 1), layoffs(text, lambda _: 2))


def read_layoff(text: str) -> LayOff:
    """A single lay-off, whose meld is named only in so many words: `8h on 2`."""
    cards, meld = _one_group(text, -1)
    return LayOff(read_cards(cards), meld)


def read_swap(text: str) -> Swap:
    card, meld = _one_group(text, 0)
    with suppress(UnreadableMove):  # "a 7" and "hearts 7" are one card, and name no meld
        return Swap(read_card(text))
    return Swap(read_card(card), meld)


@lru_cache(maxsize=1 << 12)
def _read(text: str) -> Move:
    verb, rest = _VERB.findall(tidy(text))[0]
    match re.sub("[ -]", "", verb.lower()):
        case "draw":
            return read_draw(rest)
        case "pass" if not rest:
            return Pass()
        case "take" if not rest or rest.isdigit():
            return Take(read_number(rest))
        case "take":
            return read_draw(f"take {rest}")
        case "takedownto":
            return TakeDownTo(read_card(rest))
        case "meld":
            return read_melds(rest)
        case "layoff":
            return read_layoffs(rest)
        case "swap":
            return read_swap(rest)
        case "discard":
            return Discard(read_card(rest))
        case "call":
            return _call(rest)
        case known:
            raise UnreadableMove(Misreading.NOT_A_MOVE, rest if known == "pass" else verb)


def _call(text: str) -> Call | PileCall:
    seat, takes, count = text.lower().partition("take")
    if takes:
        return PileCall(read_number(seat), read_number(count))
    seat, meld = _one_group(text, -1)
    return Call(read_number(seat), meld)


def _settled(worded: Worded, *meanings: list[Move]) -> Move:
    """The plain move, if the text means only that, however many cards a plural stands for."""
    distinct = {move for each in meanings for move in each}
    return distinct.pop() if len(distinct) == 1 else worded


def _one_group(text: str, grouping: int) -> tuple[str, int | None]:
    first, *others = groupings(text)[grouping]
    if others:
        raise UnreadableMove(Misreading.NOT_ONE_CARD, text.strip())
    return first
