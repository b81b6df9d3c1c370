"""Points, tiebreaks and places."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from domain.tournaments.tournament import Fixture, Tournament


class TournamentStanding(NamedTuple):
    contestant: int
    place: int | None
    """Shared by those whom no tiebreak parts. Someone who was removed has none."""
    points: int
    tiebreak: Fraction
    """In a Swiss, their opponents' average points. In a league, their own points against those
    who are level with them."""
    margin: int


def points_for_a_win(seats: int) -> int:
    """The least that gives whole points for a draw and for every place, at a smaller table too."""
    return 6 if seats == 4 else 2


def points_at(fixture: Fixture, player: int, seats: int) -> int:
    """They fall evenly from the first place to the last. Those who tie share the better place."""
    verdict, win, size = fixture.verdict, points_for_a_win(seats), len(fixture.players)
    place = verdict.places[fixture.players.index(player)] if verdict else None
    if verdict is None or place is None or fixture.void:
        return 0
    if verdict.kind == "drawn":
        return win // 2
    return win if place == 1 else win * (size - place) // (size - 1)


def points_of(tournament: Tournament) -> Counter[int]:
    points: Counter[int] = Counter()
    for fixture in tournament.fixtures:
        for player in fixture.players:
            points[player] += points_at(fixture, player, tournament.plan.seats)
    return points


def standings_of(tournament: Tournament) -> list[TournamentStanding]:
    """Best first. Someone who came and went without being paired is left out."""
    points = points_of(tournament)
    is_swiss = tournament.plan.format == "swiss"
    tiebreaks = (_opponents_average if is_swiss else _among_equals)(tournament, points)
    margins: Counter[int] = Counter()
    for fixture in _counted(tournament):
        margins.update(dict(_margins(fixture)))
    present = {*tournament.present}
    # On equal points, those who stayed come before those who went.
    merits = {
        index: (points[index], index in present, tiebreaks.get(index, Fraction()), margins[index])
        for index in sorted({*points, *present})
    }

    def standing(index: int, place: int | None) -> TournamentStanding:
        return TournamentStanding(index, place, points[index], *merits[index][2:])

    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    removed = [n for n in ranked if tournament.contestants[n].attendance == "removed"]
    standings: list[TournamentStanding] = []
    for position, index in enumerate((n for n in ranked if n not in removed), 1):
        is_level = standings and merits[standings[-1].contestant] == merits[index]
        place = standings[-1].place if is_level else position
        standings.append(standing(index, place))
    return [*standings, *(standing(index, None) for index in removed)]


def champions_of(tournament: Tournament) -> list[int]:
    if tournament.stage != "finished":
        return []
    return [each.contestant for each in standings_of(tournament) if each.place == 1 and each.points]


def _counted(tournament: Tournament) -> Iterator[Fixture]:
    return (fixture for fixture in tournament.fixtures if fixture.verdict and not fixture.void)


def _meetings(tournament: Tournament) -> Iterator[tuple[Fixture, int, int]]:
    for fixture in _counted(tournament):
        players = fixture.players
        yield from ((fixture, one, other) for one in players for other in players if one != other)


def _opponents_average(tournament: Tournament, points: Counter[int]) -> Mapping[int, Fraction]:
    met: defaultdict[int, list[int]] = defaultdict(list)
    for _, player, opponent in _meetings(tournament):
        met[player].append(points[opponent])
    return {player: Fraction(sum(theirs), len(theirs)) for player, theirs in met.items()}


def _among_equals(tournament: Tournament, points: Counter[int]) -> Mapping[int, Fraction]:
    won: defaultdict[int, Fraction] = defaultdict(Fraction)
    for fixture, player, opponent in _meetings(tournament):
        if points[player] == points[opponent]:
            won[player] += points_at(fixture, player, tournament.plan.seats)
    return won


def _margins(fixture: Fixture) -> Iterator[tuple[int, int]]:
    """Over the best of the others. Giving up a game wipes out no deficit, and keeps no lead."""
    assert fixture.verdict
    scores = zip(fixture.players, fixture.verdict.scores, strict=False)
    totals = {player: score for player, score in scores if score is not None}
    for player, total in totals.items():
        margin = total - max(score for other, score in totals.items() if other != player)
        has_won = fixture.verdict.places[fixture.players.index(player)] == 1
        yield player, max(margin, 0) if has_won else min(margin, 0)
