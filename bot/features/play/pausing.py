"""`/rummy pause`: stopping a game by agreement, and going on early."""

from __future__ import annotations

from discord.app_commands import Range

from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Request
from bot.features.play.controls import AgreeToPause, ProposePause, Resume
from bot.features.play.panel import panel_for
from bot.features.play.questions import mistakes_on_the_panel
from bot.features.play.recess import paused_text, undecided_names
from bot.tables.recess import LONGEST_DAYS
from bot.text.catalogue import _, lazy, lazy_ngettext
from domain.table import Table

handlers = Handlers()

USUAL_DAYS = 1


@handlers.command(
    "rummy pause",
    lazy("Pause the game, if everyone agrees"),
    days=CommandOption(
        lazy_ngettext(
            "For how long, up to {most} day",
            "For how long, up to {most} days",
            "most",
            most=LONGEST_DAYS,
        )
    ),
)
async def pause(request: Request, days: Range[int, 1, LONGEST_DAYS] | None = None) -> Answer:
    """Without `days`, it agrees to what is proposed."""
    table = request.find_table(ProposePause(days), "pause")
    days = days or (table.recess.days if table.recess else USUAL_DAYS)
    return _outcome(await request.tables.propose_pause(table.id, request.actor, days))


@handlers.on(ProposePause)
async def propose(request: Request, tap: ProposePause) -> Answer:
    return await pause(request, tap.days)


@handlers.on(AgreeToPause)
async def agree(request: Request, tap: AgreeToPause) -> Answer:
    table = request.channel_table()
    return _outcome(await request.tables.agree_to_pause(table.id, request.actor, tap.days))


@handlers.on(Resume)
@mistakes_on_the_panel
async def resume(request: Request, tap: Resume) -> Answer:
    table = await request.tables.resume(request.channel_table().id, request.actor)
    return Answer((await panel_for(request, table)).main())


def _outcome(table: Table) -> Answer:
    if table.in_recess:
        return Answer(paused_text(table))
    return Answer(
        _("Waiting for {names} to agree. Until then the clock runs.", names=undecided_names(table))
    )
