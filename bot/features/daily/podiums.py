"""Closing each server's day, and posting its podium where that is wanted."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from datetime import datetime

import discord
from discord import ButtonStyle

from bot.discord_io.audiences import Audiences
from bot.discord_io.components import compose
from bot.discord_io.drawing import DrawingQueue, Urgency
from bot.discord_io.failures import NETWORK_FAILURES, describe, is_an_outage
from bot.discord_io.screen import GOLD, Button, Screen
from bot.features.daily.looking_back import ShowDay, ShowToday
from bot.features.daily.ranking import MOST_LISTED, day_title, ranking_text
from bot.text.catalogue import _, speaking
from bot.text.markup import lines
from bot.upkeep import Upkeep
from bot.worker import Worker
from domain.daily import ONE_DAY, DailyDeal
from domain.table import Table
from storage import Storage
from storage.daily import DailyEntry

log = logging.getLogger(__name__)

RETRY_SECONDS = 60
STEPS = 3


class Podiums:
    """What is left to do is in the database, so stopping at any moment loses nothing."""

    def __init__(
        self,
        client: discord.Client,
        storage: Storage,
        audiences: Audiences,
        queue: DrawingQueue,
        upkeep: Upkeep,
        now: Callable[[], datetime],
    ) -> None:
        self._client = client
        self._storage = storage
        self._audiences = audiences
        self._queue = queue
        self._upkeep = upkeep
        self._now = now
        self._worker = Worker(self._catch_up, _retry)

    def wake(self) -> None:
        self._worker.wake()

    def follow(self, table: Table) -> None:
        """A new hand may be the first of its day, and one that ends may be the last."""
        if table.is_daily and (table.revision == 1 or not table.is_open):
            self.wake()

    async def stop(self) -> None:
        await self._worker.stop()

    async def _catch_up(self) -> float | None:
        """Do what is due, and say in how many seconds more will be."""
        store, began, delays = self._storage.daily, self._now(), []
        for deal in await store.to_settle(began):
            try:
                await self._announce(deal)
            except (discord.HTTPException, *NETWORK_FAILURES) as error:
                log.warning("could not post a daily podium: %s", describe(error))
                if is_an_outage(error):
                    delays.append(float(RETRY_SECONDS))
                    continue
            await store.settle(deal.id)
        self._upkeep.wipe()
        if end := await store.next_end(began):
            delays.append((end - self._now()).total_seconds())
        return min(delays, default=None)

    async def _announce(self, deal: DailyDeal) -> None:
        """After a long outage it is no longer yesterday's, and is left out."""
        channel_id = (await self._storage.servers.settings(deal.guild_id)).podium_channel_id
        if channel_id is None or self._now() - deal.ends_at >= ONE_DAY:
            return
        if entries := await self._storage.daily.ranking(deal.id):
            await self._queue.wait(self._worker, Urgency.HAND_TO_PLAY)
            with speaking(self._audiences.of_server(deal.guild_id)):
                message = (await compose(podium_screen(deal, entries))).for_send()
            # With the nonce, Discord drops the repeat of one whose reply was lost.
            channel = self._client.get_partial_messageable(channel_id)
            await channel.send(nonce=f"podium {deal.id}", silent=True, **message)


def podium_screen(deal: DailyDeal, entries: Sequence[DailyEntry]) -> Screen:
    buttons = [
        Button(_("Play today's deal"), ShowToday(), ButtonStyle.primary),
        # Translators: A verb: look through the hands that were played.
        Button(_("Review"), ShowDay(deal.id)),
    ]
    placed = sum(entry.place <= STEPS for entry in entries)
    ranking = ranking_text(entries, most=min(placed, MOST_LISTED))
    return Screen([lines(day_title(deal), ranking), buttons], GOLD)


def _retry(error: Exception, failures: int) -> float:
    log.error("could not close a day; trying again in %s s", RETRY_SECONDS, exc_info=error)
    return RETRY_SECONDS
