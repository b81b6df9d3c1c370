"""`/rummy history`: the list of games, one game turn by turn, and its record.

Only finished hands of finished games get here, so showing every card gives nothing away.
"""

from __future__ import annotations

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import (
    GREY,
    Block,
    Button,
    Menu,
    MenuOption,
    Screen,
    nearest_page,
    notice,
    pager,
)
from bot.features.coach import coach_button
from bot.features.history.games import game_at, game_numbered, game_numbers, games_numbered
from bot.features.history.records import record_file
from bot.features.history.reviewing import ReviewGame, Subject, review_screen
from bot.features.history.summaries import (
    game_name,
    game_title,
    games_text,
    names_line,
    result_text,
    void_mark,
)
from bot.tables.archive import stored_hand, stored_table
from bot.tables.side_threads import FOR_FILES
from bot.text.catalogue import _, lazy
from bot.text.markup import heading, lines

handlers = Handlers()

PAGE_SIZE = 10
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
    numbers = await game_numbers(request)
    page, pages = nearest_page(tap.page, len(numbers), PAGE_SIZE)
    on_page = numbers[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    listed = await games_numbered(request, on_page)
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


@handlers.on(ReviewGame)
async def review(request: Request, tap: ReviewGame) -> Answer:
    result = await game_at(request, tap.table_id)
    table = await stored_table(request.storage, tap.table_id)
    footer = [
        # Translators: The text file of a game's moves.
        Button(_("Download the record"), DownloadRecord(table_id=tap.table_id)),
        Button(_("All games"), ListGames()),
    ]
    if not (table and table.finished_hands):
        why = _("It ended before its first hand did.") if table else _UNREADABLE_GAME()
        return Answer(Screen([lines(game_title(result), result_text(result)), why, footer], GREY))
    if table.seat_once_of(request.user_id) is not None:
        footer.insert(0, coach_button(table.id))
    subject = Subject(game_name(result), result_text(result), result.outcome, void_mark(result))
    return Answer(await review_screen(request, table, tap, subject, footer))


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
