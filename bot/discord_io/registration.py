"""Keeping the commands that Discord lists the same as those that the bot has."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import discord

from bot import internals
from bot.discord_io.failures import EXPECTED_FAILURES, describe

log = logging.getLogger(__name__)

Listing = Mapping[str, Any]
"""A command, an option or a choice, in Discord's JSON."""

FEW_SERVERS = 20
"""Up to this many, each is searched for leftover commands at the start."""
_ENTRY_POINT = 4
_SET_BY_DISCORD = ("id", "application_id", "version")
_COMPARED = (
    *("type", "name", "description", "name_localizations", "description_localizations", "nsfw"),
    *("required", "autocomplete", "value", "min_value", "max_value", "min_length", "max_length"),
)
_ONLY_GLOBAL = ("contexts", "integration_types")


class Registrar:
    """The commands are either global or on one development server.

    Any that another server has of its own were left by an earlier setting, and show there twice.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._dev_guild: int | None = None
        self._cleared: set[int] = set()

    async def sync(self, wanted: Sequence[Listing], dev_guild: int | None) -> None:
        self._dev_guild = dev_guild
        try:
            await self._register_if_changed(wanted)
        except (discord.Forbidden, discord.NotFound):
            if dev_guild is None:
                raise
            log.warning("the bot is not in the server RUMMY_DEV_GUILD. Invite it, then restart")
        await asyncio.gather(*map(self._remove_leftovers, await self._servers_if_few()))

    async def notice(self, interaction: discord.Interaction) -> None:
        """A server's own command says so when it is used, which finds it among any number."""
        used: Listing = interaction.data or {}
        if guild_id := used.get("guild_id"):
            await self._remove_leftovers(int(guild_id))

    async def _register_if_changed(self, wanted: Sequence[Listing]) -> None:
        """Discord limits how often commands are created, and a crash loop must not use that up."""
        listed = await internals.registered_commands(self._client, self._dev_guild)
        # Discord adds one when Activities are enabled, and refuses a list that leaves it out.
        entry_points = [
            {key: value for key, value in command.items() if key not in _SET_BY_DISCORD}
            for command in listed
            if command.get("type") == _ENTRY_POINT
        ]
        commands = [*wanted, *entry_points]
        if self._comparable(commands) != self._comparable(listed):
            await internals.register_commands(self._client, self._dev_guild, commands)
            log.info("registered %s commands", len(wanted))

    def _comparable(self, commands: Iterable[Listing]) -> dict[object, object]:
        unordered = () if self._dev_guild else _ONLY_GLOBAL
        return {
            (command.get("type"), command["name"]): (
                _essentials(command),
                str(command.get("default_member_permissions")),  # a number comes back as text
                [set(command.get(key) or ()) for key in unordered],
            )
            for command in commands
        }

    async def _servers_if_few(self) -> list[int]:
        try:
            guilds = self._client.fetch_guilds(limit=FEW_SERVERS + 1, with_counts=False)
            guild_ids = [guild.id async for guild in guilds]
        except EXPECTED_FAILURES as error:
            log.warning("could not look for leftover commands: %s", describe(error))
            return []
        return guild_ids if len(guild_ids) <= FEW_SERVERS else []

    async def _remove_leftovers(self, guild_id: int) -> None:
        if guild_id == self._dev_guild or guild_id in self._cleared:
            return
        self._cleared.add(guild_id)
        try:
            if await internals.registered_commands(self._client, guild_id):
                await internals.register_commands(self._client, guild_id, [])
                log.info("removed the leftover commands of server %s", guild_id)
        except (discord.Forbidden, discord.NotFound):
            log.debug("server %s does not let the bot see its commands", guild_id)
        except EXPECTED_FAILURES as error:
            self._cleared.remove(guild_id)
            log.warning("could not clear the commands of server %s: %s", guild_id, describe(error))


def _essentials(item: Listing) -> dict[str, object]:
    """What we set. Discord adds more, and omits or nulls what is false or empty, but not a 0."""
    essentials: dict[str, object] = {
        key: value
        for key in _COMPARED
        if (value := item.get(key)) is not False and value not in (None, "", {})
    }
    essentials["channel_types"] = set(item.get("channel_types") or ())
    for key in ("options", "choices"):
        essentials[key] = [_essentials(inner) for inner in item.get(key) or ()]
    return essentials
