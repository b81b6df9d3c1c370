"""All that each word can stand for, to someone who has both English and their own language."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from bot.text.cards import SYMBOLS, card_name
from bot.text.catalogue import ENGLISH, Language, speaking
from bot.text.typed.terms import Role, Term, TermRow
from bot.text.typed.words import joker_words, other_words, rank_words, suit_words
from game.cards import JOKER, RANKS
from game.phrases import PLURALS, RANK_WORDS
from game.spelling import FILLERS, JOKER_SPELLINGS, RANGE_MARKS, RANK_SPELLINGS, SUIT_SPELLINGS

Vocabulary = Mapping[str, TermRow]
"""By `folded` word. It is empty for English, which the engine reads for itself."""

_NAMES = dict(zip(RANKS, RANK_WORDS, strict=False))
_ALIKE = str.maketrans("авекмнорсух’‘ʼ", "abekmhopcyx'''") | {ord("œ"): "oe"}
"""All but T, which is an ace in Cyrillic and a ten in Latin."""
_ENDINGS = re.compile(r"(.*)\((.*)\)")
_MARKS = {
    Role.COMMA: ",;/|+&\n",
    Role.DASH: ("-", ".."),
    Role.EQUALS: "=",
}


def folded(word: str) -> str:
    """Without case or accents, and with Latin letters for the Cyrillic ones that look like them."""
    letters = unicodedata.normalize("NFD", word.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char)).translate(_ALIKE)


@cache
def vocabulary_of(language: Language) -> Vocabulary:
    own = [*words_of(language)]
    if not own:
        return {}
    meanings: defaultdict[str, dict[object, Term]] = defaultdict(dict)
    for word, term in (*_english_words(), *own):
        _learn(meanings[folded(word)], term)
    return {word: _on_either_side(*terms.values()) for word, terms in meanings.items()}


def words_of(language: Language) -> Iterator[tuple[str, Term]]:
    """Each word that its catalogue lists, with its meaning."""
    with speaking(ENGLISH):
        untranslated = _entries()
    with speaking(language):
        entries = [entry for entry in _entries() if entry not in untranslated]
    for role, english, entry in entries:
        singulars, _, plurals = entry.partition(";")
        lists = {role: singulars, Role.JOKERS if role is Role.JOKER else Role.PLURAL: plurals}
        if role is Role.ALL:
            lists[Role.FILLER] = singulars
        for each, words in lists.items():
            yield from ((word, Term(each, english, is_foreign=True)) for word in _spelt_out(words))


def _entries() -> list[tuple[Role, str, str]]:
    return [
        *((Role.RANK, *named) for named in zip(_NAMES.values(), rank_words(), strict=True)),
        *((Role.SUIT_AFTER, SYMBOLS[suit], entry) for suit, entry in suit_words().items()),
        *((role, english, entry) for (role, english), entry in other_words().items()),
        (Role.JOKER, "joker", joker_words()),
        # Discord can send a suggestion's label, so the word that is shown must be read too.
        (Role.JOKER, "joker", card_name(JOKER)),
    ]


def _spelt_out(entry: str) -> Iterator[str]:
    for word in filter(None, map(str.strip, entry.split(","))):
        stem, endings = found.groups() if (found := _ENDINGS.fullmatch(word)) else (word, "")
        yield from (stem + ending for ending in endings.split("|"))


def _english_words() -> Iterator[tuple[str, Term]]:
    """Those that can stand beside a foreign word, or inside one."""
    for role, marks in _MARKS.items():
        yield from ((mark, Term(role, mark)) for mark in marks)
    yield from ((mark, Term(Role.ON, "on")) for mark in ("->", "→", "@", "#"))
    for word in filter(str.isalpha, RANK_SPELLINGS):
        yield word, Term(Role.RANK, word.title())
    for word, card in PLURALS.items():
        name = _NAMES.get(card.rank)
        yield word, Term(Role.PLURAL, name) if name else Term(Role.JOKERS, "joker")
    for word, suit in SUIT_SPELLINGS.items():
        # The engine must see the letter, since `7s` can be sevens.
        yield word, Term(Role.SUIT_AFTER, word if word == "s" else SYMBOLS[suit])
    yield from ((word, Term(Role.JOKER, "joker")) for word in JOKER_SPELLINGS)
    yield from ((word, Term(Role.TO, word)) for word in RANGE_MARKS if word.isalpha())
    for word in FILLERS:
        yield word, Term(Role.AND if word in ("and", "then") else Role.FILLER, word)


def _learn(known: dict[object, Term], term: Term) -> None:
    """A word's suits are kept in one term, since the hand can choose among them later."""
    if term.role is not Role.SUIT_AFTER:
        known.setdefault((term.role, RANK_SPELLINGS.get(term.english.lower(), term.english)), term)
        return
    suits = known.setdefault(term.role, term).english
    if SUIT_SPELLINGS[term.english] not in map(SUIT_SPELLINGS.get, suits):
        known[term.role] = term._replace(english=suits + term.english)


def _on_either_side(*terms: Term) -> TermRow:
    suits = (term for term in terms if term.role is Role.SUIT_AFTER)
    return (*terms, *(suit._replace(role=Role.SUIT_BEFORE) for suit in suits))
