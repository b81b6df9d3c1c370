"""Every way to give the words of a text their roles, up to a limit."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bot.text.typed.terms import Role, Term, TermRow, Verb, shape_of
from bot.text.typed.vocabulary import Vocabulary, folded
from game.cards import ACE, KING, Cards
from game.errors import UnreadableMove
from game.hurry import expect_work
from game.spelling import read_cards

MOST_WAYS = 64
WORD = re.compile(
    r":\w+:|->|\.\.|[-=,;/|+&\n#@→]|[^-=,;/|+&#@→\s.:'’‘ʼ\"“”„«»`()\[\]!¡]+(?:['’‘ʼ](?:s\b)?)?",
    re.IGNORECASE,
)
_DIGITS = re.compile("[0-9]+")
_LONGEST_PIECE = 20
_WAYS_A_STEP = 8

# These patterns are of `Role`s, with ^ and $ as plain marks for the two ends.
_FAULTS = (
    r"[^rpf,-][f,-]*< | ,[f-]*<[^$] | >-?[^-rp] | >--",  # a suit with no rank
    r">-?[rp][f,-]*<",  # a rank with two suits
    r"[rn]pf*< | of*r[f-]*<",  # a suit for a number
    r"[f&][,&$] | [^of]f+o",  # a little word before nothing
    r"nf*[^frpjJ] | af*[^frj] | [na]f*rf*[^f,&ojJ1$]",  # a count of no one rank
    r"[^rp<t]t | tf*[,&<$]",  # a range with one end
    r"[\^,&]o | of*[^for1?]",  # a lay-off with no cards, or no meld
)
_NONSENSE = re.compile("|".join(_FAULTS), re.VERBOSE)
_NONSENSE_IN_A_WORD = re.compile(r"[^r]<|>[^r]|>.*<|\^j*r.*>")
"""In one word, suits are all after their ranks or all before them."""
_LOOKED_BACK = 8
_IN_A_WORD = (Role.RANK, Role.SUIT_AFTER, Role.SUIT_BEFORE, Role.JOKER)
_FOR_DRAWS = (Role.TAKE, Role.TOP, Role.CARD, Role.SOURCE)
_IN_A_DRAW = {Role.TO: Role.FILLER, Role.ALL: Role.FILLER, Role.COUNT: Role.NUMBER}


class Parses(NamedTuple):
    ways: list[TermRow]
    """Only those with something foreign in them."""
    has_foreign_words: bool
    is_complete: bool


def parse(text: str, vocabulary: Vocabulary, verb: Verb) -> Parses:
    parser = _Parser(vocabulary, verb)
    words = [parser.ways_to_read(word) for word in WORD.findall(text)]
    ways: list[TermRow] = [()]
    for meanings in words:
        expect_work(1 + len(ways) * len(meanings) // _WAYS_A_STEP)
        ways = parser.at_most(
            way + meaning
            for way in ways
            for meaning in meanings
            if not _NONSENSE.search(_ending(way) + shape_of(meaning))
        )
    return Parses(
        [way for way in ways if _is_foreign(way) and not _NONSENSE.search(f"^{shape_of(way)}$")],
        any(all(map(_is_foreign, meanings)) for meanings in words),
        parser.is_complete,
    )


@lru_cache(maxsize=1024)
def cards_in(english: str) -> Cards:
    try:
        return read_cards(english)
    except UnreadableMove:
        return ()


class _Parser:
    def __init__(self, vocabulary: Vocabulary, verb: Verb) -> None:
        self._vocabulary, self._verb = vocabulary, verb
        self.is_complete = True

    def at_most(self, ways: Iterable[TermRow]) -> list[TermRow]:
        kept = [*islice(ways, MOST_WAYS + 1)]
        self.is_complete &= len(kept) <= MOST_WAYS
        return kept[:MOST_WAYS]

    def ways_to_read(self, typed: str) -> list[TermRow]:
        word = folded(typed)
        ways: list[TermRow] = [*dict.fromkeys((term,) for term in self._meanings(word))]
        could_be_english = word == typed.lower()
        # `as` may also be the ace of spades, but `ás` is not, nor is a plural that ends in s.
        if word not in self._vocabulary or (could_be_english and len(word) == len("as")):
            ways += self._in_pieces(word)
        if not could_be_english:
            ways = [tuple(term._replace(is_foreign=True) for term in way) for way in ways]
        return ways or [(Term(Role.UNKNOWN, typed),)]

    def _meanings(self, word: str) -> Iterator[Term]:
        if _DIGITS.fullmatch(word):
            yield Term(Role.RANK, word)
            if word in ("2", "3", "4") and self._verb != "draw":
                yield Term(Role.COUNT, word)
        for term in self._vocabulary.get(word, ()):
            if self._verb == "draw" and term.role in _IN_A_DRAW:
                yield term._replace(role=_IN_A_DRAW[term.role])
            elif self._has_a_use(term.role):
                yield term

    def _has_a_use(self, role: Role) -> bool:
        if role is Role.ON:
            return self._verb in ("layoff", "swap")
        return self._verb == "draw" or role not in _FOR_DRAWS

    def _in_pieces(self, word: str) -> list[TermRow]:
        """Ranks and suits with no space between them."""
        up_to: list[list[TermRow]] = [[()]]
        for end in range(1, len(word) + 1):
            longer = [
                (*way, term)
                for start in range(max(end - _LONGEST_PIECE, 0), end)
                if up_to[start] and not (_splits_digits(word, start) or _splits_digits(word, end))
                for term in self._meanings(word[start:end])
                if term.role in _IN_A_WORD
                for way in up_to[start]
            ]
            expect_work(len(longer) // 2)
            up_to.append(self.at_most(filter(_may_begin_a_word, longer)))
        return [way for way in up_to[-1] if len(way) > 1 and way[-1].role is not Role.SUIT_BEFORE]


def _ending(way: TermRow) -> str:
    return ("^" if len(way) < _LOOKED_BACK else "") + shape_of(way[-_LOOKED_BACK:])


def _is_foreign(way: TermRow) -> bool:
    return any(term.is_foreign for term in way)


def _splits_digits(word: str, place: int) -> bool:
    """The engine reads digits, since it knows that 12 is not two cards."""
    return 0 < place < len(word) and word[place - 1 : place + 1].isdigit()


def _may_begin_a_word(way: TermRow) -> bool:
    """Ranks touch only in a set or a run, so that `5d` is not also a five and a queen."""
    if shape_of(way[-2:]) == Role.RANK * 2:
        left, right = (cards_in(term.english) for term in way[-2:])
        return bool(left and right) and abs(left[-1].rank - right[0].rank) in (0, 1, KING - ACE)
    return not _NONSENSE_IN_A_WORD.search(f"^{shape_of(way)}")
