from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.times import FURTHEST, BadTime, StartReading, TimeFault, read_start

PARIS = ZoneInfo("Europe/Paris")
MONDAY = datetime(2027, 1, 4, 12, tzinfo=PARIS)

# Typed on that Monday, with the moments meant in UTC.
READINGS = {
    "in 2h": ["01-04 13:00"],
    "2h": ["01-04 13:00"],
    "in 1 minute": ["01-04 11:01"],
    "in 90 minutes": ["01-04 12:30"],
    "in 1h30": ["01-04 12:30"],
    "1 hour and 5 mins": ["01-04 12:05"],
    "in an hour": ["01-04 12:00"],
    "in half an hour": ["01-04 11:30"],
    "every friday 8pm": ["01-08 19:00"],
    "in 2 days": ["01-06 11:00"],
    "in 90 days": ["04-04 11:00"],
    "in 20h": ["01-05 07:00"],
    "20h": ["01-04 19:00", "01-05 07:00"],
    "20h30": ["01-04 19:30", "01-05 07:30"],
    "30h": ["01-05 17:00"],
    "friday 20h": ["01-08 19:00"],
    "friday 20:00": ["01-08 19:00"],
    "Fri 8PM": ["01-08 19:00"],
    "friday at 8.30pm": ["01-08 19:30"],
    "8 p.m. on Thurs": ["01-07 19:00"],
    "friday 8": ["01-08 07:00", "01-08 19:00"],
    "friday 08:00": ["01-08 07:00"],
    "friday 12am": ["01-07 23:00"],
    "friday 12pm": ["01-08 11:00"],
    "friday midnight": ["01-07 23:00", "01-08 23:00"],
    "next friday 20:00": ["01-08 19:00", "01-15 19:00"],
    "monday 20:00": ["01-04 19:00"],
    "monday 09:00": ["01-11 08:00"],
    "next monday 20:00": ["01-11 19:00"],
    "tomorrow 19:30": ["01-05 18:30"],
    "today 8": ["01-04 19:00"],
    "tonight 8": ["01-04 19:00"],
    "tonight 1": ["01-05 00:00"],
    "tonight at midnight": ["01-04 23:00"],
    "tomorrow noon": ["01-05 11:00"],
    "midnight": ["01-04 23:00"],
    "20:00": ["01-04 19:00"],
    "09:00": ["01-05 08:00"],
    "8:30": ["01-04 19:30", "01-05 07:30"],
    "2027-01-08 20:00": ["01-08 19:00"],
    "2027-01-08 10:00": ["01-08 09:00", "01-08 21:00"],
    "2027-01-08T10:00": ["01-08 09:00"],
    "2027-01-08T20:00:00.000Z": ["01-08 20:00"],
    "2027-01-08 10:00-05:00": ["01-08 15:00"],
    "8 Jan 20:00": ["01-08 19:00"],
    "Jan 8th 8pm": ["01-08 19:00"],
    "8th of January 20:00": ["01-08 19:00"],
    "at 8 jan 9": ["01-09 07:00", "01-09 19:00"],
    "Friday, January 8, 2027 at 8:00\u202fPM": ["01-08 19:00"],
    "8.1.2027 20:00": ["01-08 19:00"],
    "3.2. 20:00": ["02-03 19:00"],
    "03/04 20:00": ["03-04 19:00", "04-03 18:00"],
    "sat 03/04 20:00": ["04-03 18:00"],
    "01/02 20:00": ["02-01 19:00"],
    "01/08/27 20:00": ["01-08 19:00"],
    "13/01 20:00": ["01-13 19:00"],
    "20:00 UTC": ["01-04 20:00"],
    "20:00 UTC+2": ["01-04 18:00"],
    "20:00 (UTC + 5:30)": ["01-04 14:30"],
    "20:00 GMT-5": ["01-05 01:00"],
    "20:00 GMT−5": ["01-05 01:00"],
    "20:00 +02:00": ["01-04 18:00"],
    "20:00+02:00": ["01-04 18:00"],
    "20:00 -0330": ["01-04 23:30"],
    "20:00 Europe/London": ["01-04 20:00"],
    "20:00 New York time": ["01-05 01:00"],
    "20:00 in Istanbul": ["01-04 17:00"],
    "tomorrow 20:00 Auckland": ["01-06 07:00"],
    "8pm ET friday": ["01-09 01:00"],
    "20:00 PT": ["01-05 04:00"],
    "20:00 CET": ["01-04 19:00"],
    "20:00 CEST": ["01-04 18:00", "01-04 19:00"],
    "20:00 EST": ["01-05 01:00"],
    "1 April 20:00 EST": ["04-02 00:00", "04-02 01:00"],
    "1 April 20:00 BST": ["04-01 14:00", "04-01 19:00"],
    "20:00 IST": ["01-04 14:30", "01-04 18:00", "01-04 20:00"],
    "20:00 CST": ["01-04 12:00", "01-05 02:00"],
    "<t:1800000000>": ["01-15 08:00"],
    "<t:1800000000:F>": ["01-15 08:00"],
    "friday\u00a0٢٠:٠٠": ["01-08 19:00"],
}
# Typed at another time in Paris.
AT_OTHER_TIMES = [
    ("2027-01-04 09:00", "noon", ["01-04 11:00"]),
    ("2027-01-04 00:30", "tonight 1", ["01-04 00:00"]),
    ("2027-01-04 00:00:30", "20h", ["01-04 19:00"]),
    ("2027-01-09 12:00", "next friday 20:00", ["01-15 19:00"]),
    ("2027-01-10 12:00", "next friday 20:00", ["01-15 19:00", "01-22 19:00"]),
    ("2026-12-28 12:00", "8 Jan 20:00", ["01-08 19:00"]),
    ("2027-03-27 12:00", "in 24h", ["03-28 11:00"]),
    ("2027-03-28 12:00", "02:30", ["03-29 00:30"]),
    ("2027-10-30 12:00", "sunday 02:30", ["10-31 00:30", "10-31 01:30"]),
    ("2027-10-31 02:45", "02:30", ["10-31 01:30"]),
]
FAULTS = {
    TimeFault.UNREADABLE: [
        *("", "soon", "🎉", "friday 20:00 🎉", "maybe friday 20:00", "9" * 200, "x" * 201),
        *("25:00", "20:60", "20pm", "8²", "tonight 8am", "8:00-10:00", "8 -10", "20:00 21:00"),
        *("31 Feb 20:00", "Jan 32 20:00", "13/13 20:00", "2027-02-30T20:00Z", "christmas 20:00"),
        *("in 2", "in -2h", "in 1,5h", "in 2h tomorrow", "friday saturday 20:00", "Paris"),
        "2027-01-08 20:00-22:00",
    ],
    TimeFault.NO_TIME_OF_DAY: ["friday", "tonight", "2027-01-08", "8 Jan Paris"],
    TimeFault.UNKNOWN_ZONE: ["20:00 Mars", "20:00 UTC+25", "20:00 Etc/GMT+2", "20:00 Paris UTC"],
    TimeFault.WRONG_WEEKDAY: ["thursday 8 Jan 20:00", "tomorrow friday 20:00"],
    TimeFault.PAST: [
        *("in 0 minutes", "noon", "today 09:00", "31 Dec 20:00", "2020-01-08 20:00"),
        *("<t:0>", f"<t:-{'9' * 50}>"),
    ],
    TimeFault.TOO_FAR: ["in 91 days", "1 June 20:00", f"in {'9' * 150}h", f"<t:{'9' * 50}>"],
    TimeFault.SKIPPED_BY_THE_CLOCKS: ["28 March 02:30", "2027-03-28T02:30"],
    TimeFault.TOO_VAGUE: ["03/04 8 IST"],
}


