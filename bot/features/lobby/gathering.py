"""The lobby's message, and what people do there until the deal."""

from __future__ import annotations

from dataclasses import replace

from discord import ButtonStyle
from discord.utils import format_dt

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.permissions import why_not_pingable
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import Button, Menu, MenuOption, Screen
from bot.discord_io.table_screens import with_language
from bot.features.lobby.invitations import note_accepted
from bot.features.lobby.leaving import Leave
from bot.features.play import deadline_text, panel_for
from bot.features.rules import OpenRules
from bot.tables.limits import ROLE_REST
from bot.tables.lobby import (
    check_may_call,
    check_rules,
    has_called_a_role,
    hints_allowed,
    in_playing_order,
    is_solitary,
    line_up,
    pace_if_dealt,
)
from bot.text.catalogue import _, lazy, listed
from bot.text.levels import LEVEL_WORDS
from bot.text.markup import dotted, heading, lines, plain, sentences, small
from bot.text.outcomes import stakes_text
from bot.text.refusals import unplayable
from bot.text.rules import pace_text, rules_summary
from bot.text.seats import labels_of, seat_name, team_name
from domain.judging import stakes_of
from domain.seats import Seat
from domain.table import Table
from game.ai import Level
from game.rules import MAX_PLAYERS, RulesError

handlers = Handlers()


class Join(Control, name="join"):
    pass


@handlers.command("rummy join", lazy("Take a seat at this channel's table"))
@handlers.on_plain(Join)
async def join(request: Request) -> Answer:
    return await take_seat(request, request.channel_table())


async def take_seat(request: Request, table: Table, name: str | None = None) -> Answer:
    """`name` is theirs on the table's server, if the request does not come from there."""
    actor = request.actor._replace(name=name or request.user_name)
    source_id = table.origin.source_id
    earlier = await request.storage.tables.get(source_id) if source_id else None
    seated = await request.tables.join(request.concerns(table).id, actor, earlier)
    await note_accepted(request, table)
    return await seated_answer(request, seated)


async def seated_answer(request: Request, table: Table) -> Answer:
    """Whoever takes the last seat gets their hand at once."""
    if not table.is_dealt:
        return Answer(_("You're in! After the deal, **My hand** shows your cards."))
    if request.interaction.channel_id != table.channel_id:
        return Answer(_("The cards are dealt in {channel}.", channel=f"<#{table.channel_id}>"))
    return Answer((await panel_for(request, table)).main())


class JoinSide(Control, name="side"):
    side: int


@handlers.on(JoinSide)
async def join_side(request: Request, tap: JoinSide) -> Answer:
    table = request.channel_table()
    await request.tables.join_side(table.id, request.actor, tap.side)
    await note_accepted(request, table)
    return Answer(None)


class AddComputer(Control, name="add_computer"):
    level: Level


@handlers.on(AddComputer)
async def add_computer(request: Request, tap: AddComputer) -> Answer:
    await request.tables.add_computer(request.channel_table().id, request.actor, tap.level)
    return Answer(None)


class RemoveComputer(Control, name="remove_computer"):
    pass


@handlers.on_plain(RemoveComputer)
async def remove_computer(request: Request) -> Answer:
    await request.tables.remove_computer(request.channel_table().id, request.actor)
    return Answer(None)


class AllowHints(Control, name="hints"):
    allowed: bool


@handlers.on(AllowHints)
async def allow_hints(request: Request, tap: AllowHints) -> Answer:
    await request.tables.allow_hints(request.channel_table().id, request.actor, tap.allowed)
    return Answer(None)


class SetCasual(Control, name="casual"):
    casual: bool


@handlers.on(SetCasual)
async def set_casual(request: Request, tap: SetCasual) -> Answer:
    await request.tables.set_casual(request.channel_table().id, request.actor, tap.casual)
    return Answer(None)


class CallRole(Control, name="call_role"):
    pass


@handlers.on_plain(CallRole)
async def call_role(request: Request) -> Answer:
    """Whatever can refuse it does so before the server's one call is used up."""
    table, guild = request.channel_table(), request.interaction.guild
    check_may_call(table, request.user_id)
    role_id = (await request.server_settings(table.guild_id)).role_id
    role = guild.get_role(role_id) if guild and role_id else None
    if role is None:
        raise Refusal(_("This server no longer has a role to call."))
    if why := why_not_pingable(request.interaction, role):
        raise Refusal(why)
    servers, now = request.storage.servers, request.tables.now()
    if until := await servers.reserve_role_call(table.guild_id, now, ROLE_REST):
        when = format_dt(until, "R")
        raise Refusal(_("That role was called lately. You can call it {when}.", when=when))
    await request.tables.call_role(table.id, request.actor, role.id)
    return Answer(None)


class Deal(Control, name="deal"):
    pass


@handlers.command("rummy deal", lazy("Start the game (host)"))
@handlers.on_plain(Deal)
async def deal(request: Request) -> Answer:
    table = await request.tables.deal(request.channel_table().id, request.actor)
    return Answer((await panel_for(request, table)).main())


