"""A server's standings, a page at a time."""

from __future__ import annotations

from collections.abc import Sequence

from bot.render.scores import place_mark
from bot.render.text import counted, lines, plain
from bot.ui.controls import Act
from bot.ui.pages import pager
from bot.ui.screen import GOLD, Screen
from storage.results import Standing

PAGE_SIZE = 10


def leaderboard_screen(standings: Sequence[Standing], page: int) -> Screen:
    if not standings:
        return Screen(["Nobody has finished a game here yet. `/rummy start` opens a table."], GOLD)
    pages = -(-len(standings) // PAGE_SIZE)
    page = min(max(page, 1), pages)
    first = (page - 1) * PAGE_SIZE
    rows = [
        f"{place_mark(place)} **{plain(row.name)}** · {counted(row.wins, 'win')} · "
        f"{counted(row.games, 'game')} · {row.wins / row.games:.0%} won · "
        f"{counted(row.points, 'point')}"
        for place, row in enumerate(standings[first : first + PAGE_SIZE], first + 1)
    ]
    text = lines("## 🏆 Leaderboard", *rows, f"-# Page {page} of {pages}")
    return Screen([text, pager(Act.BOARD, page, pages)], GOLD)
