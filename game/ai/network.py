"""A small learned function from traits to points, quick enough in plain Python.

Each unit multiplies one weighted sum of the traits by a gate, which is another such sum kept
between 0 and 1. So a unit can say "held points count against you, if the stock is short".

All of one trait's weights lie side by side in one big integer, so a single multiplication feeds
every unit. Whole numbers also give the same answer on every machine.
"""

from __future__ import annotations

from base64 import b85decode, b85encode
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import mul
from struct import Struct, iter_unpack, pack
from typing import Literal

from game.rules import Rules

UNITS = 40
SUMS = 2 * UNITS
"""The gates, then the sums that they let through."""

_ONE = 1 << 16
_LANE_BITS = 32
_LANES = Struct(f"<{SUMS}i")
_SIGN_BITS = sum(1 << _LANE_BITS * (lane + 1) - 1 for lane in range(SUMS))


Kind = Literal["two_players", "more_players", "partners"]
"""Each kind of table has a network of its own."""


def kind_of(rules: Rules, players: int) -> Kind:
    if rules.teams:
        return "partners"
    return "two_players" if players == 2 else "more_players"


class Network:
    def __init__(self, text: str) -> None:
        """`text` comes from `encode`."""
        weights = [weight for (weight,) in iter_unpack("<e", b85decode("".join(text.split())))]
        self.rows = [_side_by_side(weights[at : at + SUMS]) for at in range(0, len(weights), SUMS)]
        """One for each trait."""


def encode(rows: Iterable[Sequence[float]]) -> str:
    """Each trait's `SUMS` weights as text, at half precision."""
    weights = [*chain.from_iterable(rows)]
    return b85encode(pack(f"<{len(weights)}e", *weights)).decode()


def signal(traits: Iterable[int], rows: Sequence[int]) -> int:
    """What some traits send to the units. The signals of separate traits add up."""
    return sum(map(mul, traits, rows))


def points(total: int) -> float:
    """The network's answer to the signal of all its traits."""
    # The addition keeps a negative lane from borrowing from its neighbour.
    sums = _LANES.unpack((total + _SIGN_BITS ^ _SIGN_BITS).to_bytes(_LANES.size, "little"))
    gated: list[int] = [
        passed * (gate if gate < _ONE else _ONE)
        for gate, passed in zip(sums, sums[UNITS:])  # noqa: B905
        if gate > 0
    ]
    return sum(gated) / _ONE**2


def _side_by_side(weights: Sequence[float]) -> int:
    return sum(round(weight * _ONE) << _LANE_BITS * lane for lane, weight in enumerate(weights))
