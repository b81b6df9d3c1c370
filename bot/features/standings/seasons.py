"""`/rummy season`: starting the next season, and telling the channel."""

from __future__ import annotations

from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GREY, Button, Screen, notice
from bot.features.standings.announcing import announce
from bot.text.catalogue import _, lazy
from bot.text.markup import plain, sentences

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
    return Answer(Screen([sentences(question, _("I'll announce it here.")), [start]], GREY))


class StartSeason(Control, name="season"):
    number: int


@handlers.on(StartSeason)
async def start_season(request: Request, tap: StartSeason) -> Answer:
    request.require_manager()
    results, guild_id = request.storage.results, request.guild_id
    trouble = None
    if await results.start_season(guild_id, tap.number, request.tables.now()):
        news = lazy(
            "🏁 **{name}** has started **season {number}**. Its boards begin empty, and the "
            "all-time standings carry on.",
            name=plain(request.user_name),
            number=tap.number,
        )
        trouble = await announce(request, news)
    begun = _("Season {number} has begun.", number=await results.season(guild_id))
    return Answer(notice(sentences(begun, trouble)))
