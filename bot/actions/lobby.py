"""Opening a table, taking and giving up seats, dealing and ending."""

from __future__ import annotations

from collections.abc import Iterable

import discord

from bot.actions.request import Answer, Request
from bot.delivery.permissions import missing_to_post
from bot.render.refusals import missing_permissions
from bot.render.text import plain
from bot.tables import absence, lobby
from bot.tables.refusals import Refusal, Why
from bot.ui.lobby import lobby_screen
from game import Rules
from game.ai import Level
from storage.records import Pace, Seat, Table


async def start(
    request: Request, rules: Rules, pace: Pace, hints: bool, computers: Iterable[Level]
) -> Answer:
    interaction = request.interaction
    table = Table(
        guild_id=request.guild_id,
        channel_id=interaction.channel_id or 0,
        guild_name=interaction.guild.name if interaction.guild else "",
        channel_name=getattr(interaction.channel, "name", ""),
        host_id=request.user_id,
        seats=(Seat(interaction.user.display_name, request.user_id),),
        rules=rules,
        pace=pace,
        hints=hints,
    )
    for level in computers:
        table = lobby.add_computer(table, request.user_id, level)
    return await _open(
        request, lobby.deal(table, request.user_id) if table.has_computers else table
    )


async def rematch(request: Request, table_id: int) -> Answer:
    """The first player to ask opens the lobby, and the rest join it."""
    finished = await request.services.storage.tables.get(table_id)
    if finished is None:
        raise Refusal(Why.TABLE_CLOSED)
    current = request.services.registry.in_channel(finished.channel_id)
    if current and current.status == "lobby":
        return await join(request, current)
    return await _open(request, lobby.rematch(finished, request.user_id))


async def join(request: Request, table: Table | None = None) -> Answer:
    name = request.interaction.user.display_name
    await request.change(
        table or request.channel_table(), lambda t: lobby.join(t, request.user_id, name)
    )
    return Answer("You're in! Your hand will come by DM when the host deals.")


async def leave(request: Request) -> Answer:
    table = await request.change(
        request.channel_table(), lambda t: absence.leave(t, request.user_id)
    )
    if table.state is None:
        return Answer("You've left the table.")
    return Answer("You've left the game, and it counts as a loss.")


async def deal(request: Request) -> Answer:
    table = await request.change(request.channel_table(), lambda t: lobby.deal(t, request.user_id))
    return Answer((await request.panel(table)).main())


async def add_computer(request: Request, level: Level) -> Answer:
    await request.change(
        request.channel_table(), lambda t: lobby.add_computer(t, request.user_id, level)
    )
    return Answer(None)


async def remove_computer(request: Request) -> Answer:
    await request.change(
        request.channel_table(), lambda t: lobby.remove_computer(t, request.user_id)
    )
    return Answer(None)


async def allow_hints(request: Request, allowed: bool) -> Answer:
    await request.change(
        request.channel_table(), lambda t: lobby.configure(t, request.user_id, hints=allowed)
    )
    return Answer(None)


async def end(request: Request) -> Answer:
    table = await request.change(
        request.channel_table(),
        lambda t: absence.end(t, request.user_id, moderator=request.is_moderator),
    )
    if not table.is_open:
        return Answer("You've closed the table.")
    votes, needed = absence.end_votes(table)
    return Answer(
        f"{plain(request.interaction.user.display_name)} wants to end the game with no result "
        f"({votes} of {needed} votes). Players who agree: use `/rummy end`.",
        "public",
    )


async def kick(request: Request, target: discord.abc.User) -> Answer:
    table = await request.change(
        request.channel_table(),
        lambda t: absence.kick(t, request.user_id, target.id, moderator=request.is_moderator),
    )
    name = plain(target.display_name)
    if target.id in table.members:
        return Answer(
            f"{plain(request.interaction.user.display_name)} votes to remove {name}. "
            "Another player's `/rummy kick` decides it.",
            "public",
        )
    stand_in = " A computer plays their cards." if table.status == "playing" else ""
    return Answer(f"{name} was removed from the table.{stand_in}", "public")


async def _open(request: Request, table: Table) -> Answer:
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    if missing := missing_to_post(request.interaction.app_permissions, in_thread=in_thread):
        return Answer(missing_permissions(missing))
    request.table = table = await request.services.registry.open(table)
    if table.state is None:
        return Answer(lobby_screen(table), "table")
    return Answer((await request.panel(table)).main())
