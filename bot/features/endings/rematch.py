"""Another game with the same rules, asked for in the channel or from a DM."""

from __future__ import annotations

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.venues import home_channel_id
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
    if lobby := request.tables.rematch_of(finished):
        return await take_seat(request, lobby)
    server = await request.storage.servers.settings(request.guild_id)
    return await open_here(request, request.tables.draft_rematch(request.actor, finished), server)


async def _from_a_dm(request: Request, finished: Table) -> Answer:
    """A DM outlives its reader's place in the server, so that is checked first."""
    tables, channel = request.tables, f"<#{finished.channel_id}>"
    home = await home_channel_id(request.interaction.client, finished.venue, request.user_id)
    if home is None:
        raise Refusal(_("You or I can no longer use that game's channel, so there is no rematch."))
    if lobby := tables.rematch_of(finished):
        if request.user_id in lobby.members:
            return Answer(_("You're already in the rematch, in {channel}.", channel=channel))
        return await take_seat(request, lobby)
    if tables.in_channel(finished.channel_id):
        raise Refusal(_("{channel} already has another table.", channel=channel))
    tables.check_channel(await request.storage.servers.settings(finished.guild_id), home)
    draft = tables.draft_rematch(request.actor, finished)
    if request.concerns(await tables.open(request.actor, draft)).is_dealt:
        return Answer(_("The rematch is dealt in {channel}.", channel=channel))
    return Answer(
        _("The rematch is open in {channel}. Tap **Deal** there when all are in.", channel=channel)
    )
