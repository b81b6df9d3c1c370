"""One person's request, and the answer that it gets."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

import discord

from bot.services import Services
from bot.tables.refusals import Refusal, Why
from bot.tables.registry import Transition
from bot.tables.seating import require_player
from bot.ui.controls import Act, Control
from bot.ui.downloads import Download
from bot.ui.panel import Panel
from bot.ui.screen import Screen
from storage import Storage, StorageError
from storage.records import Preferences, Table


class Answer(NamedTuple):
    body: Screen | Download | str | None
    """`None` only acknowledges a tap, whose effect shows on the table."""
    audience: Literal["private", "public", "table"] = "private"
    """`table` is public, and becomes the table's message."""
    aside: str | None = None
    """Something more to tell the person privately."""


class WhichTable(Exception):
    """A command typed in a DM could mean several tables. `act` would repeat it at one."""

    def __init__(self, tables: list[Table], act: Act, argument: str) -> None:
        super().__init__("several tables")
        self.tables, self.act, self.argument = tables, act, argument


@dataclass
class Request:
    services: Services
    interaction: discord.Interaction
    control: Control | None = None
    """What was tapped, unless this is a command."""
    table: Table | None = None
    """The table that the request turned out to be about, as it last saw it."""
    restyled: bool = False
    """It changed the person's settings, so their other hands need drawing again."""

    @property
    def storage(self) -> Storage:
        return self.services.storage

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def step(self) -> int | None:
        return self.control.step if self.control else None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(Why.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def is_moderator(self) -> bool:
        return self.interaction.permissions.manage_messages

    @property
    def managed_guild_id(self) -> int:
        self.require_manager()
        return self.guild_id

    def require_manager(self) -> None:
        """Checked here, because Discord cannot restrict a single subcommand."""
        if self.guild_id and not self.interaction.permissions.manage_guild:
            raise Refusal(Why.MANAGERS_ONLY)

    def find_table(self, act: Act = Act.HAND, argument: str = "") -> Table:
        """The tapped control's table, the channel's, or in a DM the person's only game."""
        registry = self.services.registry
        if self.control:
            table, why = registry.get(self.control.table_id), Why.TABLE_CLOSED
        elif self.interaction.guild_id:
            table, why = registry.in_channel(self.interaction.channel_id or 0), Why.NO_TABLE
        else:
            games = [table for table in registry.of_person(self.user_id) if table.state]
            if len(games) > 1:
                raise WhichTable(games, act, argument)
            table, why = next(iter(games), None), Why.NO_TABLE_OF_YOURS
        if table is None or not table.is_open:
            raise Refusal(why)
        self.table = table
        return table

    def channel_table(self) -> Table:
        """As `find_table`, for requests that make no sense in a DM."""
        if self.interaction.guild_id is None:
            raise Refusal(Why.SERVER_ONLY)
        return self.find_table()

    async def change(self, table: Table, transition: Transition) -> Table:
        try:
            self.table = await self.services.registry.change(table.id, transition)
        except Exception:
            # A refusal is explained from the state that caused it.
            self.table = self.services.registry.get(table.id) or table
            raise
        return self.table

    async def preferences(self) -> Preferences:
        return await self.storage.people.preferences(self.user_id)

    async def panel(self, table: Table) -> Panel:
        preferences = Preferences()
        with suppress(StorageError):  # a move just stored must not be answered with "not saved"
            preferences = await self.preferences()
        return Panel(table, require_player(table, self.user_id), preferences)
