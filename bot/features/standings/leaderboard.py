"""`/leaderboard`: a server's standings, a page at a time."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Literal, NamedTuple

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import GOLD, MENU_SIZE, Menu, MenuOption, Screen, pager
from bot.text.catalogue import Phrase, _, lazy, ngettext, percent
from bot.text.markup import bold, dotted, heading, lines, plain, sentences, small
from bot.text.namesakes import have_namesakes
from bot.text.seats import medal_or_place
from storage.standings import periods
from storage.standings.entries import SETTLED_GAMES, BoardEntry
from storage.standings.leaderboards import Order, Page, Ranked

handlers = Handlers()

Span = Literal["all time", "this month", "this season"]


class _OrderWords(NamedTuple):
    choice: Phrase
    option: Phrase
    subtitle: Phrase


_ORDERS: dict[Order, _OrderWords] = {
    "rating": _OrderWords(lazy("rating"), lazy("By rating"), lazy("{period}, by rating")),
    "wins": _OrderWords(lazy("wins"), lazy("By wins"), lazy("{period}, by wins")),
    "win rate": _OrderWords(lazy("win rate"), lazy("By win rate"), lazy("{period}, by win rate")),
    "best hand": _OrderWords(
        lazy("best hand"), lazy("By best hand"), lazy("{period}, by best hand")
    ),
}


def _order_names() -> dict[str, str]:
    return {order: words.choice() for order, words in _ORDERS.items()}


def _span_names() -> dict[str, str]:
    return {
        "all time": _("all time"),
        "this month": _("this month"),
        "this season": _("this season"),
    }


@handlers.command(
    "leaderboard",
    lazy("See this server's best players"),
    sort=CommandOption(lazy("What to rank by (default: rating)"), _order_names),
    period=CommandOption(lazy("Which games count (default: all time)"), _span_names),
    season=CommandOption(lazy("The number of a season to look back at")),
    page=CommandOption(lazy("The page to open")),
)
async def leaderboard(
    request: Request,
    sort: Order = "rating",
    period: Span = "all time",
    season: int | None = None,
    page: int = 1,
) -> Answer:
    current = await request.storage.results.season(request.guild_id)
    if season is not None and not 1 <= season <= current:
        raise Refusal(_("This server has no such season. `/leaderboard` lists them in its menu."))
    spans: dict[Span, str] = {
        "all time": periods.ALL_TIME,
        "this month": periods.month_period(request.tables.now()),
        "this season": periods.season_period(current),
    }
    chosen = periods.season_period(season) if season else spans[period]
    return (await show_board(request, ShowBoard(sort, chosen, page)))._replace(audience="public")


class ShowBoard(Control, name="board"):
    order: Order
    period: str
    page: int = 1


@handlers.on(ShowBoard)
async def show_board(request: Request, tap: ShowBoard) -> Answer:
    page = await request.storage.leaderboards.page(
        request.guild_id, tap.period, tap.order, tap.page, request.user_id
    )
    season = await request.storage.results.season(request.guild_id)
    return Answer(leaderboard_screen(tap, page, request.user_name, season, request.tables.now()))


def leaderboard_screen(
    shown: ShowBoard, page: Page, caller: str, season: int, now: datetime
) -> Screen:
    order, period = shown.order, shown.period
    orders = [
        MenuOption(words.option(), ShowBoard(each, period), chosen=each == order)
        for each, words in _ORDERS.items()
    ]
    seasons = [periods.season_period(number) for number in range(season, 0, -1)[:MENU_SIZE]]
    spans = [
        MenuOption(_period_name(each, season, now), ShowBoard(order, each), chosen=each == period)
        for each in [periods.ALL_TIME, periods.month_period(now), *seasons][:MENU_SIZE]
    ]
    subtitle = small(_ORDERS[order].subtitle(period=_period_name(period, season, now)))
    names = _names(page)
    rows = [_row(row, order, names) for row in page.rows]
    return Screen(
        [
            lines(heading(_("🏆 Leaderboard")), subtitle, *rows),
            _footer(page, order, caller, names),
            Menu(_("Sort by…"), orders),
            Menu(_("Period…"), spans),
            pager(page.number, page.pages, lambda number: replace(shown, page=number)),
        ],
        GOLD,
    )


def rating_text(entry: BoardEntry) -> str:
    return f"{entry.skill.rating}{'?' if entry.is_provisional else ''}"


def provisional_note() -> str:
    return ngettext(
        "? marks a rating that rests on fewer than {count} game.",
        "? marks a rating that rests on fewer than {count} games.",
        SETTLED_GAMES,
    )


def _period_name(period: str, season: int, now: datetime) -> str:
    if period == periods.month_period(now):
        return _("This month")
    if period == periods.season_period(season):
        return _("This season ({number})", number=season)
    if month := periods.month_in(period):
        return _("Month {month}", month=month)
    if number := periods.season_in(period):
        return _("Season {number}", number=number)
    return _("All time")


def _names(page: Page) -> dict[int, str]:
    """By user id. Namesakes also get a mention, which pings nobody and opens their profile."""
    people = {row.standing.user_id: row.standing.name for row in (*page.rows, page.own) if row}
    clashes = have_namesakes([*people.values()])
    return {
        user_id: bold(plain(name)) + f" <@{user_id}>" * clash
        for (user_id, name), clash in zip(people.items(), clashes, strict=True)
    }


def _row(ranked: Ranked, order: Order, names: Mapping[int, str]) -> str:
    entry, best = ranked.standing, ranked.standing.feats.best_hand
    figures = {
        "rating": _("rating {rating}", rating=rating_text(entry)),
        "wins": ngettext("{count} win", "{count} wins", entry.wins),
        "games": ngettext("{count} game", "{count} games", entry.games),
        "win rate": _("{share} won", share=percent(entry.wins / entry.games)),
        "points": ngettext("{count} point", "{count} points", entry.points),
    }
    best_hand = _("no hand yet") if best is None else _("best hand {score}", score=best)
    lead = dotted(
        f"{medal_or_place(ranked.place)} {names[entry.user_id]}", figures.pop(order, best_hand)
    )
    return lines(lead, small(dotted(*figures.values())))


def _footer(page: Page, order: Order, caller: str, names: Mapping[int, str]) -> str:
    recomputing = small(_("Ratings are being recomputed. Look again in a minute."))
    if not page.rows:
        empty = _(
            "No game between people has finished in this period. `/rummy start` opens a table."
        )
        return recomputing if page.recomputing else empty
    if page.own is None:
        own = _("{name}, finish a game with other people to get on this board.", name=plain(caller))
    elif page.own in page.rows:
        own = _("{name}, your place is **{place}**.", name=plain(caller), place=page.own.place)
    else:
        own = lines(_("Your place:"), _row(page.own, order, names))
    provisional = any(row and row.standing.is_provisional for row in (*page.rows, page.own))
    later = _("Those players come after the others.") if order == "win rate" else None
    numbered = _("Page {page} of {pages}", page=page.number, pages=page.pages)
    return lines(
        own,
        small(sentences(provisional_note(), later)) if provisional else None,
        recomputing if page.recomputing else None,
        small(numbered) if page.pages > 1 else None,
    )
