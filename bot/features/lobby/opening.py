"""`/rummy start`: opening a table where, and as, the server wants it."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

import discord
from discord.app_commands import Range

from bot.discord_io import permissions
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.features.lobby.gathering import lobby_screen
from bot.features.play import panel_for
from bot.text.catalogue import _, lazy, pgettext
from bot.text.markup import plain
from bot.text.rules import preset_names, turn_lengths
from domain.pace import Pace
from domain.seats import Venue
from domain.settings import ServerSettings, adjusted
from domain.table import Table
from game.ai import Level
from game.rules import MAX_TARGET, MIN_TARGET

handlers = Handlers()


def _level_names() -> dict[str, str]:
    return {
        "easy": pgettext("level", "easy"),
        "normal": pgettext("level", "normal"),
        "hard": pgettext("level", "hard"),
    }


def _pace_names() -> dict[str, str]:
    return {
        "fast": pgettext("pace", "fast"),
        "normal": pgettext("pace", "normal"),
        "relaxed": pgettext("pace", "relaxed"),
    }


def _pace_description() -> str:
    return _(
        "Time for a turn: fast is {fast}, normal {normal}, relaxed {relaxed}", **turn_lengths()
    )


@handlers.command(
    "rummy start",
    lazy("Open a table in this channel"),
    computers=CommandOption(lazy("Play at once against this many computers")),
    level=CommandOption(lazy("How well the computers play (default: normal)"), _level_names),
    preset=CommandOption(
        lazy("A named set of rules, in place of this server's usual ones"), preset_names
    ),
    target=CommandOption(
        lazy(
            "The total that ends the game, from {least} to {most}",
            least=MIN_TARGET,
            most=MAX_TARGET,
        )
    ),
    jokers=CommandOption(lazy("Play with two jokers per deck")),
    joker_swap=CommandOption(lazy("Let players swap the real card for a joker on the table")),
    low_ace=CommandOption(lazy("Points for an ace at the low end of a run")),
    decks=CommandOption(lazy("How many decks (default: one for up to four players, two for more)")),
    pace=CommandOption(_pace_description, _pace_names),
    hints=CommandOption(lazy("Allow hints between people, which makes the game casual")),
    casual=CommandOption(lazy("Keep the game off the leaderboard")),
)
async def start(
    request: Request,
    computers: Range[int, 0, 7] | None = None,
    level: Level | None = None,
    preset: str | None = None,
    target: int | None = None,
    jokers: bool | None = None,
    joker_swap: bool | None = None,
    low_ace: Literal[15, 5, 1] | None = None,
    decks: Literal[1, 2] | None = None,
    pace: Pace | None = None,
    hints: bool = False,
    casual: bool = False,
) -> Answer:
    guild, channel = request.interaction.guild, request.interaction.channel
    server = await request.server_settings(request.guild_id)
    setup = adjusted(
        server,
        preset=preset,
        target=target,
        jokers=jokers,
        joker_swap=joker_swap,
        low_ace=low_ace,
        decks=decks,
        pace=pace,
    )
    venue = Venue(
        request.guild_id,
        request.interaction.channel_id or 0,
        guild.name if guild else "",
        getattr(channel, "name", ""),
    )
    # A level alone asks for one opponent.
    levels = [level or "normal"] * (bool(level) if computers is None else computers)
    draft = request.tables.draft(request.actor, venue, setup, levels, hints=hints, casual=casual)
    if not (server.threads and isinstance(channel, discord.TextChannel)):
        return await open_here(request, draft, server)
    request.tables.check_channel(server, channel.id)
    if answer := await _open_in_thread(request, draft, channel):
        return answer
    no_thread = _(
        "Games here get their own thread, but I couldn't open one, so this one is in the channel. "
        "I need the **Create Public Threads** and **Send Messages in Threads** permissions."
    )
    return (await open_here(request, draft, server))._replace(aside=no_thread)


async def open_here(request: Request, draft: Table, server: ServerSettings) -> Answer:
    channel = request.interaction.channel
    home = channel.parent_id if isinstance(channel, discord.Thread) else draft.channel_id
    request.tables.check_channel(server, home)
    if missing := permissions.missing_to_post(request.interaction):
        raise Refusal(permissions.ask_for(missing))
    table = request.concerns(await request.tables.open(request.actor, draft))
    if table.is_dealt:
        return Answer((await panel_for(request, table)).main())
    return Answer(lobby_screen(table), "table")


async def _open_in_thread(
    request: Request, draft: Table, channel: discord.TextChannel
) -> Answer | None:
    """`None` if Discord will not make the thread."""
    request.tables.check_another_thread(request.actor, draft.guild_id)
    allowed = request.interaction.app_permissions
    if not (allowed.create_public_threads and allowed.send_messages_in_threads):
        return None
    # Not named for its host, since the name is stored with every later game in it.
    name = _("Rummy table {number}", number=await request.storage.tables.count(draft.guild_id) + 1)
    try:
        thread = await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
    except discord.HTTPException:
        return None
    venue = replace(draft.venue, channel_id=thread.id, channel_name=thread.name)
    request.concerns(await request.tables.open(request.actor, draft, venue))
    pointer = _(
        "{name} opened a table in {thread}.", name=plain(request.user_name), thread=thread.mention
    )
    return Answer(pointer, "public")
