"""Games over days: being called by DM, pausing by agreement, and playing with no clock."""

import pytest

from tests.bot.messages import buttons, hand, text
from tests.bot.players import go_away, plain_turn, tap_move

MINUTE, HOUR, DAY = 60, 3600, 86_400
HANDS, STOCK = ("5c Ks As Qs", "2c 9s 7s 6d"), "2s 3d 4d 2d 8c 8d 9h Jc"


async def deal(room, pace="relaxed"):
    await room.deal_these(*HANDS, stock=STOCK, options={"pace": pace})


def panels(who):
    return [message for message in who.user.dm_channel.history() if "Your hand" in text(message)]


def moment(room, seconds):
    return f"<t:{int(room.env.now().timestamp()) + seconds}:R>"


@pytest.mark.parametrize(
    ("pace", "turn", "warning"),
    [
        ("unhurried", 10 * MINUTE, 2 * MINUTE),
        ("relaxed", DAY, 4 * HOUR),
        ("postal", 3 * DAY, 12 * HOUR),
    ],
)
async def test_the_turn_and_the_reminder_each_ring_with_a_new_panel(room, pace, turn, warning):
    await deal(room, pace)
    await room.say(room.bob, "hand")
    before, first = len(room.rings(room.bob)), room.dm(room.bob).id
    await room.turn(room.ann, "Ks")
    (called,) = panels(room.bob)
    assert called.id != first
    assert "Draw from the stock" in buttons(called)
    assert f"Your turn ends {moment(room, turn)}" in text(called)

    await room.restart()
    await room.env.advance_time(turn - warning - 1)
    assert len(room.rings(room.bob)) == before + 1
    await room.env.advance_time(2)
    (reminder,) = panels(room.bob)
    assert "⏰" in text(reminder)
    assert "Draw from the stock" in buttons(reminder)
    await room.env.advance_time(warning)
    assert room.mover is room.ann
    assert len(room.rings(room.bob)) == before + 2
    assert room.pings() == []


async def test_the_first_turn_rings_once(room):
    await deal(room)
    assert len(room.rings(room.ann)) == len(panels(room.ann)) == 1


@pytest.mark.parametrize(("choice", "pings"), [("Never", 0), ("No DMs: off", 1)])
async def test_settings_keep_the_phone_quiet(room, choice, pings):
    settings = await room.say(room.bob, "rummy settings")
    await (room.tap if pings else room.choose)(room.bob, settings, choice)
    await deal(room)
    before = room.rings(room.bob)
    await room.turn(room.ann, "Ks")
    assert room.rings(room.bob) == before
    assert room.pings() == [room.bob.id] * pings


async def test_three_people_play_by_dm_for_two_weeks_across_restarts(room):
    await room.deal(3, pace="relaxed", target=5000)
    began, turns = room.env.now(), 0
    while (room.env.now() - began).days < 14:
        who, turns = room.mover, turns + 1
        await room.env.advance_time((21 if turns % 5 == 0 else 9) * HOUR)  # every token expires
        if turns % 4 == 0:
            await room.restart(downtime=2 * HOUR)
        if turns == 7:
            await room.say(who, "hand")  # in the channel, and never touched again
            await room.env.advance_time(HOUR)
        assert room.mover is who
        (panel,) = panels(who)
        assert "Your turn." in text(panel)
        rung = {person: len(room.rings(person)) for person in room.people[:3]}
        number = room.table.hand_number
        while room.mover is who and room.table.hand_number == number:
            await tap_move(room, who, room.dm(who))
        assert len(room.rings(room.mover)) > rung[room.mover]

    assert turns > 25
    assert room.rows("SELECT * FROM moves WHERE chosen_by != 'person' AND move != 'deal'") == []
    assert f"It's {room.mover.name}'s turn" in text(room.table_message)
    assert room.pings() == []


async def pause(room, days=14):
    await room.say(room.ann, "rummy pause", days=days)
    return await room.tap(room.bob, room.public("asks to pause")[-1], "Agree")


async def test_a_pause_takes_everyone_and_then_nothing_runs_out(room):
    await room.deal(3, pace="relaxed")
    assert "Bob and Cy" in text(await room.say(room.ann, "rummy pause", days=14))
    assert "already voted" in text(await room.say(room.ann, "rummy pause"))
    assert "aren't playing" in text(await room.tap(room.dee, room.public("asks to")[0], "Agree"))
    await room.tap(room.bob, room.dm(room.bob), "Agree")
    assert "A pause of 14 days waits for Cy" in text(room.table_message)
    await room.say(room.cy, "rummy pause")
    assert f"goes on {moment(room, 14 * DAY)}" in text(room.table_message)
    assert "paused, goes on" in text(await room.say(room.cy, "rummy games"))

    mover, step = room.mover, room.table.step
    assert "is paused" in text(await room.say(mover, "draw"))
    await room.restart()
    rung = len(room.rings(mover))
    await room.env.advance_time(14 * DAY - 1)
    assert (room.table.step, len(room.rings(mover))) == (step, rung)
    await room.env.advance_time(1)
    assert room.public("The pause is over")
    assert f"It ends {moment(room, DAY)}" in text(room.table_message)
    assert "Draw from the stock" in buttons(room.dm(mover))


