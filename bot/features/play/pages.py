"""Details and the log: a hand in words, for anyone who asks. They hold only what is public."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.discord_io.components import MOST_TEXT
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import Block, Button, Screen, pager
from bot.features.play.controls import ShowDetails, ShowLog
from bot.features.play.panel import as_of, panel_for
from bot.features.settings import OpenSettings
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.side_threads import FOR_PAGES
from bot.text.cards import cards_text
from bot.text.catalogue import _, lazy
from bot.text.markup import heading, lines, plain, small
from bot.text.outcomes import stakes_text
from bot.text.scores import showdown_text
from bot.text.seats import SeatLabel, labels_of
from bot.text.story import turn_text, turns_of
from bot.text.table import hand_title, table_text
from domain.judging import stakes_of
from domain.seats import Proxies
from domain.showdown import Showdown
from domain.table import Table
from game.hurry import expect_work
from game.view import View
from storage.errors import UnreadableDocument

handlers = Handlers()


@handlers.on(ShowDetails)
async def show_details(request: Request, tap: ShowDetails) -> Answer:
    table, showdown = await _find(request, tap)
    labels = labels_of(table.seats)
    if showdown:
        view, words = showdown.view, showdown_text(showdown, labels)
    else:
        view, words = table.view(), table_text(table.view(), labels)
        words = lines(words, None if table.is_one_hand else small(stakes_text(*stakes_of(table))))
    settings = [Button(_("Settings"), OpenSettings().at(table))] if tap.in_panel else []
    blocks: list[Block] = [
        heading(hand_title(view), 3),
        words,
        await _footer(request, table, showdown),
        settings,
    ]
    return await _answer(request, table, tap, blocks)


@handlers.command("rummy log", lazy("See this hand's turns so far, privately"))
async def log(request: Request) -> Answer:
    return await show_log(request, ShowLog())


@handlers.on(ShowLog)
async def show_log(request: Request, tap: ShowLog) -> Answer:
    table, showdown = await _find(request, tap)
    view, labels = showdown.view if showdown else table.view(), labels_of(table.seats)
    proxies, footer = (showdown or table).proxies, await _footer(request, table, showdown)
    title, pages, below = await FOR_PAGES.run_if_long(_log_text, view, labels, proxies, footer)
    page = min(tap.page, len(pages)) if tap.page > 0 else len(pages)
    turn_to = pager(page, len(pages), lambda page: replace(tap, page=page, table_id=table.id))
    return await _answer(request, table, tap, [title, pages[page - 1], below, turn_to])


def _log_text(
    view: View, labels: Sequence[SeatLabel], proxies: Proxies, footer: str
) -> tuple[str, list[str], str]:
    """Its title, its pages, and what goes below each."""
    expect_work(len(view.log))
    title = heading(_("Hand {number}, turn by turn", number=view.hand_number), 3)
    below = lines(_known_cards(view, labels), footer)
    turns = turns_of(view, proxies)
    told = [f"{number}. {turn_text(turn, labels)}" for number, turn in enumerate(turns, 1)]
    pages = list(_pages(told, MOST_TEXT - len(title) - len(below)))
    return title, pages or [_("Nobody has moved yet.")], below


async def _find(request: Request, tap: ShowDetails | ShowLog) -> tuple[Table, Showdown | None]:
    if not tap.hand:
        table = request.find_table(tap, "look")
        if not table.is_dealt:
            raise TableRefusal(Grounds.NOT_DEALT, [table.channel_id])
        return table, None
    with suppress(LookupError, UnreadableDocument):
        stored = await request.storage.tables.get(tap.table_id)
        if stored and (showdown := await request.storage.tables.showdown(stored.id, tap.hand)):
            await _check_not_a_rivals(request, stored)
            return stored, showdown._replace(view=stored.marking_only_hand(showdown.view))
    raise Refusal(_("I no longer have that hand."))


async def _answer(
    request: Request, table: Table, tap: ShowDetails | ShowLog, blocks: Sequence[Block]
) -> Answer:
    page = Screen(blocks)
    return Answer((await panel_for(request, table)).frame(page) if tap.in_panel else page)


async def _is_still_secret(request: Request, table: Table) -> bool:
    """Whether others may yet play the same cards."""
    day, now = table.origin.source_id, request.tables.now()
    return table.is_daily and not await request.storage.daily.is_over(day, now)


async def _check_not_a_rivals(request: Request, table: Table) -> None:
    if table.seat_once_of(request.user_id) is None and await _is_still_secret(request, table):
        raise Refusal(_("Others' moves stay hidden until the day is over."))


async def _footer(request: Request, table: Table, showdown: Showdown | None) -> str:
    """The key would give the cards away, so it waits for the end of the hand."""
    if table.is_tutorial:
        return lines(
            small(_("These cards are arranged, not shuffled.")), as_of(request.tables.now())
        )
    if showdown is None:
        rest = as_of(request.tables.now())
    elif await _is_still_secret(request, table):
        rest = small(_("The key stays hidden until the day is over."))
    else:
        # Translators: The secret from which the cards' order was made.
        rest = small(_("Shuffle key `{key}`", key=showdown.seal.key))
    return lines(small(_("Shuffle hash `{hash}`", hash=(showdown or table).seal.hash)), rest)


def _known_cards(view: View, seats: Sequence[SeatLabel]) -> str | None:
    if not view.in_play:
        return None
    known = [
        f"{plain(label.name)}: {cards_text(cards)}"
        for seat, label in enumerate(seats)
        if (cards := view.known_cards(seat))
    ]
    if not known:
        return _("Nobody is known to hold any card.")
    # Translators: Above the cards that players were seen to take.
    return lines(_("**Known to hold**"), *known)


def _pages(told: Iterable[str], room: int) -> Iterator[str]:
    page = ""
    for line in told:
        if page and len(page) + len(line) >= room:
            yield page
            page = ""
        page = lines(page, line)
    if page:
        yield page
