"""Deciding when each tournament's channel is told, and letting go of one that has said all."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

import discord

from bot.discord_io.drawing import DrawingQueue, Superseded
from bot.discord_io.publishing.alarms import Alarms
from bot.discord_io.publishing.messenger import Messenger
from bot.discord_io.publishing.outbox import Outbox
from bot.features.tournaments.announcer import Announcer, Muted
from bot.tournaments.service import TournamentService
from bot.worker import Worker
from domain.tournaments.tournament import Tournament
from storage import Storage

MUTED_SECONDS = 600
"""Between looks at the bot's permissions. No event tells of a change to its own roles."""
LONGEST_UNHEARD = timedelta(weeks=1)


class TournamentTools(NamedTuple):
    """The same for every tournament."""

    client: discord.Client
    tournaments: TournamentService
    storage: Storage
    queue: DrawingQueue


@dataclass(slots=True)
class _Unheard:
    """A tournament is over, and its last messages will not go out."""

    since: datetime
    is_stuck: bool = False
    """The cause is not a permission, which the channel's next tournament would lack too."""


class Herald:
    def __init__(self, tools: TournamentTools, wake: Callable[[int], None]) -> None:
        self._client, self._tournaments, self._storage, self._queue = tools
        self._wake = wake
        self._outboxes: dict[int, Outbox] = {}
        self._unheard: dict[int, _Unheard] = {}

    async def run(
        self, tournament: Tournament, channel: discord.TextChannel | None, worker: Worker
    ) -> float | None:
        """In how many seconds to try again, if at all."""
        if channel and not self._is_given_up(tournament):
            if self._follows_another(tournament):
                return None
            outbox = await self._outbox(tournament.id)
            messenger = Messenger(self._client, self._queue, worker, tournament, outbox)
            held = channel.permissions_for(channel.guild.me)
            try:
                await Announcer(tournament, outbox, messenger, self._storage.people, held).run()
            except Superseded:
                return None
            except Muted:
                self._note_unheard(tournament)
                return MUTED_SECONDS
        if tournament.is_over and await self._tournaments.retire(tournament):
            self._outboxes.pop(tournament.id, None)
            self._unheard.pop(tournament.id, None)
            self._make_way(tournament)
        return None

    def note_stuck(self, tournament: Tournament) -> None:
        if (unheard := self._note_unheard(tournament)) and not unheard.is_stuck:
            unheard.is_stuck = True
            self._make_way(tournament)

    def _note_unheard(self, tournament: Tournament) -> _Unheard | None:
        if not tournament.is_over:
            return None
        return self._unheard.setdefault(tournament.id, _Unheard(discord.utils.utcnow()))

    def _is_given_up(self, tournament: Tournament) -> bool:
        unheard = self._unheard.get(tournament.id)
        return unheard is not None and discord.utils.utcnow() - unheard.since > LONGEST_UNHEARD

    def _follows_another(self, tournament: Tournament) -> bool:
        """Next week's sign-up belongs below this week's podium, unless that is stuck."""
        stuck = {each for each, unheard in self._unheard.items() if unheard.is_stuck}
        return any(each < tournament.id and each not in stuck for each in self._beside(tournament))

    def _make_way(self, tournament: Tournament) -> None:
        for each in self._beside(tournament):
            if each > tournament.id:
                self._wake(each)

    def _beside(self, tournament: Tournament) -> list[int]:
        return [t.id for t in self._tournaments.all() if t.channel_id == tournament.channel_id]

    async def _outbox(self, tournament_id: int) -> Outbox:
        if tournament_id not in self._outboxes:
            store = self._storage.tournaments
            self._outboxes[tournament_id] = Outbox(
                Alarms(partial(self._wake, tournament_id)),
                partial(store.save_delivery, tournament_id),
                await store.delivery(tournament_id),
            )
        return self._outboxes[tournament_id]
