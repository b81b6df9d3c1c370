"""The tournaments that a release stored go on from each stage."""

import pytest

from game import State
from tests.bot.messages import hand, text
from tests.bot.players import play_unseen
from tests.released import since
from tests.released.old_controls import tap

DAY = 24 * 3600

pytestmark = pytest.mark.parametrize("release", since(0, 4), ids=lambda folder: folder.name)


def go_to(room, left_open, stage):
    room.channel = room.tournament_channels[stage]
    return left_open[stage], left_open[stage]["controls"]


def tables_here(room):
    return [t for t in room.night.tables if t.assignment.home_channel_id == room.channel.id]


async def play_round(room):
    for table in tables_here(room):
        await room.night.win(table)


async def test_the_finished_league_keeps_its_places_and_its_title(room, left_open):
    finished, controls = go_to(room, left_open, "finished")
    standings = await tap(room, room.ann, controls["Standings"])
    assert text(standings).splitlines() == finished["standings"]
    assert await room.night.export() == finished["export"]
    assert "Winter League" in await room.night.say(room.bob, "history")
    assert "1 title** · Winter League" in text(await room.say(room.lou, "stats"))


async def test_the_swiss_goes_on_in_its_thread_to_a_podium(room, left_open):
    playing, controls = go_to(room, left_open, "playing")
    night, home = room.night, room.channel
    assert await night.points() == playing["points"]
    assert "from round 3" in text(await tap(room, room.bob, controls["Join"]))
    await night.say(room.bob, "leave")

    (room.channel,) = home.threads
    assert room.table.game == State.from_position(playing["position"])
    assert hand(await room.say(room.mover, "hand")) == playing["hand"]
    night.stack_the_deck()
    await play_unseen(room)
    await room.restart()  # SimCord does not wait for what was begun behind its back

    room.channel = home
    assert (night.round, len(night.tables)) == (3, 2)
    await night.play_out()
    assert "Postal Open!" in text(night.board)
    last_game, last_round = 2, 2 + 2 + 2
    points = await night.points()
    assert sum(points.values()) == sum(playing["points"].values()) + last_game + last_round


async def test_those_who_checked_in_are_paired_with_the_last_to_do_so(room, left_open):
    _, controls = go_to(room, left_open, "check-in")
    assert "checked in" in text(await tap(room, room.ned, controls["Check in"]))
    await room.env.advance_time(DAY)
    assert len(tables_here(room)) == 1
    assert (await room.night.points()).keys() == {"Lou", "Max", "Ned"}


async def test_the_weekly_is_joined_and_played_and_comes_round(room, left_open):
    sign_up, controls = go_to(room, left_open, "sign-up")
    night = room.night
    await tap(room, room.ned, controls["Join"])
    await tap(room, room.ned, controls["Leave"])
    assert text(night.board).splitlines() == sign_up["board"]

    await tap(room, room.ona, controls["Join"])
    night.stack_the_deck()
    await night.say(night.org, "start")
    await play_round(room)
    assert night.told("Friday Cup!")
    assert "<t:1771614000:F>" in text(night.board)  # 20 February, 20:00 in Paris


async def test_the_organiser_answers_the_question_of_when_it_starts(room, left_open):
    sign_up, _ = go_to(room, left_open, "sign-up")
    await tap(room, room.night.org, sign_up["other starts"]["2026-02-20 20:00 UTC+09:00"])
    assert "<t:1771585200:F>" in text(room.night.board)
