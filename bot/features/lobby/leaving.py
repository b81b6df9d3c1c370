"""Leaving a table, removing someone from it, and ending it early."""

from __future__ import annotations

import discord

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Request
from bot.tables.absence import end_votes
from bot.text.catalogue import _, lazy, ngettext
from bot.text.markup import plain, sentences
from bot.text.seats import labels_of
from domain.table import Table

handlers = Handlers()


class Leave(Control, name="leave"):
    may_forfeit: bool


@handlers.command(
    "rummy leave", lazy("Give up your seat. Once the cards are dealt, this counts as a loss")
)
async def leave(request: Request) -> Answer:
    """It works in a DM too, for someone who can no longer reach the channel."""
    return await leave_by_tap(request, Leave(may_forfeit=True))


@handlers.on(Leave)
async def leave_by_tap(request: Request, tap: Leave) -> Answer:
    table = request.find_table(tap)
    table = await request.tables.leave(table.id, request.actor, may_forfeit=tap.may_forfeit)
    if table.is_dealt:
        return Answer(_("You've left the game, and it counts as a loss."))
    return Answer(_("You've left the table."))


@handlers.command("rummy end", lazy("Close the table with no result, or vote to"))
async def end(request: Request) -> Answer:
    table = await request.tables.end(request.channel_table().id, request.actor)
    if not table.is_open:
        return Answer(_("You've closed the table."))
    votes, needed = end_votes(table)
    proposal = ngettext(
        "{name} wants to end the game with no result ({votes} of {count} vote).",
        "{name} wants to end the game with no result ({votes} of {count} votes).",
        needed,
        name=_name_at(table, request.user_id),
        votes=votes,
    )
    how = _("Players who agree: use `/rummy end` in this hand.")
    return Answer(sentences(proposal, how), "public")


@handlers.command(
    "rummy kick",
    lazy("Remove a player (moderators), or vote to remove one who timed out"),
    player=CommandOption(lazy("Whom to remove")),
)
async def kick(request: Request, player: discord.User) -> Answer:
    before = request.channel_table()
    table = await request.tables.kick(before.id, request.actor, player.id)
    name = _name_at(before, player.id)
    if player.id in table.members:
        vote = _(
            "{voter} votes to remove {name}. Another player's `/rummy kick` decides it.",
            voter=_name_at(table, request.user_id),
            name=name,
        )
        return Answer(vote, "public")
    stand_in = _("A computer plays their cards.") if table.status == "playing" else None
    return Answer(sentences(_("{name} was removed from the table.", name=name), stand_in), "public")


def _name_at(table: Table, user_id: int) -> str:
    """As the table calls them, which tells them from a namesake."""
    seat = table.seat_of(user_id)
    return f"<@{user_id}>" if seat is None else plain(labels_of(table.seats)[seat].name)
