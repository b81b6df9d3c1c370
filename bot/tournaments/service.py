"""Everything that can be asked of a tournament, and the one path by which it changes."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from random import Random
from weakref import WeakValueDictionary

from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.registry import Registry
from bot.tables.side_threads import FOR_PAIRING
from bot.tournaments import entries, rounds, timetable
from bot.tournaments.refusals import Objection, TournamentRefusal
from bot.tournaments.steward import Steward
from bot.worker import uninterrupted
from domain.news import Person
from domain.seats import Venue
from domain.tournaments.tournament import Appointment, Tournament, TournamentPlan
from storage import Storage, StorageError

log = logging.getLogger(__name__)

Amendment = Callable[[Tournament], Tournament]


class TournamentService:
    """A request returns the tournament as it then stands, or raises `TournamentRefusal`.

    The database is the truth. This holds a copy of each until its last message is out.
    """

    def __init__(self, registry: Registry, storage: Storage) -> None:
        self.observers: list[Callable[[Tournament], None]] = []
        self._registry = registry
        self._now = registry.now
        self._store = storage.tournaments
        self._steward = Steward(registry, storage)
        self._tournaments: dict[int, Tournament] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._creating, self._loading = asyncio.Lock(), asyncio.Lock()

    async def load(self) -> None:
        self._tournaments = {stored.id: stored for stored in await self._store.unsettled()}

    # Finding them

    def all(self) -> list[Tournament]:
        return list(self._tournaments.values())

    def get(self, tournament_id: int) -> Tournament | None:
        return self._tournaments.get(tournament_id)

    def in_channel(self, channel_id: int) -> Tournament | None:
        """The one that is not over."""
        return next((t for t in self.all() if t.channel_id == channel_id and not t.is_over), None)

    # What people ask

    async def create(
        self, venue: Venue, plan: TournamentPlan, organiser: Person, start: Appointment | None
    ) -> Tournament:
        draft = Tournament(venue, plan, organiser, self._now())
        draft = timetable.appoint(draft, start, self._now()) if start else draft

        async def commit() -> Tournament:
            return self._remember(await self._store.create(draft))

        async with self._creating:
            if self.in_channel(venue.channel_id):
                raise TournamentRefusal(Objection.ONE_HERE)
            return await uninterrupted(commit())

    async def join(self, tournament_id: int, who: Person) -> Tournament:
        return await self._ask(tournament_id, lambda t: entries.join(t, who))

    async def come_back(self, tournament_id: int, who: Person) -> Tournament:
        return await self._ask(tournament_id, lambda t: entries.come_back(t, who))

    async def leave(self, tournament_id: int, user_id: int) -> Tournament:
        return await self._ask(tournament_id, lambda t: entries.leave(t, user_id))

    async def remove(self, tournament_id: int, by: Person, user_id: int) -> Tournament:
        return await self._ask(tournament_id, lambda t: entries.remove(t, by, user_id))

    async def reschedule(self, tournament_id: int, by: Person, start: Appointment) -> Tournament:
        return await self._ask(
            tournament_id, lambda t: timetable.reschedule(t, by, start, self._now())
        )

    async def start(self, tournament_id: int) -> Tournament:
        return await self._ask(tournament_id, lambda t: timetable.begin(t, self._now()))

    async def settle(
        self, tournament_id: int, by: Person, fixture: int, winner_id: int | None
    ) -> Tournament:
        def settle(tournament: Tournament) -> Tournament:
            table = self._registry.get(tournament.fixtures[fixture].table_id or 0)
            return rounds.settle(tournament, fixture, table, by, winner_id)

        return await self._ask(tournament_id, settle)

    async def cancel(self, tournament_id: int, by: Person) -> Tournament:
        return await self._ask(tournament_id, lambda t: timetable.cancel(t, "organiser", by))

    @asynccontextmanager
    async def forgetting(self, user_id: int, alias: int) -> AsyncIterator[None]:
        """Takes them off those in memory, and loads no other while the block erases the rest."""

        def take_off(tournament: Tournament) -> Tournament:
            if self._registry.of_person(user_id):  # under the lock, no round can deal them in
                raise TableRefusal(Grounds.STILL_SEATED)
            return entries.anonymise(tournament, user_id, alias)

        async with self._loading:
            # Ending one can bring in next week's, so this looks afresh each time.
            while naming := next((each for each in self.all() if each.names_of(user_id)), None):
                await self._unless_retired(naming.id, take_off)
            yield

    # What happens by itself

    async def catch_up(self, tournament_id: int, cut_off_since: datetime | None) -> None:
        """Do whatever its tables and the time call for, after an outage if there has been one."""

        def keep_time(tournament: Tournament) -> Tournament:
            now = self._now()
            made_up = timetable.after_an_outage(tournament, cut_off_since or now, now)
            return timetable.keep_time(made_up, now)

        await self._unless_retired(tournament_id, keep_time)

    async def venue_lost(self, tournament_id: int) -> None:
        await self._unless_retired(
            tournament_id, lambda t: t if t.is_over else timetable.cancel(t, "unreachable")
        )

    async def next_to_house(self, tournament_id: int) -> int | None:
        """A fixture that is waiting for a thread. A crash may have left one dealt but not noted."""
        await self._unless_retired(tournament_id, lambda t: t)
        if tournament := self.get(tournament_id):
            needy = (n for n in tournament.undecided if self._steward.needs_a_thread(tournament, n))
            return next(needy, None)
        return None

    async def house(self, tournament_id: int, fixture: int, thread: Venue | None) -> None:
        """Deal it in that thread, or move its game there. With none, it is played in private."""
        async with self._lock(tournament_id):
            if tournament_id in self._tournaments:
                tournament = await self._apply(tournament_id)
                if self._steward.needs_a_thread(tournament, fixture):
                    await self._steward.house(tournament, fixture, thread)
                    await self._apply(tournament_id)

    async def reconsider(self, table_id: int) -> None:
        """That game was voided or restored, perhaps long after its tournament ended."""
        if tournament_id := await self._store.id_of_table(table_id):
            async with self._loading, self._lock(tournament_id):
                if tournament := self.get(tournament_id) or await self._store.get(tournament_id):
                    self._remember(tournament)

    async def retire(self, announced: Tournament) -> bool:
        """Let go of one that is over. False if it has changed since it was `announced`."""
        async with self._lock(announced.id):
            if await self._apply(announced.id) is not announced:
                return False
            await self._store.settle(announced.id)
            del self._tournaments[announced.id]
            return True

    # The one path

    async def _ask(self, tournament_id: int, amend: Amendment) -> Tournament:
        def unless_over(tournament: Tournament) -> Tournament:
            if tournament.is_over:
                raise TournamentRefusal(Objection.OVER)
            return amend(tournament)

        async with self._lock(tournament_id):
            if tournament_id not in self._tournaments:
                raise TournamentRefusal(Objection.OVER)
            tournament = await self._apply(tournament_id, unless_over)
            with suppress(StorageError):  # the request stands, and a later look does this
                tournament = await self._apply(tournament_id)  # a table may have closed by it
            return tournament

    async def _unless_retired(self, tournament_id: int, amend: Amendment) -> None:
        async with self._lock(tournament_id):
            if tournament_id in self._tournaments:
                await self._apply(tournament_id, amend)

    async def _apply(self, tournament_id: int, amend: Amendment = lambda t: t) -> Tournament:
        """Under its lock. No call to Discord belongs there."""
        before = self._tournaments[tournament_id]
        after = amend(await self._steward.read_tables(before))
        if after.stage == "playing":
            after = rounds.decide_unattended(after)
        if rounds.is_between_rounds(after):
            after = await FOR_PAIRING.run(rounds.advance, after, Random(secrets.randbits(64)))
        after = await uninterrupted(self._commit(before, after))
        try:
            await self._steward.instruct_tables(after)
        except StorageError:
            if after is before:
                raise  # otherwise the change stands, and the next look finishes it
        return after

    async def _commit(self, before: Tournament, after: Tournament) -> Tournament:
        if after == before:
            return before
        ends = after.is_over and not before.is_over
        successor = await self._store.save(
            after, timetable.next_week(after, self._now()) if ends else None
        )
        if (before.stage, before.round) != (after.stage, after.round):
            log.info("tournament %s: %s, round %s", after.id, after.stage, after.round)
        for tournament in filter(None, (after, successor)):
            self._remember(tournament)
        return after

    def _remember(self, tournament: Tournament) -> Tournament:
        self._tournaments[tournament.id] = tournament
        for observer in self.observers:
            observer(tournament)
        return tournament

    def _lock(self, tournament_id: int) -> asyncio.Lock:
        return self._locks.setdefault(tournament_id, asyncio.Lock())
