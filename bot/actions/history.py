"""Looking back at a server's finished games."""

from __future__ import annotations

from bot.actions.request import Answer, Request
from bot.tables.refusals import Refusal, Why
from bot.ui.downloads import download
from bot.ui.history import PAGE_SIZE, Moment, history_screen, review_screen
from game import State
from game.record import write_record
from storage.records import Table
from storage.results import Result


async def recent(request: Request, page: int = 1) -> Answer:
    results = request.storage.results
    games = await results.last_number(request.guild_id)
    pages = max(1, -(-games // PAGE_SIZE))
    page = min(max(page, 1), pages)
    newest = games - (page - 1) * PAGE_SIZE
    listed = await results.between(request.guild_id, newest - PAGE_SIZE + 1, newest)
    return Answer(history_screen(listed[::-1], page, pages))


async def open_game(request: Request, number: int) -> Answer:
    return await review(request, (await by_number(request, number)).table_id, Moment())


async def review(request: Request, table_id: int, at: Moment) -> Answer:
    table, result, hands = await _game(request, table_id)
    return Answer(review_screen(table, result, hands, at, await request.preferences()))


async def record(request: Request, table_id: int) -> Answer:
    table, result, hands = await _game(request, table_id)
    about = f"game {result.number}, finished {result.finished_at:%Y-%m-%d %H:%M} UTC"
    text = write_record(about, table.rules, [seat.name for seat in table.seats], hands)
    filename = f"rummy500-game-{result.number}.txt"
    return Answer(
        download(f"Anyone can check it with `rummy500 replay {filename}`.", filename, text)
    )


async def by_number(request: Request, number: int) -> Result:
    if result := await request.storage.results.get(request.guild_id, number):
        return result
    raise Refusal(Why.NO_SUCH_GAME)


async def by_table(request: Request, table_id: int) -> Result:
    """Only a game that is over, and on this server."""
    return await by_number(
        request, await request.storage.results.number(request.guild_id, table_id)
    )


async def _game(request: Request, table_id: int) -> tuple[Table, Result, list[State]]:
    result = await by_table(request, table_id)
    if table := await request.storage.tables.get(table_id):
        return table, result, await request.storage.tables.finished_hands(table_id)
    raise Refusal(Why.NO_SUCH_GAME)
