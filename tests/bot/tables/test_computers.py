import pytest

from bot.text.seats import seat_name
from game.ai import LEVELS
from tests.bot.messages import buttons, described, text
from tests.bot.players import play_by_slash


async def test_a_solo_game_starts_at_once_pings_nobody_and_is_on_the_solo_board(room):
    panel = await room.say(room.ann, "rummy start", computers=2, level="easy", target=100)
    assert panel.ephemeral
    assert "Easy Bot 2" in described(room.table_message)

    await play_by_slash(room)
    assert room.public("Final standings")
    assert room.pings() == []
    assert "Solo against Easy computers" in text(await room.say(room.ann, "leaderboard"))


@pytest.mark.parametrize("level", LEVELS)
async def test_a_round_of_computers_is_told_in_place_with_at_most_an_edit_a_turn(room, level):
    stock = "2s 3d 4d 2d 6c 6s Qc"
    room.stack_the_deck("5h Ks", "2c 9s", "4h Jd", "8h Qd", stock=stock, phase="play")
    await room.say(room.ann, "rummy start", computers=3, level=level)
    before = len(room.env.http_requests)

    await room.say(room.ann, "discard", card="Ks")

    assert text(room.table_message).count(" discarded ") == 3
    requests, channel = room.env.http_requests[before:], f"/channels/{room.channel.id}/"
    methods = [r.method for r in requests if r.path.startswith(channel)]
    assert set(methods) == {"PATCH"}
    assert len(methods) <= 4
    assert all("callback" in r.path for r in requests if r.method == "POST")


async def test_computers_keep_their_pace_and_go_on_after_a_restart(room):
    await room.restart(pause_seconds=20)
    room.stack_the_deck("5h Ks", "2c 9s", phase="play")
    await room.say(room.ann, "rummy start", computers=1)
    await room.say(room.ann, "discard", card="Ks")
    assert "It's Normal Bot's turn" in text(room.table_message)

    await room.restart(pause_seconds=20)
    await room.env.advance_time(20)
    assert room.mover is room.ann


async def test_computers_stop_when_no_person_is_left(room):
    await room.say(room.ann, "rummy start", computers=2)
    await room.say(room.ann, "rummy leave")
    assert room.table is None


async def test_the_host_adds_and_removes_computers_in_the_lobby(room):
    lobby = await room.lobby(2)
    for choice in ("Add a Hard", "Add an Easy", "Add an Easy", "Remove"):
        await room.choose(room.ann, lobby, choice)
    assert "Only the host" in text(await room.choose(room.bob, lobby, "Remove"))
    assert [*map(seat_name, room.table.seats)] == ["Ann", "Bob", "Hard Bot", "Easy Bot"]
    assert "Rated game." in text(lobby)


async def test_a_hint_offers_its_move(room):
    room.stack_the_deck("Qc Qd", "Ac Ks", pile="Qh 5s")
    panel = await room.say(room.ann, "rummy start", computers=1)
    await room.tap(room.ann, panel, "Hint")
    assert "💡" in text(panel)

    await room.tap(room.ann, panel, next(iter(buttons(panel))))
    assert room.table.game.phase == "play"


async def test_hints_between_people_need_the_hosts_leave(room):
    lobby = await room.lobby(2)
    assert "Hints are off" in text(lobby)
    await room.tap(room.ann, lobby, "Allow hints")
    room.stack_the_deck("5h Ks", "2c 9s")
    assert "Hint" in buttons(await room.say(room.ann, "rummy deal"))

    hint = await room.say(room.ann, "hint")
    assert hint.ephemeral
    assert "💡" in text(hint)
    assert "It's Ann's turn" in text(await room.say(room.bob, "hint"))
