"""Which tables a typed command could mean. `theirs` are the open ones at which the person sits."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal

from bot.tables import clock
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.service import Actor, TableService
from domain.seats import Venue
from domain.table import Table

Purpose = Literal["play", "look", "quit"]
"""Anyone may `look`. To `quit` cannot be undone, so it is never guessed at."""
_MOST_NAMED = 3


def in_a_dm(theirs: Sequence[Table], purpose: Purpose) -> list[Table]:
    if not theirs:
        raise TableRefusal(Grounds.NO_TABLE_OF_YOURS)
    games = [] if purpose == "quit" else [table for table in theirs if table.is_dealt]
    return games or [*theirs]


def in_a_channel(tables: TableService, actor: Actor, place: Venue, purpose: Purpose) -> list[Table]:
    here, theirs = tables.in_channel(place.channel_id), tables.tables_of(actor.user_id)
    on_server = [table for table in theirs if table.guild_id == place.guild_id]
    if purpose == "quit":
        meant = _to_quit(actor, tables.all_in(place.channel_id), on_server)
    else:
        meant = _private_games(place, on_server)
        is_theirs = here and actor.user_id in here.members and (here.is_dealt or not meant)
        if here and (is_theirs or purpose == "look"):
            meant = [here, *meant]
    if meant:
        return meant
    if here and (purpose == "quit" or not theirs):
        return [here]
    if channel_ids := [table.channel_id for table in theirs if table.takes_its_channel]:
        raise TableRefusal(Grounds.ELSEWHERE, channel_ids[:_MOST_NAMED])
    raise TableRefusal(Grounds.NOT_HERE) if theirs else no_table(tables, place.channel_id)


def no_table(tables: TableService, channel_id: int) -> TableRefusal:
    return TableRefusal(Grounds.ONLY_A_CHALLENGE if tables.all_in(channel_id) else Grounds.NO_TABLE)


def in_hand(meant: Sequence[Table], user_id: int, last_used: Mapping[int, int]) -> list[Table]:
    """The one that they are in the middle of, unless people are waiting for them at another.

    `last_used` puts the tables that they have used lately in order, by id.
    """
    latest = max(meant, key=lambda table: last_used.get(table.id, 0))
    others_wait = any(
        clock.waiting_for(table) == "person" and table.mover.user_id == user_id
        for table in meant
        if table is not latest and not table.is_private
    )
    return [latest] if last_used.get(latest.id) and not others_wait else [*meant]


def _private_games(place: Venue, on_server: Sequence[Table]) -> list[Table]:
    """They follow their player about the server, unless another game could be meant."""
    games = [table for table in on_server if table.is_dealt]
    near = [table for table in games if table.is_private and table.channel_id == place.channel_id]
    return near or (games if all(table.is_private for table in games) else [])


def _to_quit(actor: Actor, here: Sequence[Table], on_server: Sequence[Table]) -> list[Table]:
    """`here` are the channel's table and its challenges."""
    meant = [
        table
        for table in here
        if actor.is_moderator or actor.user_id in table.members or table.awaits(actor.user_id)
    ]
    if any(table.is_private for table in on_server):
        listed = {table.id for table in meant}
        others = (table for table in on_server if table.is_private or not listed)
        return [*meant, *others]
    return meant
