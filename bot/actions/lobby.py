"""Taking and giving up seats, dealing and ending."""

from __future__ import annotations

import discord

from bot.actions.request import Answer, Request
from bot.render.text import plain
from bot.tables import absence, lobby, teams
from bot.tables.refusals import Refusal, Why
from bot.ui.controls import Act
from game.ai import Level
from storage.records import Table


async def join(request: Request, table: Table | None = None) -> Answer:
    name = request.interaction.user.display_name
    await request.change(
        table or request.channel_table(), lambda t: lobby.join(t, request.user_id, name)
    )
    return Answer("You're in! Your hand will come by DM when the host deals.")


async def join_side(request: Request, side: int) -> Answer:
    user_id, name = request.user_id, request.interaction.user.display_name

    def switch(table: Table) -> Table:
        seated = table if user_id in table.members else lobby.join(table, user_id, name)
        return teams.choose_side(seated, user_id, side)

    await request.change(request.channel_table(), switch)
    return Answer(None)


async def leave(request: Request, *, lobby_only: bool = False) -> Answer:
    """It works in a DM too, for someone who can no longer reach the channel."""

    def go(table: Table) -> Table:
        if lobby_only and table.state:  # the lobby's button must not forfeit a game just dealt
            raise Refusal(Why.DEALT_MEANWHILE)
        return absence.leave(table, request.user_id)

    table = await request.change(request.find_table(Act.LEAVE, "game"), go)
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
        request.channel_table(), lambda t: lobby.allow_hints(t, request.user_id, allowed)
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
        f"({votes} of {needed} votes). Players who agree: use `/rummy end` in this hand.",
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
