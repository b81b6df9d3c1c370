"""Finding one of this server's finished games, and summing it up."""

from __future__ import annotations

from discord.utils import format_dt

from bot.discord_io.request import Refusal, Request
from bot.text.catalogue import _, lazy, ngettext
from bot.text.markup import bold, dotted, lines, plain, small
from bot.text.seats import seat_name
from storage.standings.entries import Participant
from storage.standings.results import GameResult

NO_SUCH_GAME = lazy("This server has no such finished game. `/rummy history` lists them.")
_MOST_NAMED, _SHORT_NAME = 4, 16


async def game_numbered(request: Request, number: int) -> GameResult:
    if result := await request.storage.results.get(request.guild_id, number):
        return result
    raise Refusal(NO_SUCH_GAME())


async def game_at(request: Request, table_id: int) -> GameResult:
    number = await request.storage.results.number(request.guild_id, table_id)
    return await game_numbered(request, number)


def game_text(result: GameResult) -> str:
    players = [_player(player) for player in result.parts[:_MOST_NAMED]]
    if (others := len(result.parts) - _MOST_NAMED) > 0:
        players.append(ngettext("and {count} more", "and {count} more", others))
    title = dotted(
        bold(game_name(result)),
        format_dt(result.finished_at, "d"),
        _("**void**") if result.voided else None,
    )
    return lines(title, small(dotted(*players)))


def game_name(result: GameResult) -> str:
    return _("Game {number}", number=result.number)


def _player(player: Participant) -> str:
    name = "🥇 " * (player.place == 1) + plain(seat_name(player), _SHORT_NAME)
    return _("{name} forfeited", name=name) if player.forfeited else f"{name} {player.score}"
