"""Running every tournament: keeping its time, opening its tables, and telling its channel."""

from __future__ import annotations

import asyncio
import logging
from collections import defaultdict
from datetime import datetime
from functools import partial
from typing import Literal, get_args

import discord

from bot.discord_io.audiences import Audiences
from bot.discord_io.drawing import Urgency
from bot.discord_io.failures import EXPECTED_FAILURES, describe, is_an_outage
from bot.discord_io.publishing.publisher import RETRY_SECONDS
from bot.discord_io.venues import shard_of
from bot.features.tournaments.herald import Herald, TournamentTools
from bot.features.tournaments.usher import thread_for
from bot.text.catalogue import speaking
from bot.tournaments.timetable import next_due
from bot.worker import Worker
from domain.table import Table
from domain.tournaments.tournament import Tournament

log = logging.getLogger(__name__)

Duty = Literal["referee", "usher", "herald"]
"""Each runs apart from the others, so that a refused message holds up no round."""


class Director:
    """What is left to do is in the database, so stopping at any moment loses nothing."""

    def __init__(self, tools: TournamentTools, audiences: Audiences) -> None:
        self._client, self._tournaments, self._queue = tools.client, tools.tournaments, tools.queue
        self._herald = Herald(tools, self._wake)
        self._audiences = audiences
        self._shards: set[int] = set()
        """Those that are connected. Nothing happens where people cannot answer."""
        self._workers: defaultdict[int, dict[Duty, Worker]] = defaultdict(dict)
        self._cut_off_since: dict[int, datetime] = {}
        """Of sign-ups whose people could not reach the bot, until that has been made up for."""
        self._stopping = False
        self._tournaments.observers.append(lambda tournament: self._wake(tournament.id))

    def note_downtime(self, since: datetime) -> None:
        self._cut_off_since = {
            each.id: since for each in self._tournaments.all() if each.is_gathering
        }

    def shard_connected(self, shard_id: int) -> None:
        self._shards.add(shard_id)
        self._look_at_shard(shard_id)

    def shard_lost(self, shard_id: int) -> None:
        self._shards.discard(shard_id)
        self._look_at_shard(shard_id)

    def look_at(self, guild_id: int) -> None:
        """That server has come or gone, or its channels, permissions or language have changed."""
        for tournament in self._tournaments.all():
            if tournament.guild_id == guild_id:
                self._wake(tournament.id)

    def follow(self, table: Table) -> None:
        """Only its ending concerns its tournament, and the loss of its thread."""
        if table.assignment and (tournament := self._tournaments.get(table.origin.source_id or 0)):
            fixture = tournament.fixtures[table.assignment.fixture]
            if not table.is_open or table.is_private != fixture.in_private:
                self._wake(tournament.id)

    async def stop(self, grace: float) -> None:
        self._stopping = True
        workers = [worker for duties in self._workers.values() for worker in duties.values()]
        await asyncio.gather(*(worker.stop(grace) for worker in workers))

    def _look_at_shard(self, shard_id: int) -> None:
        for tournament in self._tournaments.all():
            if shard_of(self._client, tournament.guild_id) == shard_id:
                self._wake(tournament.id)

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
        if tournament is None or self._stopping:
            return None
        if not self._is_reachable(tournament):
            if tournament.is_gathering:
                self._cut_off_since.setdefault(tournament_id, discord.utils.utcnow())
            return None
        found, worker = (
            self._client.get_channel(tournament.channel_id),
            self._workers[tournament_id][duty],
        )
        channel = found if isinstance(found, discord.TextChannel) else None
        with speaking(self._audiences.of_server(tournament.guild_id)):
            if duty == "herald":
                return await self._herald.run(tournament, channel, worker)
            if channel is None:
                await self._tournaments.venue_lost(tournament_id)
            elif duty == "usher":
                await self._usher(tournament_id, channel, worker)
            else:
                return await self._referee(tournament_id)
        return None

    def _is_reachable(self, tournament: Tournament) -> bool:
        guild = self._client.get_guild(tournament.guild_id)
        is_connected = shard_of(self._client, tournament.guild_id) in self._shards
        return is_connected and not (guild and guild.unavailable)

    async def _referee(self, tournament_id: int) -> float | None:
        await self._tournaments.catch_up(tournament_id, self._cut_off_since.get(tournament_id))
        self._cut_off_since.pop(tournament_id, None)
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

    def _failed(self, tournament_id: int, duty: Duty, error: Exception, failures: int) -> float:
        is_a_bug = not isinstance(error, EXPECTED_FAILURES)
        told = "tournament %s: the %s failed: %s"
        log.warning(told, tournament_id, duty, describe(error), exc_info=is_a_bug)
        tournament = self._tournaments.get(tournament_id)
        if tournament and duty == "herald" and not is_an_outage(error):
            self._herald.note_stuck(tournament)
        return RETRY_SECONDS[min(failures, len(RETRY_SECONDS)) - 1]

    async def _rest(self, tournament_id: int, duty: Duty) -> None:
        del self._workers[tournament_id][duty]
        if not self._workers[tournament_id]:
            del self._workers[tournament_id]
