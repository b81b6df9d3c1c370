"""Running every tournament: keeping its time, opening its tables, and telling its channel."""

from __future__ import annotations

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import Literal, get_args

import discord

from bot.discord_io.drawing import DrawingQueue, Superseded, Urgency
from bot.discord_io.failures import EXPECTED_FAILURES, describe, is_an_outage
from bot.discord_io.publishing.alarms import Alarms
from bot.discord_io.publishing.messenger import Messenger
from bot.discord_io.publishing.outbox import Outbox
from bot.discord_io.publishing.publisher import RETRY_SECONDS
from bot.discord_io.venues import shard_of
from bot.features.tournaments.announcer import Announcer
from bot.features.tournaments.usher import thread_for
from bot.tournaments.service import TournamentService
from bot.tournaments.timetable import next_due
from bot.worker import Worker
from domain.table import Table
from domain.tournaments.tournament import Tournament
from storage import Storage

log = logging.getLogger(__name__)

Duty = Literal["referee", "usher", "announcer"]
"""Each runs apart from the others, so that a refused message holds up no round."""


class Director:
    """What is left to do is in the database, so stopping at any moment loses nothing."""

    def __init__(
        self,
        client: discord.Client,
        tournaments: TournamentService,
        storage: Storage,
        queue: DrawingQueue,
    ) -> None:
        self._client = client
        self._tournaments = tournaments
        self._storage = storage
        self._queue = queue
        self._shards: set[int] = set()
        """Those that are connected. Nothing happens where people cannot answer."""
        self._workers: defaultdict[int, dict[Duty, Worker]] = defaultdict(dict)
        self._outboxes: dict[int, Outbox] = {}
        self._hopeless: set[int] = set()
        """Those that are over, and whose last messages Discord keeps refusing."""
        self._stopping = False
        tournaments.observers.append(lambda tournament: self._wake(tournament.id))

    def shard_connected(self, shard_id: int) -> None:
        self._shards.add(shard_id)
        for tournament in self._tournaments.all():
            if shard_of(self._client, tournament.guild_id) == shard_id:
                self._wake(tournament.id)

    def shard_lost(self, shard_id: int) -> None:
        self._shards.discard(shard_id)

    def look_at(self, guild_id: int) -> None:
        """That server has come or gone, or its channels or permissions have changed."""
        for tournament in self._tournaments.all():
            if tournament.guild_id == guild_id:
                self._wake(tournament.id)

    def follow(self, table: Table) -> None:
        """A move in a thread concerns no tournament."""
        if table.assignment and (table.is_private or not table.is_open):
            self._wake(table.origin.source_id or 0)

    async def stop(self, grace: float) -> None:
        self._stopping = True
        workers = [worker for duties in self._workers.values() for worker in duties.values()]
        await asyncio.gather(*(worker.stop(grace) for worker in workers))

    def _wake(self, tournament_id: int) -> None:
        if self._stopping or self._tournaments.get(tournament_id) is None:
            return
        workers = self._workers[tournament_id]
        for duty in get_args(Duty):
            if duty not in workers:
                about = tournament_id, duty
                workers[duty] = Worker(self._work, self._failed, self._rest, about)
            workers[duty].wake()

    async def _work(self, tournament_id: int, duty: Duty) -> float | None:
        """Do what is due, and say in how many seconds more will be."""
        tournament = self._tournaments.get(tournament_id)
        if tournament is None or self._stopping or not self._is_reachable(tournament):
            return None
        channel = self._client.get_channel(tournament.channel_id)
        worker = self._workers[tournament_id][duty]
        if duty == "announcer":
            with suppress(Superseded):
                if channel and tournament_id not in self._hopeless:
                    await self._announce(tournament, worker)
                await self._retire_if_over(tournament)
        elif not isinstance(channel, discord.TextChannel):
            await self._tournaments.venue_lost(tournament_id)
        elif duty == "referee":
            return await self._referee(tournament_id)
        else:
            await self._usher(tournament_id, channel, worker)
        return None

    def _is_reachable(self, tournament: Tournament) -> bool:
        guild = self._client.get_guild(tournament.guild_id)
        is_connected = shard_of(self._client, tournament.guild_id) in self._shards
        return is_connected and not (guild and guild.unavailable)

    async def _referee(self, tournament_id: int) -> float | None:
        await self._tournaments.catch_up(tournament_id)
        tournament = self._tournaments.get(tournament_id)
        due = next_due(tournament) if tournament else None
        return (due - discord.utils.utcnow()).total_seconds() if due else None

    async def _usher(
        self, tournament_id: int, channel: discord.TextChannel, worker: Worker
    ) -> None:
        """One table at a time, and behind the turns of games that are already being played."""
        index = await self._tournaments.next_to_house(tournament_id)
        if index is not None and (tournament := self._tournaments.get(tournament_id)):
            in_turn = partial(self._queue.wait, worker, Urgency.HAND_TO_PLAY)
            thread = await thread_for(tournament, tournament.fixtures[index], channel, in_turn)
            await self._tournaments.house(tournament.id, index, thread)
            worker.wake()

    async def _announce(self, tournament: Tournament, worker: Worker) -> None:
        if self._follows_another(tournament):
            raise Superseded  # retiring that one brings another look
        if tournament.id not in self._outboxes:
            store = self._storage.tournaments
            self._outboxes[tournament.id] = Outbox(
                Alarms(worker.wake),
                partial(store.save_delivery, tournament.id),
                await store.delivery(tournament.id),
            )
        outbox = self._outboxes[tournament.id]
        messenger = Messenger(self._client, self._queue, worker, tournament, outbox)
        await Announcer(tournament, outbox, messenger, self._storage.people).run()

    async def _retire_if_over(self, announced: Tournament) -> None:
        if announced.is_over and await self._tournaments.retire(announced):
            self._outboxes.pop(announced.id, None)
            self._hopeless.discard(announced.id)
            self.look_at(announced.guild_id)

    def _follows_another(self, tournament: Tournament) -> bool:
        """Next week's sign-up belongs below this week's podium."""
        return any(
            other.channel_id == tournament.channel_id and other.id < tournament.id
            for other in self._tournaments.all()
        )

    def _failed(
        self, tournament_id: int, duty: Duty, error: Exception, failures: int
    ) -> float | None:
        """Only the last messages are ever given up on, and never for an outage."""
        is_a_bug = not isinstance(error, EXPECTED_FAILURES)
        log.warning(
            "tournament %s: the %s failed: %s",
            tournament_id,
            duty,
            describe(error),
            exc_info=is_a_bug,
        )
        tournament = self._tournaments.get(tournament_id)
        is_hopeless = failures > len(RETRY_SECONDS) and not is_an_outage(error)
        if is_hopeless and duty == "announcer" and tournament and tournament.is_over:
            self._hopeless.add(tournament_id)
        return RETRY_SECONDS[min(failures, len(RETRY_SECONDS)) - 1]

    async def _rest(self, tournament_id: int, duty: Duty) -> None:
        del self._workers[tournament_id][duty]
        if not self._workers[tournament_id]:
            del self._workers[tournament_id]
