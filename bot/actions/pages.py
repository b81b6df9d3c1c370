"""Help and personal settings."""

from __future__ import annotations

from dataclasses import replace

from bot.actions import play
from bot.actions.request import Answer, Request
from bot.ui.pages import help_screen, settings_screen
from storage.records import Preferences


async def show_help(request: Request, page: int = 1) -> Answer:
    return Answer(help_screen(page, await request.preferences()))


async def settings(request: Request, **changes: bool) -> Answer:
    preferences = await _change_preferences(request, **changes)
    table_id = request.control.table_id if request.control else 0
    screen = settings_screen(preferences, table_id)
    table = request.services.registry.get(table_id)
    if table and table.is_open and request.user_id in table.members:
        screen = (await request.panel(request.find_table())).framing(screen)
    return Answer(screen)


async def sort(request: Request, *, by_rank: bool) -> Answer:
    await _change_preferences(request, sort_by_rank=by_rank)
    return await play.hand(request)


async def _change_preferences(request: Request, **changes: bool) -> Preferences:
    preferences = replace(await request.preferences(), **changes)
    if changes:
        await request.storage.people.set_preferences(request.user_id, preferences)
        request.restyled = True
    return preferences
