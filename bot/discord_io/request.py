"""One person's request, and the answer that it gets."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, Literal, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import discord

from bot.coaching.service import Coach
from bot.discord_io.audiences import Audiences
from bot.discord_io.controls import Control
from bot.discord_io.screen import Screen
from bot.discord_io.table_screens import TableScreens
from bot.tables import finding
from bot.tables.finding import Purpose
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.service import Actor, TableService
from bot.text import catalogue
from bot.text.catalogue import Language, _, speaking
from bot.tournaments.service import TournamentService
from bot.upkeep import Upkeep
from domain.seats import NO_SERVER, Venue
from domain.settings import Preferences, ServerSettings
from domain.table import Table
from storage import Storage

LARGEST_UNPACKED = 8_000_000
"""Discord takes 10 MB."""


class Download(NamedTuple):
    note: str
    filename: str
    content: bytes

    @classmethod
    def of_text(cls, note: str, filename: str, text: str, encoding: str = "utf-8") -> Download:
        content = text.encode(encoding, errors="replace")
        if len(content) <= LARGEST_UNPACKED:
            return cls(note, filename, content)
        packed = BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            archive.writestr(filename, content)
        return cls(note, f"{filename}.zip", packed.getvalue())


class Answer(NamedTuple):
    body: Screen | Download | str | Callable[[], Screen | str] | None
    """`None` only acknowledges a tap, whose effect shows on the table.

    One for everyone is a function, called in its readers' language: a late answer turns private.
    """
    audience: Literal["private", "public", "table", "dm"] = "private"
    """`table` is public, and becomes the table's message. `dm` is a hand that stays in their DM."""
    aside: str | None = None
    """Something more to tell the person privately."""
    sequel: Callable[[], Awaitable[Screen]] | None = None
    """Slow work, whose result takes a private screen's place. Discord allows it 15 minutes."""


class Refusal(Exception):
    """A feature turns a request down. The person is told `words`, privately."""

    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.words = words


class WhichTable(Exception):
    """A typed command could mean several tables. `again` repeats it at one."""

    def __init__(self, tables: list[Table], again: Control) -> None:
        super().__init__()
        self.tables, self.again = tables, again


class UnseenEnding(TableRefusal):
    """The table is over, but its player has yet to be shown how it ended."""

    def __init__(self, table: Table) -> None:
        super().__init__(Grounds.TABLE_CLOSED)
        self.table = table


def is_on_a_dm_ping(interaction: discord.Interaction) -> bool:
    """Its answer is a lasting message, which takes the place of the hand's DM."""
    return bool(
        interaction.guild_id is None and interaction.message and interaction.message.content
    )


@dataclass
class Request:
    interaction: discord.Interaction
    control: Control | None
    """What was tapped, unless this is a command."""
    tables: TableService
    tournaments: TournamentService
    coach: Coach
    storage: Storage
    upkeep: Upkeep
    screens: TableScreens
    forget_messages: Callable[[int], Awaitable[None]]
    """Makes the publisher drop what it knows of a person."""
    last_used: Callable[[Table, int], int]
    """The id of a person's newest interaction with a table, or 0 if none is recent."""
    redraw_server: Callable[[int], None]
    """Has a server's shared messages looked at again."""
    audiences: Audiences
    language: Language = field(default_factory=catalogue.language)
    """The person's own, which a handler speaks."""
    restyled: bool = False
    """It changed the person's settings, so their other hands need drawing again."""
    _table: Table | None = None

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def user_name(self) -> str:
        """Not yet escaped."""
        return self.interaction.user.display_name

    @property
    def actor(self) -> Actor:
        step = self.control.step if self.control else None
        return Actor(
            self.user_id, self.user_name, self.interaction.permissions.manage_messages, step
        )

    @property
    def guild_id(self) -> int:
        return self.require_server()

    def require_server(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(_("That works in a server channel, not in a DM."))
        return self.interaction.guild_id

    def require_manager(self) -> None:
        """Checked here, because Discord cannot restrict a single subcommand."""
        self.require_server()
        if not self.interaction.permissions.manage_guild:
            raise Refusal(_("That takes the **Manage Server** permission. Ask an admin."))

    @property
    def table(self) -> Table | None:
        """The table that the request turned out to be about, as it stands now."""
        return self._table and (self.tables.get(self._table.id) or self._table)

    def concerns(self, table: Table) -> Table:
        self._table = table
        return table

    def channel_table(self) -> Table:
        """The tapped control's table, or else the channel's."""
        if self.control:
            table = self.tables.get(self.control.table_id)
            if table and table.ends_on_the_panel_of(self.user_id):
                raise UnseenEnding(table)
            if table is None or not table.is_open:
                raise TableRefusal(Grounds.TABLE_CLOSED)
            return self.concerns(table)
        self.require_server()
        if table := self.tables.in_channel(self.venue.channel_id):
            return self.concerns(table)
        raise finding.no_table(self.tables, self.venue.channel_id)

    def find_table(self, again: Control, purpose: Purpose = "play") -> Table:
        """The tapped control's table, or the one that a command typed here means.

        If it could mean several, the person is asked which, and `again` repeats the request there.
        """
        if self.control:
            return self.channel_table()
        search = finding.Search(self.tables, self.actor, self.venue, purpose, self.last_used)
        try:
            meant = search.candidates()
        except TableRefusal:
            if ended := search.unseen_ending():
                raise UnseenEnding(ended) from None
            raise
        if search.must_ask(meant):
            raise WhichTable(meant, again)
        return self.concerns(meant[0])

    @property
    def venue(self) -> Venue:
        """Where it was made. A DM is private."""
        guild, channel_id = self.interaction.guild, self.interaction.channel_id or 0
        if self.interaction.guild_id is None:
            return Venue(NO_SERVER, channel_id, private=True)
        name = getattr(self.interaction.channel, "name", "")
        return Venue(self.interaction.guild_id, channel_id, guild.name if guild else "", name)

    async def server_settings(self, guild_id: int) -> ServerSettings:
        """Without the channels that have been deleted since they were chosen."""
        settings = await self.storage.servers.settings(guild_id)
        guild = self.interaction.client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return settings
        return replace(settings, channels=tuple(filter(guild.get_channel, settings.channels)))

    def to_everyone(self) -> AbstractContextManager[None]:
        """Words that are made inside `with` are in the server's language."""
        return speaking(self.audiences.of_server(self.guild_id))

    async def preferences(self) -> Preferences:
        return await self.storage.people.preferences(self.user_id)

    async def change_preferences(self, **changes: Any) -> Preferences:
        preferences = await self.storage.people.change_preferences(self.user_id, **changes)
        self.language = await self.audiences.of_sender(self.interaction)
        self.restyled = True
        return preferences
