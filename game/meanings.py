"""Everything that the text of a draw, a meld or a lay-off could mean, the likeliest first."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from game.cards import JOKER, Card
from game.errors import Misreading, UnreadableMove
from game.holding import could_mean
from game.legal import Situation
from game.melds import MIN_MELD, as_runs, largest_set
from game.moves import Draw, LayOff, Move, NewMeld, Several, Take, TakeDownTo, Worded
from game.phrases import spades_as_plurals, without_articles
from game.spelling import MAX_TEXT, read_card, read_cards, tidy
from game.targets import Grouping, groupings, read_number

T = TypeVar("T")
HowMany = Callable[[Card], int]
"""The number of cards that a plural stands for."""

_ASIDES = re.compile(r"\b(?:draw|take|from|off?|the|please)\b|[.!]", re.IGNORECASE)
_STOCK = re.compile(
    r"(?:(?:top|a|one|1|new) ?)?(?:card ?)?(?:stock ?(?:pile)?|deck|pack)|(?:a )?card|"
)
_TOP = re.compile(r"(?:(?:top|last|a(?= card )) ?)?(?:card ?)?(?:discards? ?)?(?:pile)?|top one")
_COUNT = re.compile(r"(top )?(\w+?)( ?cards?)?(?: (?:discard )?pile)?")
_AROUND_A_CARD = re.compile(
    r"^(?:(?:draw|take|dig|pile|down|to|for)\s+)+|\s+from\s+(?:the\s+)?(?:discard\s+)?pile$",
    re.IGNORECASE,
)
_BETWEEN_MELDS = re.compile(r"[,;/|+&\n]|\b(?:and|then)\b", re.IGNORECASE)


def in_position(move: Worded, now: Situation) -> list[Move]:
    def held(card: Card) -> list[Card]:
        return [each for each in now.hand if could_mean(card, each)]

    def in_a_set(card: Card) -> int:
        if card.is_joker:
            return len(held(card)) or 1
        typed = read_cards(move.text)
        spare = [*(Counter(held(card)) - Counter(typed)).elements()]
        usable = len(set(spare) if now.rules.set_suits == "distinct" else spare)
        return max(min(usable, largest_set(now.rules)), 1 if JOKER in typed else MIN_MELD)

    if move.verb == "draw":
        return draws(move.text)
    if move.verb == "meld":
        return new_melds(move.text, in_a_set)
    return layoffs(move.text, lambda card: len(held(card)) or 1)


def draws(text: str) -> list[Move]:
    if len(text) > MAX_TEXT:
        raise UnreadableMove(Misreading.TOO_LONG)
    text = tidy(text).lower()
    words = " ".join(_ASIDES.sub(" ", text).split())
    if _STOCK.fullmatch(words) and (words or text in ("", "draw")):
        return [Draw()]
    if words and _TOP.fullmatch(words):
        return [Take(1)]
    if words in ("one card", "1 card") and not text.startswith("take "):
        return [Draw(), Take(1)]
    counts: list[Move] = []
    if (count := _COUNT.fullmatch(words)) and not re.search(rf"\bthe {count[2]}\b(?! card)", text):
        with suppress(UnreadableMove):
            counts = [Take(read_number(count[2]))]
        is_a_take = text.startswith("take ")
        if counts and (count[1] or count[3] or (is_a_take and count[2].isdigit())):
            return counts
        if is_a_take and count[2] != "one":  # `take six` names a card
            counts = []
    try:
        return [TakeDownTo(read_card(_AROUND_A_CARD.sub("", text))), *counts]
    except UnreadableMove:
        if counts:
            return counts
        raise


def new_melds(text: str, how_many: HowMany) -> list[Move]:
    too_few = len(read_cards(text)) < MIN_MELD
    texts = [text, without_articles(text), *([spades_as_plurals(text)] if too_few else [])]
    return _readable(texts, lambda each: _melds(each, how_many))


def layoffs(text: str, how_many: HowMany) -> list[Move]:
    ways = [way for each in (text, without_articles(text)) for way in _in_order(groupings(each))]
    return _readable(ways, lambda way: _layoffs(way, how_many))


def _melds(text: str, how_many: HowMany) -> Move:
    """Commas part melds, unless they only part the cards of one."""
    whole = read_cards(text, how_many)
    with suppress(UnreadableMove):
        parts = [part for part in _BETWEEN_MELDS.split(text) if part.strip()]
        groups = [read_cards(part, how_many) for part in parts]
        if len(groups) > 1 and min(map(len, groups)) >= MIN_MELD and not as_runs(whole):
            return Several(tuple(map(NewMeld, groups)))
    return NewMeld(whole)


def _layoffs(way: Grouping, how_many: HowMany) -> Move:
    plays = tuple(LayOff(read_cards(cards, how_many), meld) for cards, meld in way)
    return Several(plays) if len(plays) > 1 else plays[0]


def _in_order(ways: list[Grouping]) -> list[Grouping]:
    """`Kc 2` names a meld sooner than a card, and `Kc 1` only a meld, but `2 3` is two cards."""
    cards, meld = ways[0][-1]
    if len(ways) == 1 or meld is None:
        return ways
    if meld == 1:
        return ways[:1]
    last = read_cards(cards)[-1]
    is_bare = not re.search(r"to\s*\d+$", ways[1][-1][0], re.IGNORECASE)
    return (
        ways[::-1] if is_bare and not last.suit and abs(last.rank - meld) <= 1 < last.rank else ways
    )


def _readable(sources: Iterable[T], read: Callable[[T], Move]) -> list[Move]:
    """The moves of those that can be read. If none can, the first one's fault."""
    moves: list[Move] = []
    faults: list[UnreadableMove] = []
    for source in sources:
        try:
            moves.append(read(source))
        except UnreadableMove as fault:
            faults.append(fault.detached())
    if not moves:
        raise faults[0]
    return list(dict.fromkeys(moves))
