"""Another game with the same rules, asked for in the channel or from a DM."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.venues import Access, access_to
from bot.features.lobby import inviting, open_here, open_privately, take_seat
from bot.tables.drafts import pinging_only
from bot.tables.refusals import Grounds, TableRefusal, unless_taken
from bot.tables.service import Actor
from bot.text.catalogue import _
from domain.settings import ServerSettings
from domain.table import Table

handlers = Handlers()


class Rematch(Control, name="rematch"):
    pass


@handlers.on(Rematch)
async def rematch(request: Request, tap: Rematch) -> Answer:
    """The first player to ask opens the lobby, and the rest join it.

    It gets no thread of its own, so that the others' taps find it.
    """
    finished = await request.storage.tables.get(tap.table_id)
    if finished is None:
        raise TableRefusal(Grounds.TABLE_CLOSED)
    if finished.is_private:
        return await _in_private(request, finished)
    if request.interaction.guild_id is None:
        return await _from_a_dm(request, finished)
    server = await request.server_settings(request.guild_id)
    with unless_taken():
        if not request.tables.rematch_of(finished):
            async with _calling_back(request, request.actor, finished, server) as draft:
                return await open_here(request, draft, server)
    return await _join(request, finished, request.user_name)


async def _from_a_dm(request: Request, finished: Table) -> Answer:
    """A DM outlives its reader's place in the server, so that is checked first."""
    tables, channel = request.tables, f"<#{finished.channel_id}>"
    access = await _access(request, finished)
    server = await request.server_settings(finished.guild_id)
    actor = request.actor._replace(name=access.name)
    with unless_taken():
        if not tables.rematch_of(finished):
            tables.check_channel(server, access.home_channel_id)
            async with _calling_back(request, actor, finished, server) as draft:
                return _opened(request.concerns(await tables.open(actor, draft)), channel)
    return await _join(request, finished, access.name)


async def _in_private(request: Request, finished: Table) -> Answer:
    actor = request.actor
    if finished.guild_id != request.venue.guild_id:
        actor = actor._replace(name=(await _access(request, finished)).name)
    with unless_taken():
        return await open_privately(request, request.tables.draft_rematch(actor, finished))
    return Answer(_("The rematch is already dealt. `/rummy games` has it."))


async def _access(request: Request, finished: Table) -> Access:
    access = await access_to(request.interaction.client, finished.venue, request.user_id)
    if access is None:
        raise Refusal(_("You or I can no longer use that game's channel, so there is no rematch."))
    return access


@asynccontextmanager
async def _calling_back(
    request: Request, actor: Actor, finished: Table, server: ServerSettings
) -> AsyncIterator[Table]:
    """The draft. It pings only those who could be challenged now."""
    draft = replace(request.tables.draft_rematch(actor, finished), role_id=server.role_id)
    preferences = request.storage.people.preferences
    willing = [p for p in draft.invited if not (await preferences(p.user_id)).challenges_off]
    async with inviting(request, willing, all_or_none=False) as resting:
        yield pinging_only(draft, {person.user_id for person in willing} - {*resting})


async def _join(request: Request, finished: Table, name: str) -> Answer:
    lobby, channel = request.tables.rematch_of(finished), f"<#{finished.channel_id}>"
    if lobby is None:
        raise Refusal(
            _(
                "{channel} already has another table. `/rummy challenge` there gets a thread.",
                channel=channel,
            )
        )
    if request.user_id in lobby.members:
        return Answer(_("You're already in the rematch, in {channel}.", channel=channel))
    return await take_seat(request, lobby, name)


def _opened(table: Table, channel: str) -> Answer:
    if table.is_dealt:
        return Answer(_("The rematch is dealt in {channel}.", channel=channel))
    return Answer(_("The rematch is open in {channel}.", channel=channel))
