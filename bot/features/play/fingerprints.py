"""What the table and the panels show, in brief. Each changes when its screen does."""

from __future__ import annotations

from functools import lru_cache
from zlib import crc32

from bot.discord_io.table_screens import FINAL, with_language
from bot.tables import calls
from domain.outcome import absence_of
from domain.table import Table
from game.cards import Cards
from game.view import View

_DEADLINES_A_TURN = 12


def table_fingerprint(table: Table) -> str:
    asked = f" hints {sorted(table.hint_vote.ayes)}" if table.hint_vote.ayes else ""
    return with_language(f"{table.step} {_deadline(table)} {_seats(table)}{_recess(table)}{asked}")


def panel_fingerprint(table: Table, seat: int) -> str:
    is_final = not table.is_open or table.seats[seat].left
    return FINAL if is_final else with_language(_live_panel(table, seat))


def _live_panel(table: Table, seat: int) -> str:
    """A waiting panel has only the hand, and so outlasts the others' moves, unless it can call."""
    view, person = table.view(seat), table.seats[seat]
    if person.away:
        return f"away {view.hand_number}"
    if table.in_recess:
        return f"recess {_hand(view)} {_deadline(table)} {_seats(table)}{_recess(table)}"
    if view.to_move or calls.are_open(view):
        clock = f" {_deadline(table)} {table.reminded}" if table.timing.is_slow else ""
        hints = " hints" if table.hint_vote.passed else ""
        return f"{_with_moves(table)}{_seats(table)} {table.locked}{clock}{hints}"
    skipped = f" skipped by {view.turn}" if seat in view.skipped else ""
    return f"waiting {_hand(view)} {view.in_play} {person.timeouts}{skipped}"


def lacks_moves(table: Table, shown: str) -> bool:
    """Whether the mover has moves that a panel with this fingerprint does not offer."""
    return not (table.in_recess or shown.startswith(_with_moves(table)))


def _with_moves(table: Table) -> str:
    return f"table {table.step} "


def spare_fingerprint(table: Table, seat: int) -> str:
    if table.is_open and table.seats[seat].is_active:
        return with_language(f"spare {_hand(table.view(seat))}")
    return panel_fingerprint(table, seat)


def _seats(table: Table) -> int:
    seats = [(s.name, absence_of(s), s.timeouts > 0, s.wants_end) for s in table.seats]
    return crc32(ascii(seats).encode())


def _recess(table: Table) -> str:
    recess = table.recess
    return f" {recess.days} {recess.begun} {sorted(recess.ayes)}" if recess else ""


def _hand(view: View) -> str:
    return f"{view.hand_number} {_checksum(view.hand)}"


@lru_cache(maxsize=256)
def _checksum(cards: Cards) -> int:
    return crc32(repr(cards).encode())


def _deadline(table: Table) -> int | None:
    """Coarse, so that a short outage, which only nudges it, costs no edit."""
    if not table.timing.has_a_clock:
        return None
    grain = table.timing.turn.total_seconds() / _DEADLINES_A_TURN
    return int(table.deadline.timestamp() / grain) if table.deadline else None
