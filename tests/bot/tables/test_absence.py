"""People who wander off."""

import pytest

from tests.bot.messages import buttons, described, text
from tests.bot.players import (
    details,
    go_away,
    others_play_until,
    plain_turn,
    play_by_slash,
    time_out,
)

MINUTE, HOUR, DAY = 60, 3600, 86_400


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 45), ("normal", 120)])
async def test_a_turn_has_a_deadline_one_reminder_and_is_then_finished(room, pace, seconds):
    await room.deal_these("5h Ks 9d", "2c 9s", options={"pace": pace})
    assert f"<t:{int(room.env.now().timestamp()) + seconds}:R>" in text(room.table_message)

    await room.env.advance_time(seconds - 1)
    assert len(room.public("your turn ends")) == 1
    assert room.mover is room.ann

    await room.env.advance_time(1)
    assert room.pings() == [room.ann.id, room.ann.id]
    assert room.mover is room.bob
    assert "Ann: 3 cards · 0 melded · total 0 · timed out" in described(room.table_message)
    assert not room.public("your turn ends")


async def test_a_timeout_plays_the_dug_card_that_was_owed(room):
    await room.deal_these("7c 7d Ks 2h", "2c 9s", pile="7h Qd")
    await room.say(room.ann, "draw", card="7h")
    await room.env.advance_time(2 * MINUTE)
    assert "`7♣ 7♦ 7♥` Ann" in await details(room)
    assert room.mover is room.bob


async def test_after_two_timeouts_a_computer_holds_the_seat_until_the_player_acts(room):
    await room.deal(2)
    await time_out(room, room.ann)
    await time_out(room, room.ann)
    assert "· away" in described(room.table_message)

    await plain_turn(room, room.bob)
    assert room.mover is room.bob
    await room.tap(room.ann, room.dm(room.ann), "I'm back")
    await plain_turn(room, room.bob)
    assert room.mover is room.ann
    assert "away" not in described(room.table_message)


async def test_timeouts_count_only_in_a_row(room):
    await room.deal(2)
    await time_out(room, room.ann)
    await others_play_until(room, room.ann)
    await plain_turn(room, room.ann)
    await time_out(room, room.ann)
    assert "away" not in described(room.table_message)


async def test_whoever_leaves_ranks_last_even_with_the_best_score(room):
    await room.deal_these("3s", "Kd", "Qd", phase="play", scores=[10, 900, 5])
    await room.say(room.bob, "rummy leave")
    assert "aren't playing" in text(await room.say(room.bob, "hand"))
    await room.say(room.ann, "discard", card="3s")

    assert "Ann wins!" in text(room.public("Final standings")[0])
    places = room.rows("SELECT name, place FROM placings ORDER BY place")
    assert places == [("Ann", 1), ("Cy", 2), ("Bob", 3)]


async def test_a_seat_still_held_by_a_computer_at_the_end_ranks_last(room):
    stock = "2s 2h 5d 5s 8d 8c Jd Jh 6c 6h"
    await room.deal_these("Ks 4h", "9d 3c", stock=stock, scores=[2000, 0])
    await time_out(room, room.ann)
    await time_out(room, room.ann)
    await play_by_slash(room)
    assert room.rows("SELECT name FROM placings ORDER BY place") == [("Bob",), ("Ann",)]


async def test_a_game_that_everyone_leaves_is_a_loss_for_each(room):
    await room.deal(2)
    await room.say(room.ann, "rummy leave")
    assert room.table.host_id == room.bob.id
    await room.say(room.bob, "rummy leave")
    assert room.rows("SELECT place FROM placings") == [(2,), (2,)]


async def abandon(room, pace, turn):
    await room.deal(2, pace=pace)
    for _ in range(4):
        await room.env.advance_time(turn)
    assert "Paused" in text(room.table_message)


