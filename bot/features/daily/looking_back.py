"""Days that are over: their rankings, and everyone's moves."""

from __future__ import annotations

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import GREY, MENU_SIZE, Button, Menu, MenuOption, Screen
from bot.features.coach import coach_button
from bot.features.daily.ranking import day_title, entry_name, ranking_text
from bot.features.history import ReviewGame, Subject, review_screen
from bot.features.play import ShowDetails
from bot.tables.archive import stored_table
from bot.text.catalogue import _, calendar_day
from bot.text.markup import dotted, lines, one_line, plain, signed, small
from bot.text.seats import seat_name
from domain.daily import PERSON, DailyDeal, margin_of
from domain.judging import outcome_of

handlers = Handlers()


class ShowToday(Control, name="daily"):
    pass


class ShowDay(Control, name="day"):
    deal_id: int


@handlers.on(ShowDay)
async def show_day(request: Request, tap: ShowDay) -> Answer:
    store, user_id = request.storage.daily, request.user_id
    deal = await _deal(request, tap.deal_id)
    entries, earlier = await store.ranking(deal.id), await store.before(deal)
    own_first = sorted(entries, key=lambda entry: entry.user_id != user_id)
    options = [
        MenuOption(
            dotted(one_line(entry_name(entry)), signed(entry.margin)),
            ReviewDaily(table_id=entry.table_id),
        )
        for entry in own_first[:MENU_SIZE]
    ]
    is_over = await store.is_over(deal.id, request.tables.now())
    return Answer(
        Screen(
            [
                lines(day_title(deal), ranking_text(entries, user_id)),
                None if is_over else small(_("Reviews open when the last hand is finished.")),
                Menu(_("Review a hand…"), options) if options and is_over else None,
                # Translators: Goes to an earlier day.
                [Button(_("Earlier"), ShowDay(earlier.id))] if earlier else None,
            ],
            GREY,
        )
    )


class ReviewDaily(ReviewGame, name="review_daily"):
    pass


@handlers.on(ReviewDaily)
async def review(request: Request, tap: ReviewDaily) -> Answer:
    table = await stored_table(request.storage, tap.table_id)
    if not (table and table.is_daily and table.status == "finished"):
        raise Refusal(_("I no longer have that hand."))
    deal = await _deal(request, table.origin.source_id)
    if not await request.storage.daily.is_over(deal.id, request.tables.now()):
        raise Refusal(_("Reviews stay closed until the day is over."))
    outcome = outcome_of(table)
    summary = dotted(plain(seat_name(table.seats[PERSON])), signed(margin_of(outcome) or 0))
    footer = [
        Button(_("Details"), ShowDetails(1, table_id=table.id)),
        Button(_("The ranking"), ShowDay(deal.id)),
    ]
    if table.seat_once_of(request.user_id) is not None:
        footer.insert(0, coach_button(table.id))
    subject = Subject(calendar_day(deal.day), summary, outcome)
    return Answer(await review_screen(request, table, tap, subject, footer))


async def _deal(request: Request, deal_id: int | None) -> DailyDeal:
    """A server's days are shown only in that server."""
    deal = await request.storage.daily.get(deal_id)
    if deal is None or deal.guild_id != request.guild_id:
        raise Refusal(_("This server has no such daily deal."))
    return deal
