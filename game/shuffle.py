"""Shuffles that come out the same on every Python, so that stored games replay for ever.

Changing anything here changes every stored game's later hands.
"""

from __future__ import annotations

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from game.cards import DECK, JOKER, Card, Cards
from game.rules import Rules


class Seal(NamedTuple):
    """What players may know of a hand's shuffle, in hexadecimal."""

    hash: str
    key: str | None
    """Given once the hand is over."""


def hand_key(seed: int, hand_number: int) -> bytes:
    """The secret behind one hand. It tells nothing of the seed or of any other hand."""
    return sha256(f"rummy500 hand {hand_number} of {seed}".encode()).digest()


def key_hash(key: bytes) -> str:
    return sha256(key).hexdigest()


def first_dealer(first_key: bytes, players: int) -> int:
    return _below(players, first_key, "dealer")


def full_pack(rules: Rules, players: int) -> Cards:
    return DECK * rules.deck_count(players) + (JOKER,) * rules.joker_count(players)


def shuffled(cards: Iterable[Card], key: bytes, purpose: str) -> Cards:
    """Fisher–Yates, drawing each position from a hash of the key."""
    order = list(cards)
    for last in range(len(order) - 1, 0, -1):
        other = _below(last + 1, key, f"{purpose} {last}")
        order[last], order[other] = order[other], order[last]
    return tuple(order)


def _below(limit: int, key: bytes, label: str) -> int:
    # The bias of a 256-bit number modulo at most 108 is far too small to matter.
    return int.from_bytes(sha256(key + label.encode()).digest(), "big") % limit
