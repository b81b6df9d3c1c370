"""The English texts that something typed in another language could stand for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice, product
from typing import NamedTuple

from bot.text.typed.parsing import MOST_WAYS, cards_in, parse
from bot.text.typed.terms import Role, Term, TermRow, Verb, shape_of
from bot.text.typed.vocabulary import Vocabulary
from game.cards import Cards
from game.hurry import expect_work
from game.spelling import MAX_TEXT, tidy

_NUMBER_SIGN = re.compile(r"№|n\.?[°º]", re.IGNORECASE)

# These patterns are of `Role`s.
_TIES = re.compile(r"[f,-]+(?=<)|(?<=>)-")
"""What stands between a rank and its suit."""
_LED = re.compile(r">[rp](?:[-tfjJ=]|(?<=[-tf])p|r(?![<p])|[,&](?![^,&>]*<))*")
"""A suit, and the ranks after it that it reaches."""
_MEANS_MANY = re.compile(r"[na]f*[rj]|(?<![-t>])f*p(?![-t<])|J")
_SAID_ONCE = (Role.TO, Role.ON, Role.TAKE, Role.TOP)
_PLACE_IN_A_DRAW = {Role.TAKE: -2, Role.TOP: -1, Role.CARD: 1, Role.SOURCE: 2}


class Translation(NamedTuple):
    texts: list[str]
    """They need not be readable. The text as it stands is not among them."""
    has_foreign_words: bool = False
    is_complete: bool = True
    """False if there were too many ways to read it, and these are only the first."""


def translate(text: str, vocabulary: Vocabulary, verb: Verb, within: Cards | None) -> Translation:
    """A letter for several suits is only those in which its card is `within`, if there are any."""
    if not vocabulary or len(text) > MAX_TEXT:
        return Translation([])
    text = tidy(_NUMBER_SIGN.sub("#", text))
    if len(text) > MAX_TEXT:
        return Translation([])
    parses = parse(text, vocabulary, verb)
    ways = (each for way in parses.ways for each in _arranged(way, verb))
    texts = [*islice(chain.from_iterable(_written(way, within) for way in ways), MOST_WAYS + 1)]
    return Translation(
        [*dict.fromkeys(texts[:MOST_WAYS])],
        parses.has_foreign_words,
        parses.is_complete and len(texts) <= MOST_WAYS,
    )


def _arranged(way: TermRow, verb: Verb) -> Iterator[TermRow]:
    """With English plurals and word order, and each suit beside its rank."""
    ties = _places(_TIES, way)
    way = tuple(term for place, term in enumerate(way) if place not in ties)
    many = {found.end() - 1 for found in _MEANS_MANY.finditer(shape_of(way))}
    way = tuple(
        term._replace(english=f"{term.english}'s") if place in many else term
        for place, term in enumerate(way)
    )
    yield _as_a_draw(way) if verb == "draw" else way
    ends_in_a_number = shape_of(way).endswith(Role.RANK * 2) and way[-1].english.isdigit()
    if verb in ("layoff", "swap") and ends_in_a_number and len(way) - 1 in _places(_LED, way):
        yield (*way[:-1], Term(Role.ON, "on"), way[-1])


def _as_a_draw(way: TermRow) -> TermRow:
    """To the engine, `the 5` is a card, `take 5` and `5 cards` are counts, and `five` is either."""
    shape, terms = shape_of(way), []
    is_spelt = any(term.english.isalpha() for term in way if term.role is Role.RANK)
    for place, term in enumerate(way):
        following = shape[place + 1 :]
        if term.role is Role.FILLER:
            if re.match("C?r", following) and Role.TOP not in shape:
                terms.append(term._replace(english="the"))
        elif not (
            (term.role is Role.TAKE and is_spelt)
            or (term.role is Role.CARD and re.match("[r>]", following))
            or (term.role is Role.SOURCE and Role.SOURCE in following)  # "the stock of discards"
        ):
            terms.append(term)
    return tuple(sorted(terms, key=lambda term: _PLACE_IN_A_DRAW.get(term.role, 0)))


def _written(way: TermRow, within: Cards | None) -> Iterator[str]:
    """Once for each choice of suits."""
    shape = shape_of(way)
    owners = {found.start(): found.end() for found in re.finditer("[rp](?=<)", shape)}
    for found in _LED.finditer(shape):
        ranks = (place for place in range(*found.span()) if shape[place] in "rp")
        owners |= dict.fromkeys(ranks, found.start())
    suits = sorted(set(owners.values()))
    for chosen in _choices(way, suits, within):
        expect_work(1 + len(way) // 8)
        suit_at = dict(zip(suits, chosen, strict=True))
        words = [
            term._replace(english=_card(term.english, suit_at[owners[place]]))
            if place in owners
            else term
            for place, term in enumerate(way)
            if place not in suit_at and term.english
        ]
        yield " ".join(_without_repeats(words))


def _choices(way: TermRow, suits: list[int], within: Cards | None) -> Iterator[Sequence[str]]:
    """If a card is missing in every suit, then only enough for a refusal to name them all."""
    offered = [way[place].english for place in suits]
    present = [_suits_present(way, place, within) for place in suits]
    if all(present):
        return product(*present)
    return (
        [(found or every[turn:] or every)[0] for found, every in zip(present, offered, strict=True)]
        for turn in range(max(map(len, offered)))
    )


def _suits_present(way: TermRow, place: int, within: Cards | None) -> str:
    suits = way[place].english
    rank = place + (1 if way[place].role is Role.SUIT_BEFORE else -1)
    is_a_jokers = shape_of(way[: min(rank, place)]).endswith(Role.EQUALS)
    if within is None or len(suits) == 1 or is_a_jokers:
        return suits
    return "".join(
        suit for suit in suits if set(cards_in(f"{way[rank].english} {suit}")[-1:]) <= set(within)
    )


def _card(rank: str, suit: str) -> str:
    """The s of spades would make a word plural."""
    return f"{rank} {suit}" if suit.isalpha() and len(rank) > len("10") else rank + suit


def _without_repeats(terms: list[Term]) -> Iterator[str]:
    """Two words can make one preposition."""
    for (role, english), alike in groupby(terms, lambda term: (term.role, term.english)):
        yield from [english] * (1 if role in _SAID_ONCE else len([*alike]))


def _places(pattern: re.Pattern[str], way: TermRow) -> set[int]:
    return {place for found in pattern.finditer(shape_of(way)) for place in range(*found.span())}