def moments(text, now):
    return [f"{reading.moment:%m-%d %H:%M}" for reading in read_start(text, now, PARIS)]


@pytest.mark.parametrize(("text", "expected"), READINGS.items())
def test_text_gives_every_moment_that_it_can_mean(text, expected):
    assert moments(text, MONDAY) == expected


@pytest.mark.parametrize(("now", "text", "expected"), AT_OTHER_TIMES)
def test_the_meaning_depends_on_when_it_is_typed(now, text, expected):
    assert moments(text, datetime.fromisoformat(now).replace(tzinfo=PARIS)) == expected


@pytest.mark.parametrize(
    ("text", "fault"), [(text, fault) for fault, texts in FAULTS.items() for text in texts]
)
def test_a_refusal_says_why(text, fault):
    with pytest.raises(BadTime) as refusal:
        read_start(text, MONDAY, PARIS)
    assert refusal.value.fault is fault


def test_a_time_under_a_minute_ahead_is_past_rather_than_tomorrows():
    with pytest.raises(BadTime) as refusal:
        read_start("noon", MONDAY - timedelta(seconds=59), PARIS)
    assert refusal.value.fault is TimeFault.PAST


@pytest.mark.parametrize(
    ("text", "zone", "label", "assumed"),
    [
        ("20:00", None, "2027-01-04 20:00 UTC+01:00", True),
        ("2027-01-04T20:00", None, "2027-01-04 20:00 UTC+01:00", True),
        ("in 8h", None, "2027-01-04 20:00 UTC+01:00", False),
        ("<t:1799089200>", None, "2027-01-04 20:00 UTC+01:00", False),
        ("20:00 paris", "Europe/Paris", "2027-01-04 20:00 UTC+01:00", False),
        ("2pm EST", "America/New_York", "2027-01-04 14:00 UTC-05:00", False),
        ("19:00 UTC", "UTC", "2027-01-04 19:00 UTC", False),
        ("21:00 UTC+2", "UTC", "2027-01-04 21:00 UTC+02:00", False),
    ],
)
def test_a_reading_says_whose_clock_it_goes_by(text, zone, label, assumed):
    moment = datetime(2027, 1, 4, 19, tzinfo=UTC)
    assert read_start(text, MONDAY, PARIS) == [StartReading(moment, zone, label, assumed)]


# Random characters seldom get past the first check, so most texts are made of real ones.
WORDS = st.sampled_from(sorted({word for text in READINGS for word in text.split()}))
TEXTS = st.one_of(
    st.text(max_size=200),
    st.lists(WORDS | st.text(max_size=2), max_size=4).map(" ".join),
    st.builds(
        str.replace,
        st.sampled_from(list(READINGS)),
        st.sampled_from("0128"),
        st.integers(min_value=0).map(str),
    ),
)


@settings(max_examples=500)
@given(TEXTS, st.integers(0, 365 * 24), st.sampled_from([PARIS, UTC, ZoneInfo("Pacific/Chatham")]))
def test_any_text_is_refused_or_gives_a_few_distinct_moments_in_range(text, hours, zone):
    now = MONDAY.astimezone(UTC) + timedelta(hours=hours)
    try:
        readings = read_start(text, now, zone)
    except BadTime:
        return
    found = [reading.moment for reading in readings]
    assert found == sorted(set(found))
    assert 1 <= len(found) == len({reading.label for reading in readings}) <= 5
    assert all(timedelta(minutes=1) <= moment - now <= FURTHEST for moment in found)
    assert all(each.moment.tzinfo is UTC and len(each.label) <= 40 for each in readings)
