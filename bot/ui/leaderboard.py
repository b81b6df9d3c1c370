"""A server's standings, a page at a time."""

from __future__ import annotations

from datetime import datetime
from typing import NamedTuple, cast, get_args

from bot.render.scores import place_mark
from bot.render.text import counted, lines, plain
from bot.ui.controls import Act, Control
from bot.ui.pages import pager
from bot.ui.screen import GOLD, MENU_SIZE, Menu, Option, Screen
from storage.boards import ALL_TIME
from storage.leaderboards import Order, Page, Ranked, month_period, season_period
from storage.standing import SETTLED_GAMES, Standing

PROVISIONAL = f"-# ? marks a rating that rests on fewer than {SETTLED_GAMES} games."


class BoardChoice(NamedTuple):
    """Which page of which board. As text, it is a control's argument."""

    order: Order
    period: str
    page: int = 1

    @classmethod
    def parse(cls, text: str) -> BoardChoice:
        order, period, page = text.split("|")
        return cls(cast(Order, order), period, int(page))

    def __str__(self) -> str:
        return f"{self.order}|{self.period}|{self.page}"


def rating_text(standing: Standing) -> str:
    return f"{standing.skill.rating}{'?' if standing.is_provisional else ''}"


def leaderboard_screen(
    choice: BoardChoice, page: Page, caller: str, season: int, now: datetime
) -> Screen:
    order, period, _ = choice
    periods = _periods(season, now)
    orders = [
        Option(f"By {each}", str(BoardChoice(each, period)), chosen=each == order)
        for each in get_args(Order)
    ]
    spans = [
        Option(title, str(BoardChoice(order, each)), chosen=each == period)
        for each, title in periods.items()
    ]
    heading = f"## 🏆 Leaderboard\n-# {periods.get(period, period.capitalize())}, by {order}"
    return Screen(
        [
            lines(heading, *(_row(row, order) for row in page.rows)),
            _footer(page, order, caller),
            Menu("Sort by…", Control(Act.BOARD, argument="order"), orders),
            Menu("Period…", Control(Act.BOARD, argument="period"), spans),
            pager(Act.BOARD, page.number, page.pages, f"{order}|{period}|"),
        ],
        GOLD,
    )


def _periods(season: int, now: datetime) -> dict[str, str]:
    periods = {
        ALL_TIME: "All time",
        month_period(now): "This month",
        season_period(season): f"This season ({season})",
    }
    past = range(season - 1, 0, -1)[: MENU_SIZE - len(periods)]
    return periods | {season_period(number): f"Season {number}" for number in past}


def _row(ranked: Ranked, order: Order) -> str:
    standing, best = ranked.standing, ranked.standing.feats.best_hand
    figures = {
        "rating": f"rating {rating_text(standing)}",
        "wins": counted(standing.wins, "win"),
        "games": counted(standing.games, "game"),
        "win rate": f"{standing.wins / standing.games:.0%} won",
        "points": counted(standing.points, "point"),
    }
    figure = figures.pop(order, "no hand yet" if best is None else f"best hand {best}")
    lead = f"{place_mark(ranked.place)} **{plain(standing.name)}** · {figure}"
    return f"{lead}\n-# {' · '.join(figures.values())}"


def _footer(page: Page, order: Order, caller: str) -> str:
    recomputing = "-# Ratings are being recomputed. Look again in a minute."
    if not page.rows:
        empty = "No game between people has finished in this period. `/rummy start` opens a table."
        return recomputing if page.recomputing else empty
    if page.own is None:
        own = f"{plain(caller)}, finish a game with other people to get on this board."
    elif page.own in page.rows:
        own = f"{plain(caller)}, your place is **{page.own.place}**."
    else:
        own = f"Your place:\n{_row(page.own, order)}"
    provisional = any(row and row.standing.is_provisional for row in (*page.rows, page.own))
    later = " Those players come after the others." if order == "win rate" else ""
    return lines(
        own,
        PROVISIONAL + later if provisional else None,
        recomputing if page.recomputing else None,
        f"-# Page {page.number} of {page.pages}" if page.pages > 1 else None,
    )
