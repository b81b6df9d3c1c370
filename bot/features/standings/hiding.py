"""`/rummy hide`: taking someone who has left the server off its boards, or putting them back."""

from __future__ import annotations

import re
from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.failures import NETWORK_FAILURES, ErrorCode
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import GREY, MENU_SIZE, Button, Screen
from bot.tables.side_threads import FOR_PAGES
from bot.text.catalogue import _, lazy
from bot.text.markup import bold, dotted, lines, one_line, plain
from bot.text.namesakes import have_namesakes
from storage.standings.hiding import ListedPerson

handlers = Handlers()

_ID = re.compile(r"<@!?([0-9]{1,19})>|([0-9]{1,19})")
_NOT_A_MEMBER = (ErrorCode.UNKNOWN_MEMBER, ErrorCode.UNKNOWN_USER)


async def _suggest(request: Request, typed: str) -> dict[str, str]:
    interaction = request.interaction
    if interaction.guild_id is None or not interaction.permissions.manage_guild:
        return {}
    everyone = await request.storage.hiding.people(request.guild_id)
    return await FOR_PAGES.run(_suggestions, typed.strip().casefold(), everyone)


def _suggestions(wanted: str, everyone: Sequence[ListedPerson]) -> dict[str, str]:
    found = [each for each in everyone if wanted in each.name.casefold()]
    found.sort(key=lambda e: (e.name.casefold() != wanted, not e.hidden, e.name.casefold()))
    found = found[:MENU_SIZE]
    return {
        str(each.user_id): dotted(
            one_line(each.name),
            str(each.user_id) if clash else None,
            # Translators: After a player's name.
            _("hidden") if each.hidden else None,
        )
        for each, clash in zip(found, have_namesakes([e.name for e in found]), strict=True)
    }


@handlers.command(
    "rummy hide",
    lazy("Hide someone who has left from the boards, or show them again (Manage Server)"),
    player=CommandOption(lazy("Their name on the boards"), suggest=_suggest),
)
async def ask_hide(request: Request, player: str) -> Answer:
    request.require_manager()
    person = _meant(player.strip(), await request.storage.hiding.people(request.guild_id))
    if not person.hidden:
        await _require_departure(request, person)
    return _question(person)


class SetHidden(Control, name="hide"):
    user_id: int
    hidden: bool


@handlers.on(SetHidden)
async def set_hidden(request: Request, tap: SetHidden) -> Answer:
    request.require_manager()
    store = request.storage.hiding
    person = _only([e for e in await store.people(request.guild_id) if e.user_id == tap.user_id])
    if tap.hidden:
        await _require_departure(request, person)
    await store.set_hidden(request.guild_id, person.user_id, tap.hidden)
    return _question(person._replace(hidden=tap.hidden))


def _meant(typed: str, everyone: Sequence[ListedPerson]) -> ListedPerson:
    """A suggestion sends an id, but a name or a mention can be typed too."""
    match, name = _ID.fullmatch(typed), typed.casefold()
    by_id = [each for each in everyone if match and each.user_id == int(match[1] or match[2])]
    return _only(by_id or [each for each in everyone if each.name.casefold() == name])


def _only(found: Sequence[ListedPerson]) -> ListedPerson:
    if len(found) > 1:
        raise Refusal(_("Several players have that name. Pick one from the list."))
    if not found:
        raise Refusal(_("I can't find them on this server's boards. Pick a name from the list."))
    return found[0]


async def _require_departure(request: Request, person: ListedPerson) -> None:
    """Or a manager could climb the board by hiding their rivals."""
    unknown = _("I couldn't check that they have left, so nothing changed. Please try again.")
    if (guild := request.interaction.guild) is None:
        raise Refusal(unknown)
    try:
        await guild.fetch_member(person.user_id)
    except (discord.HTTPException, *NETWORK_FAILURES) as error:
        if isinstance(error, discord.NotFound) and error.code in _NOT_A_MEMBER:
            return
        raise Refusal(unknown) from error
    raise Refusal(
        _(
            "{name} is still on this server. Only someone who has left can be hidden.",
            name=plain(person.name),
        )
    )


def _question(person: ListedPerson) -> Answer:
    """It offers the opposite of how they stand, so one tap undoes a mistake."""
    opposite = SetHidden(person.user_id, not person.hidden)
    if person.hidden:
        state = _("They are hidden from this server's boards until they play here again.")
        # Translators: One player, as is "they" throughout.
        button = Button(_("Show them again"), opposite)
    else:
        state = _("They are on this server's boards. Hiding them changes nobody's rating.")
        button = Button(_("Hide them"), opposite, ButtonStyle.danger)
    who = f"{bold(plain(person.name))} <@{person.user_id}>"
    return Answer(Screen([lines(who, state), [button]], GREY))
