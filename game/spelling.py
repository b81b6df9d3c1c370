"""Reading cards as people type them: `5h 6h 7h`, `♡5`, `5-7 of hearts`, `three queens`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from game.cards import ACE, BY_NAME, HIGH_ACE, RANK_NAMES, RANKS, Card, Cards, Suit
from game.errors import Misreading, UnreadableMove
from game.hurry import expect_work
from game.phrases import PLURALS, RANK_WORDS, plain_words, without_articles
from game.pictographs import NOT_IN_THIS_DECK, PLAYING_CARDS, PLAYING_JOKERS, plain_ranks

MAX_TEXT = 200
_LETTERS_A_STEP = 6

_EXACT = {name: card for name, card in BY_NAME.items() if card.suit or card.is_joker}
RANK_SPELLINGS = (
    {RANK_NAMES[rank].lower(): rank for rank in RANKS}
    | RANK_WORDS
    | {"t": 10, "1": ACE, "one": ACE}
)
_SYMBOLS = {Suit.CLUBS: "♣♧", Suit.DIAMONDS: "♦♢◆", Suit.HEARTS: "♥♡❤", Suit.SPADES: "♠♤"}
SUIT_SPELLINGS = {
    spelling: suit
    for suit, symbols in _SYMBOLS.items()
    for name in (suit.name.lower(), suit.name.lower()[:-1])
    for spelling in (suit.letter, name, f":{name}:", *symbols)
}
JOKER_SPELLINGS = ("jk", "jkr", "joker", "wild", "*", ":black_joker:", ":joker:", *PLAYING_JOKERS)
RANGE_MARKS = ("-", "..", "to", "through", "thru")
FILLERS = ("of", "and", "the", "then")
_TOKENS = {
    *RANK_SPELLINGS,
    *SUIT_SPELLINGS,
    *JOKER_SPELLINGS,
    *PLAYING_CARDS,
    *RANGE_MARKS,
    *FILLERS,
    "=",
}
# A 1 beside another digit is an ace only in 123 and 111, so that 12h is not two cards.
_ONE = r"(?<!\d)1(?!\d)|(?<!\d)1(?=23|11)|(?<=1)1(?=1)|(?<=11)1"
_TOKEN = re.compile("|".join([*map(re.escape, sorted(_TOKENS - {"1"}, key=len)[::-1]), _ONE]))
_SEPARATORS = re.compile(r"[\s,;/+&|`\"“”()\[\]!]+|(?<!\.)\.(?!\.)")


@dataclass
class _Draft:
    """A card whose suit may still be to come."""

    rank: int = 0
    suit: Suit | None = None
    joker: bool = False
    dashed: bool = False
    """It follows a dash, so it may end a range."""


def read_cards(text: str, how_many: Callable[[Card], int] | None = None) -> Cards:
    """The cards in the order typed. One with no suit, as in `QQQ`, is left for a hand to fill.

    A plural such as `kings` is one king, unless `how_many` gives a number for it.
    """
    if len(text) > MAX_TEXT:
        raise UnreadableMove(Misreading.TOO_LONG)
    exact = [_EXACT.get(word) for word in text.split()]
    if exact and all(exact):
        return tuple(filter(None, exact))
    reader, text = _Reader(), tidy(text)
    expect_work(1 + len(text) // _LETTERS_A_STEP)
    for word in filter(None, _SEPARATORS.split(plain_words(text))):
        if card := PLURALS.get(word.lower()):
            reader.add(card, how_many(card) if how_many else 1)
        else:
            reader.read(word)
    return reader.finish()


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) > 1:
        cards = read_cards(without_articles(tidy(text)))
    if len(cards) > 1:
        raise UnreadableMove(Misreading.NOT_ONE_CARD, text.strip())
    return cards[0]


def tidy(text: str) -> str:
    """Undo what keyboards add: full-width forms, keycaps, dashes and invisible marks."""
    if text.isascii():
        return plain_ranks(text).replace("...", "..").strip()
    text = unicodedata.normalize("NFKC", text)  # which can make it 18 times as long
    expect_work(len(text) // _LETTERS_A_STEP)
    kept = (
        "-" if unicodedata.category(char) == "Pd" or char == "−" else char
        for char in text
        if unicodedata.category(char) != "Cf" and char not in "\ufe0e\ufe0f"
    )
    return plain_ranks("".join(kept)).replace("...", "..").strip()


def _tokens(word: str) -> list[str]:
    tokens = _TOKEN.findall(word.lower())
    if "".join(tokens) != word.lower():
        stranger = NOT_IN_THIS_DECK.search(word)
        raise UnreadableMove(Misreading.NOT_A_CARD, stranger[0] if stranger else word)
    return [token for token in tokens if token not in FILLERS]


class _Reader:
    """A suit belongs to the ranks before it (`5 6 7h`) or, with none waiting, after it (`h5`)."""

    def __init__(self) -> None:
        self._drafts: list[_Draft] = []
        self._waiting: list[_Draft] = []
        self._leading_suit: Suit | None = None
        self._unused: dict[str, str] = {}
        """The suit, dash or equals sign that still needs a rank, with the word it was in."""

    def add(self, card: Card, count: int) -> None:
        """Cards that no suit typed near them belongs to."""
        self._drafts += [_Draft(card.rank, joker=card.is_joker) for _ in range(count)]

    def read(self, word: str) -> None:
        tokens = _tokens(word)
        suits_lead = (
            len(tokens) > 1 and tokens[0] in SUIT_SPELLINGS and tokens[-1] not in SUIT_SPELLINGS
        )
        for token in tokens:
            if "=" in self._unused and token not in SUIT_SPELLINGS and token not in RANK_SPELLINGS:
                raise UnreadableMove(Misreading.NOT_A_CARD, self._unused["="])
            if token in SUIT_SPELLINGS:
                self._suit(SUIT_SPELLINGS[token], word, leads=suits_lead or not self._waiting)
            elif token in RANK_SPELLINGS:
                self._rank(RANK_SPELLINGS[token], self._leading_suit if suits_lead else None)
            elif card := PLAYING_CARDS.get(token):
                self._rank(card.rank, card.suit)
            elif token in JOKER_SPELLINGS:
                self._drafts.append(_Draft(joker=True, dashed=bool(self._unused.pop("-", ""))))
            elif self._drafts and (token != "=" or self._drafts[-1] == self._bare_joker()):
                self._unused["=" if token == "=" else "-"] = word
            else:
                raise UnreadableMove(Misreading.NOT_A_CARD, word)

    def finish(self) -> Cards:
        if self._unused:
            raise UnreadableMove(Misreading.NOT_A_CARD, self._unused.popitem()[1])
        if not self._drafts:
            raise UnreadableMove(Misreading.NO_CARDS)
        for draft in self._waiting:
            draft.suit = self._leading_suit
        chains: list[list[_Draft]] = []
        for draft in self._drafts:
            if not draft.dashed:
                chains.append([])
            chains[-1].append(draft)
        return tuple(card for chain in chains for card in _expand(chain))

    def _bare_joker(self) -> _Draft:
        return _Draft(joker=True, dashed=self._drafts[-1].dashed)

    def _suit(self, suit: Suit, word: str, *, leads: bool) -> None:
        if not leads:
            for draft in _sharing_a_suit(self._waiting):
                draft.suit = suit
            self._waiting = []
        elif "suit" in self._unused:
            raise UnreadableMove(Misreading.NOT_A_CARD, self._unused["suit"])
        else:
            self._leading_suit = suit
            self._unused["suit"] = word

    def _rank(self, rank: int, suit: Suit | None) -> None:
        self._unused.pop("suit", None)
        if not self._unused.pop("=", None):
            self._drafts.append(_Draft(dashed=bool(self._unused.pop("-", ""))))
        draft = self._drafts[-1]
        draft.rank, draft.suit = rank, suit
        if suit is None:
            self._waiting.append(draft)


def _sharing_a_suit(waiting: list[_Draft]) -> list[_Draft]:
    """A suit reaches back as far as a repeated rank: in `999 567h` the nines are a set."""
    repeats = [at for at in range(1, len(waiting)) if waiting[at].rank == waiting[at - 1].rank]
    return waiting[repeats[-1] + 1 if repeats else 0 :] or waiting[-1:]


def _expand(chain: list[_Draft]) -> list[Card]:
    """Two cards joined by a dash are a range; more are just a list."""
    first, last = chain[0], chain[-1]
    suit = first.suit or last.suit
    is_range = len(chain) == 2 and not (first.joker or last.joker) and first.rank != last.rank
    if not is_range or last.suit not in (None, suit):
        return [Card.of(draft.rank, draft.suit, joker=draft.joker) for draft in chain]
    end = HIGH_ACE if last.rank == ACE else last.rank
    step = 1 if end > first.rank else -1
    return [Card.of(place, suit) for place in range(first.rank, end + step, step)]
