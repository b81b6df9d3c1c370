"""The slash commands of a turn. They work in the table's channel and in the bot's DM."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from discord import app_commands
from discord.app_commands import Choice

from bot.actions import play
from bot.actions.request import Request, WhichTable
from bot.commands import options
from bot.commands.common import Commands, Interaction, responder
from bot.commands.options import MoveOption
from bot.tables.refusals import Refusal
from bot.tables.seating import require_player
from game.moves import Pass

_ON = "The meld's number, if it could go on several"


async def _play(
    interaction: Interaction, option: MoveOption, text: str, on: int | None = None
) -> None:
    await responder(interaction)(
        interaction, lambda request: play.move(request, option.read(text, on)), is_move=True
    )


def _suggestions(option: MoveOption) -> Any:
    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        request = Request(responder(interaction).services, interaction)
        with suppress(Refusal, WhichTable):
            table = request.find_table()
            view = table.view(require_player(table, request.user_id))
            return option.suggest(view, typed, interaction.namespace.on)
        return []

    return suggest


@app_commands.command(description="Draw from the stock, or take the pile down to a card")
@app_commands.describe(card="A pile card, or empty for the stock")
@app_commands.autocomplete(card=_suggestions(options.DRAW))
async def draw(interaction: Interaction, card: str = "") -> None:
    await _play(interaction, options.DRAW, card)


@app_commands.command(description="Put down a set or a run")
@app_commands.describe(cards="Three or more cards, such as 5h 6h 7h")
@app_commands.autocomplete(cards=_suggestions(options.MELD))
async def meld(interaction: Interaction, cards: str) -> None:
    await _play(interaction, options.MELD, cards)


@app_commands.command(description="Add cards to anyone's meld")
@app_commands.describe(cards="One or more cards", on=_ON)
@app_commands.autocomplete(cards=_suggestions(options.LAYOFF))
async def layoff(interaction: Interaction, cards: str, on: int | None = None) -> None:
    await _play(interaction, options.LAYOFF, cards, on)


@app_commands.command(description="Exchange a card for the joker that stands for it")
@app_commands.describe(card="The real card", on=_ON)
@app_commands.autocomplete(card=_suggestions(options.SWAP))
async def swap(interaction: Interaction, card: str, on: int | None = None) -> None:
    await _play(interaction, options.SWAP, card, on)


@app_commands.command(description="Discard a card and end your turn")
@app_commands.describe(card="The card to discard")
@app_commands.autocomplete(card=_suggestions(options.DISCARD))
async def discard(interaction: Interaction, card: str) -> None:
    await _play(interaction, options.DISCARD, card)


@app_commands.command(name="pass", description="End the hand, once the stock is empty")
async def pass_(interaction: Interaction) -> None:
    await responder(interaction)(interaction, lambda r: play.move(r, Pass()), is_move=True)


@app_commands.command(description="Call Rummy on the card just discarded, if the table allows it")
@app_commands.describe(on=_ON)
async def call(interaction: Interaction, on: int | None = None) -> None:
    await responder(interaction)(interaction, lambda request: play.call(request, on))


@app_commands.command(description="Take back your last meld, lay-off, swap or take")
async def undo(interaction: Interaction) -> None:
    await responder(interaction)(interaction, play.undo, is_move=True)


@app_commands.command(description="Ask privately what a strong player would do")
async def hint(interaction: Interaction) -> None:
    await responder(interaction)(interaction, play.hint)


@app_commands.command(description="See your hand privately")
async def hand(interaction: Interaction) -> None:
    await responder(interaction)(interaction, play.hand)


@app_commands.command(description="Bring the table back into view")
async def table(interaction: Interaction) -> None:
    await responder(interaction)(interaction, play.show_table)


COMMANDS: Commands = (draw, meld, layoff, swap, discard, pass_, call, undo, hint, hand, table)
