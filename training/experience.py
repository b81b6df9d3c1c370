"""The positions that free players left, and what came of each."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.traits import DIG_AT, HAND_AT, SETTING_AT, TABLE_AT, THREAT_AT, TRAIT_COUNT
from game.ai.traits.hand import hand_traits, less
from game.ai.traits.pile import NO_DISCARD, Pile, dig_traits, threat_traits
from game.ai.traits.table import table_traits
from training import melding, sparring
from training.dealing import Ints
from training.sparring import Floats, Mind, Turn


class Experience(NamedTuple):
    positions: NDArray[np.int16]
    gains: Floats
    """What the seat gained on its opponents until its next position, or the hand's end."""
    waits: NDArray[np.int16]
    """How many rows later that position is, or 0 if there is none."""

    @classmethod
    def blank(cls, rows: int) -> Experience:
        positions = np.zeros((rows, TRAIT_COUNT), np.int16)
        return cls(positions, np.zeros(rows, np.float32), np.zeros(rows, np.int16))


class Ledger(NamedTuple):
    """Keeps one hand's part of the record."""

    record: Experience
    latest: Ints
    """Each seat's last row, or -1."""
    leads: NDArray[np.float64]
    """Each seat's lead at that row."""


def credit(ledger: Ledger, seat: int, points: float) -> None:
    if ledger.latest[seat] >= 0:
        ledger.record.gains[ledger.latest[seat]] += points


def settle(ledger: Ledger, seat: int, lead: float) -> None:
    credit(ledger, seat, lead - ledger.leads[seat])
    ledger.leads[seat] = lead


def add_position(ledger: Ledger, seat: int, row: int, mind: Mind, turn: Turn, pile: Pile) -> None:
    if ledger.latest[seat] >= 0:
        ledger.record.waits[ledger.latest[seat]] = row - ledger.latest[seat]
    ledger.latest[seat] = row
    _write(ledger.record.positions[row], mind, turn, pile)


def _write(row: NDArray[np.int16], mind: Mind, turn: Turn, pile: Pile) -> None:
    plan, discard, clues = turn.plan, turn.discard, mind.clues
    openings = melding.openings(plan.melds)
    held = plan.held if discard == NO_DISCARD else less(plan.held, discard)
    row[SETTING_AT:TABLE_AT] = mind.setting
    row[TABLE_AT:HAND_AT] = table_traits(openings, sparring.quiet_rounds(mind, plan), clues)
    row[HAND_AT:THREAT_AT] = hand_traits(held, openings, mind.house, clues)
    row[THREAT_AT:DIG_AT] = threat_traits(pile, discard, openings, clues)
    row[DIG_AT:] = dig_traits(pile, discard, held.mask, openings, clues)
