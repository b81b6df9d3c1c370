"""People coming and going."""

from __future__ import annotations

from dataclasses import replace

from bot.tournaments.refusals import Objection, TournamentRefusal
from domain.news import Person
from domain.tournaments.tournament import Attendance, Bulletin, Contestant, Tournament


def join(tournament: Tournament, who: Person) -> Tournament:
    """It also checks them in, enters them late, or brings them back."""
    if tournament.removal_of(who.user_id):
        raise TournamentRefusal(Objection.REMOVED)
    index, checks_in = tournament.index_of(who.user_id), tournament.stage == "check_in"
    if index is not None and (entry := tournament.contestants[index]).is_in:
        if not checks_in or entry.checked_in:
            repeat = Objection.ALREADY_CHECKED_IN if checks_in else Objection.ALREADY_IN
            raise TournamentRefusal(repeat)
        return tournament.with_contestant(index, checked_in=True)
    _check_room(tournament, is_new=index is None)
    if index is not None:
        return tournament.with_contestant(index, attendance="in")
    entry = Contestant(who.user_id, who.name, checked_in=checks_in)
    return replace(tournament, contestants=(*tournament.contestants, entry))


def come_back(tournament: Tournament, who: Person) -> Tournament:
    """The button that offers it can be tapped by anyone."""
    if tournament.index_of(who.user_id) is None:
        raise TournamentRefusal(Objection.NOT_IN)
    return join(tournament, who)


def leave(tournament: Tournament, user_id: int) -> Tournament:
    index = tournament.index_of(user_id)
    if index is None or tournament.contestants[index].attendance not in ("in", "absent"):
        raise TournamentRefusal(Objection.NOT_IN)
    if _has_played_it_out(tournament, user_id):
        raise TournamentRefusal(Objection.NOTHING_LEFT)
    # The sign-up shows who is in. Later it is news, once a round however often they come and go.
    news = Bulletin("withdrew", (tournament.contestants[index].person,), round=tournament.round)
    if not tournament.is_gathering and news not in tournament.bulletins:
        tournament = tournament.with_bulletin(news)
    return _take_out(tournament, index, "withdrew")


def remove(tournament: Tournament, organiser: Person, user_id: int) -> Tournament:
    index = tournament.index_of(user_id)
    if index is None or tournament.removal_of(user_id):
        raise TournamentRefusal(Objection.THEY_ARE_NOT_IN)
    if user_id == organiser.user_id:
        raise TournamentRefusal(Objection.REMOVE_YOURSELF)
    fixture = tournament.fixture_of(user_id)
    if fixture is not None and fixture == tournament.fixture_of(organiser.user_id):
        raise TournamentRefusal(Objection.OWN_TABLE)
    news = Bulletin("removed", (tournament.contestants[index].person,), organiser)
    return _take_out(tournament.with_bulletin(news), index, "removed")


def anonymise(tournament: Tournament, user_id: int, alias: int) -> Tournament:
    """Whoever deletes their data withdraws."""
    if tournament.awaits(user_id) and not _has_played_it_out(tournament, user_id):
        tournament = leave(tournament, user_id)
    return tournament.anonymised(user_id, alias)


def _has_played_it_out(tournament: Tournament, user_id: int) -> bool:
    is_last_round = tournament.stage == "playing" and not tournament.has_rounds_to_come
    return is_last_round and tournament.fixture_of(user_id) is None


def _check_room(tournament: Tournament, *, is_new: bool) -> None:
    if tournament.stage == "playing":
        if is_new and tournament.plan.format == "round_robin":
            raise TournamentRefusal(Objection.LEAGUE_IS_SET)
        if not tournament.has_rounds_to_come:
            raise TournamentRefusal(Objection.LAST_ROUND)
    if len(tournament.present) >= tournament.plan.limit:
        raise TournamentRefusal(Objection.FULL, tournament.plan.limit)


def _take_out(tournament: Tournament, index: int, attendance: Attendance) -> Tournament:
    if not tournament.is_gathering:
        return tournament.with_contestant(index, attendance=attendance)
    others = tournament.contestants[:index] + tournament.contestants[index + 1 :]
    return replace(tournament, contestants=others)
