"""`/rummy void`: taking a game out of the standings. Others will notice, so it asks first."""

from __future__ import annotations

from typing import NamedTuple

from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import GREY, Button, Screen
from bot.features.history import game_at, game_numbered, game_text
from bot.features.standings.announcing import announce
from bot.text.catalogue import Phrase, _, lazy
from bot.text.markup import plain, sentences
from domain.outcome import Stakes
from storage.standings.results import GameResult

handlers = Handlers()


class _Words(NamedTuple):
    question: Phrase
    voided: Phrase
    restore: Phrase
    restored: Phrase


_WORDS: dict[Stakes, _Words] = {
    "rated": _Words(
        lazy("Voiding this game takes it out of all standings, and recomputes the ratings."),
        lazy("The game is void, and the ratings are being recomputed."),
        lazy("Count it again"),
        lazy("The game counts again, and the ratings are being recomputed."),
    ),
    "solo": _Words(
        lazy("Voiding this game takes it off the solo board and out of `/stats`."),
        lazy("The game is void, and the solo board is being updated."),
        lazy("Count it again"),
        lazy("The game counts again, and the solo board is being updated."),
    ),
    "casual": _Words(
        lazy("This game is on no board, so voiding it only marks it in the history."),
        lazy("The game is marked void. It was on no board, so the standings don't change."),
        lazy("Remove the mark"),
        lazy("The game is no longer void. It is still on no board."),
    ),
}


@handlers.command(
    "rummy void",
    lazy("Take a game out of the standings, or put it back (Manage Server)"),
    game=CommandOption(lazy("Its number in /rummy history")),
)
async def ask_void(request: Request, game: int) -> Answer:
    request.require_manager()
    result = await game_numbered(request, game)
    await _refuse_own_tournament_game(request, result)
    if result.voided:
        return _void_question(result, _("This game doesn't count."))
    return _void_question(result, sentences(_words(result).question(), _("I'll announce it here.")))


class SetVoid(Control, name="void"):
    voided: bool


@handlers.on(SetVoid)
async def set_void(request: Request, tap: SetVoid) -> Answer:
    request.require_manager()
    result = await game_at(request, tap.table_id)
    await _refuse_own_tournament_game(request, result)
    if await request.storage.results.set_voided(request.guild_id, result.number, tap.voided):
        request.upkeep.wake()
        await request.tournaments.reconsider(result.table_id)
        done = _words(result).voided() if tap.voided else _words(result).restored()
        done = sentences(done, await announce(request, lambda: _news(request, result, tap.voided)))
    else:
        done = _("The game is void.") if tap.voided else _("The game isn't void.")
    return _void_question(result._replace(voided=tap.voided), done)


async def _refuse_own_tournament_game(request: Request, result: GameResult) -> None:
    """It would be a way to settle their own table."""
    if _played(request, result) and await request.storage.tournaments.id_of_table(result.table_id):
        raise Refusal(_("That is your own game in a tournament. Ask another manager to do it."))


def _played(request: Request, result: GameResult) -> bool:
    return any(part.user_id == request.user_id for part in result.parts)


def _news(request: Request, result: GameResult, voided: bool) -> str:
    """Or a manager could lose a game and have it vanish unseen."""
    facts = {"name": plain(request.user_name), "number": result.number}
    return sentences(
        _("**{name}** has voided game {number}.", **facts)
        if voided
        else _("**{name}** has restored game {number}.", **facts),
        _("They played in it.") if _played(request, result) else None,
    )


def _words(result: GameResult) -> _Words:
    """A game that placed no person counts for as little as a casual one."""
    placed = any(part.place and not part.level for part in result.parts)
    return _WORDS[result.stakes if placed else "casual"]


def _void_question(result: GameResult, text: str) -> Answer:
    """It offers the opposite of how the game stands, so one tap undoes a mistake."""
    opposite = SetVoid(not result.voided, table_id=result.table_id)
    if result.voided:
        button = Button(_words(result).restore(), opposite)
    else:
        button = Button(_("Void this game"), opposite, ButtonStyle.danger)
    return Answer(Screen([game_text(result), text, [button]], GREY))
