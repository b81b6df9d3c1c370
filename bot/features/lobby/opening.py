"""`/rummy start`: opening a table where, and as, the server wants it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from discord.app_commands import Range

from bot.discord_io import permissions
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.features.lobby.options import TABLE_OPTIONS, TableOptions
from bot.features.lobby.threads import home_channel_id, new_thread, wants_a_thread
from bot.features.play import panel_for
from bot.text.catalogue import _, lazy
from bot.text.markup import plain
from domain.settings import ServerSettings
from domain.table import Table

handlers = Handlers()


@handlers.command(
    "rummy start",
    lazy("Open a table in this channel, or play computers"),
    is_move=False,
    seats=CommandOption(lazy("Deal as soon as this many are seated")),
    private=CommandOption(lazy("Play computers where only you see it, and leave the channel free")),
    **TABLE_OPTIONS,
)
async def start(
    request: Request,
    options: TableOptions,
    seats: Range[int, 2, 8] | None = None,
    private: bool = False,
) -> Answer:
    venue = replace(request.venue, private=private or request.venue.private)
    server = await request.server_settings(venue.guild_id)
    terms = options.terms(solo=venue.private)._replace(size=seats)
    if venue.private and (not terms.computers or seats not in (None, len(terms.computers) + 1)):
        raise Refusal(
            _(
                "A private game is you against `computers`. "
                "To play people, open a table in a server channel."
            )
        )
    draft = request.tables.draft(request.actor, venue, options.setup(server), terms)
    if venue.private:
        return await open_privately(request, draft)
    if not wants_a_thread(request, server):
        return await open_here(request, draft, server)
    request.tables.check_channel(server, venue.channel_id)
    if answer := await _open_in_thread(request, draft):
        return answer
    no_thread = _(
        "Games here get their own thread, but I couldn't open one, so this one is in the channel. "
        "I need the **Create Public Threads** and **Send Messages in Threads** permissions."
    )
    return (await open_here(request, draft, server))._replace(aside=no_thread)


def check_may_open_here(request: Request, server: ServerSettings) -> None:
    request.tables.check_channel(server, home_channel_id(request))
    if missing := permissions.missing_to_post(request.interaction):
        raise Refusal(permissions.ask_for(missing))


async def open_here(request: Request, draft: Table, server: ServerSettings) -> Answer:
    check_may_open_here(request, server)
    table = request.concerns(await request.tables.open(request.actor, draft))
    if table.is_dealt:
        return Answer((await panel_for(request, table)).main())
    return Answer(partial(request.screens.table, table), "table")


async def open_privately(request: Request, draft: Table) -> Answer:
    table = request.concerns(await request.tables.open(request.actor, draft))
    panel = await panel_for(request, table)
    stays = request.interaction.guild_id is None and not panel.preferences.dms_off
    is_uncalled = table.timing.has_a_clock and panel.preferences.dms_off
    warning = _("You chose no DMs, so nothing will remind you when your time is running out.")
    return Answer(panel.main(), "dm" if stays else "private", warning if is_uncalled else None)


async def _open_in_thread(request: Request, draft: Table) -> Answer | None:
    request.tables.check_another_thread(request.actor, draft.guild_id)
    if not (venue := await new_thread(request)):
        return None
    request.concerns(await request.tables.open(request.actor, draft, venue))
    pointer = lazy(
        "{name} opened a table in {thread}.",
        name=plain(request.user_name),
        thread=f"<#{venue.channel_id}>",
    )
    return Answer(pointer, "public")
