"""Finding one of this server's finished games."""

from __future__ import annotations

from bot.discord_io.request import Refusal, Request
from bot.text.catalogue import lazy
from storage.standings.results import GameResult

NO_SUCH_GAME = lazy("This server has no such finished game. `/rummy history` lists them.")


async def game_numbered(request: Request, number: int) -> GameResult:
    if result := await request.storage.results.get(request.guild_id, number):
        return result
    raise Refusal(NO_SUCH_GAME())


async def game_at(request: Request, table_id: int) -> GameResult:
    number = await request.storage.results.number(request.guild_id, table_id)
    return await game_numbered(request, number)
