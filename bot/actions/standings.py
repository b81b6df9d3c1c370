"""The leaderboard and statistics."""

from __future__ import annotations

from typing import Literal

import discord

from bot.actions.request import Answer, Request
from bot.tables.refusals import Refusal, Why
from bot.ui.leaderboard import BoardChoice, leaderboard_screen
from bot.ui.stats import stats_screen
from storage.boards import ALL_TIME
from storage.leaderboards import Order, month_period, season_period

Span = Literal["all time", "this month", "this season"]


async def open_leaderboard(
    request: Request, order: Order, span: Span, season: int | None, page: int
) -> Answer:
    current = await request.storage.results.season(request.guild_id)
    if season is not None and not 1 <= season <= current:
        raise Refusal(Why.NO_SUCH_SEASON)
    periods = {
        "all time": ALL_TIME,
        "this month": month_period(request.services.registry.now()),
        "this season": season_period(current),
    }
    period = season_period(season) if season else periods[span]
    return await leaderboard(request, BoardChoice(order, period, page))


async def leaderboard(request: Request, choice: BoardChoice) -> Answer:
    page = await request.storage.leaderboards.page(
        request.guild_id, choice.period, choice.order, choice.page, request.user_id
    )
    season = await request.storage.results.season(request.guild_id)
    caller, now = request.interaction.user.display_name, request.services.registry.now()
    screen = leaderboard_screen(choice, page, caller, season, now)
    return Answer(screen, "private" if request.control else "public")


async def stats(request: Request, player: discord.abc.User | None) -> Answer:
    caller, boards, guild_id = (
        request.interaction.user,
        request.storage.leaderboards,
        request.guild_id,
    )
    player = player or caller
    against_caller = None
    if player.id != caller.id:
        tally = await boards.against_person(guild_id, player.id, caller.id)
        against_caller = caller.display_name, tally
    screen = stats_screen(
        player.display_name,
        await boards.ranked(guild_id, player.id),
        await boards.recent_ratings(guild_id, player.id),
        against_caller,
        await boards.against_computers(guild_id, player.id),
    )
    return Answer(screen, "public")
