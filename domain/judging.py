"""The one place that decides a game's outcome."""

from __future__ import annotations

from dataclasses import replace

from domain.outcome import Outcome, Placing, Stakes, absence_of, listing_order
from domain.seats import Seat
from domain.table import Table
from game.ai import LEVELS, Level


def outcome_of(table: Table) -> Outcome:
    """For a dealt game that is over.

    Whoever forfeits is last, whatever their seat scored, so nobody dodges a loss by going. In a
    game that was cut short nobody else is placed, so a leaver hands out no wins.
    """
    scores, side, cut_short = table.game.scores, table.rules.side, table.status == "closed"
    fates = [absence_of(seat) or ("stayed" if cut_short else "finished") for seat in table.seats]
    finishers = [seat for seat, fate in enumerate(fates) if fate == "finished"]

    def place(seat: int) -> int | None:
        if seat in finishers:
            return 1 + len({side(other) for other in finishers if scores[other] > scores[seat]})
        return len(scores) if forfeits(table, table.seats[seat]) else None

    placings = (Placing(seat, place(seat), scores[seat], fate) for seat, fate in enumerate(fates))
    return Outcome(tuple(sorted(placings, key=listing_order)), cut_short, *stakes_of(table))


def forfeiters_if_ended(table: Table) -> list[int]:
    """Who would lose, were the players to end this game now."""
    return outcome_of(replace(table, status="closed", closing="ended")).forfeiters


def stakes_of(table: Table) -> tuple[Stakes, Level | None]:
    """With the strongest opponent's level in a solo game. In a lobby, as far as its seats tell."""
    theirs = _sides_of_people(table)
    if table.is_casual:
        return "casual", None
    if len(theirs) > 1 or not table.has_computers:
        return "rated", None
    levels = (s.level for n, s in enumerate(table.seats) if table.rules.side(n) not in theirs)
    return "solo", max(filter(None, levels), key=LEVELS.index, default=None)


def _sides_of_people(table: Table) -> set[int]:
    return {table.rules.side(n) for n, seat in enumerate(table.seats) if not seat.level}


def forfeits(table: Table, seat: Seat) -> bool:
    if seat.overrode:
        return True
    if seat.left:
        return seat.removed_by != "override"  # no player may hand a rival a loss
    # In a game cut short, being away costs only those who kept someone waiting.
    is_attended = any(other.is_active for other in table.seats)
    given_up_on = table.closing in ("ended", "walkover") and is_attended
    return seat.away and (table.status == "finished" or (given_up_on and not seat.away_with_all))
