"""`/rummy` and its subcommands."""

from __future__ import annotations

from typing import Literal

import discord
from discord import app_commands

from bot.actions import history, lobby, managing, opening, pages, privacy, rules
from bot.commands.common import Commands, Interaction, responder
from game.ai import Level
from game.presets import PRESETS
from storage.records import Pace

rummy = app_commands.Group(name="rummy", description="Play Rummy 500")


@rummy.command(description="Open a table in this channel")
@app_commands.describe(
    computers="Play at once against this many computers",
    level="How well the computers play (default: normal)",
    preset="A named set of rules, in place of this server's usual ones",
    target="The total that ends the game, from 100 to 5000",
    jokers="Play with two jokers per deck",
    joker_swap="Let players swap the real card for a joker on the table",
    low_ace="Points for an ace at the low end of a run",
    decks="How many decks (default: one for up to four players, two for more)",
    pace="Time for a turn: fast is 45 seconds, normal 2 minutes, relaxed 24 hours",
    hints="Allow hints in a game between people",
)
@app_commands.choices(
    preset=[app_commands.Choice(name=name.capitalize(), value=name) for name in PRESETS]
)
async def start(
    interaction: Interaction,
    computers: app_commands.Range[int, 0, 7] | None = None,
    level: Level | None = None,
    preset: str | None = None,
    target: int | None = None,
    jokers: bool | None = None,
    joker_swap: bool | None = None,
    low_ace: Literal[15, 5, 1] | None = None,
    decks: Literal[1, 2] | None = None,
    pace: Pace | None = None,
    hints: bool = False,
) -> None:
    changes = {
        "preset": preset,
        "target": target,
        "jokers": jokers,
        "joker_swap": joker_swap,
        "low_ace": low_ace,
        "decks": decks,
        "pace": pace,
    }
    # A level alone asks for one opponent.
    levels = [level or "normal"] * (bool(level) if computers is None else computers)
    await responder(interaction)(interaction, lambda r: opening.start(r, changes, hints, levels))


@rummy.command(description="Take a seat at this channel's table")
async def join(interaction: Interaction) -> None:
    await responder(interaction)(interaction, lobby.join)


@rummy.command(description="Give up your seat. Once the cards are dealt, this counts as a loss")
async def leave(interaction: Interaction) -> None:
    await responder(interaction)(interaction, lobby.leave)


@rummy.command(description="Start the game (host)")
async def deal(interaction: Interaction) -> None:
    await responder(interaction)(interaction, lobby.deal)


@rummy.command(description="Close the table with no result, or vote to")
async def end(interaction: Interaction) -> None:
    await responder(interaction)(interaction, lobby.end)


@rummy.command(description="Remove a player (moderators), or vote to remove one who timed out")
@app_commands.describe(player="Whom to remove")
async def kick(interaction: Interaction, player: discord.User) -> None:
    await responder(interaction)(interaction, lambda request: lobby.kick(request, player))


@rummy.command(name="rules", description="See the rules in force here")
async def rules_(interaction: Interaction) -> None:
    await responder(interaction)(interaction, rules.show)


@rummy.command(description="Set this server's usual rules, pace and channels (Manage Server)")
async def server(interaction: Interaction) -> None:
    await responder(interaction)(interaction, rules.edit_server)


@rummy.command(name="help", description="Learn the game in five short pages")
async def help_(interaction: Interaction) -> None:
    await responder(interaction)(interaction, pages.show_help)


@rummy.command(description="Choose a four-colour deck, text only or no DMs")
async def settings(interaction: Interaction) -> None:
    await responder(interaction)(interaction, pages.settings)


@rummy.command(name="history", description="List this server's games, review one or download it")
@app_commands.describe(game="The number of a game to open")
async def history_(interaction: Interaction, game: int | None = None) -> None:
    await responder(interaction)(
        interaction, history.recent if game is None else lambda r: history.open_game(r, game)
    )


@rummy.command(name="privacy", description="See, download or delete what is stored about you")
async def privacy_(interaction: Interaction) -> None:
    await responder(interaction)(interaction, privacy.show)


@rummy.command(description="Start a new season of the leaderboard (Manage Server)")
async def season(interaction: Interaction) -> None:
    await responder(interaction)(interaction, managing.ask_season)


@rummy.command(description="Take a game out of the standings, or put it back (Manage Server)")
@app_commands.describe(game="Its number in /rummy history")
async def void(interaction: Interaction, game: int) -> None:
    await responder(interaction)(interaction, lambda request: managing.ask_void(request, game))


@rummy.command(description="Download this server's results as CSV (Manage Server)")
async def export(interaction: Interaction) -> None:
    await responder(interaction)(interaction, managing.export)


COMMANDS: Commands = (rummy,)
