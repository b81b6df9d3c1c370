from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.tournaments import timetable
from domain.tournaments.tournament import Appointment
from tests.domain.tournaments.made_up import NOW, begun

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
START = NOW + 3 * DAY


def appointed(entrants=4, start=START, zone="UTC", **plan):
    return timetable.appoint(
        replace(begun(entrants, **plan), stage="sign_up"), Appointment(start, zone), NOW
    )


def kinds(tournament):
    return [bulletin.kind for bulletin in tournament.bulletins]


@pytest.mark.parametrize(
    ("pace", "back_at", "stage", "starts_at", "told"),
    [
        ("normal", -16 * MINUTE, "sign_up", START, []),
        ("normal", -15 * MINUTE, "check_in", START, ["reminder"]),
        ("normal", -5 * MINUTE, "check_in", START, ["reminder"]),
        ("normal", -MINUTE, "check_in", START + 4 * MINUTE, ["delayed"]),
        ("normal", HOUR, "check_in", START + 65 * MINUTE, ["delayed"]),
        ("normal", 3 * HOUR, "cancelled", START, ["cancelled"]),
        ("relaxed", -DAY, "check_in", START, ["reminder"]),
        ("relaxed", 2 * DAY, "check_in", START + 2 * DAY + 8 * HOUR, ["delayed"]),
    ],
)
def test_an_outage_costs_nobody_their_check_in(pace, back_at, stage, starts_at, told):
    after = timetable.keep_time(appointed(pace=pace), START + back_at)
    assert (after.stage, after.starts_at, kinds(after)) == (stage, starts_at, told)


def test_a_reminder_to_128_is_split_into_messages_that_fit():
    reminded = timetable.keep_time(appointed(128), START - 15 * MINUTE)
    assert [len(bulletin.about) for bulletin in reminded.bulletins] == [50, 50, 28]


def test_a_weekly_keeps_its_local_time_when_the_clocks_change_or_it_started_late():
    start = datetime(2030, 10, 25, 18, tzinfo=UTC)  # 20:00 in Paris, two days before the change
    ended = appointed(start=start, zone="Europe/Paris", weekly=True)
    ended = replace(ended, stage="finished", starts_at=start + HOUR)
    assert timetable.next_week(ended, start + 3 * HOUR).starts_at == start + 7 * DAY + HOUR
    assert timetable.next_week(ended, start + 8 * DAY).starts_at == start + 14 * DAY + HOUR


def test_a_series_ends_after_three_empty_weeks_in_a_row():
    tournament, weeks = appointed(0, weekly=True), 0
    while tournament:
        ended, weeks = timetable.cancel(tournament, "too_few"), weeks + 1
        if weeks == 2:
            ended = replace(ended, stage="finished", cancellation=None)
        tournament = timetable.next_week(ended, ended.starts_at)
    assert weeks == 5


def test_a_league_that_was_down_for_most_of_its_check_in_gets_a_third_of_it_again():
    checking_in = timetable.keep_time(appointed(pace="relaxed"), START - DAY)
    after = timetable.after_an_outage(checking_in, START - DAY, START - HOUR)
    assert after.starts_at == START + 7 * HOUR
    assert timetable.after_an_outage(checking_in, START - DAY, START - 9 * HOUR) is checking_in
