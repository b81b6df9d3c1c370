"""When a tournament checks people in, begins, and comes round again."""

from __future__ import annotations

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.tournaments.refusals import Objection, TournamentRefusal
from domain.news import Person
from domain.settings import zone_or_utc
from domain.tournaments.pairing import rounds_for
from domain.tournaments.tournament import (
    FEWEST_ENTRANTS,
    Appointment,
    Bulletin,
    BulletinKind,
    Cancellation,
    Tournament,
    TournamentPlan,
)

ON_TIME = timedelta(minutes=1)
LATEST_START = timedelta(hours=2)
"""After a longer outage the evening is over. A slow tournament starts however late."""
LONGEST_SIGN_UP = timedelta(days=30)
"""Of one with no start time."""
MOST_EMPTY_WEEKS = 3
_WEEK = timedelta(weeks=1)


def check_in_length(plan: TournamentPlan) -> timedelta:
    return timedelta(days=1) if plan.is_over_days else timedelta(minutes=15)


def appoint(tournament: Tournament, appointment: Appointment, now: datetime) -> Tournament:
    """Those who have checked in do so again, unless the new time is as near."""
    if not tournament.is_gathering:
        raise TournamentRefusal(Objection.BEGUN)
    if appointment.moment <= now:
        raise TournamentRefusal(Objection.TIME_HAS_PASSED)
    is_near = appointment.moment - now <= check_in_length(tournament.plan)
    return replace(
        tournament,
        stage="check_in" if is_near else "sign_up",
        appointment=appointment,
        starts_at=appointment.moment,
        contestants=tuple(
            replace(each, checked_in=each.checked_in and is_near) for each in tournament.contestants
        ),
    )


def reschedule(
    tournament: Tournament, organiser: Person, appointment: Appointment, now: datetime
) -> Tournament:
    if tournament.is_gathering and appointment.moment == tournament.starts_at:
        return replace(tournament, appointment=appointment)
    return _call(appoint(tournament, appointment, now), "scheduled", organiser)


def next_due(tournament: Tournament) -> datetime | None:
    if not tournament.is_gathering:
        return None
    if tournament.starts_at is None:
        return tournament.opened_at + LONGEST_SIGN_UP
    if tournament.stage == "sign_up":
        return tournament.starts_at - check_in_length(tournament.plan)
    return tournament.starts_at


def keep_time(tournament: Tournament, now: datetime) -> Tournament:
    """Do what has fallen due. Nobody misses a check-in because the bot was away."""
    due, start = next_due(tournament), tournament.starts_at
    if due is None or now < due:
        return tournament
    if start is None:
        return cancel(tournament, "lapsed")
    least = _least_check_in(tournament.plan)
    if least < LATEST_START < now - start:
        return cancel(tournament, "missed")
    if tournament.stage == "check_in" and now - start <= ON_TIME:
        return _begin_with_those_checked_in(tournament, now)
    opened = replace(tournament, stage="check_in")
    if start - now >= least:
        return _call(opened, "reminder")
    return _call(replace(opened, starts_at=now + least), "delayed")


def after_an_outage(tournament: Tournament, since: datetime, now: datetime) -> Tournament:
    """A check-in with little time left gets back what it lost. `keep_time` sees to a past one."""
    start = tournament.starts_at
    if tournament.stage != "check_in" or start is None or now - start > ON_TIME:
        return tournament
    later = min(start + (now - since), now + _least_check_in(tournament.plan))
    if later - start <= ON_TIME or all(each.checked_in for each in tournament.contestants):
        return tournament
    return _call(replace(tournament, starts_at=later), "delayed")


def begin(tournament: Tournament, now: datetime) -> Tournament:
    """With everyone who has joined. Its first round is yet to be paired."""
    if not tournament.is_gathering:
        raise TournamentRefusal(Objection.BEGUN)
    if (entrants := len(tournament.contestants)) < FEWEST_ENTRANTS:
        raise TournamentRefusal(Objection.TOO_FEW, FEWEST_ENTRANTS)
    rounds = rounds_for(tournament.plan, entrants)
    return replace(tournament, stage="playing", starts_at=now, rounds=rounds)


def cancel(tournament: Tournament, why: Cancellation, by: Person | None = None) -> Tournament:
    cancelled = replace(tournament, stage="cancelled", cancellation=why)
    called = tuple(each.person for each in tournament.contestants if each.is_in)
    return cancelled.with_bulletin(Bulletin("cancelled", called, by))


def repeats(ended: Tournament) -> bool:
    """Cancelling ends a series, and so does a run of weeks in which nothing was played."""
    is_wanted = ended.plan.weekly and ended.cancellation not in ("organiser", "unreachable")
    return is_wanted and ended.starts_at is not None and _empty_weeks(ended) < MOST_EMPTY_WEEKS


def next_week(ended: Tournament, now: datetime) -> Tournament | None:
    """At the same time by the local clocks, in the first week that leaves room for a check-in."""
    if not (repeats(ended) and ended.starts_at):
        return None
    last = ended.appointment or Appointment(ended.starts_at)
    local = last.moment.astimezone(zone_or_utc(last.zone)) + _WEEK
    while local <= now + check_in_length(ended.plan):
        local += _WEEK
    following = Tournament(
        ended.venue, ended.plan, ended.organiser, now, empty_weeks=_empty_weeks(ended)
    )
    return appoint(following, replace(last, moment=local.astimezone(UTC)), now)


def _least_check_in(plan: TournamentPlan) -> timedelta:
    """What people are given after an outage."""
    return check_in_length(plan) / 3


def _empty_weeks(ended: Tournament) -> int:
    return 0 if ended.stage == "finished" else ended.empty_weeks + 1


def _begin_with_those_checked_in(tournament: Tournament, now: datetime) -> Tournament:
    present = tuple(each for each in tournament.contestants if each.checked_in)
    if len(present) < FEWEST_ENTRANTS:
        return cancel(tournament, "too_few")
    if missing := tuple(each.person for each in tournament.contestants if not each.checked_in):
        tournament = tournament.with_bulletin(Bulletin("missed_check_in", missing))
    return begin(replace(tournament, contestants=present), now)


def _call(tournament: Tournament, kind: BulletinKind, by: Person | None = None) -> Tournament:
    people = tuple(each.person for each in tournament.contestants)
    return tournament.with_bulletin(Bulletin(kind, people, by)) if people else tournament
