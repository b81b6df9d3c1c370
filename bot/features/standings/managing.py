"""Starting a season and voiding a game. Others will notice either, so each asks first."""

from __future__ import annotations

from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GREY, Button, Screen, notice
from bot.features.history import game_at, game_numbered, game_text
from bot.text.catalogue import _, lazy
from storage.standings.results import GameResult

handlers = Handlers()


@handlers.command("rummy season", lazy("Start a new season of the leaderboard (Manage Server)"))
async def ask_season(request: Request) -> Answer:
    request.require_manager()
    current = await request.storage.results.season(request.guild_id)
    question = _(
        "**Start season {next}?** Everyone begins it with a fresh rating. Season {current} "
        "stays on `/leaderboard`, and the all-time standings don't change.",
        next=current + 1,
        current=current,
    )
    label = _("Start season {number}", number=current + 1)
    start = Button(label, StartSeason(current + 1), ButtonStyle.success)
    return Answer(Screen([question, [start]], GREY))


class StartSeason(Control, name="season"):
    number: int


@handlers.on(StartSeason)
async def start_season(request: Request, tap: StartSeason) -> Answer:
    request.require_manager()
    results = request.storage.results
    await results.start_season(request.guild_id, tap.number, request.tables.now())
    current = await results.season(request.guild_id)
    return Answer(notice(_("Season {number} has begun.", number=current)))


@handlers.command(
    "rummy void",
    lazy("Take a game out of the standings, or put it back (Manage Server)"),
    game=CommandOption(lazy("Its number in /rummy history")),
)
async def ask_void(request: Request, game: int) -> Answer:
    request.require_manager()
    result = await game_numbered(request, game)
    if result.voided:
        return _void_question(result, _("This game doesn't count."))
    return _void_question(
        result, _("Voiding this game takes it out of all standings, and recomputes the ratings.")
    )


class SetVoid(Control, name="void"):
    voided: bool


@handlers.on(SetVoid)
async def set_void(request: Request, tap: SetVoid) -> Answer:
    request.require_manager()
    result = await game_at(request, tap.table_id)
    await request.storage.results.set_voided(request.guild_id, result.number, tap.voided)
    request.upkeep.wake()
    if tap.voided:
        done = _("The game is void, and the ratings are being recomputed.")
    else:
        done = _("The game counts again, and the ratings are being recomputed.")
    return _void_question(result._replace(voided=tap.voided), done)


def _void_question(result: GameResult, text: str) -> Answer:
    """It offers the opposite of how the game stands, so one tap undoes a mistake."""
    opposite = SetVoid(not result.voided, table_id=result.table_id)
    if result.voided:
        button = Button(_("Count it again"), opposite)
    else:
        button = Button(_("Void this game"), opposite, ButtonStyle.danger)
    return Answer(Screen([game_text(result), text, [button]], GREY))
