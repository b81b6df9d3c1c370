"""The daily deals that a release stored go on, in the server's time zone."""

import json

import pytest

from tests.bot.messages import downloaded, hand, text
from tests.released import club, since
from tests.released.old_controls import tap

DAY = 24 * 3600

pytestmark = pytest.mark.parametrize("release", since(0, 3), ids=lambda folder: folder.name)


@pytest.fixture
def left_open(room, left_open):
    room.channel = room.free_channel
    return left_open


async def test_the_score_and_the_streak_stand(room, left_open):
    today = left_open["today's daily"]
    ranking = text(await room.say(room.kit, "rummy daily"))
    for shown in (f"**Kit** · {today['margin']}", "2-day streak", today["share"], today["next"]):
        assert shown in ranking

    page = await room.say(room.kit, "rummy privacy")
    data = json.loads(await downloaded(await room.tap(room.kit, page, "Download my data")))
    assert sorted(each["day"] for each in data["daily_deals"]) == ["2026-02-01", "2026-02-02"]


async def test_a_latecomer_gets_the_same_deal(room, left_open):
    today = left_open["today's daily"]
    assert hand(await tap(room, room.bob, today["play"])) == today["dealt"]


async def test_the_unfinished_hand_is_played_out_and_ranked(room, left_open):
    unfinished = left_open["unfinished daily"]
    assert hand(await room.say(room.hal, "rummy daily")) == unfinished["hand"]
    await tap(room, room.hal, *unfinished["discard"])
    assert len(hand(await room.say(room.hal, "rummy daily"))) == len(unfinished["hand"]) - 1

    ranking = text(await club.finish_daily(room, room.hal))
    for shown in ("**Hal** · ", "1-day streak", "Kit · " + left_open["today's daily"]["margin"]):
        assert shown in ranking


async def test_yesterdays_hand_is_reviewed(room, left_open):
    yesterday = left_open["yesterday's daily"]
    page = await tap(room, room.bob, yesterday["review"])
    await room.choose(room.bob, page, f"Kit · {yesterday['margin']}")
    assert " ".join(yesterday["dealt"]) in text(page)
    assert "Shuffle key" in text(await room.tap(room.bob, page, "Details"))


async def test_the_day_ends_with_one_podium_and_the_next_follows_the_zone(room, left_open):
    assert "Asia/Tokyo" in text(await room.say(room.admin, "rummy server"))
    await room.env.advance_time(DAY)
    (podium,) = room.podium_channel.history()
    assert "2 Feb 2026\n🥇 Kit · " + left_open["today's daily"]["margin"] in text(podium)

    # It is still the 2nd in UTC.
    ranking = text(await club.finish_daily(room, room.kit))
    assert "3 Feb 2026" in ranking
    assert "3-day streak" in ranking
