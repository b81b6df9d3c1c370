"""The English around cards: articles, counts and plurals."""

from __future__ import annotations

import re

from game.cards import JOKER, RANK_NAMES, RANKS, Card

_NAMES = "ace two three four five six seven eight nine ten jack queen king"
RANK_WORDS = dict(zip(_NAMES.split(), RANKS, strict=True)) | {"deuce": 2}
_NAMED = {word: Card.of(rank) for word, rank in RANK_WORDS.items()} | dict.fromkeys(
    ("joker", "wild"), JOKER
)
_SHORT = {RANK_NAMES[rank].lower(): Card.of(rank) for rank in RANKS}
PLURALS = (
    {f"{word}s": card for word, card in _NAMED.items()}
    | {f"{word}'s": card for word, card in (_NAMED | _SHORT).items()}
    | {"sixes": Card.of(6)}
)
"""`7s` is not among them, being a spade."""

_IN_A_DECK, _IN_TWO_DECKS = 4, 8
_COUNT_WORDS = dict(zip(_NAMES.split()[1:], range(2, _IN_TWO_DECKS + 1), strict=False))
_COUNTS = _COUNT_WORDS | {str(count): count for count in _COUNT_WORDS.values()}
_WORD, _LETTER, _PLURAL = (f"(?:{'|'.join(words)})" for words in (RANK_WORDS, _SHORT, PLURALS))
_JOKER = r"(?:joker|wild|jk)\b"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"(?<=\w)[’‘ʼ](?=s\b)", "'"),
        (r"\b(?:a\s+)?pair\s+of\b|\bboth(?:\s+(?:my|the))?\b", "two"),
        (
            rf"\b(set\s+of|all(?:\s+of)?(?:\s+my|\s+the)?)\s+({_LETTER}|{_WORD})s?"
            r"(?=\W*$|\s*[,;+&]|\s+(?:and|with|plus)\b)",
            r"\1 \2's",
        ),
        (r"\b(?:a\s+)?(?:set|run)\b|\b(?:an|my|all)\b", " "),
        (r"\b(?:with|plus)\b", "and"),
        (rf"(?:(?<=\band )a\s+(?={_JOKER}))|^a\s+(?={_JOKER}\W*$)", ""),
        (rf"\bone\s+(?=(?:ace|jack|queen|king)\b|{_JOKER})", ""),
        # "three 7s" counts sevens, but "3 7s" is two spades.
        (rf"\b(two|three|four)\s+({_LETTER})s\b", r"\1 \2's"),
    )
]
_COUNTED = re.compile(rf"\b({'|'.join(_COUNTS)})\s+({_PLURAL})\b", re.IGNORECASE)
_IN_MID_RUN = re.compile(rf"(?:\d|-|\b(?:{_WORD}|to|through))\s*$", re.IGNORECASE)
_OF_A_SUIT = re.compile(
    rf"\b({_PLURAL})(?=\s+(?:of\s+)?(?:club|diamond|heart|spade))", re.IGNORECASE
)
_MAYBE_ARTICLE = re.compile(
    rf"\ba\s+(?=\d|[JQK])|(?i:\ba\s+(?={_JOKER}|{_WORD}\b(?![\s,]+{_WORD}\b)))"
)
_MAYBE_PLURAL = re.compile(rf"\b({_LETTER})s\b", re.IGNORECASE)


def plain_words(text: str) -> str:
    """The text with counts spelt out, and without the words that name no card."""
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = _COUNTED.sub(_spelt_out, text)
    return _OF_A_SUIT.sub(lambda found: _singular(found[1]), text)


def without_articles(text: str) -> str:
    """The other way to read `a 7` or `a king`, which begin with an ace as they stand."""
    return _MAYBE_ARTICLE.sub("", text)


def spades_as_plurals(text: str) -> str:
    """The other way to read `7s`."""
    return _MAYBE_PLURAL.sub(r"\1's", text)


def _spelt_out(counted: re.Match[str]) -> str:
    """A count past four is rare, so in `5 jokers` and `5 6 7 kings` the number is a card."""
    # `get`, for the Turkish i, as in `_singular`.
    count, card = _COUNTS.get(counted[1].lower(), 0), _singular(counted[2])
    could_be_a_card = card == str(JOKER) or _IN_MID_RUN.search(counted.string, 0, counted.start())
    if not count or (count > _IN_A_DECK and could_be_a_card):
        return counted[0]
    return " ".join([card] * count)


def _singular(plural: str) -> str:
    # Ignoring case, a pattern's i also matches the Turkish ones, dotted and dotless.
    return str(PLURALS.get(plural.lower(), plural))
