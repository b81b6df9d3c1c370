"""Standings, as a picture and in words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from bot.discord_io.screen import Picture
from bot.features.tournaments.words import contestant_names, round_text, was_cancelled
from bot.pictures import RoundMark, StandingsRow, podium_picture, standings_picture
from bot.text.catalogue import _, decimal, ngettext
from bot.text.markup import bold, dotted, lines, one_line, plain, sentences, signed
from bot.text.seats import SeatLabel, medal_or_place
from domain.tournaments.scoring import TournamentStanding, points_at, points_for_a_win
from domain.tournaments.tournament import Fixture, Tournament

ROWS = 16
"""Of a picture, and so of a page."""


def caption_text(tournament: Tournament) -> str:
    if was_cancelled(tournament):
        return _("Cancelled in round {number}", number=tournament.round)
    return _("Final standings") if tournament.is_over else round_text(tournament, tournament.round)


def ranking_picture(
    tournament: Tournament,
    standings: Sequence[TournamentStanding],
    in_words: Callable[[], str] | None = None,
) -> Picture:
    """The top of a finished tournament is its podium."""
    names, caption = contestant_names(tournament), caption_text(tournament)
    rows = [
        StandingsRow(
            _place(tournament, each),
            SeatLabel(names[each.contestant], str(each.contestant + 1), _note(tournament, each)),
            each.points,
            _marks(tournament, each.contestant),
        )
        for each in standings
    ]
    is_podium = tournament.stage == "finished" and rows[0].place == 1 and rows[0].points
    draw = podium_picture if is_podium else standings_picture
    told = (f"{dotted(one_line(row.label.name), _points(row.points))}." for row in rows)
    description = sentences(f"{caption}.", *told)
    return Picture(partial(draw, tournament.plan.name, caption, rows), description, in_words)


def ranking_text(
    tournament: Tournament, standings: Sequence[TournamentStanding], *, tiebreaks: bool = False
) -> str:
    names = contestant_names(tournament)
    return lines(
        *(
            dotted(
                sentences(_place_text(tournament, each), plain(names[each.contestant])),
                bold(_points(each.points)),
                _tiebreaks(each) if tiebreaks else None,
                _note(tournament, each),
            )
            for each in standings
        )
    )


def _place(tournament: Tournament, standing: TournamentStanding) -> int | None:
    """Before the first result they would all be first."""
    has_results = any(fixture.verdict for fixture in tournament.fixtures)
    return standing.place if has_results else None


def _place_text(tournament: Tournament, standing: TournamentStanding) -> str | None:
    if not (place := _place(tournament, standing)):
        return None
    has_a_medal = tournament.stage == "finished" and standing.points
    return medal_or_place(place) if has_a_medal else bold(f"{place}.")


def _points(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def _tiebreaks(standing: TournamentStanding) -> str:
    return f"{decimal(float(standing.tiebreak))} · {signed(standing.margin)}"


def _note(tournament: Tournament, standing: TournamentStanding) -> str:
    notes = {"absent": _("away"), "withdrew": _("left"), "removed": _("removed")}
    return notes.get(tournament.contestants[standing.contestant].attendance, "")


def _marks(tournament: Tournament, player: int) -> list[RoundMark]:
    marks: list[RoundMark] = ["none"] * tournament.round
    for fixture in tournament.fixtures:
        if player in fixture.players:
            marks[fixture.round - 1] = _mark(tournament, fixture, player)
    return marks


def _mark(tournament: Tournament, fixture: Fixture, player: int) -> RoundMark:
    if fixture.verdict is None:
        return "none" if tournament.is_over else "playing"
    points = points_at(fixture, player, tournament.plan.seats)
    if fixture.void or fixture.is_a_bye:
        return "bye" if points else "none"
    if points == points_for_a_win(tournament.plan.seats):
        return "won"
    return "between" if points else "lost"
