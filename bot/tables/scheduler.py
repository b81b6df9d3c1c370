"""Doing what falls due: computer turns, the next deal, reminders, timeouts and closings."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial

from bot.tables import absence, calls, clock, play
from bot.tables.refusals import TableRefusal
from bot.tables.registry import Change, Registry, Transition
from bot.tables.seating import close
from bot.tables.thinking import Thinkers
from domain.table import Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 10


class Scheduler:
    """Each open table has one timer, set from its stored deadline after every change."""

    def __init__(self, registry: Registry, thinkers: Thinkers) -> None:
        self._registry = registry
        self._thinkers = thinkers
        self._timers: dict[int, asyncio.Handle] = {}
        self._acting: dict[int, asyncio.Task[None]] = {}
        self._held: dict[int, datetime] = {}
        self._releasing: set[int] = set()
        """No longer held, but their deadlines have yet to be moved."""
        self._running = True
        registry.observers.append(self._observe)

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
        return min(self._held.values(), default=self._registry.now())

    def hold(self, tables: Iterable[Table]) -> None:
        """Stop these tables' clocks, because their players cannot reach the bot."""
        for table in tables:
            self._held.setdefault(table.id, self._registry.now())
            self._arm(table)

    async def release(self, tables: Iterable[Table]) -> None:
        """Start their clocks again, and give back the time that was lost."""
        now = self._registry.now()
        lost = {
            table.id: now - self._held.pop(table.id) for table in tables if table.id in self._held
        }
        self._releasing.update(lost)
        await self._registry.postpone(lost)

    def _observe(self, change: Change) -> None:
        if change.postponed:
            self._releasing.discard(change.table.id)
        self._arm(change.table)

    def _arm(self, table: Table, at_least: float = 0) -> None:
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if not table.is_open:
            self._held.pop(table.id, None)
            self._releasing.discard(table.id)
        due = calls.computers_time(table) or clock.reminder_time(table) or table.deadline
        waits = table.id in self._held or table.id in self._releasing or table.id in self._acting
        if due and self._running and not waits:
            delay = max((due - self._registry.now()).total_seconds(), at_least)
            loop = asyncio.get_running_loop()
            # A simulated Discord polls a timer of no length so hard that threads get no turn.
            start = partial(loop.call_later, delay) if delay else loop.call_soon
            self._timers[table.id] = start(self._fire, table)

    def _fire(self, table: Table) -> None:
        del self._timers[table.id]
        self._acting[table.id] = asyncio.create_task(self._act(table))

    async def _act(self, table: Table) -> None:
        retry = 0
        try:
            transition = await self._decide(table)
            # Someone may have moved in the meantime, and then nothing is due.
            await self._registry.change(
                table.id, lambda latest: transition(latest) if latest is table else latest
            )
        except TableRefusal:
            log.debug("table %s: closed before its deadline was handled", table.id)
        except Exception:
            log.exception("table %s: could not act on its deadline; trying again", table.id)
            retry = RETRY_SECONDS
        finally:
            del self._acting[table.id]
        if latest := self._registry.get(table.id):
            self._arm(latest, retry)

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
            case "person":
                moves = await self._thinkers.finish_turn(calls.for_the_mover(table), "normal")
                return lambda t: absence.recount(play.apply(absence.time_out(t, t.turn), moves))
            case "unlock":
                return lambda table: close(table, "unreachable")
        return lambda table: close(table, "idle")
