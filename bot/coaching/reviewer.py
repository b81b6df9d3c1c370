"""Going through one seat's decisions in a game, a few at a time."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.coaching.process import CoachProcess
from bot.coaching.replaying import judge_moves
from bot.tables.archive import stored_hand
from domain.table import Table
from game.ai.coach import Appraisal, Report, judge, report
from game.state import State
from storage import Storage

BATCH_SIZE = 8
"""Moves. Between batches the process goes to whoever else is waiting."""
MOST_MOVES = 600
"""Several times what a player makes in a game to 500."""


class PlayReview(NamedTuple):
    report: Report
    moves: int
    """How many were judged."""
    only_latest: bool
    """There were more than `MOST_MOVES`."""
    unreadable_hands: int
    has_old_moves: bool
    """Nobody knows who chose those, so they were left out."""


class Reviewer:
    def __init__(self, storage: Storage, process: CoachProcess) -> None:
        self._storage = storage
        self._process = process

    async def review(self, table: Table, seat: int) -> PlayReview:
        """The last hand first, so that it is the start of an enormous game that is left out."""
        appraisals: list[Appraisal] = []
        moves = unreadable = 0
        only_latest = has_old_moves = False
        for number in range(table.finished_hands, 0, -1):
            hand = await stored_hand(self._storage, table, number)
            choosers = await self._storage.tables.choosers(table.id, number)
            if hand is None or len(choosers) != len(hand.log):
                unreadable += 1
                continue
            of_seat = [place for place, event in enumerate(hand.log) if event.seat == seat]
            has_old_moves |= any(choosers[place] is None for place in of_seat)
            own = [place for place in of_seat if choosers[place] == "person"]
            places = own[max(0, moves + len(own) - MOST_MOVES) :]
            if (found := await self._judged(table, hand, places)) is None:
                unreadable += 1
                continue
            appraisals, moves = found + appraisals, moves + len(places)
            if only_latest := len(places) < len(own):
                break
        return PlayReview(report(appraisals), moves, only_latest, unreadable, has_old_moves)

    async def _judged(self, table: Table, hand: State, places: list[int]) -> list[Appraisal] | None:
        appraisals: list[Appraisal] = []
        for start in range(0, len(places), BATCH_SIZE):
            some = places[start : start + BATCH_SIZE]
            batch = partial(judge_moves, judge, hand, some, only_hand=table.is_daily)
            if (found := await self._process.run(batch)) is None:
                return None
            appraisals += (_sharing_the_log(appraisal, hand) for appraisal in found)
        return appraisals


def _sharing_the_log(appraisal: Appraisal, hand: State) -> Appraisal:
    """Each batch brings back its own copy, and freeing a long hand's at once would stall games."""
    return replace(appraisal, view=replace(appraisal.view, log=hand.log[: len(appraisal.view.log)]))
