"""`/rummy challenge`: asking people by name, and their answers."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from discord import ButtonStyle
from discord.utils import format_dt

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import GREY, Button, Mentions, Screen, notice
from bot.features.lobby.gathering import (
    lobby_fingerprint,
    seated_answer,
    stakes_line,
    team_lines,
    with_all_seated,
)
from bot.features.lobby.invitations import inviting, note_accepted, note_declined
from bot.features.lobby.news import names_text
from bot.features.lobby.opening import check_may_open_here, open_here
from bot.features.lobby.options import TIMED_TABLE_OPTIONS, TableOptions
from bot.features.lobby.threads import new_thread, thread_parent, wants_a_thread
from bot.features.play import deadline_text
from bot.features.settings import SetSwitch
from bot.tables.refusals import unless_taken
from bot.text.catalogue import _, lazy, listed, ngettext
from bot.text.markup import lines, plain, sentences, small
from bot.text.rules import pace_text, rules_summary
from bot.text.seats import labels_of
from domain.news import Invitee
from domain.table import Table

handlers = Handlers()

_ANOTHER = CommandOption(lazy("Someone else"))
_answering: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""By table, so that two taps at once open one thread."""


@handlers.command(
    "rummy challenge",
    lazy("Ask people to a game. It deals when all accept"),
    is_move=False,
    player=CommandOption(lazy("Whom to challenge")),
    **{f"player{number}": _ANOTHER for number in range(2, 8)},
    **TIMED_TABLE_OPTIONS,
)
async def challenge(
    request: Request,
    player: discord.User,
    player2: discord.User | None = None,
    player3: discord.User | None = None,
    player4: discord.User | None = None,
    player5: discord.User | None = None,
    player6: discord.User | None = None,
    player7: discord.User | None = None,
    *,
    options: TableOptions,
) -> Answer:
    server = await request.server_settings(request.guild_id)
    named = {
        each.id: each
        for each in (player, player2, player3, player4, player5, player6, player7)
        if each
    }
    invited = [await _invitee(request, each) for each in named.values()]
    setup, terms = options.setup(server), options.terms()
    draft = request.tables.draft(request.actor, request.venue, setup, terms, invited)
    check_may_open_here(request, server)
    if not (
        thread_parent(request) or await request.tables.free_channel(draft.channel_id, request.actor)
    ):
        raise Refusal(_("This channel has a table, and I can't open a thread here. Try another."))
    async with inviting(request, invited, all_or_none=True) as resting:
        if resting:
            names = listed([plain(each.name) for each in invited if each.user_id in resting])
            when = format_dt(max(resting.values()), "R")
            raise Refusal(
                _("So that nobody is pestered, you can ask {names} {when}.", names=names, when=when)
            )
        return await open_here(request, draft, server)


async def _invitee(request: Request, user: discord.User | discord.Member) -> Invitee:
    name = plain(user.display_name)
    if user.id == request.user_id:
        raise Refusal(_("You can't challenge yourself. Name someone else."))
    if user.bot:
        raise Refusal(_("Bots can't accept. `/rummy start computers:1` plays a computer."))
    if not _can_see(request, user):
        raise Refusal(_("{name} can't see this channel. Try one that you share.", name=name))
    if (await request.storage.people.preferences(user.id)).challenges_off:
        raise Refusal(_("{name} has turned challenges off.", name=name))
    return Invitee(user.id, user.display_name)


def _can_see(request: Request, user: discord.User | discord.Member) -> bool:
    """Discord sends a plain user for someone who is not on the server."""
    channel = request.interaction.channel
    if not isinstance(user, discord.Member):
        return False
    with suppress(discord.ClientException):  # a thread whose parent is not cached
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return channel.permissions_for(user).view_channel
    return True


class AcceptChallenge(Control, name="accept"):
    pass


@handlers.on_plain(AcceptChallenge)
async def accept(request: Request) -> Answer:
    async with _answering.setdefault(_challenge(request).id, asyncio.Lock()):
        before = _challenge(request)
        table = await _accept(request, before)
    await note_accepted(request, before)
    if not table.is_dealt:
        return Answer(None)
    return await seated_answer(request, table)


