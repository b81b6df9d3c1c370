"""The slash commands as a whole, and registering them with Discord."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.actions.request import Answer, Request
from bot.commands import moves, rummy, standings
from bot.commands.common import Interaction, responder

log = logging.getLogger(__name__)

_COMPARED = ("name", "description", "required", "autocomplete", "value", "min_value", "max_value")


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in (*rummy.COMMANDS, *moves.COMMANDS, *standings.COMMANDS):
            self.add_command(command)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Failures before an action has begun, such as a command of another version."""

        async def fail(request: Request) -> Answer:
            raise error

        if interaction.type is not discord.InteractionType.autocomplete:
            await responder(interaction)(interaction, fail)

    async def sync_if_changed(self, guild_id: int | None) -> None:
        """Discord limits how often commands are created, and a crash loop must not use that up."""
        http, application_id = self.client.http, self.client.application_id or 0
        guild = discord.Object(guild_id) if guild_id else None
        if guild:
            self.copy_global_to(guild=guild)
            registered = await http.get_guild_commands(application_id, guild.id)
        else:
            registered = await http.get_global_commands(application_id)
        wanted = [command.to_dict(self) for command in self.get_commands(guild=guild)]
        if _by_name(wanted) != _by_name(registered):
            await self.sync(guild=guild)
            log.info("registered %s commands", len(wanted))


def _by_name(commands: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    return {command["name"]: _essentials(command) for command in commands}


def _essentials(item: Mapping[str, Any]) -> dict[str, object]:
    """What we set on a command, option or choice. Discord adds more, and omits what is false."""
    essentials: dict[str, object] = {key: item.get(key) or None for key in (*_COMPARED, "type")}
    for key in ("options", "choices"):
        essentials[key] = [_essentials(inner) for inner in item.get(key) or ()]
    return essentials
