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

_COUNTS = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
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
    text = _COUNTED.sub(
        lambda found: " ".join([_singular(found[2])] * _COUNTS[found[1].lower()]), text
    )
    return _OF_A_SUIT.sub(lambda found: _singular(found[1]), text)


def without_articles(text: str) -> str:
    """The other way to read `a 7` or `a king`, which begin with an ace as they stand."""
    return _MAYBE_ARTICLE.sub("", text)


def spades_as_plurals(text: str) -> str:
    """The other way to read `7s`."""
    return _MAYBE_PLURAL.sub(r"\1's", text)


def _singular(plural: str) -> str:
    # Ignoring case, a pattern's i also matches the Turkish ones, dotted and dotless.
    return str(PLURALS.get(plural.lower(), plural))
