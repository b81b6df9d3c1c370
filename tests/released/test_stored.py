"""A database and a record that a release wrote open whole."""

import json

import pytest

from bot.cli import main
from game import State
from game.record import write_record
from game.replay import replay
from tests.bot.messages import buttons, described, downloaded, hand, pictures, text
from tests.bot.players import play_unseen, tap_move
from tests.released import RELEASES, club, since
from tests.released.old_controls import tap


def test_the_record_replays(release, capsys):
    record = (release / "record.txt").read_bytes().decode()
    assert write_record(*replay(record)) == record
    assert main(["replay", str(release / "record.txt")]) == 0
    assert "every hash, deal, move and score is right" in capsys.readouterr().out


@pytest.mark.usefixtures("left_open")
async def test_settings_are_kept(room):
    room.channel = room.free_channel
    editor = await room.say(room.admin, "rummy server")
    channels = (room.lobby_channel, room.dig_channel, room.free_channel)
    for shown in ("**Jokers** is", "Relaxed pace", *(channel.mention for channel in channels)):
        assert shown in text(editor)
    assert "A thread for each game: on" in buttons(editor)

    bob, eve = [await room.say(who, "rummy settings") for who in (room.bob, room.people[4])]
    assert {"Four-colour deck: on", "Text only: on", "No DMs: off"} <= buttons(bob).keys()
    assert {"Four-colour deck: off", "Text only: off", "No DMs: on"} <= buttons(eve).keys()
    assert not pictures(await room.say(room.bob, "rummy help"))

    page = await room.say(room.bob, "rummy privacy")
    data = json.loads(await downloaded(await room.tap(room.bob, page, "Download my data")))
    assert [game["name"] for game in data["games"]] == ["Bob"] * 4


@pytest.mark.parametrize(
    "release", [each for each in RELEASES if each not in since(0, 3)], ids=lambda each: each.name
)
async def test_the_rematch_lobby_is_joined_and_dealt(room, left_open):
    """Later releases' rematches invite their players, and deal themselves."""
    assert "You're in" in text(await tap(room, room.bob, left_open["rematch"]))
    assert "You're in" in text(await tap(room, room.cy, left_open["join"]))
    seats = "1. Ann · host\n2. Easy Bot\n3. Easy Bot 2\n4. Bob\n5. Cy"
    assert seats in text(room.table_message)
    await room.choose(room.ann, room.table_message, "Add an Easy")
    assert "6. Easy Bot 3" in text(room.table_message)

    assert len(hand(await tap(room, room.ann, left_open["deal"]))) == 7
    assert "Easy Bot 2" in described(room.table_message)
    assert room.table.game.rules.target == 200
    assert "You drew" in text(await room.say(room.mover, "draw"))


async def test_the_dig_is_undone(room, left_open):
    room.channel = room.dig_channel
    assert room.table.game == State.from_position(left_open["position"])
    panel = await room.say(room.mover, "hand")
    assert hand(panel) == left_open["hand"]
    assert left_open["owed"] in text(panel)
    assert "Undo" in buttons(panel)

    await tap(room, room.mover, left_open["undo"])
    assert hand(await room.say(room.mover, "hand")) == left_open["hand before the dig"]
    assert "moved on" in text(await tap(room, room.mover, left_open["stale draw"]))
    assert "You drew" in text(await room.say(room.mover, "draw"))


async def test_the_dig_is_completed_and_the_game_played_out(room, left_open):
    room.channel = room.dig_channel
    digger = room.mover
    panel = await tap(room, digger, left_open["play"])
    assert len(hand(panel)) < len(left_open["hand"])
    assert left_open["owed"] not in text(panel)
    while room.mover is digger:
        await tap_move(room, digger, panel)
    assert "You drew" in text(await room.say(room.mover, "draw"))

    await play_unseen(room)
    await room.restart()  # SimCord does not wait for what was begun behind its back
    assert room.public("Final standings")
    game = replay((await club.record(room, left_open.get("games", club.GAMES) + 1)).decode())
    assert list(game.names) == ["Cy", "Dee"]
    assert game.hands[-1].winners
    assert "**Dee**" in text(await room.say(room.dee, "leaderboard", season=2))
