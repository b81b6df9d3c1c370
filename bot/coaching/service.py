"""Who is waiting for a review, and the reviews that were made lately."""

from __future__ import annotations

import asyncio
import logging
from collections import OrderedDict
from typing import Literal, NamedTuple

from bot.coaching.process import FAULTS, CoachProcess
from bot.coaching.reviewer import PlayReview, Reviewer
from domain.table import Table
from storage import Storage, StorageError

log = logging.getLogger(__name__)

MOST_UNDER_WAY = 25
MOST_KEPT = 100

Delay = Literal["working", "another_game", "busy", "failed", "stopped"]
"""Why there is no review to show. Asking again later is the cure for each."""


class _Job(NamedTuple):
    table_id: int
    task: asyncio.Task[PlayReview | Delay]


class Coach:
    """Each person has one review under way at most, and those take turns at the process.

    Nothing is stored, since the same game always gets the same review.
    """

    def __init__(self, storage: Storage) -> None:
        self._process = CoachProcess()
        self._reviewer = Reviewer(storage, self._process)
        self._jobs: dict[int, _Job] = {}
        """By person."""
        self._kept: OrderedDict[tuple[int, int], PlayReview] = OrderedDict()
        """By person and table, the longest unread first."""
        self._stopped = False

    def ask(self, table: Table, seat: int, user_id: int) -> PlayReview | Delay:
        """The review of a game that is over, which is begun if need be."""
        if review := self._kept.get((user_id, table.id)):
            self._kept.move_to_end((user_id, table.id))
            return review
        if self._stopped:
            return "stopped"
        if job := self._jobs.get(user_id):
            return "working" if job.table_id == table.id else "another_game"
        if len(self._jobs) >= MOST_UNDER_WAY:
            return "busy"
        task = asyncio.create_task(self._review(table, seat, user_id))
        task.add_done_callback(lambda _: self._jobs.pop(user_id))
        self._jobs[user_id] = _Job(table.id, task)
        return "working"

    async def wait(self, table_id: int, user_id: int, seconds: float) -> PlayReview | Delay:
        """What comes of a review that was `working`, within so long."""
        job = self._jobs.get(user_id)
        if job is None or job.table_id != table_id:
            return self._kept.get((user_id, table_id)) or ("stopped" if self._stopped else "failed")
        await asyncio.wait([job.task], timeout=seconds)
        if not job.task.done():
            return "working"
        return "stopped" if job.task.cancelled() else job.task.result()

    def forget(self, user_id: int) -> None:
        if job := self._jobs.get(user_id):
            job.task.cancel()
        for key in [key for key in self._kept if key[0] == user_id]:
            del self._kept[key]

    async def stop(self) -> None:
        self._stopped = True
        if tasks := [job.task for job in self._jobs.values()]:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        self._process.kill()

    async def _review(self, table: Table, seat: int, user_id: int) -> PlayReview | Delay:
        try:
            review = await self._reviewer.review(table, seat)
        except Exception as error:
            is_a_bug = not isinstance(error, (*FAULTS, StorageError))
            kind = type(error).__name__
            log.warning("table %s: a review failed (%s)", table.id, kind, exc_info=is_a_bug)
            return "failed"
        self._kept[user_id, table.id] = review
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)
        return review
