"""What a change adds to a table's history: its moves, a finished hand, the result."""

from __future__ import annotations

from typing import Literal, NamedTuple

from domain.seats import Seat
from domain.table import Table
from game import State

Chooser = Literal["person", "clock", "stand_in", "computer"]
"""The clock deals the next hand and finishes a turn that ran out. A stand-in plays for a person
who is away or has left, and a computer for itself."""


class LoggedMove(NamedTuple):
    seat: int
    move: str
    """In move notation, or `deal` or `undo`."""
    chosen_by: Chooser


class Placing(NamedTuple):
    seat: int
    place: int
    score: int


class Journal(NamedTuple):
    moves: tuple[LoggedMove, ...] = ()
    """The last of them is the table's `step`."""
    finished_hand: State | None = None
    placings: tuple[Placing, ...] = ()


def journal(before: Table | None, after: Table, *, by_person: bool) -> Journal:
    old, new = before.state if before else None, after.state
    result = placings(after) if has_result(after) else ()
    if new is None or new is old:
        return Journal(placings=result)
    if before is None or old is None or old.hand_number != new.hand_number:
        return Journal((LoggedMove(new.dealer, "deal", "person" if by_person else "clock"),))
    if len(new.log) < len(old.log):
        return Journal((LoggedMove(new.turn, "undo", "person"),))
    moves = tuple(
        LoggedMove(seat, str(move), "person" if by_person else _played_for(before.seats[seat]))
        for seat, move, _ in new.log[len(old.log) :]
    )
    return Journal(moves, None if new.in_play else new, result)


def _played_for(seat: Seat) -> Chooser:
    if seat.level:
        return "computer"
    return "clock" if seat.is_active else "stand_in"


def has_result(table: Table) -> bool:
    return table.status == "finished" or bool(table.status == "closed" and quitters(table))


def quitters(table: Table) -> list[int]:
    """The seats that lose a game that was cut short: nobody dodges a loss by going.

    Being away counts only if people who were still playing ended the game.
    """
    given_up_on = table.closing == "ended" and any(seat.is_active for seat in table.seats)
    return [n for n, seat in enumerate(table.seats) if seat.left or (seat.away and given_up_on)]


def placings(table: Table) -> tuple[Placing, ...]:
    """Best first. A seat that a computer holds for a person is last, whatever it scored.

    People who stayed in a game that was cut short get no place, so a leaver hands out no wins.
    """
    scores, side = table.game.scores, table.rules.side
    stayed = [n for n, seat in enumerate(table.seats) if not seat.has_forfeited]
    computers = [n for n, seat in enumerate(table.seats) if seat.level]
    placed = range(len(scores)) if table.status == "finished" else quitters(table) + computers

    def place(seat: int) -> int:
        if seat not in stayed:
            return len(scores)
        return 1 + len({side(other) for other in stayed if scores[other] > scores[seat]})

    found = (Placing(seat, place(seat), scores[seat]) for seat in placed)
    return tuple(sorted(found, key=lambda placing: (placing.place, -placing.score)))
