"""Which tables a typed command could mean. `theirs` are the open ones at which the person sits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.service import Actor
from domain.seats import Venue
from domain.table import Table

Purpose = Literal["play", "look", "quit"]
"""Anyone may `look`. To `quit` cannot be undone, so it is never guessed at."""


def in_a_dm(theirs: Sequence[Table], purpose: Purpose) -> list[Table]:
    if not theirs:
        raise TableRefusal(Grounds.NO_TABLE_OF_YOURS)
    games = [] if purpose == "quit" else [table for table in theirs if table.is_dealt]
    return games or [*theirs]


def in_a_channel(
    actor: Actor, place: Venue, here: Table | None, theirs: Sequence[Table], purpose: Purpose
) -> list[Table]:
    """`here` is the table that has taken the channel."""
    seated = here is not None and actor.user_id in here.members
    aside = [t for t in theirs if t.channel_id == place.channel_id and not t.takes_its_channel]
    if purpose == "quit":
        meant = [here, *aside] if here and (seated or actor.is_moderator or not aside) else aside
    elif here and (seated or purpose == "look"):
        meant = [here]
    else:
        meant = [table for table in aside if table.is_private] or _only_private(place, theirs)
    if meant:
        return meant
    if here and not theirs:
        return [here]
    if channel_ids := [table.channel_id for table in theirs if table.takes_its_channel]:
        raise TableRefusal(Grounds.ELSEWHERE, channel_ids[:3])
    raise TableRefusal(Grounds.NOT_HERE if theirs else Grounds.NO_TABLE)


def _only_private(place: Venue, theirs: Sequence[Table]) -> list[Table]:
    """A private game follows its player about the server, unless they could mean another."""
    games = [table for table in theirs if table.guild_id == place.guild_id and table.is_dealt]
    return games if all(table.is_private for table in games) else []
