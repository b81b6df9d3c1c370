"""Reading and editing the rules of a table, and a server's defaults."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from bot.actions.request import Answer, Request
from bot.render.rules import pace_text, rules_text
from bot.tables import lobby
from bot.tables.refusals import Refusal
from bot.tables.setup import adjusted
from bot.ui.controls import Act
from bot.ui.editor import lobby_editor, read_change, server_editor
from bot.ui.screen import Screen
from storage.records import ServerSettings, Table


async def show(request: Request) -> Answer:
    try:
        return _page(request.find_table(Act.RULES))
    except Refusal:
        guild_id = request.interaction.guild_id or 0
        return _page(await request.storage.servers.settings(guild_id))


async def edit_table(request: Request, choice: str) -> Answer:
    """Whoever may not edit them gets to read them."""
    table = request.find_table()
    if change := read_change(choice):
        table = await request.change(table, lambda t: lobby.configure(t, request.user_id, **change))
    elif table.state or table.host_id != request.user_id:
        return _page(table)
    return Answer(lobby_editor(table, choice))


async def edit_server(request: Request, choice: str = "", **fields: Any) -> Answer:
    settings = await request.storage.servers.change_settings(
        request.managed_guild_id,
        lambda settings: replace(adjusted(settings, **read_change(choice)), **fields),
    )
    return Answer(server_editor(settings, choice))


def _page(setup: Table | ServerSettings) -> Answer:
    title = "Rules at this table" if isinstance(setup, Table) else "Rules for new tables"
    return Answer(Screen([rules_text(setup.rules, title), pace_text(setup.pace)]))
