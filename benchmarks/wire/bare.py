"""The yardstick: a discord.py bot that answers every interaction with the same canned message."""

from __future__ import annotations

import json
import os
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import discord
import yarl
from discord.components import _component_factory
from discord.gateway import DiscordWebSocket
from discord.http import Route

CANNED = "canned.json"


def main() -> None:
    Route.BASE = os.environ["RUMMY_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["RUMMY_GATEWAY_URL"])
    canned = json.loads(Path(CANNED).read_text("utf-8"))
    pictures = {name: os.urandom(size) for name, size in canned["uploads"].items()}
    message = SimpleNamespace(components=list(map(_component_factory, canned["components"])))

    class Bare(discord.Client):
        async def setup_hook(self) -> None:
            self.view = discord.ui.LayoutView.from_message(message, timeout=None)
            self.view.stop()

        async def on_interaction(self, interaction: discord.Interaction) -> None:
            files = [discord.File(BytesIO(data), name) for name, data in pictures.items()]
            await interaction.response.send_message(view=self.view, files=files, ephemeral=True)

    Bare(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
