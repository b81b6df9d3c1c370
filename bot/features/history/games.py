"""Finding one of this server's finished games, or in a DM one that the person played there."""

from __future__ import annotations

from collections.abc import Sequence

from bot.discord_io.request import Refusal, Request
from bot.text.catalogue import lazy
from domain.seats import NO_SERVER
from storage.standings.results import GameResult

NO_SUCH_GAME = lazy("This server has no such finished game. `/rummy history` lists them.")
_NOT_IN_THIS_DM = lazy("You finished no such game in this DM. `/rummy history` lists them.")


async def game_numbers(request: Request) -> Sequence[int]:
    """The newest first."""
    results, guild_id = request.storage.results, request.venue.guild_id
    if guild_id == NO_SERVER:
        return await results.numbers_of(guild_id, request.user_id)
    return range(await results.last_number(guild_id), 0, -1)


async def game_numbered(request: Request, number: int) -> GameResult:
    return _found(request, await request.storage.results.get(request.venue.guild_id, number))


async def games_numbered(request: Request, numbers: Sequence[int]) -> list[GameResult]:
    """Some of `game_numbers` in a row. On a server they have no gaps, so one read has them."""
    guild_id = request.venue.guild_id
    if guild_id == NO_SERVER or not numbers:
        return [await game_numbered(request, number) for number in numbers]
    return (await request.storage.results.between(guild_id, numbers[-1], numbers[0]))[::-1]


async def game_at(request: Request, table_id: int) -> GameResult:
    return _found(request, await request.storage.results.of_table(request.venue.guild_id, table_id))


def _found(request: Request, result: GameResult | None) -> GameResult:
    in_a_dm = request.venue.guild_id == NO_SERVER
    is_theirs = result and any(part.user_id == request.user_id for part in result.parts)
    if result is None or (in_a_dm and not is_theirs):
        raise Refusal(_NOT_IN_THIS_DM() if in_a_dm else NO_SUCH_GAME())
    return result
