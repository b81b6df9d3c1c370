"""Another game with the same rules, asked for in the channel or from a DM."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.venues import access_to
from bot.features.lobby import open_here, take_seat
from bot.tables.refusals import Grounds, TableRefusal
from bot.text.catalogue import _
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
    if request.interaction.guild_id is None:
        return await _from_a_dm(request, finished)
    server = await request.server_settings(request.guild_id)
    with _unless_beaten_to_it():
        if not request.tables.rematch_of(finished):
            draft = request.tables.draft_rematch(request.actor, finished)
            return await open_here(request, draft, server)
    return await _join(request, finished, request.user_name)


async def _from_a_dm(request: Request, finished: Table) -> Answer:
    """A DM outlives its reader's place in the server, so that is checked first."""
    tables, channel = request.tables, f"<#{finished.channel_id}>"
    access = await access_to(request.interaction.client, finished.venue, request.user_id)
    if access is None:
        raise Refusal(_("You or I can no longer use that game's channel, so there is no rematch."))
    server, actor = await request.server_settings(finished.guild_id), request.actor
    with _unless_beaten_to_it():
        if not tables.in_channel(finished.channel_id):
            tables.check_channel(server, access.home_channel_id)
            draft = tables.draft_rematch(actor._replace(name=access.name), finished)
            return _opened(request.concerns(await tables.open(actor, draft)), channel)
    return await _join(request, finished, access.name)


@contextmanager
def _unless_beaten_to_it() -> Iterator[None]:
    """Of two who tap at once, the second finds the channel taken only on trying to open it."""
    try:
        yield
    except TableRefusal as refusal:
        if refusal.grounds is not Grounds.TABLE_EXISTS:
            raise


async def _join(request: Request, finished: Table, name: str) -> Answer:
    lobby, channel = request.tables.rematch_of(finished), f"<#{finished.channel_id}>"
    if lobby is None:
        raise Refusal(_("{channel} already has another table.", channel=channel))
    if request.user_id in lobby.members:
        return Answer(_("You're already in the rematch, in {channel}.", channel=channel))
    return await take_seat(request, lobby, name)


def _opened(table: Table, channel: str) -> Answer:
    if table.is_dealt:
        return Answer(_("The rematch is dealt in {channel}.", channel=channel))
    return Answer(
        _("The rematch is open in {channel}. Tap **Deal** there when all are in.", channel=channel)
    )
