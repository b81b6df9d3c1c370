"""What every slash command needs."""

from __future__ import annotations

from typing import Any, Protocol, cast

import discord
from discord import app_commands

from bot.commands.responder import Responder

Interaction = discord.Interaction
Commands = tuple[app_commands.Command[Any, Any, Any] | app_commands.Group, ...]


class _Responds(Protocol):
    responder: Responder


def responder(interaction: Interaction) -> Responder:
    return cast(_Responds, interaction.client).responder
