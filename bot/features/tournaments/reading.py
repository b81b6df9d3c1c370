"""`/tournament standings` and `history`: any of a server's tournaments, in private."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from discord.app_commands import Range
from discord.utils import format_dt

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import (
    GOLD,
    Button,
    Menu,
    MenuOption,
    Screen,
    as_preferred,
    menus,
    nearest_page,
    notice,
    pager,
)
from bot.features.lobby import home_channel_id
from bot.features.tournaments.board import board_screen
from bot.features.tournaments.controls import ExportTournament, ShowRound, ShowStandings
from bot.features.tournaments.finding import tapped_tournament
from bot.features.tournaments.ranking import ROWS, caption_text, ranking_picture, ranking_text
from bot.features.tournaments.words import (
    LONGEST_TITLE,
    contestant_names,
    fixture_text,
    name_text,
    round_text,
    scoring_text,
    title_text,
    was_cancelled,
    within,
)
from bot.tables.side_threads import FOR_PAGES
from bot.text.catalogue import _, lazy
from bot.text.markup import SHORT_NAME, bold, dotted, heading, lines, one_line, plain, small
from bot.tournaments.refusals import Objection, TournamentRefusal
from domain.tournaments.scoring import champions_of, standings_of
from domain.tournaments.tournament import Tournament

T = TypeVar("T")

handlers = Handlers()

LISTED = 10
_ROOM_FOR_CHAMPIONS = 120


@handlers.command(
    "tournament standings",
    lazy("See the standings and rounds of this channel's tournament, or of another"),
    number=CommandOption(lazy("Its number in /tournament history")),
)
async def standings(request: Request, number: Range[int, 1, 1_000_000] | None = None) -> Answer:
    store, guild_id = request.storage.tournaments, request.guild_id
    if number:
        tournament = next(iter(await store.between(guild_id, number, number)), None)
        if tournament is None:
            raise Refusal(_("I have no tournament with that number. See `/tournament history`."))
    elif not (tournament := await store.last_in(guild_id, home_channel_id(request))):
        raise TournamentRefusal(Objection.NONE_HERE)
    return await _show(request, tournament, 1)


@handlers.on(ShowStandings)
async def show_standings(request: Request, tap: ShowStandings) -> Answer:
    return await _show(request, await tapped_tournament(request, tap), tap.page)


async def _show(request: Request, tournament: Tournament, page: int) -> Answer:
    if not tournament.fixtures:
        return Answer(await FOR_PAGES.run(board_screen, tournament))
    screen = await FOR_PAGES.run(_standings_screen, tournament, page, request.user_id)
    return Answer(as_preferred(screen, await request.preferences()))


def _standings_screen(tournament: Tournament, wanted: int, user_id: int) -> Screen:
    everyone, index = standings_of(tournament), tournament.index_of(user_id)
    shown, page, pages = _page_of(everyone, wanted)
    own = [each for each in everyone if each.contestant == index and each not in shown]
    playing = None if tournament.is_over else tournament.fixture_of(user_id)
    if tournament.plan.format == "swiss":
        key = _("Points · opponents' average · margin")
    else:
        key = _("Points · against those tied · margin")
    return Screen(
        [
            title_text(tournament),
            ranking_picture(tournament, shown, lambda: caption_text(tournament)),
            lines(small(key), ranking_text(tournament, [*shown, *own], tiebreaks=True)),
            None if playing is None else fixture_text(tournament, tournament.fixtures[playing]),
            scoring_text(tournament.plan),
            *_round_menus(tournament),
            [
                *pager(page, pages, partial(ShowStandings, tournament.id)),
                # Translators: A verb.
                Button(_("Download"), ExportTournament(tournament.id)),
            ],
        ],
        GOLD,
    )


@handlers.on(ShowRound)
async def show_round(request: Request, tap: ShowRound) -> Answer:
    return Answer(await FOR_PAGES.run(_round_screen, await tapped_tournament(request, tap), tap))


def _round_screen(tournament: Tournament, tap: ShowRound) -> Screen:
    number = min(max(tap.number, 1), tournament.round)
    shown, page, pages = _page_of(tournament.in_round(number), tap.page)
    text = lines(
        title_text(tournament),
        bold(round_text(tournament, number)),
        *(fixture_text(tournament, fixture) for fixture in shown),
    )
    buttons = [
        *pager(page, pages, partial(ShowRound, tournament.id, number)),
        Button(_("Standings"), ShowStandings(tournament.id)),
    ]
    return Screen([text, *_round_menus(tournament), buttons], GOLD)


def _round_menus(tournament: Tournament) -> list[Menu]:
    options = [
        MenuOption(round_text(tournament, number), ShowRound(tournament.id, number))
        for number in range(tournament.round, 0, -1)
    ]
    return menus(_("See a round…"), options)


def _page_of(items: Sequence[T], wanted: int) -> tuple[Sequence[T], int, int]:
    """With the page's number, and how many there are."""
    page, pages = nearest_page(wanted, len(items), ROWS)
    return items[(page - 1) * ROWS : page * ROWS], page, pages


class ListTournaments(Control, name="t_history"):
    page: int = 1


@handlers.command("tournament history", lazy("List this server's tournaments"))
async def history(request: Request) -> Answer:
    return await list_tournaments(request, ListTournaments())


@handlers.on(ListTournaments)
async def list_tournaments(request: Request, tap: ListTournaments) -> Answer:
    store, guild_id = request.storage.tournaments, request.guild_id
    count = await store.last_number(guild_id)
    if not count:
        return Answer(
            notice(_("This server has had no tournament. `/tournament create` opens one."))
        )
    page, pages = nearest_page(tap.page, count, LISTED)
    newest = count - (page - 1) * LISTED
    found = await store.between(guild_id, newest - LISTED + 1, newest)
    options = [
        MenuOption(
            f"{each.number}. {one_line(each.plan.name, LONGEST_TITLE)}", ShowStandings(each.id)
        )
        for each in found
    ]
    rows = await FOR_PAGES.run(lambda: [*map(_listing, found)])
    text, buttons = lines(heading(_("Tournaments")), *rows), pager(page, pages, ListTournaments)
    return Answer(Screen([text, *menus(_("Open one…"), options), buttons], GOLD))


def _listing(tournament: Tournament) -> str:
    names = contestant_names(tournament)
    champions = [plain(names[index], SHORT_NAME) for index in champions_of(tournament)]
    if not tournament.is_over:
        state = f"<#{tournament.channel_id}>"
    elif champions:
        state = f"🏆 {within(_ROOM_FOR_CHAMPIONS, champions)}"
    else:
        # Translators: Of a tournament.
        state = _("cancelled") if was_cancelled(tournament) else _("no champion")
    day = format_dt(tournament.starts_at or tournament.opened_at, "d")
    return dotted(f"**{tournament.number}.** {name_text(tournament)}", day, state)
