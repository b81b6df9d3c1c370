"""`/rummy history`: the list of games, one game turn by turn, and its record.

Only finished hands of finished games get here, so showing every card gives nothing away.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import (
    GREY,
    MENU_SIZE,
    Block,
    Button,
    Menu,
    MenuOption,
    Picture,
    Screen,
    notice,
    pager,
)
from bot.features.history.games import game_at, game_numbered
from bot.features.history.records import record_file
from bot.features.history.stored import replayed, stored_hand, stored_table
from bot.features.history.summaries import (
    game_name,
    game_title,
    games_text,
    names_line,
    result_text,
    void_mark,
)
from bot.pictures import rows_picture, table_picture
from bot.pictures.lettering import drawable_name
from bot.tables.side_threads import FOR_FILES, FOR_PAGES
from bot.text.cards import cards_text
from bot.text.catalogue import _, lazy
from bot.text.markup import dotted, heading, lines, one_line
from bot.text.outcomes import headline
from bot.text.seats import SeatLabel, fate_note, label_seats, seat_name
from bot.text.story import events_of, final_turn, story_text
from bot.text.table import describe_table, table_text
from domain.outcome import Outcome
from domain.seats import Proxies
from domain.settings import Preferences
from domain.table import Table
from game.cards import Cards
from game.state import State

handlers = Handlers()

PAGE_SIZE = 10
_LAST_TURN = -1
_UNREADABLE_GAME = lazy(
    "I can't read what I stored of this game's cards and moves. Its result still stands."
)


@handlers.command(
    "rummy history",
    lazy("List this server's games, review one or download it"),
    game=CommandOption(lazy("The number of a game to open")),
)
async def history(request: Request, game: int | None = None) -> Answer:
    if game is None:
        return await list_games(request, ListGames())
    return await review(request, ReviewGame(table_id=(await game_numbered(request, game)).table_id))


class ListGames(Control, name="history"):
    page: int = 1


@handlers.on(ListGames)
async def list_games(request: Request, tap: ListGames) -> Answer:
    results = request.storage.results
    games = await results.last_number(request.guild_id)
    pages = max(1, -(-games // PAGE_SIZE))
    page = min(max(tap.page, 1), pages)
    newest = games - (page - 1) * PAGE_SIZE
    listed = (await results.between(request.guild_id, newest - PAGE_SIZE + 1, newest))[::-1]
    if not listed:
        return Answer(notice(_("No game has finished here yet. `/rummy start` opens a table.")))
    options = [
        MenuOption(game_name(result), ReviewGame(table_id=result.table_id), names_line(result))
        for result in listed
    ]
    blocks: list[Block] = [
        games_text(heading(_("Recent games")), listed),
        Menu(_("Review or download a game…"), options),
        pager(page, pages, ListGames),
    ]
    return Answer(Screen(blocks, GREY))


class ReviewGame(Control, name="review"):
    hand: int = 1
    turn: int = 0
    """0 is the deal."""


@handlers.on(ReviewGame)
async def review(request: Request, tap: ReviewGame) -> Answer:
    result = await game_at(request, tap.table_id)
    table = await stored_table(request.storage, tap.table_id)
    footer = [
        Button(_("Download the record"), DownloadRecord(table_id=tap.table_id)),
        Button(_("All games"), ListGames()),
    ]
    if not (table and table.finished_hands):
        why = _("It ended before its first hand did.") if table else _UNREADABLE_GAME()
        return Answer(Screen([lines(game_title(result), result_text(result)), why, footer], GREY))
    subject = Subject(game_name(result), result_text(result), result.outcome, void_mark(result))
    return Answer(await review_screen(request, table, tap, subject, footer))


class Subject(NamedTuple):
    """What a review says of its game at every turn."""

    name: str
    summary: str
    outcome: Outcome
    mark: str | None = None


async def review_screen(
    request: Request, table: Table, tap: ReviewGame, subject: Subject, footer: list[Button]
) -> Screen:
    """It shows every card, so the caller must know that they are secret no longer."""
    hands = table.finished_hands
    number = min(max(tap.hand, 1), hands)
    hand = await stored_hand(request.storage, table, number)
    found = await FOR_PAGES.run_if_long(replayed, hand, tap.turn) if hand else None
    state, turn, last = found or (None, 0, 0)
    at = replace(tap, hand=number, turn=turn)
    moment = _("turn {number} of {all}", number=at.turn, all=last) if at.turn else _("the deal")
    title = dotted(
        subject.name,
        _("hand {number} of {all}", number=number, all=hands),
        moment if state else None,
        subject.mark,
    )
    top, steps = lines(heading(title, 3), subject.summary), _steps(at, last, hands)
    if not state:
        lost = _("I can't read what I stored of this hand, so I can't show its cards or moves.")
        return Screen([top, lost, steps, footer], GREY)
    proxies = await request.storage.tables.proxies(table.id, number)
    preferences = await request.preferences()
    position = _position(state, table, subject.outcome, proxies, preferences)
    return Screen([top, *position, steps, _jumps(at, last), footer], GREY)


class DownloadRecord(Control, name="record"):
    pass


@handlers.on(DownloadRecord)
async def download_record(request: Request, tap: DownloadRecord) -> Answer:
    result = await game_at(request, tap.table_id)
    if not (table := await stored_table(request.storage, tap.table_id)):
        raise Refusal(_UNREADABLE_GAME())
    hands, proxies = [], {}
    for number in range(1, table.finished_hands + 1):
        if hand := await stored_hand(request.storage, table, number):
            hands.append(hand)
            proxies[number] = await request.storage.tables.proxies(table.id, number)
    if not (download := await FOR_FILES.run(record_file, table, result, hands, proxies)):
        raise Refusal(_UNREADABLE_GAME())
    return Answer(download)


def _position(
    state: State, table: Table, outcome: Outcome, proxies: Proxies, preferences: Preferences
) -> list[Block]:
    view = table.with_length(state.view(None))
    labels, verdict = label_seats([*map(seat_name, table.seats)]), None
    # The engine knows only the highest total. Who was absent is known only of the game's end.
    if view.phase == "game_over":
        view = replace(view, winners=tuple(outcome.winners))
        labels = tuple(
            label._replace(note=fate_note(outcome.of(seat).fate) or "")
            for seat, label in enumerate(labels)
        )
        verdict = headline(outcome, [one_line(label.name) for label in labels])
    held = list(zip(labels, state.hands, strict=True))
    rows = [(_("{name} holds", name=drawable_name(label)), cards) for label, cards in held if cards]
    last_turn = final_turn(view, proxies)
    four_colour = preferences.four_colour
    pictures = [
        Picture(
            partial(
                table_picture, view, labels, recent=events_of(last_turn), four_colour=four_colour
            ),
            lines(verdict, describe_table(view, labels)),
        ),
        Picture(
            partial(rows_picture, rows, four_colour=four_colour), _("Every hand, as listed above.")
        ),
    ]
    hands = lines(*(_holding(label, cards) for label, cards in held))
    shown = [] if preferences.text_only else pictures
    return [table_text(view, labels), hands, *shown, story_text(last_turn, labels)]


def _holding(seat: SeatLabel, cards: Cards) -> str:
    if cards:
        return _("`{letter}` holds {cards}", letter=seat.tag, cards=cards_text(cards))
    return _("`{letter}` holds no cards", letter=seat.tag)


def _steps(at: ReviewGame, last: int, hands: int) -> list[Button]:
    previous_hand, next_hand = (replace(at, hand=at.hand + step, turn=0) for step in (-1, 1))
    back = replace(at, turn=at.turn - 1) if at.turn else replace(previous_hand, turn=_LAST_TURN)
    steps = [
        (_("« Hand"), previous_hand),
        (_("‹ Turn"), back),
        (_("Turn ›"), replace(at, turn=at.turn + 1) if at.turn < last else next_hand),
        (_("Hand »"), next_hand),
    ]
    return [Button(label, to, disabled=not 1 <= to.hand <= hands) for label, to in steps]


def _jumps(at: ReviewGame, last: int) -> Menu:
    stops = sorted({round(last * stop / (MENU_SIZE - 1)) for stop in range(MENU_SIZE)})
    options = [
        MenuOption(
            _("Turn {number} of {all}", number=turn, all=last) if turn else _("The deal"),
            replace(at, turn=turn),
        )
        for turn in stops
    ]
    return Menu(_("Jump to…"), options)
