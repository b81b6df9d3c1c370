"""`/rummy server`: what a server's new tables start from, and where they may open."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from bot.discord_io.controls import Control, MultipleChoice
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import Button, ChannelChecklist, Screen
from bot.features.rules import ChooseValue, OpenSetting, editor_blocks
from bot.text.catalogue import _, lazy
from bot.text.markup import lines, small
from bot.text.refusals import channel_list
from domain.settings import ServerSettings, adjusted

handlers = Handlers()


class OpenDefaults(OpenSetting, name="server"):
    pass


@handlers.command(
    "rummy server", lazy("Set this server's usual rules, pace and channels (Manage Server)")
)
async def server(request: Request) -> Answer:
    return await open_defaults(request, OpenDefaults())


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
        ]
    )


def _where(settings: ServerSettings) -> str:
    channels = channel_list(settings.channels)
    if channels and settings.threads:
        return _("Games can start in {channels}, each in a thread of its own.", channels=channels)
    if channels:
        return _("Games can start in {channels}.", channels=channels)
    if settings.threads:
        return _("Games can start in any channel, each in a thread of its own.")
    return _("Games can start in any channel.")
