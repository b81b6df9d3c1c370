"""`/leaderboard`: a server's standings, a page at a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Literal, NamedTuple

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import GOLD, MENU_SIZE, Menu, MenuOption, Screen, pager
from bot.features.standings.words import OPPONENTS, provisional_note, rating_text, recomputing_note
from bot.text.catalogue import Phrase, _, lazy, ngettext, percent
from bot.text.markup import bold, dotted, heading, lines, plain, sentences, small
from bot.text.namesakes import have_namesakes
from bot.text.seats import medal_or_place
from storage.standings import periods
from storage.standings.leaderboards import Order, Page, Ranked
from storage.standings.opponents import PEOPLE, Opponents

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
        # Translators: The highest score in one deal.
        lazy("best hand"),
        lazy("By best hand"),
        lazy("{period}, by best hand"),
    ),
}


def _orders(against: Opponents) -> tuple[Order, ...]:
    """The default first. A solo board has only those that giving up a game cannot improve."""
    return tuple(_ORDERS) if against == PEOPLE else ("wins", "best hand")


def _opponent_names() -> dict[str, str]:
    return {against: words.name() for against, words in OPPONENTS.items()}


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
    sort=CommandOption(
        lazy("What to rank by (default: rating, or wins on a solo board)"), _order_names
    ),
    period=CommandOption(lazy("Which games count (default: all time)"), _span_names),
    season=CommandOption(lazy("The number of a season to look back at")),
    page=CommandOption(lazy("The page to open")),
    against=CommandOption(lazy("Rated games with people, or a solo board"), _opponent_names),
)
async def leaderboard(
    request: Request,
    sort: Order | None = None,
    period: Span = "all time",
    season: int | None = None,
    page: int = 1,
    against: Opponents | None = None,
) -> Answer:
    current = await request.storage.results.season(request.guild_id)
    if season is not None and not 1 <= season <= current:
        raise Refusal(_("This server has no such season. `/leaderboard` lists them in its menu."))
    spans: dict[Span, str] = {
        "all time": periods.ALL_TIME,
        "this month": periods.month_period(await _local_time(request)),
        "this season": periods.season_period(current),
    }
    chosen = periods.season_period(season) if season else spans[period]
    if against is None:
        boards = request.storage.leaderboards
        against = await boards.first_to_show(request.guild_id, chosen, request.user_id)
        if sort and sort not in _orders(against):
            against = PEOPLE
    shown = ShowBoard(sort or _orders(against)[0], chosen, page, against)
    return Answer(await _board(request, shown), "public")


class ShowBoard(Control, name="board"):
    order: Order
    period: str
    page: int = 1
    against: Opponents = PEOPLE


@handlers.on(ShowBoard)
async def show_board(request: Request, tap: ShowBoard) -> Answer:
    return Answer(await _board(request, tap))


async def _board(request: Request, tap: ShowBoard) -> Callable[[], Screen]:
    if tap.order not in (orders := _orders(tap.against)):
        tap = replace(tap, order=orders[0])
    page = await request.storage.leaderboards.page(
        request.guild_id, tap.period, tap.order, tap.page, request.user_id, tap.against
    )
    season = await request.storage.results.season(request.guild_id)
    now = await _local_time(request)
    return partial(leaderboard_screen, tap, page, request.user_name, season, now)


async def _local_time(request: Request) -> datetime:
    settings = await request.storage.servers.settings(request.guild_id)
    return request.tables.now().astimezone(settings.zone)


def leaderboard_screen(
    shown: ShowBoard, page: Page, caller: str, season: int, now: datetime
) -> Screen:
    order, period, against = shown.order, shown.period, shown.against
    top = replace(shown, page=1)
    orders = [
        MenuOption(_ORDERS[each].option(), replace(top, order=each), chosen=each == order)
        for each in _orders(against)
    ]
    month = periods.month_period(now)
    seasons = [periods.season_period(number) for number in range(season, 0, -1)[:MENU_SIZE]]
    spans = [
        MenuOption(
            _period_name(each, season, now), replace(top, period=each), chosen=each == period
        )
        for each in [periods.ALL_TIME, month, *seasons][:MENU_SIZE]
    ]
    boards = [
        MenuOption(
            words.board(),
            replace(top, order=_orders(each)[0], against=each),
            chosen=each == against,
        )
        for each, words in OPPONENTS.items()
    ]
    subtitle = dotted(
        None if against == PEOPLE else OPPONENTS[against].board(),
        _ORDERS[order].subtitle(period=_period_name(period, season, now)),
    )
    names = _names(page)
    rows = [_row(row, shown, names) for row in page.rows]
    is_running = period in (periods.ALL_TIME, month, seasons[0])
    return Screen(
        [
            lines(heading(_("🏆 Leaderboard")), small(subtitle), *rows),
            lines(_own_place(page, shown, plain(caller), names, is_running), *_notes(page, shown)),
            Menu(_("Sort by…"), orders),
            Menu(_("Period…"), spans),
            # Translators: Which leaderboard.
            Menu(_("Board…"), boards),
            pager(page.number, page.pages, lambda number: replace(shown, page=number)),
        ],
        GOLD,
    )


def _period_name(period: str, season: int, now: datetime) -> str:
    if period == periods.month_period(now):
        return _("This month ({zone})", zone=now.tzname())
    if period == periods.season_period(season):
        return _("This season ({number})", number=season)
    if month := periods.month_in(period):
        # Translators: As in "Month 2026-03".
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


def _row(ranked: Ranked, shown: ShowBoard, names: Mapping[int, str]) -> str:
    entry, best = ranked.standing, ranked.standing.feats.best_hand
    figures = {
        "rating": _("rating {rating}", rating=rating_text(entry)),
        "wins": ngettext("{count} win", "{count} wins", entry.wins),
        "games": ngettext("{count} game", "{count} games", entry.games),
        # Translators: Of games, as in "60% won".
        "win rate": _("{share} won", share=percent(entry.wins / entry.games)),
        "points": ngettext("{count} point", "{count} points", entry.points),
        "best hand": _("no hand yet") if best is None else _("best hand {score}", score=best),
    }
    rated = ("rating", "wins", "games", "win rate", "points")
    details = rated if shown.against == PEOPLE else ("wins", "games", "best hand")
    # On a small board, losing or leaving would otherwise be enough for a medal.
    place = medal_or_place(ranked.place) if entry.wins else bold(f"{ranked.place}.")
    return lines(
        dotted(f"{place} {names[entry.user_id]}", figures[shown.order]),
        small(dotted(*(figures[each] for each in details if each != shown.order))),
    )


def _own_place(
    page: Page, shown: ShowBoard, caller: str, names: Mapping[int, str], is_running: bool
) -> str | None:
    if page.own and page.own in page.rows:
        return _("{name}, your place is **{place}**.", name=caller, place=page.own.place)
    if page.own:
        return lines(_("Your place:"), _row(page.own, shown, names))
    if page.recomputing:  # their games may be among those still to be counted
        return None
    if page.rows:
        absent = _("{name}, you aren't on this board.", name=caller)
    else:
        absent = _("No game to show on this board.")
    if shown.against == PEOPLE:
        way_on = _("A rated game puts you on it: `/rummy start` opens a table.")
    else:
        way_on = _("A solo game at this level puts you on it: `/rummy start` opens a table.")
    return sentences(absent, way_on if is_running else None)


def _notes(page: Page, shown: ShowBoard) -> list[str]:
    notes = []
    if shown.against != PEOPLE:
        notes.append(_("Solo games aren't rated. They rank by wins or best hand."))
    elif any(row and row.standing.is_provisional for row in (*page.rows, page.own)):
        later = _("Those players come after the others.") if shown.order == "win rate" else None
        notes.append(sentences(provisional_note(), later))
    if page.recomputing:
        notes.append(recomputing_note())
    if page.pages > 1:
        notes.append(_("Page {page} of {pages}", page=page.number, pages=page.pages))
    return [*map(small, notes)]
