"""A stored outcome, in the terms of a game record."""

from __future__ import annotations

from collections.abc import Mapping

from domain.outcome import Outcome
from domain.seats import Proxies
from game.record_notes import FATES, AbsentSeat, RecordNotes


def record_notes(outcome: Outcome, proxies: Mapping[int, Proxies]) -> RecordNotes:
    """`proxies` are by the number of their hand."""
    absent = (AbsentSeat(p.seat, p.fate, p.forfeited) for p in outcome.placings if p.fate in FATES)
    return RecordNotes(
        winners=tuple(sorted(outcome.winners)),
        cut_short=outcome.cut_short,
        absent=tuple(sorted(absent)),
        casual=outcome.stakes == "casual",
        void=outcome.void,
        proxies={(hand, place): by for hand, moves in proxies.items() for place, by in moves},
    )
