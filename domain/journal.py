"""What a change adds to a table's history: its moves, a finished hand, the result."""

from __future__ import annotations

from typing import NamedTuple

from domain.judging import outcome_of
from domain.outcome import Outcome
from domain.seats import Chooser, Proxies, Seat
from domain.table import Table
from game import State

PROXIES: tuple[Chooser, ...] = ("clock", "stand_in")


class LoggedMove(NamedTuple):
    seat: int
    move: str
    """In move notation, or `deal` or `undo`."""
    chosen_by: Chooser


class Journal(NamedTuple):
    moves: tuple[LoggedMove, ...] = ()
    """The last of them is the table's `step`."""
    finished_hand: State | None = None
    result: Outcome | None = None


def journal(before: Table | None, after: Table, *, by_person: bool) -> Journal:
    old, new = before.state if before else None, after.state
    result = _result(after)
    if new is None or new is old:
        return Journal(result=result)
    if before is None or old is None or old.hand_number != new.hand_number:
        return Journal((LoggedMove(new.dealer, "deal", "person" if by_person else "clock"),))
    if len(new.log) < len(old.log):
        return Journal((LoggedMove(new.turn, "undo", "person"),))
    moves = tuple(
        LoggedMove(seat, str(move), _chooser(before.seats[seat], by_person))
        for seat, move, _ in new.log[len(old.log) :]
    )
    return Journal(moves, None if new.in_play else new, result)


def proxies_after(table: Table, moves: tuple[LoggedMove, ...]) -> Proxies:
    """`moves` have just been made. Undo never reaches a proxy's, since those end the turn."""
    if not moves:
        return table.proxies
    if not (log := table.game.log):
        return ()
    numbered = enumerate(moves, len(log) - len(moves))
    return (*table.proxies, *((n, m.chosen_by) for n, m in numbered if m.chosen_by in PROXIES))


def _chooser(seat: Seat, by_person: bool) -> Chooser:
    if seat.level:
        return "computer"
    if by_person:
        return "person"
    return "clock" if seat.is_active else "stand_in"


def _result(table: Table) -> Outcome | None:
    is_judged = table.is_dealt and not (table.is_open or table.is_tutorial)
    outcome = outcome_of(table) if is_judged else None
    return outcome if outcome and outcome.is_a_result else None
