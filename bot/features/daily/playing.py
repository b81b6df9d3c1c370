"""`/rummy daily`: today's hand, and afterwards how it went."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from weakref import WeakValueDictionary

from discord import ButtonStyle
from discord.utils import format_dt, utcnow

from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GOLD, Button, Screen, notice
from bot.features.coach import coach_button
from bot.features.daily.looking_back import ShowDay, ShowToday
from bot.features.daily.ranking import day_title, ranking_text
from bot.features.play import panel_for
from bot.text.catalogue import _, calendar_day, lazy, ngettext
from bot.text.markup import dotted, lines, signed, small
from domain.daily import PERSON, DailyDeal, streak
from domain.table import Table
from storage import Storage

handlers = Handlers()

_asking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""By person, so that asking twice at once shows the same hand twice."""


@handlers.command("rummy daily", lazy("Play today's deal: one hand, the same for everyone here"))
@handlers.on_plain(ShowToday)
async def daily(request: Request) -> Answer:
    """A hand that was begun before midnight comes first."""
    guild_id, user_id, tables = request.guild_id, request.user_id, request.tables
    async with _asking.setdefault(user_id, asyncio.Lock()):
        begun = (t for t in tables.games_of(user_id) if t.is_daily and t.guild_id == guild_id)
        if not (table := next(begun, None)):
            deal = await request.storage.daily.today(guild_id, tables.now())
            if await request.storage.daily.has_tried(deal, user_id):
                return Answer(await _result(request.storage, deal, user_id))
            draft = tables.draft_daily(request.actor, replace(request.venue, private=True), deal)
            table = await tables.open(request.actor, draft)
    return Answer((await panel_for(request, request.concerns(table))).main())


async def daily_ending_screen(table: Table, storage: Storage) -> Screen:
    if deal := await storage.daily.get(table.origin.source_id):
        return await _result(storage, deal, table.seats[PERSON].user_id or 0)
    return notice(_("The game is over."))


async def _result(storage: Storage, deal: DailyDeal, user_id: int) -> Screen:
    entries = await storage.daily.ranking(deal.id)
    own = next((entry for entry in entries if entry.user_id == user_id), None)
    verdict, to_share = _("You've had your try, and it has no score."), None
    if own:
        days = streak(await storage.daily.days_finished(deal.guild_id, user_id), deal.day)
        run = ngettext("🔥 {count}-day streak", "🔥 {count}-day streak", days)
        # Translators: Their score less the computer's.
        verdict = dotted(_("Your margin: **{margin}**", margin=signed(own.margin)), run)
        line = dotted(_("Rummy 500 daily"), calendar_day(deal.day), signed(own.margin), f"🔥{days}")
        # Translators: Above a result to copy and paste.
        to_share = lines(small(_("To share:")), f"`{line}`")
    later, buttons = None, [coach_button(own.table_id)] if own else []
    if utcnow() < deal.ends_at:
        when = format_dt(deal.ends_at, "R")
        later = small(_("Next deal: {when}. Others' hands open after that.", when=when))
    else:
        buttons.append(Button(_("Play today's deal"), ShowToday(), ButtonStyle.primary))
    if earlier := await storage.daily.before(deal):
        buttons.append(Button(_("Earlier days"), ShowDay(earlier.id)))
    return Screen(
        [
            lines(day_title(deal), verdict),
            ranking_text(entries, user_id),
            to_share,
            later,
            buttons,
        ],
        GOLD,
    )
