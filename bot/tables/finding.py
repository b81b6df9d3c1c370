"""Which tables a typed command could mean."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Literal, NamedTuple

from bot.tables import clock
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.service import Actor, TableService
from domain.seats import NO_SERVER, Venue
from domain.table import Table

Purpose = Literal["play", "look", "pause", "leave", "end"]
"""Anyone may `look`. To `leave` or `end` cannot be undone, so neither is ever guessed at."""
_MOST_NAMED = 3
_TUTORIAL_IS_LEFT_AFTER = timedelta(minutes=15)


class Search(NamedTuple):
    tables: TableService
    actor: Actor
    place: Venue
    """Where it was typed."""
    purpose: Purpose
    last_used: Callable[[Table, int], int]
    """Greater for a table that a person has used more recently, and 0 if not lately."""

    def candidates(self) -> list[Table]:
        """At least one, or a refusal that says where to look."""
        if self.place.guild_id == NO_SERVER:
            return self._in_a_dm()
        here = self.tables.in_channel(self.place.channel_id)
        if meant := self._to_quit(here) if self._quits else self._to_play(here):
            return meant
        if here and (self._quits or not self._theirs):
            return [here]
        if channel_ids := [table.channel_id for table in self._theirs if table.takes_its_channel]:
            raise TableRefusal(Grounds.ELSEWHERE, channel_ids[:_MOST_NAMED])
        if self._theirs and (here or not self.tables.all_in(self.place.channel_id)):
            raise TableRefusal(Grounds.NOT_HERE)
        raise no_table(self.tables, self.place.channel_id)

    def unseen_ending(self) -> Table | None:
        """A game of one hand that they could have meant, had it not ended without their knowing."""
        if self.purpose not in ("play", "look"):
            return None
        ended = self.tables.awaiting_a_panel(self.actor.user_id)
        return next(filter(self._is_in_reach, ended), None)

    def must_ask(self, meant: Sequence[Table]) -> bool:
        is_elsewhere = self.place.guild_id and meant[0].channel_id != self.place.channel_id
        return len(meant) > 1 or bool(self._quits and is_elsewhere)

    @property
    def _quits(self) -> bool:
        return self.purpose in ("leave", "end")

    @property
    def _theirs(self) -> list[Table]:
        """Without a tutorial that they have moved on from, which must not get in a game's way."""
        tables = self.tables.tables_of(self.actor.user_id)
        others = [table for table in tables if not table.is_tutorial]
        rivals = [table for table in others if table.is_dealt or self._quits]
        has_moved_on = any(t.is_tutorial and self._has_left_for(t, rivals) for t in tables)
        return others if has_moved_on else tables

    def _has_left_for(self, tutorial: Table, rivals: list[Table]) -> bool:
        """A restart forgets what was used last, so then the time since its last move decides."""
        if not rivals:
            return False
        if latest := max(map(self._recency, [tutorial, *rivals])):
            return latest != self._recency(tutorial)
        moved = clock.turn_began(tutorial)
        return bool(moved and self.tables.now() - moved >= _TUTORIAL_IS_LEFT_AFTER)

    @property
    def _on_server(self) -> list[Table]:
        return [table for table in self._theirs if self._is_in_reach(table)]

    def _is_in_reach(self, table: Table) -> bool:
        """A DM reaches every table, and a tutorial is reached from anywhere."""
        return self.place.guild_id in (NO_SERVER, table.guild_id) or table.is_tutorial

    def _in_a_dm(self) -> list[Table]:
        if not (theirs := self._theirs):
            raise TableRefusal(Grounds.NO_TABLE_OF_YOURS)
        games = [] if self._quits else [table for table in theirs if table.is_dealt]
        games = self._pausable(games)
        return self._in_hand(games) if any(t.is_tutorial for t in games) else games or theirs

    def _to_play(self, here: Table | None) -> list[Table]:
        meant = self._private_games()
        is_theirs = here and self.actor.user_id in here.members and (here.is_dealt or not meant)
        if here and (is_theirs or self.purpose == "look"):
            meant = [here, *meant]
        meant = self._pausable(meant)
        return self._in_hand(meant) if len(meant) > 1 else meant

    def _private_games(self) -> list[Table]:
        """Those opened here or used lately, or else any, if no other game could be meant."""
        games = [table for table in self._on_server if table.is_dealt]
        private = [table for table in games if table.is_private]
        near = [t for t in private if t.channel_id == self.place.channel_id or self._recency(t)]
        return near or (private if len(private) == len(games) else [])

    def _pausable(self, games: list[Table]) -> list[Table]:
        timed = [table for table in games if table.timing.has_a_clock]
        return timed if timed and self.purpose == "pause" else games

    def _in_hand(self, meant: list[Table]) -> list[Table]:
        """The one that they are in the middle of, unless people are waiting for them at another."""
        latest = max(meant, key=self._recency)
        others_wait = any(
            clock.is_turn_of(table, self.actor.user_id)
            for table in meant
            if table is not latest and (table.assignment or not table.is_private)
            if table.timing.has_a_clock or not latest.is_tutorial
        )
        return [latest] if self._recency(latest) and not others_wait else meant

    def _recency(self, table: Table) -> int:
        return self.last_used(table, self.actor.user_id)

    def _to_quit(self, here: Table | None) -> list[Table]:
        user_id, moderates = self.actor.user_id, self.actor.is_moderator and self.purpose == "end"
        meant = [
            table
            for table in self.tables.all_in(self.place.channel_id)
            if moderates or user_id in table.members or table.awaits(user_id)
        ]
        if any(table.is_private for table in self._on_server):
            everything = [*meant, *filter(None, [here]), *self._on_server]
            return [*{table.id: table for table in everything}.values()]
        return meant


def no_table(tables: TableService, channel_id: int) -> TableRefusal:
    return TableRefusal(Grounds.ONLY_A_CHALLENGE if tables.all_in(channel_id) else Grounds.NO_TABLE)