def lobby_screen(table: Table) -> Screen:
    return Screen(
        [
            lines(
                heading(_("🃏 Rummy 500")),
                _count(table),
                *_players(table),
                _awaited(table),
            ),
            rules_summary(table.rules),
            lines(
                pace_text(pace_if_dealt(table)),
                stakes_line(table),
                _obstacle(table),
                small(_("It closes {when} if nothing happens.", when=deadline_text(table))),
                small(
                    _("Hands come by DM, unless you turn that off. New here? Try `/rummy help`.")
                ),
            ),
            [
                # Translators: Both for a table and for a tournament.
                Button(_("Join"), Join().at(table), ButtonStyle.primary),
                # Translators: Give up one's seat at a table.
                Button(_("Leave"), Leave(may_forfeit=False).at(table)),
                # Translators: A verb: deal the cards and begin.
                Button(_("Deal"), Deal().at(table), ButtonStyle.success),
            ],
            _role_button(table),
            [
                Button(_("Join Team {number}", number=side + 1), JoinSide(side).at(table))
                for side in range(2 * table.rules.teams)
            ],
            [Button(_("Rules…"), OpenRules().at(table)), *_switches(table)],
            Menu(_("Computer players…"), _computer_options(table)),
        ],
        edition=table.notice,
        fingerprint=lobby_fingerprint(table),
    )


def lobby_fingerprint(table: Table) -> str:
    """An outage moves the closing time without a revision."""
    minute = table.deadline and int(table.deadline.timestamp() // 60)
    return with_language(f"lobby {table.revision} {minute}")


def _count(table: Table) -> str:
    seated = len(table.seats)
    if table.size:
        return _(
            "**Players** ({seated} of {size}), dealt when full", seated=seated, size=table.size
        )
    return _("**Players** ({seated} of up to {most})", seated=seated, most=MAX_PLAYERS)


def _awaited(table: Table) -> str | None:
    names = [plain(each.name) for each in table.awaited]
    return (
        # Translators: Those who are invited to a rematch.
        small(_("Called back: {names}. It deals when all are in.", names=listed(names)))
        if names
        else None
    )


def _role_button(table: Table) -> list[Button]:
    if not table.role_id or has_called_a_role(table):
        return []
    # Translators: Pings a role. It is not the call of Rummy.
    return [Button(_("Call for players"), CallRole().at(table))]


def with_all_seated(table: Table) -> Table:
    """As it will be dealt, if it is waiting for particular people or a number of them."""
    coming = [Seat(person.name, person.user_id, side=person.side) for person in table.awaited]
    coming += [Seat()] * ((table.size or 0) - len(table.seats))
    return replace(table, seats=(*table.seats, *coming))


def stakes_line(table: Table) -> str:
    table = with_all_seated(table)
    if not hints_allowed(table):
        hints = _("Hints are off.")
    else:
        hints = _("Hints are on.") if table.is_casual else _("Taking a hint makes it casual.")
    return sentences(stakes_text(*stakes_of(in_playing_order(table))), hints)


def _switches(table: Table) -> list[Button]:
    """Someone who is alone with computers has hints anyway."""
    casual = table.is_casual
    counting = Button(
        # Translators: "It" is the game, which is then rated or not.
        _("Make it count") if casual else _("Make it casual"),
        SetCasual(not casual).at(table),
    )
    hints = Button(
        _("Forbid hints") if table.hints else _("Allow hints"),
        AllowHints(not table.hints).at(table),
    )
    return [counting] if is_solitary(with_all_seated(table)) else [counting, hints]


def _computer_options(table: Table) -> list[MenuOption]:
    options = [
        MenuOption(words.add(), AddComputer(level).at(table), words.style())
        for level, words in LEVEL_WORDS.items()
    ]
    if table.has_computers:
        options.append(MenuOption(_("Remove a computer"), RemoveComputer().at(table)))
    return options


def _players(table: Table) -> list[str]:
    if table.rules.teams:
        return team_lines(table)
    return [f"{number}. {_name(table, seat)}" for number, seat in enumerate(table.seats, 1)]


def _name(table: Table, seat: Seat) -> str:
    name = labels_of(table.seats)[table.seats.index(seat)].name
    has_a_namesake = seat.user_id and name != seat_name(seat)
    return dotted(
        plain(name),
        f"<@{seat.user_id}>" if has_a_namesake else None,
        # Translators: A noun, after the name of whoever opened the table.
        _("host") if seat.user_id and seat.user_id == table.host_id else None,
    )


def team_lines(table: Table) -> list[str]:
    return [
        f"{team_name(side)}: {', '.join(_name(table, seat) for seat in team)}"
        if team
        else _("{team}: nobody yet", team=team_name(side))
        for side, team in enumerate(line_up(table))
    ]


def _obstacle(table: Table) -> str | None:
    try:
        check_rules(table)
    except RulesError as error:
        return f"⚠️ {unplayable(error)}"
    return None
