"""What people with Manage Server can do about results."""

from __future__ import annotations

import asyncio

from bot.actions import history
from bot.actions.request import Answer, Request
from bot.ui.downloads import csv_rows, results_download
from bot.ui.questions import notice, season_question, void_question


async def ask_season(request: Request) -> Answer:
    return Answer(season_question(await request.storage.results.season(request.managed_guild_id)))


async def start_season(request: Request, number: int) -> Answer:
    guild_id, results = request.managed_guild_id, request.storage.results
    await results.start_season(guild_id, number, request.services.registry.now())
    return Answer(notice(f"Season {await results.season(guild_id)} has begun."))


async def ask_void(request: Request, number: int) -> Answer:
    request.require_manager()
    return Answer(void_question(await history.by_number(request, number)))


async def set_void(request: Request, table_id: int, voided: bool) -> Answer:
    guild_id = request.managed_guild_id
    result = await history.by_table(request, table_id)
    await request.storage.results.set_voided(guild_id, result.number, voided)
    request.services.upkeep.wake()
    done = "The game is void" if voided else "The game counts again"
    note = f"{done}, and the ratings are being recomputed."
    return Answer(void_question(result._replace(voided=voided), note))


async def export(request: Request) -> Answer:
    results = request.storage.results.all(request.managed_guild_id)
    games = [csv_rows(result) async for result in results]
    return Answer(await asyncio.to_thread(results_download, games))
