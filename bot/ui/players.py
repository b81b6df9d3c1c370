"""A table's seats and whereabouts, as the renderers want them."""

from __future__ import annotations

from bot.render.seats import SeatLabel, label_seats
from bot.render.table import TableText, table_text
from bot.render.text import plain
from game import View
from storage.records import Seat, Table


def labels(table: Table) -> tuple[SeatLabel, ...]:
    return label_seats([seat.name for seat in table.seats])


def notes(table: Table) -> list[str]:
    vote = " · votes to end" if table.is_open else ""
    return [_note(seat) + vote * seat.wants_end for seat in table.seats]


def where(table: Table) -> str:
    return f"{plain(table.guild_name)} › #{plain(table.channel_name)}"


def is_solo(table: Table) -> bool:
    return len(table.members) == 1


def facts(table: Table, view: View) -> TableText:
    """The table as text. Computers move fast, so with them it tells of a whole round."""
    all_present = all(seat.is_active for seat in table.seats)
    return table_text(view, labels(table), notes(table), 1 if all_present else view.players - 1)


def _note(seat: Seat) -> str:
    if seat.left:
        return " · left"
    if seat.away:
        return " · away"
    return " · timed out" if seat.timeouts else ""
