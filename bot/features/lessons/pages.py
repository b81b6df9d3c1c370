"""`/rummy help`: the game in a few pages, by the rules in force where it is asked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request, WhichTable
from bot.discord_io.screen import Block, Picture, Screen, as_preferred, pager
from bot.features.lessons.course import LESSONS, Lesson
from bot.features.lessons.whereabouts import tables_here
from bot.pictures import rows_picture
from bot.text.cards import card_names, cards_text
from bot.text.catalogue import _, lazy, ngettext
from bot.text.markup import dotted, heading, lines, small
from domain.table import Table
from game.cards import Cards
from game.rules import Rules
from game.spelling import read_cards

handlers = Handlers()


class HelpPage(Control, name="help"):
    page: int


@handlers.command("rummy help", lazy("Learn the game in five short pages"))
async def show_help(request: Request) -> Answer:
    return await turn_page(request, HelpPage(1))


@handlers.on(HelpPage)
async def turn_page(request: Request, tap: HelpPage) -> Answer:
    tables = tables_here(request)
    if len({table.rules for table in tables}) > 1:
        raise WhichTable(tables, tap)
    table = next(iter(tables), None)
    rules, whose = await _rules_in_force(request, table)
    page, pages = min(max(tap.page, 1), len(LESSONS)), len(LESSONS)
    lesson, preferences = LESSONS[page - 1](rules), await request.preferences()
    footer = _("How to play Rummy 500, page {page} of {pages}", page=page, pages=pages)
    blocks: list[Block] = [
        lines(heading(lesson.title), lesson.text),
        _picture(lesson, preferences.four_colour),
        small(dotted(footer, whose)),
        pager(page, pages, partial(HelpPage, table_id=table.id if table else 0)),
    ]
    return Answer(as_preferred(Screen(blocks), preferences))


def _picture(lesson: Lesson, four_colour: bool) -> Picture:
    rows, piles = [(title, read_cards(cards)) for title, cards in lesson.examples], lesson.piles

    def told(write: Callable[[Cards], str]) -> str:
        on_the_table = piles and ngettext(
            "Stock: {count} card. Pile, bottom to top: {cards}",
            "Stock: {count} cards. Pile, bottom to top: {cards}",
            piles.stock_size,
            cards=write(piles.pile),
        )
        return lines(on_the_table, *(f"{caption}: {write(cards)}" for caption, cards in rows))

    draw = partial(rows_picture, rows, piles=piles, four_colour=four_colour)
    return Picture(draw, told(card_names), partial(told, cards_text))


async def _rules_in_force(request: Request, table: Table | None) -> tuple[Rules, str]:
    """With the words that say whose they are."""
    if table:
        return table.rules, _("Rules at this table")
    server = await request.storage.servers.settings(request.interaction.guild_id or 0)
    return server.rules, _("Rules for new tables")