async def test_with_nobody_active_the_game_pauses_and_any_player_resumes_it(room):
    await abandon(room, "normal", 2 * MINUTE)
    step = room.table.step
    await room.env.advance_time(23 * HOUR)
    assert room.table.step == step

    assert "aren't playing" in text(await room.tap(room.cy, room.table_message, "Resume"))
    await room.tap(room.bob, room.table_message, "Resume")
    assert room.mover is room.bob
    assert "Draw" in buttons(room.table_message)


@pytest.mark.parametrize(("pace", "turn", "kept"), [("fast", 45, DAY), ("relaxed", DAY, 7 * DAY)])
async def test_a_paused_game_closes_with_no_result(room, pace, turn, kept):
    await abandon(room, pace, turn)
    await room.env.advance_time(kept - 1)
    assert room.table
    await room.env.advance_time(1)
    assert room.table is None
    assert room.public("Nobody came back")
    assert room.rows("SELECT * FROM results") == []


async def test_an_idle_lobby_closes_after_fifteen_minutes(room):
    await room.lobby(1)
    await room.env.advance_time(14 * MINUTE)
    await room.say(room.bob, "rummy join")
    await room.env.advance_time(14 * MINUTE)
    assert room.table
    await room.env.advance_time(MINUTE)
    assert room.table is None


async def test_downtime_costs_nobody_their_turn(room):
    await room.deal_these("5h Ks 9d", "2c 9s")
    await room.env.advance_time(100)
    await room.restart(downtime=3 * DAY)

    await room.env.advance_time(19)
    assert room.mover is room.ann
    assert f"<t:{int(room.env.now().timestamp()) + 1}:R>" in text(room.table_message)
    await room.env.advance_time(1)
    assert room.mover is room.bob


async def test_each_move_is_stored_with_who_chose_it(room):
    lobby = await room.lobby(3)
    await room.choose(room.ann, lobby, "Add an Easy")
    room.stack_the_deck("Ks 4h", "9d 3c", "Jh 6c", "Qs 8h", stock="2s 2h 5d 5s 8d 8c")
    await room.say(room.ann, "rummy deal")
    await room.say(room.cy, "rummy leave")
    await plain_turn(room, room.ann)
    await time_out(room, room.bob)
    await room.env.advance_time(1)

    stored = room.rows("SELECT DISTINCT seat, chosen_by FROM moves WHERE move != 'deal'")
    assert stored == [(0, "person"), (1, "clock"), (2, "stand_in"), (3, "computer")]


async def test_the_host_deals_the_first_hand_and_the_clock_the_next(room):
    await room.deal_these("3s 3d 3h Ks", "Kd", phase="play")
    for command in ("meld", "undo", "meld"):
        await room.say(room.ann, command, **({"cards": "333"} if command == "meld" else {}))
    await room.say(room.ann, "discard", card="Ks")
    assert room.rows("SELECT move, chosen_by FROM moves WHERE move IN ('deal', 'undo')") == [
        ("deal", "person"),
        ("undo", "person"),
        ("deal", "clock"),
    ]


async def test_the_table_tells_an_away_player_how_to_return_and_what_staying_away_costs(room):
    await room.deal(3)
    await go_away(room, room.ann)
    assert "Away: Ann. Tap **My hand** to return, or you'll come last." in text(room.table_message)
    assert "you come last" in text(room.dm(room.ann))
    await room.tap(room.ann, room.table_message, "My hand")
    assert "Away" not in text(room.table_message)


@pytest.mark.parametrize("place", ["channel", "dm"])
async def test_a_reminder_gives_the_new_deadline_after_a_restart(room, place):
    await room.deal_these("5h Ks 9d", "2c 9s")
    if place == "dm":
        await room.tap(room.ann, room.dm(room.ann), "Play here")
    await room.env.advance_time(100)
    await room.restart(downtime=HOUR)

    history = (room.channel if place == "channel" else room.ann.user.dm_channel).history()
    (reminder,) = [message for message in history if "your turn ends" in text(message)]
    assert f"<t:{int(room.env.now().timestamp()) + 20}:R>" in text(reminder)
    assert "Play" in buttons(reminder)
