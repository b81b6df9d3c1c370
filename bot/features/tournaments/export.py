"""A tournament as CSV. Anyone may have it, so it holds no user id."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Mapping
from io import StringIO

from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Download, Request
from bot.features.tournaments.controls import ExportTournament
from bot.features.tournaments.finding import tapped_tournament
from bot.features.tournaments.words import contestant_names
from bot.tables.side_threads import FOR_FILES
from bot.text.catalogue import ENGLISH, _, speaking
from bot.text.markup import as_a_cell, tidy
from domain.tournaments.scoring import points_at, standings_of
from domain.tournaments.tournament import Fixture, Tournament

handlers = Handlers()

_OF_THE_PLAYER = ("place", "name", "status", "total_points", "tiebreak", "margin")
_OF_THE_ROUND = ("round", "table", "moved_first", "decided", "points", "score", "void", "game")


@handlers.on(ExportTournament)
async def export(request: Request, tap: ExportTournament) -> Answer:
    tournament = await tapped_tournament(request, tap)
    games = await request.storage.tournaments.game_numbers(tournament.id)
    with speaking(ENGLISH):  # the file is the same, whoever asks for it
        text = await FOR_FILES.run(_as_csv, tournament, games)
    note = _("One row for each player in each round.")
    filename = f"rummy500-tournament-{tournament.number}.csv"
    return Answer(Download.of_text(note, filename, text, "utf-8-sig"))


def _as_csv(tournament: Tournament, games: Mapping[int, int]) -> str:
    text = StringIO()
    csv.writer(text).writerows([(*_OF_THE_PLAYER, *_OF_THE_ROUND), *_rows(tournament, games)])
    return text.getvalue()


def _rows(tournament: Tournament, games: Mapping[int, int]) -> Iterator[tuple[object, ...]]:
    names = contestant_names(tournament)
    for player, place, points, tiebreak, margin in standings_of(tournament):
        name, status = (
            as_a_cell(tidy(names[player], 100)),
            tournament.contestants[player].attendance,
        )
        who = place, name, status, points, round(float(tiebreak), 4), margin
        theirs = [fixture for fixture in tournament.fixtures if player in fixture.players]
        for fixture in theirs:
            yield *who, *_part(tournament, fixture, player), games.get(fixture.table_id or 0)
        if not theirs:
            yield *who, *[None] * len(_OF_THE_ROUND)


def _part(tournament: Tournament, fixture: Fixture, player: int) -> tuple[object, ...]:
    seat, verdict = fixture.players.index(player), fixture.verdict
    return (
        fixture.round,
        None if fixture.is_a_bye else fixture.number,
        int(seat == 0) if fixture.table_id else None,
        verdict.kind if verdict else None,
        points_at(fixture, player, tournament.plan.seats) if verdict else None,
        verdict.scores[seat] if verdict and verdict.scores else None,
        int(fixture.void),
    )
