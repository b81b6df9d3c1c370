"""`/rummy server`: what a server's new tables start from, where they open, and its days."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

import discord

from bot.discord_io.controls import Control, MultipleChoice
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.permissions import why_not_pingable
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import Block, Button, ChannelChecklist, Screen
from bot.features.rules import ChooseValue, OpenSetting, editor_blocks
from bot.features.settings.language import language_menus
from bot.features.settings.zones import suggest_zones, zone_named
from bot.text.catalogue import _, lazy
from bot.text.markup import lines, small
from bot.text.refusals import channel_list
from domain.settings import ServerSettings, adjusted

handlers = Handlers()


class OpenDefaults(OpenSetting, name="server"):
    pass


@handlers.command(
    "rummy server",
    lazy("Set this server's usual rules, pace, channels and language (Manage Server)"),
    time_zone=CommandOption(lazy("Where days and months begin"), suggest=suggest_zones),
    podium=CommandOption(lazy("A channel for each day's best daily deals")),
    role=CommandOption(lazy("An opt-in role that hosts may call to their lobby")),
)
async def server(
    request: Request,
    time_zone: str | None = None,
    podium: discord.TextChannel | None = None,
    role: discord.Role | None = None,
) -> Answer:
    request.require_manager()
    changes: dict[str, Any] = {}
    if time_zone is not None:
        changes["time_zone"] = await zone_named(time_zone)
    if podium:
        changes["podium_channel_id"] = _usable_channel(podium)
    if role:
        changes["role_id"] = _usable_role(request, role)
    if not changes:
        return await open_defaults(request, OpenDefaults())
    return await _change(request, lambda settings: replace(settings, **changes))


def _usable_channel(channel: discord.TextChannel) -> int:
    held = channel.permissions_for(channel.guild.me)
    if not (held.view_channel and held.send_messages):
        raise Refusal(
            _(
                "I can't post in {channel}. Give me **View Channel** and **Send Messages** there.",
                channel=channel.mention,
            )
        )
    return channel.id


def _usable_role(request: Request, role: discord.Role) -> int:
    if role.is_default() or role.managed:
        raise Refusal(_("Choose a role that people take because they want to be called."))
    if why := why_not_pingable(request.interaction, role):
        raise Refusal(why)
    return role.id


@handlers.on(OpenDefaults)
async def open_defaults(request: Request, tap: OpenDefaults) -> Answer:
    request.require_manager()
    return Answer(_editor(await request.server_settings(request.guild_id), tap.setting))


class SetDefault(ChooseValue, name="set_default"):
    pass


@handlers.on(SetDefault)
async def set_default(request: Request, tap: SetDefault) -> Answer:
    return await _change(request, lambda settings: adjusted(settings, **tap.change))


class LimitChannels(MultipleChoice, name="channels"):
    pass


@handlers.on(LimitChannels)
async def limit_channels(request: Request, tap: LimitChannels) -> Answer:
    return await _change(request, lambda settings: replace(settings, channels=tap.chosen))


class UseThreads(Control, name="threads"):
    on: bool


@handlers.on(UseThreads)
async def use_threads(request: Request, tap: UseThreads) -> Answer:
    return await _change(request, lambda settings: replace(settings, threads=tap.on))


class SetSharedLanguage(Control, name="shared_language"):
    code: str | None


@handlers.on(SetSharedLanguage)
async def set_shared_language(request: Request, tap: SetSharedLanguage) -> Answer:
    answer = await _change(request, lambda settings: replace(settings, language=tap.code))
    request.redraw_server(request.guild_id)
    return answer


class TurnOff(Control, name="turn_off"):
    setting: Literal["role_id", "podium_channel_id"]


@handlers.on(TurnOff)
async def turn_off(request: Request, tap: TurnOff) -> Answer:
    changes: dict[str, Any] = {tap.setting: None}
    return await _change(request, lambda settings: replace(settings, **changes))


async def _change(request: Request, change: Callable[[ServerSettings], ServerSettings]) -> Answer:
    request.require_manager()
    await request.storage.servers.change_settings(request.guild_id, change)
    return Answer(_editor(await request.server_settings(request.guild_id)))


def _editor(settings: ServerSettings, opened: str | None = None) -> Screen:
    title = _("Rules for new tables on this server")
    blocks = editor_blocks(settings, title, opened, OpenDefaults, SetDefault)
    if opened:
        return Screen(blocks)
    threads = (
        _("A thread for each game: on") if settings.threads else _("A thread for each game: off")
    )
    return Screen(
        [
            *blocks,
            lines(_where(settings), small(_("Running games stay as they are."))),
            ChannelChecklist(_("Only in these channels…"), LimitChannels(), settings.channels),
            [Button(threads, UseThreads(not settings.threads))],
            *_days_and_calls(settings),
            small(_("The language of what everyone sees, also in running games:")),
            *language_menus(
                settings.language,
                SetSharedLanguage,
                _("A Community server's own language, or else English"),
            ),
        ]
    )


def _days_and_calls(settings: ServerSettings) -> list[Block]:
    podium, role, buttons = _("No daily podium."), _("No role to call."), []
    if channel_id := settings.podium_channel_id:
        podium = _("The daily podium goes to {channel}.", channel=f"<#{channel_id}>")
        buttons.append(Button(_("No podium"), TurnOff("podium_channel_id")))
    if settings.role_id:
        role = _("Hosts may call {role}.", role=f"<@&{settings.role_id}>")
        buttons.append(Button(_("No role"), TurnOff("role_id")))
    zone = _("Days and months follow `{zone}`.", zone=settings.time_zone)
    how = _("This command's options set these. A new zone starts with the next daily deal.")
    return [lines(zone, podium, role, small(how)), buttons]


def _where(settings: ServerSettings) -> str:
    channels = channel_list(settings.channels)
    if channels and settings.threads:
        return _("Games can start in {channels}, each in a thread of its own.", channels=channels)
    if channels:
        return _("Games can start in {channels}.", channels=channels)
    if settings.threads:
        return _("Games can start in any channel, each in a thread of its own.")
    return _("Games can start in any channel.")