async def test_going_on_early_takes_everyone_too(room):
    await deal(room)
    await room.say(room.ann, "draw")
    await pause(room)
    await room.tap(room.ann, room.table_message, "Resume")
    assert "is paused" in text(await room.say(room.ann, "discard", card="Ks"))
    await room.tap(room.bob, panels(room.bob)[0], "Resume")
    assert "Waiting" in text(await room.say(room.ann, "discard", card="Ks"))
    assert "isn't paused" in text(await room.tap(room.bob, room.public("to resume")[0], "Resume"))


async def test_a_button_agrees_only_to_the_length_that_it_showed(room):
    await room.deal(3, pace="relaxed")
    await room.say(room.ann, "rummy pause", days=2)
    await room.say(room.bob, "rummy pause", days=9)
    short, long = room.public("asks to pause")
    assert "lapsed" in text(await room.tap(room.cy, short, "Agree"))
    await room.tap(room.cy, long, "Agree")
    assert "9 days waits for Ann" in text(room.table_message)


async def test_neither_a_leaver_nor_someone_away_holds_up_a_pause(room):
    await room.deal(4)
    await go_away(room, room.dee)
    await pause(room, days=1)
    assert not room.table.in_recess
    await room.say(room.cy, "rummy leave")
    assert room.table.in_recess


async def test_nobody_can_pause_alone_because_their_opponent_is_away(room):
    await room.deal(2)
    await go_away(room, room.bob)
    assert "Waiting for Bob" in text(await room.say(room.ann, "rummy pause", days=14))
    assert not room.table.in_recess


async def test_a_proposal_can_be_corrected_once_and_lapses_at_the_next_deal(room):
    await room.deal_these("Ks Kc Kd", "2c", phase="play")
    for days in (7, 3):
        await room.say(room.ann, "rummy pause", days=days)
    assert "enough pauses" in text(await room.say(room.ann, "rummy pause", days=2))
    assert "a pause waits for your" in text(await room.say(room.bob, "rummy games"))
    await room.say(room.ann, "meld", cards="KKK")
    assert "lapsed" in text(await room.tap(room.bob, room.public("for 3 days")[0], "Agree"))
    assert "Waiting for Bob" in text(await room.say(room.ann, "rummy pause", days=2))


async def test_no_computer_calls_rummy_during_a_pause(room):
    lobby = await room.lobby(1, pace="relaxed")
    await room.set_rule(room.ann, await room.tap(room.ann, lobby, "Rules…"), "Calling", "Calling")
    await room.choose(room.ann, lobby, "Add a Normal")
    run = {"cards": "4h 5h 6h", "owners": [1, 1, 1]}
    room.stack_the_deck("7h Ks 2d", "2c 9s", phase="play", melds=[run])
    await room.say(room.ann, "rummy deal")
    await room.say(room.ann, "discard", card="7h")
    await room.say(room.ann, "rummy pause")
    step = room.table.step
    await room.env.advance_time(HOUR)
    assert room.table.step == step


async def test_a_solo_game_has_no_clock_and_is_put_away_after_an_idle_week(room):
    await room.say(room.ann, "rummy start", computers=1)
    assert "no clock to pause" in text(await room.say(room.ann, "rummy pause"))
    await room.env.advance_time(6 * DAY)
    await room.say(room.ann, "draw")
    held = hand(await room.say(room.ann, "hand"))
    await room.restart()
    await room.env.advance_time(7 * DAY - 1)
    assert hand(await room.say(room.ann, "hand")) == held
    assert "It ends" not in text(room.table_message)
    assert room.pings() == []
    await room.env.advance_time(2)
    assert room.public("this game is put away")
    assert room.rows("SELECT * FROM results") == []


@pytest.mark.parametrize(("options", "words"), [({}, "No clock"), ({"pace": "fast"}, "Fast pace")])
async def test_a_lobby_with_only_computers_says_which_clock_it_will_have(room, options, words):
    lobby = await room.lobby(1, **options)
    await room.choose(room.ann, lobby, "Add an Easy")
    assert words in text(lobby)
    await room.say(room.ann, "rummy deal")
    assert words in text(await room.say(room.ann, "rummy rules"))


async def test_an_idle_solo_game_gives_up_the_channel_and_goes_on_in_private(room):
    await room.say(room.ann, "rummy start", computers=1)
    await plain_turn(room, room.ann)
    held = hand(await room.say(room.ann, "hand"))
    await room.env.advance_time(14 * MINUTE)
    assert "already has a table" in text(await room.say(room.bob, "rummy start"))
    await room.env.advance_time(MINUTE)
    assert "already has a table" in text(await room.say(room.ann, "rummy start"))
    await room.say(room.bob, "rummy start")
    assert any("goes on in private" in text(dm) for dm in room.ann.user.dm_channel.history())
    await room.restart()
    assert "1. Bob" in text(room.table_message)
    assert hand(await room.say(room.ann, "hand")) == held


async def test_pause_alone_agrees_at_the_table_that_has_a_clock_or_is_chosen(room):
    await deal(room)
    await room.say(room.ann, "rummy pause", days=7)
    await room.say(room.bob, "rummy daily")
    assert "Paused" in text(await room.say(room.bob, "rummy pause"))

    room.channel = room.guild.create_text_channel("other")
    await deal(room)
    await room.say(room.ann, "rummy pause", days=7)
    await room.tap(room.bob, await room.bob.user.slash("rummy pause"), "Card Club › #other")
    assert f"goes on {moment(room, 7 * DAY)}" in text(room.table_message)
