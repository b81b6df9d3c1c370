"""`/rummy challenge`: asking people by name, and their answers."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import GREY, Button, Mentions, Screen, notice
from bot.features.lobby.gathering import lobby_fingerprint, seated_answer, stakes_line
from bot.features.lobby.invitations import inviting
from bot.features.lobby.news import names_text
from bot.features.lobby.opening import check_may_open_here, open_here
from bot.features.lobby.options import TABLE_OPTIONS, TableOptions
from bot.features.lobby.threads import new_thread, thread_parent, wants_a_thread
from bot.features.play import deadline_text
from bot.features.settings import SetSwitch
from bot.tables.challenges import require_invitee
from bot.tables.refusals import Grounds, TableRefusal
from bot.text.catalogue import _, lazy, listed
from bot.text.markup import lines, plain, sentences, small
from bot.text.rules import pace_text, rules_summary
from bot.text.seats import labels_of
from domain.news import Invitee
from domain.table import Table
from storage import StorageError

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
    **TABLE_OPTIONS,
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
    if not (thread_parent(request) or await request.tables.free_channel(draft.channel_id)):
        raise Refusal(_("This channel has a table, and I can't open a thread here. Try another."))
    async with inviting(request, invited, all_or_none=True) as resting:
        if resting:
            raise Refusal(
                _(
                    "{names} had an invitation lately, and didn't take it up. Try again later.",
                    names=_names([each for each in invited if each.user_id in resting]),
                )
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
        table = _challenge(request)
        require_invitee(table, request.user_id)
        table = await _accept(request, table)
    with suppress(StorageError):  # it only spares them a wait before the next challenge
        await request.storage.invitations.accepted(table.host_id or 0, request.user_id)
    if not table.is_dealt:
        return Answer(None)
    return await seated_answer(request, table)


async def _accept(request: Request, table: Table) -> Table:
    tables, actor = request.tables, request.actor
    if [person.user_id for person in table.awaited] != [actor.user_id]:
        return await tables.accept(table.id, actor)
    server = await request.server_settings(table.guild_id)
    thread = await new_thread(request) if wants_a_thread(request, server) else None
    if thread is None:
        await tables.free_channel(table.channel_id)
        try:
            return await tables.accept(table.id, actor)
        except TableRefusal as refusal:
            if refusal.grounds is not Grounds.TABLE_EXISTS:
                raise
    if not (thread := thread or await new_thread(request)):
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
    if request.user_id == table.host_id:
        await request.tables.leave(table.id, request.actor, may_forfeit=False)
        return Answer(_("You've withdrawn your challenge."))
    await request.tables.decline(table.id, request.actor)
    with suppress(StorageError):  # the refusal itself is stored
        now = request.tables.now()
        await request.storage.invitations.declined(table.host_id or 0, request.user_id, now)
        request.upkeep.watch_invitations()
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
    awaited = [person for person in table.awaited if person.user_id > 0]
    call = _(
        "🃏 {names}: **{host}** challenges you to Rummy 500.",
        names=listed([f"<@{person.user_id}>" for person in awaited]) or _("Deleted player"),
        host=plain(labels[0].name),
    )
    text = lines(
        call,
        _("Also in: {names}.", names=listed(others)) if others else None,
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
    """The challenger is pinged if someone said no, so that they stop waiting."""
    last = table.news[-1] if table.news else None
    host = plain(labels_of(table.seats)[0].name)
    if last and last.kind == "declined":
        name, mention = names_text(table, last.by), f"<@{table.host_id}>"
        text = _("{host}, {name} declined, so your challenge is off.", host=mention, name=name)
        return Screen([text], ping=Mentions([table.host_id or 0]))
    if table.closing == "idle":
        return notice(_("{host}'s challenge has expired.", host=host))
    return notice(_("{host}'s challenge is withdrawn.", host=host))


def _names(people: Sequence[Invitee]) -> str:
    return listed([plain(person.name) for person in people])
