"""What a table is waiting for, and until when."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from bot.tables import calls
from domain.table import Table

Awaited = Literal[
    "players", "person", "computer", "next_hand", "resume", "recess", "unlock", "nothing"
]

PAUSES_BETWEEN_HANDS = 4
LONGEST_BREAK = timedelta(seconds=25)
LONGEST_LOCK = timedelta(weeks=1)
LEAST_GIVEN_BACK = timedelta(seconds=30)
LEAST_FOR_A_LAST_MOVE = timedelta(minutes=2)
"""A table that expires is not closed under someone who is still playing."""


def waiting_for(table: Table) -> Awaited:
    if table.status != "playing":
        return "players" if table.status == "lobby" else "nothing"
    if table.in_recess:
        return "recess"
    if table.is_paused:
        return "unlock" if table.locked else "resume"
    if not table.game.in_play:
        return "next_hand"
    if not table.mover.is_active:
        return "computer"
    return "unlock" if table.locked else "person"


def is_turn_of(table: Table, user_id: int) -> bool:
    return waiting_for(table) == "person" and table.mover.user_id == user_id


def set_deadline(before: Table | None, after: Table, now: datetime, pause: timedelta) -> Table:
    """Set a deadline if a new wait has begun. Nothing done within a timed turn moves it."""
    after = calls.after_change(before, after, now) if before else after
    wait = waiting_for(after)
    timing = after.timing
    if before and _wait_identity(before) == _wait_identity(after):
        if wait == "players" and not after.is_a_challenge:
            return replace(after, deadline=now + timing.lobby)
        # Plays can be taken back without end, so they do not keep a table from expiring.
        may_stall = after.expires and (before.can_undo or after.can_undo)
        if wait == "person" and not (timing.has_a_clock or may_stall):
            return replace(after, deadline=now + _time_for_a_turn(after, now))
        return after
    length = {
        "players": timing.lobby,
        "person": _time_for_a_turn(after, now),
        "recess": timedelta(days=after.recess.days if after.recess else 0),
        "computer": pause,
        "next_hand": min(pause * PAUSES_BETWEEN_HANDS, LONGEST_BREAK),
        "resume": timing.paused,
        "unlock": LONGEST_LOCK,
    }.get(wait)
    return replace(
        after,
        deadline=None if length is None else now + length,
        reminded=False,
        notice=after.notice + (wait in ("person", "resume", "recess")),
    )


def within_its_life(table: Table, now: datetime) -> Table:
    """Time that is given back does not keep a table past its expiry, or others would wait too."""
    if table.expires is None or table.deadline is None:
        return table
    return replace(table, deadline=min(table.deadline, now + _time_for_a_turn(table, now)))


def give_back(table: Table, stopped: datetime, now: datetime) -> Table:
    """With the time that was left when its clock stopped, and at least enough to try again."""
    left = max((table.deadline or now) - stopped, LEAST_GIVEN_BACK)
    return within_its_life(replace(table, deadline=now + left), now)


def turn_began(table: Table) -> datetime | None:
    """If a person is to move. Time that they lost to an outage does not count."""
    if table.deadline and waiting_for(table) == "person":
        return table.deadline - table.timing.turn
    return None


def reminder_time(table: Table) -> datetime | None:
    reminder = table.timing.reminder
    if reminder and table.deadline and not table.reminded and waiting_for(table) == "person":
        return table.deadline - reminder
    return None


def _time_for_a_turn(table: Table, now: datetime) -> timedelta:
    return max(table.expires - now, LEAST_FOR_A_LAST_MOVE) if table.expires else table.timing.turn


def _wait_identity(table: Table) -> tuple[object, ...]:
    """Equal for two states of a table that are in the same wait."""
    state = table.state
    return waiting_for(table), state and (state.hand_number, state.turn)
