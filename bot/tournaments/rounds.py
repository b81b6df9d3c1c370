"""Deciding a round's fixtures, and going on to the next."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random

from bot.tournaments import timetable
from bot.tournaments.refusals import Objection, TournamentRefusal
from domain.judging import outcome_of
from domain.news import Person
from domain.table import Table
from domain.tournaments.pairing import pair_next_round
from domain.tournaments.tournament import Bulletin, Fixture, Tournament, Verdict, VerdictKind


def is_between_rounds(tournament: Tournament) -> bool:
    return tournament.stage == "playing" and not tournament.undecided


def advance(tournament: Tournament, rng: Random) -> Tournament:
    """Pair rounds until one has a game to play, or the tournament is over."""
    while is_between_rounds(tournament):
        has_nobody_to_meet = tournament.plan.format == "swiss" and len(tournament.present) < 2
        if has_nobody_to_meet or not tournament.has_rounds_to_come:
            return _finish(tournament)
        tournament = decide_unattended(_pair(tournament, rng))
    return tournament


def who_would_sit(tournament: Tournament, fixture: Fixture) -> list[int]:
    return [player for player in fixture.players if tournament.contestants[player].is_in]


def decide_unattended(tournament: Tournament) -> Tournament:
    """The fixtures that have no table yet, and too few players for one."""
    for index, fixture in tournament.undecided.items():
        sitting = who_would_sit(tournament, fixture)
        if fixture.table_id or len(sitting) > 1:
            continue
        verdict = _shared_by(sitting, fixture, "bye" if fixture.is_a_bye else "forfeit")
        tournament = tournament.with_fixture(index, verdict=verdict)
        if sitting:
            idle = tournament.contestants[sitting[0]].person
            tournament = tournament.with_bulletin(Bulletin("bye", (idle,), fixture=index))
    return tournament


def follow_table(tournament: Tournament, index: int, table: Table) -> Tournament:
    """Bring an undecided fixture up to date with its table."""
    fixture = tournament.fixtures[index]
    thread_id = None if table.is_private else table.channel_id
    in_private = table.is_open and table.is_private and not table.wants_a_thread
    if in_private and not fixture.in_private:
        people = tuple(
            Person(seat.user_id or 0, seat.name) for seat in table.seats if not seat.left
        )
        tournament = tournament.with_bulletin(Bulletin("in_private", people, fixture=index))
    tournament = tournament.with_fixture(
        index, table_id=table.id, thread_id=thread_id, in_private=in_private
    )
    if table.is_open:
        return tournament
    return _note_absences(tournament.with_fixture(index, verdict=_verdict(fixture, table)), table)


def write_off(tournament: Tournament, index: int) -> Tournament:
    """Its table cannot be read, which is nobody's fault."""
    fixture = tournament.fixtures[index]
    draw = _shared_by(who_would_sit(tournament, fixture), fixture, "drawn")
    return tournament.with_fixture(index, verdict=draw)


def set_void(tournament: Tournament, index: int, void: bool) -> Tournament:
    if tournament.fixtures[index].void == void:
        return tournament
    news = Bulletin("voided" if void else "restored", fixture=index)
    return tournament.with_fixture(index, void=void).with_bulletin(news)


def find_fixture(
    tournament: Tournament, number: int | None, thread_id: int, winner_id: int | None
) -> int:
    """The one of that `number` in this round, or else the thread's, or else the winner's."""
    if tournament.stage != "playing":
        raise TournamentRefusal(Objection.NOT_BEGUN)
    for index, fixture in enumerate(tournament.fixtures):
        is_numbered = (fixture.round, fixture.number) == (tournament.round, number)
        if not fixture.is_a_bye and (is_numbered if number else fixture.thread_id == thread_id):
            return index
    if number:
        raise TournamentRefusal(Objection.NO_SUCH_TABLE)
    if winner_id is None:
        raise TournamentRefusal(Objection.WHICH_TABLE)
    if (theirs := tournament.fixture_of(winner_id)) is None:
        raise TournamentRefusal(Objection.NOT_AT_THAT_TABLE)
    return theirs


def settle(
    tournament: Tournament, index: int, table: Table | None, by: Person, winner_id: int | None
) -> Tournament:
    """For one player, and nothing for the others. With no winner, those still playing draw."""
    fixture = tournament.fixtures[index]
    if fixture.verdict:
        raise TournamentRefusal(Objection.ALREADY_DECIDED)
    if tournament.index_of(by.user_id) in fixture.players:
        raise TournamentRefusal(Objection.OWN_TABLE)
    if table:
        tournament = _note_absences(tournament, table)
    playing = who_would_sit(tournament, fixture) if table is None else _still_at(table)
    verdict, about = _shared_by(playing, fixture, "drawn"), list[Person]()
    if winner_id is not None:
        winner = tournament.index_of(winner_id)
        if winner is None or winner not in playing:
            raise TournamentRefusal(Objection.NOT_AT_THAT_TABLE)
        verdict = _shared_by([winner], fixture, "settled")
        about.append(tournament.contestants[winner].person)
    news = Bulletin("settled", tuple(about), by, index)
    return tournament.with_fixture(index, verdict=verdict).with_bulletin(news)


def _pair(tournament: Tournament, rng: Random) -> Tournament:
    seatings = enumerate(pair_next_round(tournament, rng), 1)
    fixtures = (Fixture(tournament.round + 1, number, players) for number, players in seatings)
    return replace(tournament, fixtures=(*tournament.fixtures, *fixtures))


def _finish(tournament: Tournament) -> Tournament:
    """Byes alone make no champion."""
    games = (each.verdict for each in tournament.fixtures if each.table_id and each.verdict)
    if any(1 in verdict.places for verdict in games):
        return replace(tournament, stage="finished")
    return timetable.cancel(tournament, "unplayed")


def _shared_by(scorers: Collection[int], fixture: Fixture, kind: VerdictKind) -> Verdict:
    return Verdict(kind, tuple(1 if player in scorers else None for player in fixture.players))


def _still_at(table: Table) -> list[int]:
    assert table.assignment
    seated = zip(table.assignment.contestants, table.seats, strict=True)
    return [player for player, seat in seated if seat.is_active]


def _verdict(fixture: Fixture, table: Table) -> Verdict:
    """Whoever is left alone wins the fixture, though the game itself, being cut short, has no
    winner."""
    assert table.assignment
    placings = {
        table.assignment.contestants[each.seat]: each for each in outcome_of(table).placings
    }
    attended = {n: each for n, each in placings.items() if each.fate in ("finished", "stayed")}

    def by_player(values: Mapping[int, int]) -> tuple[int | None, ...]:
        return tuple(map(values.get, fixture.players))

    places = by_player({player: each.place or 1 for player, each in attended.items()})
    scores = by_player({player: each.score for player, each in placings.items()})
    return Verdict("played" if table.status == "finished" else "forfeit", places, scores)


def _note_absences(tournament: Tournament, table: Table) -> Tournament:
    """They would only keep their next opponents waiting. Giving up one game is no absence."""
    assert table.assignment
    absent = []
    for seat, index in zip(table.seats, table.assignment.contestants, strict=True):
        is_gone = seat.removed_by if seat.left else seat.away
        if is_gone and tournament.contestants[index].is_in:
            tournament = tournament.with_contestant(index, attendance="absent")
            absent.append(tournament.contestants[index].person)
    if absent and tournament.has_rounds_to_come:
        return tournament.with_bulletin(Bulletin("absent", tuple(absent)))
    return tournament
