"""Calling the player to move: at most one ping and one reminder a turn, where they play.

At a slow pace that is their DM, and `DmSync` sends the panel itself in the ping's place.
"""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta

from bot.discord_io.drawing import Urgency
from bot.discord_io.publishing.outbox import Outbox
from bot.discord_io.publishing.sync import Sync
from bot.discord_io.screen import Screen
from bot.tables import clock
from domain.settings import Preferences
from domain.table import Table
from storage.deliveries import Place
from storage.people import PeopleStore

IDLE_BEFORE_A_PING = timedelta(seconds=15)
_ALARM = "ping"


async def as_people_wish(screen: Screen, people: PeopleStore) -> Screen:
    """It does not notify those who have chosen never to be pinged."""
    if screen.ping is None:
        return screen
    users = [n for n in screen.ping.users if (await people.preferences(n)).pings != "never"]
    return replace(screen, ping=screen.ping._replace(users=users))


async def ping_if_due(sync: Sync, place: Place) -> None:
    if not (occasion := await owed_ping(sync, place)):
        return
    table, outbox = sync.table, sync.outbox
    dm = outbox.stored.dms[table.mover.user_id or 0] if place == "dm" else None
    channel_id, screen = dm.channel_id if dm else table.channel_id, sync.screens.ping(table, place)
    posted = await sync.messenger.post(
        channel_id, lambda: screen, f"ping {occasion}", Urgency.TURN_NOTICE, goes_stale=True
    )
    outbox.replace_ping(posted)
    outbox.stored.pinged = occasion
    await sync.save()


async def owed_ping(sync: Sync, place: Place) -> str | None:
    """Its occasion, if the player to move is to be called now, and in this place."""
    if _occasion(sync) is None:
        sync.outbox.alarms.cancel(_ALARM)
        return None
    user_id = sync.table.mover.user_id or 0
    if place == "dm" and not _is_called_by_dm(sync.table, sync.outbox):
        return None
    preferences = await sync.storage.people.preferences(user_id)
    table, outbox, occasion = sync.table, sync.outbox, _occasion(sync)
    if occasion is None or table.mover.user_id != user_id or not _is_wanted(table, preferences):
        return None
    by_dm = _is_called_by_dm(table, outbox) and _takes_dms(table, outbox, preferences)
    if by_dm != (place == "dm") or sync.must_wait(_ALARM, _due(table, outbox, preferences)):
        return None
    return occasion


def has_pinged(sync: Sync) -> bool:
    """In this turn."""
    return sync.outbox.stored.pinged.endswith(f" {sync.table.notice}")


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


def _is_wanted(table: Table, preferences: Preferences) -> bool:
    """Nobody can be slow in a game with no clock."""
    is_timed = table.timing.has_a_clock
    return preferences.pings == "always" or (preferences.pings == "when_slow" and is_timed)


def _is_called_by_dm(table: Table, outbox: Outbox) -> bool:
    user_id, stored = table.mover.user_id or 0, outbox.stored
    plays_there = table.is_private or stored.places.get(user_id) == "dm"
    return table.timing.is_slow or (plays_there and user_id in stored.dms)


def _takes_dms(table: Table, outbox: Outbox, preferences: Preferences) -> bool:
    user_id = table.mover.user_id or 0
    reader = outbox.reader(user_id)
    return not (
        preferences.dms_off
        or user_id in outbox.stored.closed_dms
        or reader.dm_back_off
        or reader.dm_failed_at == table.notice
    )


def _due(table: Table, outbox: Outbox, preferences: Preferences) -> datetime | None:
    """`None` for at once. Computers answer in seconds, so playing them is live at any pace."""
    is_live = not table.timing.is_slow or sum(seat.is_active for seat in table.seats) == 1
    began = clock.turn_began(table)
    if began is None or table.reminded or preferences.pings == "always" or not is_live:
        return None
    token = outbox.reader(table.mover.user_id or 0).token
    return max(began, token.received if token else began) + IDLE_BEFORE_A_PING
