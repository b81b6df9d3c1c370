"""`/rummy help`: the game in a few pages."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import Block, Picture, Screen, as_preferred, pager
from bot.pictures import rows_picture
from bot.text.cards import card_names, cards_text
from bot.text.catalogue import Phrase, _, lazy
from bot.text.markup import heading, lines, small
from game.spelling import read_cards

handlers = Handlers()


class Lesson(NamedTuple):
    title: Phrase
    text: Phrase
    examples: list[tuple[Phrase, str]]
    """Captions, and the cards to draw under each."""


LESSONS = (
    Lesson(
        lazy("The aim"),
        lazy(
            "Put cards on the table in **melds**, and be first to 500 points. A **set** is 3 or "
            "4 cards of one rank. A **run** is 3 or more of one suit, in order; an ace goes at "
            "either end, but not round the corner.\n"
            "`/rummy start` opens a table, and friends tap **Join**. Alone? Add `computers`."
        ),
        [(lazy("A set"), "8c 8d 8s"), (lazy("A run"), "9h 10h Jh Qh")],
    ),
    Lesson(
        lazy("Your turn"),
        lazy(
            "1. **Draw** from the stock, or take from the pile.\n"
            "2. **Meld** if you can, and **lay off** cards that fit any meld. They score for "
            "you.\n"
            "3. **Discard** one card.\n"
            "Tap the buttons under the table and your hand, or type `/draw`, `/meld`, `/layoff` "
            "and `/discard`."
        ),
        [(lazy("On the table"), "4s 5s 6s"), (lazy("Either can be laid off"), "3s 7s")],
    ),
    Lesson(
        lazy("Digging"),
        lazy(
            "You may take **any** card of the pile, if you also take every card above it and "
            "play that deepest card at once. A good dig wins many points, but what you can't "
            "play may count against you.\n"
            "The top card alone needn't be played. It just can't go straight back."
        ),
        [(lazy("You hold"), "7c 7d"), (lazy("Dig for the 7, and get all three"), "7h Kd 2s")],
    ),
    Lesson(
        lazy("Scoring"),
        lazy(
            "A hand ends when someone has no cards left, or passes once the stock is empty. You "
            "**add** what you put on the table and **subtract** what you still hold.\n"
            "Aces and jokers count 15, 10 to king count 10, and the rest their number. Once a "
            "total reaches 500, the highest wins."
        ),
        [(lazy("On the table: +35"), "Qd Kd Ad"), (lazy("Left in hand: -12"), "3c 9s")],
    ),
    Lesson(
        lazy("Good to know"),
        lazy(
            "`/hand` shows your cards, `/table` brings the table back into view, and `/rummy log` "
            "tells the hand so far.\n"
            "`/undo` takes back a meld, lay-off, swap or take. `/hint` suggests a move.\n"
            "`/swap` exchanges a card for a joker, where the table allows it, and `/pass` ends "
            "a hand whose stock is empty.\n"
            "`/rummy rules` shows this table's rules, and `/rummy settings` your display and "
            "pings.\n"
            "`/rummy leave` gives up your seat, and `/rummy end` stops a game.\n"
            "Where a table plays Calling Rummy, tap **Rummy!** or `/call` when a discard fits a "
            "meld.\n"
            "`/leaderboard` ranks this server's players, `/stats` shows one player's record, "
            "and `/rummy history` replays finished games."
        ),
        [(lazy("Type these as 5h 6h 7h, or 5-7h"), "5h 6h 7h")],
    ),
)


class HelpPage(Control, name="help"):
    page: int


@handlers.command("rummy help", lazy("Learn the game in five short pages"))
async def show_help(request: Request) -> Answer:
    return await turn_page(request, HelpPage(1))


@handlers.on(HelpPage)
async def turn_page(request: Request, tap: HelpPage) -> Answer:
    page, pages = min(max(tap.page, 1), len(LESSONS)), len(LESSONS)
    lesson, preferences = LESSONS[page - 1], await request.preferences()
    rows = [(caption(), read_cards(cards)) for caption, cards in lesson.examples]
    picture = Picture(
        partial(rows_picture, rows, four_colour=preferences.four_colour),
        lines(*(f"{caption}: {card_names(cards)}" for caption, cards in rows)),
        lambda: lines(*(f"{caption}: {cards_text(cards)}" for caption, cards in rows)),
    )
    blocks: list[Block] = [
        lines(heading(lesson.title()), lesson.text()),
        picture,
        small(_("How to play Rummy 500, page {page} of {pages}", page=page, pages=pages)),
        pager(page, pages, HelpPage),
    ]
    return Answer(as_preferred(Screen(blocks), preferences))
