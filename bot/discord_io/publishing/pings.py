"""Calling the player to move: at most one ping and one reminder a turn, where they play."""

from __future__ import annotations

from datetime import datetime, timedelta

from bot.discord_io.drawing import Urgency
from bot.discord_io.publishing.outbox import Outbox
from bot.discord_io.publishing.sync import Sync
from bot.tables import clock
from domain.pace import PACES
from domain.settings import Preferences
from domain.table import Table
from storage.deliveries import Place

IDLE_BEFORE_A_PING = timedelta(seconds=15)
_ALARM = "ping"


async def ping_if_due(sync: Sync, place: Place) -> None:
    """Unless the player to move plays in the other place."""
    if _occasion(sync) is None:
        sync.outbox.alarms.cancel(_ALARM)
        return
    user_id = sync.table.mover.user_id or 0
    if place == "dm" and sync.outbox.stored.places.get(user_id) != "dm":
        return
    preferences = await sync.storage.people.preferences(user_id)
    table, outbox, occasion = sync.table, sync.outbox, _occasion(sync)
    if occasion is None or table.mover.user_id != user_id or preferences.pings == "never":
        return
    dm = outbox.stored.dms.get(user_id) if _plays_by_dm(table, outbox, preferences) else None
    if place != ("dm" if dm else "channel"):
        return
    if sync.must_wait(_ALARM, _due(table, outbox, preferences)):
        return
    channel_id, screen = dm.channel_id if dm else table.channel_id, sync.screens.ping(table, place)
    posted = await sync.messenger.post(
        channel_id, lambda: screen, f"ping {occasion}", Urgency.TURN_NOTICE, goes_stale=True
    )
    outbox.replace_ping(posted)
    outbox.stored.pinged = occasion
    await sync.save()


async def correct_ping(sync: Sync, channel_id: int) -> None:
    """A reminder gives the deadline, which an outage moves."""
    table, ping = sync.table, sync.outbox.stored.reminder
    if ping and ping.channel_id == channel_id and ping.fingerprint:
        screen = sync.screens.ping(table, "channel" if channel_id == table.channel_id else "dm")
        if screen.fingerprint != ping.fingerprint:
            edited = await sync.messenger.edit(ping, lambda: screen, Urgency.REFRESH)
            if not edited and sync.outbox.stored.reminder is ping:
                sync.outbox.replace_ping(None)
            await sync.save()


def retire_old_ping(sync: Sync) -> None:
    table, ping = sync.table, sync.outbox.stored.reminder
    if ping and (clock.waiting_for(table) != "person" or ping.edition != table.notice):
        sync.outbox.replace_ping(None)


def _occasion(sync: Sync) -> str | None:
    """What a ping is owed for. Someone who has drawn knows that it is their turn."""
    table = sync.table
    if clock.waiting_for(table) != "person":
        return None
    if not table.reminded and table.view().phase == "play":
        return None
    occasion = f"{'reminder' if table.reminded else 'turn'} {table.notice}"
    return None if occasion == sync.outbox.stored.pinged else occasion


def _plays_by_dm(table: Table, outbox: Outbox, preferences: Preferences) -> bool:
    user_id = table.mover.user_id or 0
    reader = outbox.reader(user_id)
    reachable = not (
        preferences.dms_off
        or user_id in outbox.stored.closed_dms
        or reader.dm_back_off
        or reader.dm_failed_at == table.notice
    )
    return reachable and outbox.stored.places.get(user_id) == "dm"


def _due(table: Table, outbox: Outbox, preferences: Preferences) -> datetime | None:
    """`None` for at once. Computers answer in seconds, so playing them is live at any pace."""
    is_live = PACES[table.pace].is_live or sum(seat.is_active for seat in table.seats) == 1
    began = clock.turn_began(table)
    if began is None or table.reminded or preferences.pings == "always" or not is_live:
        return None
    token = outbox.reader(table.mover.user_id or 0).token
    return max(began, token.received if token else began) + IDLE_BEFORE_A_PING