async def _accept(request: Request, table: Table) -> Table:
    tables, actor = request.tables, request.actor
    if not table.awaits_only(actor.user_id):
        return await tables.accept(table.id, actor)
    server = await request.server_settings(table.guild_id)
    thread = await new_thread(request, table.id) if wants_a_thread(request, server) else None
    if thread is None:
        await tables.free_channel(table.channel_id, actor)
        with unless_taken():
            return await tables.accept(table.id, actor)
    if not (thread := thread or await new_thread(request, table.id)):
        raise Refusal(
            _("This channel has a table, and I couldn't open a thread. Accept when it's free.")
        )
    return await tables.accept(table.id, actor, thread)


class DeclineChallenge(Control, name="decline"):
    pass


@handlers.on_plain(DeclineChallenge)
async def decline(request: Request) -> Answer:
    """For the challenger, it withdraws the challenge."""
    table = _challenge(request)
    await request.tables.leave(table.id, request.actor, may_forfeit=False)
    if request.user_id == table.host_id:
        return Answer(_("You've withdrawn your challenge."))
    await note_declined(request, table)
    off = Button(_("Turn challenges off"), SetSwitch("challenges_off", True))
    return Answer(Screen([_("You've declined."), [off]], GREY))


def _challenge(request: Request) -> Table:
    table = request.tables.get(request.control.table_id if request.control else 0)
    if table is None or not table.is_open:
        raise Refusal(_("That challenge is over. `/rummy challenge` makes another."))
    return request.concerns(table)


def challenge_screen(table: Table) -> Screen:
    labels = labels_of(table.seats)
    others = [plain(label.name) for label in labels[1:]]
    awaited = table.awaited
    call = ngettext(
        "🃏 {names}: **{host}** challenges you to Rummy 500.",
        "🃏 {names}: **{host}** challenges you to Rummy 500.",
        len(awaited),
        names=listed([f"<@{person.user_id}>" for person in awaited]),
        host=plain(labels[0].name),
    )
    text = lines(
        call,
        _("Also in: {names}.", names=listed(others)) if others else None,
        *(team_lines(with_all_seated(table)) if table.rules.teams else ()),
        rules_summary(table.rules),
        sentences(pace_text(table.pace), stakes_line(table)),
        small(
            sentences(_("It expires {when}.", when=deadline_text(table)), _("Hands come by DM."))
        ),
    )
    buttons = [
        Button(_("Accept"), AcceptChallenge().at(table), ButtonStyle.success),
        Button(_("Decline"), DeclineChallenge().at(table)),
    ]
    return Screen(
        [text, buttons],
        ping=Mentions([person.user_id for person in awaited]),
        edition=table.notice,
        fingerprint=lobby_fingerprint(table),
    )


def challenge_accepted_screen(table: Table) -> Screen:
    text = _(
        "🃏 Challenge accepted: {names}, in {channel}.",
        names=listed([plain(label.name) for label in labels_of(table.seats)]),
        channel=f"<#{table.channel_id}>",
    )
    return Screen([text], ping=Mentions())


def challenge_off_screen(table: Table) -> Screen:
    """If someone said no, those who were waiting for them are pinged."""
    last = table.news[-1] if table.news else None
    host = plain(labels_of(table.seats)[0].name)
    if last and last.kind == "declined":
        waiting = [user_id for user_id in table.members if user_id != last.by[0].user_id]
        text = _(
            "{names}: {name} declined, so the challenge is off.",
            names=listed([f"<@{user_id}>" for user_id in waiting]),
            name=names_text(table, last.by),
        )
        return Screen([text], ping=Mentions(waiting))
    if last and last.authority == "moderator":
        by = names_text(table, last.by)
        return notice(_("A moderator, {name}, closed {host}'s challenge.", name=by, host=host))
    if table.closing == "idle":
        return notice(_("{host}'s challenge has expired.", host=host))
    return notice(_("{host}'s challenge is withdrawn.", host=host))
