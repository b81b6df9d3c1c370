"""Leaving a table, removing someone from it, and ending it early.

The answers are private. Everyone else hears through the table's stored news.
"""

from __future__ import annotations

from collections.abc import Awaitable

import discord
from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.explain import words_for
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GREY, Button, Screen
from bot.features.lobby.invitations import note_declined
from bot.features.lobby.overriding import may_override, with_override
from bot.features.play import ShowHand, panel_for
from bot.tables.refusals import TableRefusal
from bot.text.catalogue import _, lazy
from bot.text.markup import sentences
from domain.daily import PERSON
from domain.table import Table

handlers = Handlers()


class Leave(Control, name="leave"):
    may_forfeit: bool


@handlers.command(
    "rummy leave", lazy("Give up your seat. Once the cards are dealt, you forfeit the game")
)
async def leave(request: Request) -> Answer:
    """It works in a DM too, for someone who can no longer reach the channel."""
    return await leave_by_tap(request, Leave(may_forfeit=True))


@handlers.on(Leave)
async def leave_by_tap(request: Request, tap: Leave) -> Answer:
    before = request.find_table(tap, "leave")
    if before.is_daily:
        return _ask_before_giving_up(before)
    table = await request.tables.leave(before.id, request.actor, may_forfeit=tap.may_forfeit)
    await note_declined(request, before)
    if before.awaits(request.user_id):
        return Answer(_("You've declined."))
    if not table.is_dealt:
        return Answer(_("You've left the table."))
    if table.is_tutorial:
        return Answer(_("You've left the tutorial. `/rummy tutorial` starts it again."))
    if table.is_casual:
        return Answer(_("You've left the game. It's casual, so no loss is counted."))
    still_in = _("To withdraw from the tournament too, use `/tournament leave`.")
    lost = _("You've left the game, and it counts as a loss.")
    return Answer(sentences(lost, still_in if table.assignment else None))


class GiveUpDaily(Control, name="give_up"):
    pass


def _ask_before_giving_up(table: Table) -> Answer:
    question = _("**Give up the daily deal?** It gets no score, and you can't try it again.")
    buttons = [
        Button(_("Keep playing"), ShowHand().at(table)),
        Button(_("Give up"), GiveUpDaily().at(table), ButtonStyle.danger),
    ]
    return Answer(Screen([question, buttons], GREY))


@handlers.on_plain(GiveUpDaily)
async def give_up_daily(request: Request) -> Answer:
    panel = await panel_for(request, request.channel_table())
    table = await request.tables.leave(panel.table.id, request.actor, may_forfeit=True)
    return Answer(request.screens.panel(table, PERSON, panel.preferences))


class VoteToEnd(Control, name="end"):
    as_typed: bool = False
    """It repeats the command at the table that they chose."""


@handlers.command("rummy end", lazy("Close the table with no winner, or vote to"))
async def end(request: Request) -> Answer:
    return await end_by_tap(request, VoteToEnd(as_typed=True))


@handlers.on(VoteToEnd)
async def end_by_tap(request: Request, tap: VoteToEnd) -> Answer:
    table, actor = request.find_table(tap, "end"), request.actor
    if table.is_daily:
        return _ask_before_giving_up(table)
    if not tap.as_typed:  # a button that says "vote" must not do more
        actor = actor._replace(is_moderator=False)
    return await _settle(request, table, request.tables.end(table.id, actor), None)


@handlers.command(
    "rummy kick",
    lazy("Remove a player (moderators), or vote to remove one who timed out"),
    player=CommandOption(lazy("Whom to remove")),
)
async def kick(request: Request, player: discord.User) -> Answer:
    table = request.channel_table()
    change = request.tables.kick(table.id, request.actor, player.id)
    return await _settle(request, table, change, player.id)


async def _settle(
    request: Request, table: Table, change: Awaitable[Table], target_id: int | None
) -> Answer:
    """Where their one vote is not enough, a moderator who is playing is offered the override."""
    try:
        table = await change
    except TableRefusal as refusal:
        if not may_override(request, target_id):
            raise
        return with_override(words_for(request, refusal), table, target_id)
    if target_id and target_id not in table.members:
        return Answer(_("They're removed from the table."))
    if not table.is_open:
        return Answer(_("You've closed the table."))
    counted = _("Your vote is counted.")
    if may_override(request, target_id):
        return with_override(counted, table, target_id)
    return Answer(counted)
