"""`/leaderboard` and `/stats`."""

from __future__ import annotations

import discord
from discord import app_commands

from bot.actions import standings
from bot.actions.standings import Span
from bot.commands.common import Commands, Interaction, responder
from storage.leaderboards import Order


@app_commands.command(description="See this server's best players")
@app_commands.describe(
    sort="What to rank by (default: rating)",
    period="Which games count (default: all time)",
    season="The number of a season to look back at",
    page="The page to open",
)
async def leaderboard(
    interaction: Interaction,
    sort: Order = "rating",
    period: Span = "all time",
    season: int | None = None,
    page: int = 1,
) -> None:
    await responder(interaction)(
        interaction, lambda request: standings.open_leaderboard(request, sort, period, season, page)
    )


@app_commands.command(description="See a player's record on this server")
@app_commands.describe(player="Whose record (default: yours)")
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    await responder(interaction)(interaction, lambda request: standings.stats(request, player))


COMMANDS: Commands = (leaderboard, stats)
