"""The entries of the catalogue that list what people may type. Nobody is ever shown them."""

from __future__ import annotations

from bot.text.catalogue import pgettext
from bot.text.typed.terms import Role
from game.cards import Suit


def rank_words() -> list[str]:
    """From the ace to the king."""
    return [
        # Translators: each "typed" entry lists words that players may type, with commas between
        # them. Give every common form, one word each: "carte(|s)" is short for "carte, cartes".
        # Case and accents are ignored, and English always works, so leave it out. A word may be
        # in several entries: the player is asked if it matters. For a rank, give its names and
        # its letter, then ";" and its plurals. A plural that looks like the singular is left out.
        pgettext("typed", "ace; aces"),
        # Translators: the card's names and the number; then its plurals. See "ace; aces".
        pgettext("typed", "two; twos"),
        pgettext("typed", "three; threes"),
        pgettext("typed", "four; fours"),
        pgettext("typed", "five; fives"),
        pgettext("typed", "six; sixes"),
        pgettext("typed", "seven; sevens"),
        pgettext("typed", "eight; eights"),
        pgettext("typed", "nine; nines"),
        pgettext("typed", "ten; tens"),
        # Translators: the card's names and its letter; then its plurals. See "ace; aces".
        pgettext("typed", "jack; jacks"),
        pgettext("typed", "queen; queens"),
        pgettext("typed", "king; kings"),
    ]


def joker_words() -> str:
    # Translators: its names; then its plurals. See "ace; aces".
    return pgettext("typed", "joker; jokers")


def suit_words() -> dict[Suit, str]:
    return {
        # Translators: the suit's nouns, adjectives and letter. See "ace; aces".
        Suit.CLUBS: pgettext("typed", "clubs"),
        Suit.DIAMONDS: pgettext("typed", "diamonds"),
        Suit.HEARTS: pgettext("typed", "hearts"),
        Suit.SPADES: pgettext("typed", "spades"),
    }


def other_words() -> dict[tuple[Role, str], str]:
    """Under what each does, and what the engine is told in its place."""
    return {
        # Translators: the number, as in "on one" and "one card". See "ace; aces".
        (Role.NUMBER, "one"): pgettext("typed", "one"),
        # Translators: how many, as in "two kings". See "ace; aces".
        (Role.COUNT, "two"): pgettext("typed", "two, pair, both"),
        (Role.COUNT, "three"): pgettext("typed", "three"),
        (Role.COUNT, "four"): pgettext("typed", "four"),
        # Translators: words that make the next rank a plural, as in "all my 7". See "ace; aces".
        (Role.ALL, ""): pgettext("typed", "all, set"),
        # Translators: words to pass over. One may end in an apostrophe. See "ace; aces".
        (Role.FILLER, ""): pgettext("typed", "of, the, a, my, from, with, run, meld"),
        # Translators: between cards, or between melds. See "ace; aces".
        (Role.AND, "and"): pgettext("typed", "and, then"),
        # Translators: in a range, as in "5 to 7 of hearts". See "ace; aces".
        (Role.TO, "-"): pgettext("typed", "to, through"),
        # Translators: before a meld's number, as in "8♥ on 2". See "ace; aces".
        (Role.ON, "on"): pgettext("typed", "on, onto"),
        # Translators: for /draw, as in "take 3". See "ace; aces".
        (Role.TAKE, "take"): pgettext("typed", "take"),
        # Translators: for /draw, as in "top card". See "ace; aces".
        (Role.TOP, "top"): pgettext("typed", "top, last"),
        # Translators: for /draw, as in "2 cards". See "ace; aces".
        (Role.CARD, "card"): pgettext("typed", "card, cards"),
        # Translators: for /draw, the face-down cards. See "ace; aces".
        (Role.SOURCE, "stock"): pgettext("typed", "stock, deck"),
        # Translators: for /draw, the face-up cards. See "ace; aces".
        (Role.SOURCE, "from pile"): pgettext("typed", "pile, discards"),
    }
