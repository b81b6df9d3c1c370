"""Finding one of this server's finished games."""

from __future__ import annotations

from bot.discord_io.request import Refusal, Request
from bot.text.catalogue import lazy
from storage.standings.results import GameResult

NO_SUCH_GAME = lazy("This server has no such finished game. `/rummy history` lists them.")


async def game_numbered(request: Request, number: int) -> GameResult:
    return _found(await request.storage.results.get(request.guild_id, number))


async def game_at(request: Request, table_id: int) -> GameResult:
    return _found(await request.storage.results.of_table(request.guild_id, table_id))


def _found(result: GameResult | None) -> GameResult:
    if result is None:
        raise Refusal(NO_SUCH_GAME())
    return result
