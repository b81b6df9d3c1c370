"""Everything that can be asked of a table, and who may ask it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from bot.tables import (
    absence,
    assigned,
    calls,
    challenges,
    drafts,
    hint_votes,
    limits,
    lobby,
    moderation,
    play,
    recess,
    tutorial,
)
from bot.tables.refusals import Grounds, TableRefusal, unless_taken
from bot.tables.registry import Registry, Transition
from bot.tables.seating import close, require_mover, require_player, set_locked
from bot.tables.thinking import Thinkers
from domain.daily import DailyDeal
from domain.news import Invitee, Person
from domain.seats import Seat, Venue
from domain.settings import ServerSettings
from domain.table import Origin, Table
from game import Move
from game.ai import Advice, Level
from game.moves import Event


class Actor(NamedTuple):
    """The person who is asking."""

    user_id: int
    name: str = ""
    is_moderator: bool = False
    step: int | None = None
    """The table's step when their control was made. A typed command has none."""

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name)


class TableService:
    """A request returns the table as it then stands, or raises `TableRefusal` or `MoveError`."""

    def __init__(self, registry: Registry, thinkers: Thinkers) -> None:
        self._registry = registry
        self._thinkers = thinkers
        self._flood = limits.FloodGuard()

    def now(self) -> datetime:
        return self._registry.now()

    # Finding tables

    def get(self, table_id: int) -> Table | None:
        """One that has ended is here until its last message is out."""
        return self._registry.get(table_id)

    def in_channel(self, channel_id: int) -> Table | None:
        return self._registry.in_channel(channel_id)

    def all_in(self, channel_id: int) -> list[Table]:
        """The open table that has taken it, and the challenges that wait there."""
        tables = (table for table in self._registry.all() if table.channel_id == channel_id)
        return [table for table in tables if table.is_open and not table.is_private]

    def rematch_of(self, finished: Table) -> Table | None:
        """If someone has already opened one."""
        current = self.in_channel(finished.channel_id)
        return current if current and current.origin == Origin("rematch", finished.id) else None

    def lobbies(self) -> list[Table]:
        """On every server, challenges included."""
        return [table for table in self._registry.all() if table.status == "lobby"]

    def tables_of(self, user_id: int) -> list[Table]:
        """The lobbies and games to which they belong."""
        return self._registry.of_person(user_id)

    def games_of(self, user_id: int) -> list[Table]:
        """The dealt games to which they belong."""
        return [table for table in self._registry.of_person(user_id) if table.is_dealt]

    def naming(self, user_id: int) -> list[Table]:
        """The open tables that name them, even for having left or for moderating."""
        return [
            table for table in self._registry.all() if table.is_open and table.names_of(user_id)
        ]

    def awaiting_a_panel(self, user_id: int) -> list[Table]:
        """Their games of one hand whose ending has yet to go out."""
        return [table for table in self._registry.all() if table.ends_on_the_panel_of(user_id)]

    # Limits

    def admit(self, user_id: int, *, is_move: bool) -> None:
        """Count any request of theirs, and refuse it if it is part of a flood."""
        games = self.games_of(user_id) if is_move else []
        own_move = any(table.seat_of(user_id) == table.turn for table in games)
        if not self._flood.admit(user_id, self.now(), is_own_move=own_move):
            raise TableRefusal(Grounds.TOO_FAST)

    def admit_keystroke(self, user_id: int) -> None:
        """As `admit`, for a request for suggestions."""
        if not self._flood.admit_keystroke(user_id, self.now()):
            raise TableRefusal(Grounds.TOO_FAST)

    def check_channel(self, server: ServerSettings, channel_id: int) -> None:
        limits.check_channel(server, channel_id)

    def check_another_thread(self, actor: Actor, guild_id: int) -> None:
        tables = self._registry.of_person(actor.user_id)
        hosted = [t for t in tables if (t.guild_id, t.host_id) == (guild_id, actor.user_id)]
        limits.check_another_thread([table for table in hosted if table.takes_its_channel])

    # Before the deal

    def draft(
        self,
        actor: Actor,
        venue: Venue,
        setup: ServerSettings,
        terms: drafts.Terms,
        invited: Sequence[Invitee] = (),
    ) -> Table:
        """A table for `open`. Drafting it first refuses bad rules before a venue is made for it."""
        return drafts.new_table(venue, Seat(actor.name, actor.user_id), setup, terms, invited)

    def draft_daily(self, actor: Actor, venue: Venue, deal: DailyDeal) -> Table:
        return drafts.daily_table(venue, Seat(actor.name, actor.user_id), deal)

    def draft_rematch(self, actor: Actor, finished: Table) -> Table:
        return drafts.rematch(finished, actor.user_id, actor.name)

    async def open(self, actor: Actor, draft: Table, venue: Venue | None = None) -> Table:
        table = replace(draft, venue=venue or draft.venue)
        if table.takes_its_channel:
            await self.free_channel(table.channel_id, actor)
        return await self._registry.open(table, actor.user_id)

    async def free_channel(self, channel_id: int, actor: Actor) -> bool:
        """Whether they can have it, after moving someone else's idle solo game out of the way."""
        if (table := self.in_channel(channel_id)) and actor.user_id not in table.members:
            await self._unless_closed(table.id, lambda t: absence.step_aside(t, self.now()))
        return self.in_channel(channel_id) is None

    async def accept(self, table_id: int, actor: Actor, venue: Venue | None = None) -> Table:
        return await self._ask(
            table_id, actor, lambda t: challenges.accept(t, actor.user_id, actor.name, venue)
        )

    async def call_role(self, table_id: int, actor: Actor, role_id: int) -> Table:
        return await self._ask(table_id, actor, lambda t: lobby.call_role(t, actor.person, role_id))

    async def join(self, table_id: int, actor: Actor, earlier: Table | None = None) -> Table:
        """`earlier` is the game that this is a rematch of, whose team they keep."""
        side = drafts.former_side(earlier, actor.user_id) if earlier else None
        return await self._ask(
            table_id, actor, lambda t: lobby.join(t, actor.user_id, actor.name, side)
        )

    async def join_side(self, table_id: int, actor: Actor, side: int) -> Table:
        return await self._ask(
            table_id, actor, lambda t: lobby.join_side(t, actor.user_id, actor.name, side)
        )

    async def add_computer(self, table_id: int, actor: Actor, level: Level) -> Table:
        return await self._ask(
            table_id, actor, lambda t: lobby.add_computer(t, actor.user_id, level)
        )

    async def remove_computer(self, table_id: int, actor: Actor) -> Table:
        return await self._ask(table_id, actor, lambda t: lobby.remove_computer(t, actor.user_id))

    async def configure(self, table_id: int, actor: Actor, **changes: Any) -> Table:
        return await self._ask(
            table_id, actor, lambda t: lobby.configure(t, actor.user_id, **changes)
        )

    async def allow_hints(self, table_id: int, actor: Actor, allowed: bool) -> Table:
        return await self._ask(
            table_id, actor, lambda t: lobby.allow_hints(t, actor.user_id, allowed)
        )

    async def set_casual(self, table_id: int, actor: Actor, casual: bool) -> Table:
        return await self._ask(
            table_id, actor, lambda t: lobby.set_casual(t, actor.user_id, casual)
        )

    async def deal(self, table_id: int, actor: Actor) -> Table:
        return await self._ask(table_id, actor, lambda t: lobby.deal(t, actor.user_id))

    # Playing. Whoever does any of this takes their seat back from a stand-in, even if refused.

    async def attend(self, table_id: int, actor: Actor) -> Table:
        """The game, for one of its players to look at."""
        table = self._registry.open_table(table_id)
        if table.seats[require_player(table, actor.user_id)].away:
            return await self._ask(table_id, actor, lambda t: absence.come_back(t, actor.user_id))
        return table

    async def attend_turn(self, table_id: int, actor: Actor) -> Table:
        """The game, for the player to move, provided that their control is not stale."""
        table = await self.attend(table_id, actor)
        table.view(require_mover(table, actor.user_id, actor.step)).check_turn()
        return table

    async def move(self, table_id: int, actor: Actor, asked: Move) -> Table:
        await self.attend(table_id, actor)
        table = await self._ask(
            table_id, actor, lambda t: play.move(t, actor.user_id, asked, actor.step, self.now())
        )
        if not table.can_undo:
            self._flood.pardon(actor.user_id)
        return table

    async def call(self, table_id: int, actor: Actor, on: int | None, reach: Move | None) -> Table:
        await self.attend(table_id, actor)
        return await self._ask(
            table_id, actor, lambda t: calls.call(t, actor.user_id, on, actor.step, reach)
        )

    async def undo(self, table_id: int, actor: Actor) -> tuple[Table, Event]:
        """The table, and the move that was taken back."""
        await self.attend(table_id, actor)
        undone: list[Event] = []

        def take_back(table: Table) -> Table:
            undone.extend(table.view().log[-1:])
            return play.undo(table, actor.user_id, actor.step)

        return await self._ask(table_id, actor, take_back), undone[0]

    async def question_pass(self, table_id: int, actor: Actor) -> Table:
        """Note that they are being asked whether they mean it."""
        return await self._ask(table_id, actor, lambda t: play.question_pass(t, actor.user_id))

    async def hint(self, table_id: int, actor: Actor) -> tuple[Table, Advice]:
        """The advice, and the table that it is for, whose game is casual from now on."""
        table = await self.attend(table_id, actor)
        assigned.refuse_in_a_tournament(table, Grounds.NO_HINTS_IN_A_TOURNAMENT)
        if not lobby.hints_allowed(table):
            raise TableRefusal(
                Grounds.NO_HINTS_IN_THE_DAILY if table.is_daily else Grounds.HINTS_OFF
            )
        table.view(require_mover(table, actor.user_id)).check_turn()
        if not table.is_casual:
            await self._ask(table_id, actor, lambda t: replace(t, hinted=True))
        return table, await self._thinkers.advise(calls.for_the_mover(table).view(table.turn))

    # The tutorial

    async def tutorial(self, actor: Actor, venue: Venue) -> Table:
        """The one that they have begun, or else a new one."""
        draft = tutorial.tutorial_table(venue, Seat(actor.name, actor.user_id))
        with unless_taken():
            return await self.open(actor, draft)
        return next(table for table in self.tables_of(actor.user_id) if table.is_tutorial)

    async def restart_tutorial(self, actor: Actor, venue: Venue) -> Table:
        return await self._ask((await self.tutorial(actor, venue)).id, actor, tutorial.restart)

    async def close_tutorial(self, actor: Actor) -> None:
        for table in self.tables_of(actor.user_id):
            if table.is_tutorial:
                await self._unless_closed(table.id, lambda t: close(t, "ended"))

    def draft_first_game(self, actor: Actor, venue: Venue, tutorial_id: int) -> Table:
        return tutorial.first_game(venue, Seat(actor.name, actor.user_id), tutorial_id)

    # Pausing

    async def propose_pause(self, table_id: int, actor: Actor, days: int) -> Table:
        await self.attend(table_id, actor)
        return await self._ask(table_id, actor, lambda t: recess.propose(t, actor.user_id, days))

    async def agree_to_pause(self, table_id: int, actor: Actor, days: int) -> Table:
        await self.attend(table_id, actor)
        return await self._ask(table_id, actor, lambda t: recess.agree(t, actor.user_id, days))

    async def resume(self, table_id: int, actor: Actor) -> Table:
        await self.attend(table_id, actor)
        return await self._ask(table_id, actor, lambda t: recess.resume(t, actor.user_id))

    # Turning hints on

    async def ask_for_hints(self, table_id: int, actor: Actor) -> Table:
        await self.attend(table_id, actor)
        return await self._ask(table_id, actor, lambda t: hint_votes.ask(t, actor.user_id))

    async def vote_on_hints(self, table_id: int, actor: Actor, hand: int, *, agrees: bool) -> Table:
        await self.attend(table_id, actor)
        return await self._ask(
            table_id, actor, lambda t: hint_votes.answer(t, actor.user_id, hand, agrees=agrees)
        )

    # Going

    async def leave(self, table_id: int, actor: Actor, *, may_forfeit: bool) -> Table:
        go = absence.leave if may_forfeit else absence.leave_lobby
        return await self._ask(table_id, actor, lambda t: go(t, actor.user_id))

    async def kick(self, table_id: int, actor: Actor, target_id: int) -> Table:
        who, moderator = actor.person, actor.is_moderator
        return await self._ask(
            table_id, actor, lambda t: moderation.kick(t, who, target_id, moderator=moderator)
        )

    async def end(self, table_id: int, actor: Actor) -> Table:
        who, moderator = actor.person, actor.is_moderator
        return await self._ask(
            table_id, actor, lambda t: moderation.end(t, who, moderator=moderator)
        )

    async def override(self, table_id: int, actor: Actor, target_id: int | None) -> Table:
        who, moderator = actor.person, actor.is_moderator
        return await self._ask(
            table_id, actor, lambda t: moderation.override(t, who, target_id, moderator=moderator)
        )

    def check_no_seat(self, actor: Actor) -> None:
        """A tutorial does not count, since closing it costs nobody anything."""
        if not all(table.is_tutorial for table in self.tables_of(actor.user_id)):
            raise TableRefusal(Grounds.STILL_SEATED)

    async def anonymise(self, actor: Actor, alias: int) -> None:
        """Take their name and id off the tables in memory, and the open ones in the database."""
        self.check_no_seat(actor)
        user_id = actor.user_id

        def take_off(table: Table) -> Table:
            left = absence.leave(table, user_id) if table.awaits(user_id) else table
            return left.anonymised(user_id, alias)

        for table in self.naming(user_id):
            await self._unless_closed(table.id, take_off)
        self._registry.amend_ended(lambda t: t.anonymised(actor.user_id, alias))

    # News from the venue

    async def venue_lost(self, seen: Table) -> None:
        await self._unless_moved(seen, lambda t: close(t, "unreachable"))

    async def venue_locked(self, seen: Table) -> None:
        await self._unless_moved(seen, lambda t: set_locked(t, True))

    async def venue_unlocked(self, table_id: int) -> None:
        await self._unless_closed(table_id, lambda t: set_locked(t, False))

    async def discard_shown(self, table_id: int, step: int) -> None:
        await self._unless_closed(table_id, lambda t: calls.shown(t, step, self.now()))

    async def _ask(self, table_id: int, actor: Actor, transition: Transition) -> Table:
        return await self._registry.change(table_id, transition, by=actor.user_id)

    async def _unless_moved(self, seen: Table, consequence: Transition) -> None:
        """Of losing the channel in which the table was `seen`. A tournament's does without it."""

        def follow(table: Table) -> Table:
            if table.channel_id != seen.channel_id:
                return table
            return assigned.lose_thread(table) if table.assignment else consequence(table)

        await self._unless_closed(seen.id, follow)

    async def _unless_closed(self, table_id: int, transition: Transition) -> None:
        with suppress(TableRefusal):
            await self._registry.change(table_id, transition)
