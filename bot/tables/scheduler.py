"""Doing what falls due: computer turns, the next deal, reminders, timeouts and closings."""

from __future__ import annotations

import asyncio
import logging
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from bot.tables import absence, calls, clock, play, recess
from bot.tables.refusals import TableRefusal
from bot.tables.registry import Change, Registry, Transition
from bot.tables.seating import close
from bot.tables.thinking import Thinkers
from domain.table import Table
from storage import StorageError

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
RELEASED_AT_ONCE = 100
"""Every move waits for the write that postpones them."""


@dataclass(slots=True)
class _Stoppage:
    """A table's clock is standing still."""

    since: datetime
    deadline: datetime | None
    """Another one means that a new wait has begun, which has lost no time yet."""
    is_offline: bool = False
    """Its players cannot reach the bot."""
    is_refused: bool = False
    """The database would not store its last change."""


class Scheduler:
    """Each open table has one timer, set from its stored deadline after every change."""

    def __init__(self, registry: Registry, thinkers: Thinkers) -> None:
        self._registry = registry
        self._thinkers = thinkers
        self._timers: dict[int, asyncio.Handle] = {}
        self._acting: dict[int, asyncio.Task[None]] = {}
        self._stopped: dict[int, _Stoppage] = {}
        self._running = True
        registry.observers.append(self._observe)
        registry.refusal_observers.append(self._observe_refusal)

    async def stop(self) -> None:
        self._running = False
        for timer in self._timers.values():
            timer.cancel()
        for task in self._acting.values():
            task.cancel()
        await asyncio.gather(*self._acting.values(), return_exceptions=True)

    @property
    def running_until(self) -> datetime:
        """The last moment at which every table's clock was running."""
        return min((each.since for each in self._stopped.values()), default=self._registry.now())

    def hold(self, tables: Iterable[Table]) -> None:
        """Stop these tables' clocks, because their players cannot reach the bot."""
        now = self._registry.now()
        for table in tables:
            if table.is_open:
                self._stop_clock(table, now).is_offline = True
                self._disarm(table.id)

    async def release(self, tables: Iterable[Table]) -> None:
        """Start their clocks again, the soonest due first, and give back the time that was lost."""
        now = self._registry.now()
        held = sorted((t for t in tables if t.id in self._stopped), key=lambda t: t.deadline or now)
        waiting = deque(table.id for table in held)
        for table_id in waiting:
            self._stopped[table_id].is_offline = False
        while waiting and self._running:
            batch = [waiting.popleft() for _ in range(min(RELEASED_AT_ONCE, len(waiting)))]
            await self._registry.postpone(self._take_lost_time(batch))

    def _stop_clock(self, table: Table, now: datetime) -> _Stoppage:
        return self._stopped.setdefault(table.id, _Stoppage(now, table.deadline))

    def _take_lost_time(self, table_ids: Iterable[int]) -> dict[int, timedelta]:
        now, lost = self._registry.now(), {}
        for table_id in table_ids:
            if (stoppage := self._stopped.get(table_id)) and not stoppage.is_offline:
                lost[table_id], stoppage.since = now - stoppage.since, now
        return lost

    def _observe(self, change: Change) -> None:
        table = change.table
        if stoppage := self._stopped.get(table.id):
            is_new_wait = table.deadline != stoppage.deadline and not change.postponed
            stoppage.deadline = table.deadline
            now = self._registry.now()
            if is_new_wait or now == stoppage.since:  # either way, no time is owed
                stoppage.since, stoppage.is_refused = now, False
            is_made_up = now == stoppage.since or change.postponed
            if not table.is_open or (
                is_made_up and not (stoppage.is_offline or stoppage.is_refused)
            ):
                del self._stopped[table.id]
        self._arm(table)

    def _observe_refusal(self, table: Table) -> None:
        """Its clock stands still until the time that it has lost can be stored."""
        if clock.waiting_for(table) in ("players", "person", "resume", "recess"):
            self._stop_clock(table, self._registry.now()).is_refused = True
            self._arm(table, RETRY_SECONDS)

    def _arm(self, table: Table, at_least: float = 0) -> None:
        self._disarm(table.id)
        due = self._due(table)
        if due and self._running and table.id not in self._acting:
            delay = max((due - self._registry.now()).total_seconds(), at_least)
            loop = asyncio.get_running_loop()
            # A simulated Discord polls a timer of no length so hard that threads get no turn.
            start = partial(loop.call_later, delay) if delay else loop.call_soon
            self._timers[table.id] = start(self._fire, table)

    def _disarm(self, table_id: int) -> None:
        if timer := self._timers.pop(table_id, None):
            timer.cancel()

    def _due(self, table: Table) -> datetime | None:
        if stoppage := self._stopped.get(table.id):
            return stoppage.since if stoppage.is_refused and not stoppage.is_offline else None
        return calls.computers_time(table) or clock.reminder_time(table) or table.deadline

    def _fire(self, table: Table) -> None:
        del self._timers[table.id]
        stoppage = self._stopped.get(table.id)
        self._acting[table.id] = asyncio.create_task(self._act(table, stoppage))

    async def _act(self, table: Table, stoppage: _Stoppage | None) -> None:
        def if_still_due(latest: Table) -> Table:
            """Someone may have moved in the meantime, or the clock have stopped."""
            is_due = latest is table and self._stopped.get(table.id) is stoppage
            return transition(latest) if is_due else latest

        retry = 0
        try:
            transition = self._make_up_for(stoppage) if stoppage else await self._decide(table)
            await self._registry.change(table.id, if_still_due)
        except TableRefusal:
            log.debug("table %s: closed before its deadline was handled", table.id)
        except StorageError as error:
            log.warning("table %s: could not act on its deadline: %s", table.id, error)
            retry = RETRY_SECONDS
        except Exception:
            log.exception("table %s: could not act on its deadline; trying again", table.id)
            retry = RETRY_SECONDS
        finally:
            del self._acting[table.id]
        if latest := self._registry.get(table.id):
            self._arm(latest, retry)

    def _make_up_for(self, stoppage: _Stoppage) -> Transition:
        return lambda table: clock.give_back(table, stoppage.since, self._registry.now())

    async def _decide(self, table: Table) -> Transition:
        if calls.computers_time(table):
            moves = await self._thinkers.first_call(table.game, calls.computers(table))
            return lambda table: calls.computers_call(table, moves)
        if clock.reminder_time(table):
            return lambda table: replace(table, reminded=True)
        match clock.waiting_for(table):
            case "next_hand":
                return play.next_hand
            case "computer":
                level = table.mover.stand_in
                moves = await self._thinkers.finish_turn(calls.for_the_mover(table), level)
                return lambda table: play.apply(table, moves)
            case "recess":
                return recess.finish
            case "person" if table.timing.has_a_clock:
                moves = await self._thinkers.finish_turn(calls.for_the_mover(table), "normal")
                return lambda t: absence.recount(play.apply(absence.time_out(t, t.turn), moves))
            case "unlock":
                return lambda table: close(table, "unreachable")
        return lambda table: close(table, "idle")
