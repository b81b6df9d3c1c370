"""Tutorials, votes for hints and games against the stronger computers that a release stored."""

import pytest

from game import State
from game.replay import replay
from tests.bot.features.coach.games import warm_up
from tests.bot.features.tutorial.learner import ENDING, finish, instruction
from tests.bot.messages import described, hand, text
from tests.bot.players import others_play_until, plain_turn
from tests.released import club, since
from tests.released.old_controls import tap

STRONGER = ["Steady Bot", "Sharp Bot", "Hard Bot", "Expert Bot"]

pytestmark = pytest.mark.parametrize("release", since(0, 4), ids=lambda folder: folder.name)


async def test_the_tutorial_is_finished(room, left_open):
    room.channel, begun = room.free_channel, left_open["tutorial"]
    panel = await room.say(room.pam, "rummy tutorial")
    assert (hand(panel), instruction(panel)) == (begun["hand"], begun["instruction"])
    panel = await tap(room, room.pam, begun["controls"]["Draw from the stock"])
    assert len(await finish(room, room.pam, panel)) == 7
    assert room.seen_by(room.pam, ENDING)


async def test_the_tutorial_is_started_again_and_its_offer_stands(room, left_open):
    room.channel, after = room.free_channel, left_open["after the tutorial"]
    assert hand(await tap(room, room.ona, after["controls"]["Play a game"])) == after["hand"]

    fresh = hand(await tap(room, room.ona, after["controls"]["Tutorial again"]))
    again = await tap(room, room.pam, left_open["tutorial"]["controls"]["Start again"])
    assert hand(again) == fresh != left_open["tutorial"]["hand"]


async def test_the_last_vote_turns_hints_on_and_every_level_takes_its_turn(room, left_open):
    room.channel, vote = room.vote_channel, left_open["vote"]
    assert room.table.game == State.from_position(vote["position"])
    assert "already voted" in text(await tap(room, room.max, vote["controls"]["Ask the table"]))
    assert "Hints are on" in text(await tap(room, room.ned, vote["controls"]["Agree"]))
    assert all(name in described(room.table_message) for name in STRONGER)

    warm_up()
    before = len(room.table.game.log)
    await plain_turn(room, room.ned)
    await others_play_until(room, room.lou)
    assert {event.seat for event in room.table.game.log[before:]} == {2, 3, 4, 5, 6}


async def test_the_last_vote_keeps_hints_off(room, left_open):
    room.channel = room.vote_channel
    await tap(room, room.ned, left_open["vote"]["controls"]["Keep hints off"])
    assert room.public("Ned would rather play without hints")


async def test_the_game_against_every_level_replays_and_is_coached(room, left_open):
    room.channel = room.free_channel
    game = replay((await club.record(room, club.GAMES + 1)).decode())
    assert list(game.names) == ["Lou", *STRONGER]

    warm_up()
    assert "I judged" in text(await tap(room, room.lou, left_open["coach"]))
