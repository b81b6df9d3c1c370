"""`/rummy games`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import MENU_SIZE, Menu, MenuOption, Screen, notice
from bot.discord_io.venues import venue_name
from bot.features.play import ShowHand, deadline_text
from bot.tables import clock
from bot.tables.recess import undecided
from bot.text.catalogue import _, lazy, listed, ngettext
from bot.text.markup import SHORT_NAME, dotted, heading, lines, one_line, plain, small
from bot.text.rules import pace_names
from bot.text.seats import labels_of
from domain.table import Table

handlers = Handlers()

MOST_GAMES, MOST_LOBBIES = 15, 8


@handlers.command("rummy games", lazy("List your games, and this server's open seats"))
async def games(request: Request) -> Answer:
    user_id, lobbies = request.user_id, request.tables.lobbies()
    invited = [table for table in lobbies if table.awaits(user_id)]
    theirs = [*request.tables.tables_of(user_id), *invited]
    theirs.sort(key=lambda table: (not _waits_for(table, user_id), table.deadline))
    own_ids = {table.id for table in theirs}
    seats = [table for table in lobbies if table.id not in own_ids and _is_open_to(request, table)]
    seats.sort(key=lambda table: -table.id)
    if not (theirs or seats):
        return Answer(
            notice(
                _("You have no games. Try `/rummy start`, `/rummy challenge` or `/rummy daily`.")
            )
        )
    own = [_own_line(table, user_id) for table in theirs[:MOST_GAMES]]
    hands = [
        MenuOption(venue_name(table, one_line), ShowHand().at(table))
        for table in theirs
        if table.is_dealt
    ]
    return Answer(
        Screen(
            [
                _section(_("Your games"), own, len(theirs)),
                Menu(_("Open my hand…"), hands[:MENU_SIZE]) if hands else None,
                _section(_("Open seats"), [*map(_lobby_line, seats[:MOST_LOBBIES])], len(seats)),
            ]
        )
    )


def _waits_for(table: Table, user_id: int) -> bool:
    seat = table.seat_of(user_id)
    if seat is None or (table.seats[seat].away and not table.in_recess):
        return True
    return clock.is_turn_of(table, user_id) or _is_asked_to_pause(table, seat)


def _is_asked_to_pause(table: Table, seat: int | None) -> bool:
    return table.recess is not None and not table.in_recess and seat in undecided(table)


def _is_open_to(request: Request, table: Table) -> bool:
    """Whether they could sit down. A channel that they cannot see is not given away."""
    guild, person = request.interaction.guild, request.interaction.user
    if not (guild and table.guild_id == guild.id and isinstance(person, discord.Member)):
        return False
    if table.is_a_challenge or table.has_removed(person.id) or not table.free_seats:
        return False
    if table.channel_id == request.interaction.channel_id:
        return True
    channel = guild.get_channel_or_thread(table.channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
        return False
    with suppress(discord.ClientException):  # a thread whose parent is not cached
        return channel.permissions_for(person).view_channel
    return False


def _section(title: str, rows: Sequence[str], count: int) -> str | None:
    more = ngettext("And {count} more.", "And {count} more.", count - len(rows))
    rest = small(more) if count > len(rows) else None
    return lines(heading(title, 3), *rows, rest) if rows else None


def _own_line(table: Table, user_id: int) -> str:
    place = venue_name(table, plain) if table.is_private else f"<#{table.channel_id}>"
    is_asked = _is_asked_to_pause(table, table.seat_of(user_id))
    vote = _("**a pause waits for your** `/rummy pause`") if is_asked else None
    return f"- {dotted(place, _state(table, user_id), vote)}"


def _state(table: Table, user_id: int) -> str:
    seat, when = table.seat_of(user_id), deadline_text(table)
    if seat is None:
        return _("**{name} invites you**, closes {when}", name=_host_name(table), when=when)
    wait = clock.waiting_for(table)
    if table.awaited:
        names = [plain(person.name, SHORT_NAME) for person in table.awaited]
        return _("waiting for {names}, closes {when}", names=listed(names), when=when)
    if wait == "players":
        return _("not yet dealt, closes {when}", when=when)
    if wait == "recess":
        return _("paused, goes on {when}", when=when)
    if wait == "resume":
        return _("**waiting for anyone to resume**, closes {when}", when=when)
    if table.seats[seat].away:
        return _("**a computer holds your seat**")
    if wait == "unlock":
        return _("its thread is locked")
    if wait != "person":
        # Translators: Of a game that is under way.
        return _("in play")
    if table.turn != seat:
        name = plain(labels_of(table.seats)[table.turn].name, SHORT_NAME)
        return _("{name}'s turn, ends {when}", name=name, when=when)
    if table.timing.has_a_clock:
        return _("**your turn**, ends {when}", when=when)
    # Translators: The game will be closed then, if nobody moves.
    return _("**your turn**, put away {when}", when=when)


def _lobby_line(table: Table) -> str:
    facts = dotted(
        f"<#{table.channel_id}>",
        _host_name(table),
        ngettext("{count} seat", "{count} seats", table.free_seats),
        pace_names()[table.pace],
        # Translators: Of a table that is not yet dealt.
        _("closes {when}", when=deadline_text(table)),
    )
    return f"- {facts}"


def _host_name(table: Table) -> str:
    seat = table.seat_of(table.host_id or 0) or 0
    return plain(labels_of(table.seats)[seat].name, SHORT_NAME)
