"""How little a game disturbs its channel and its players."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

import discord
import pytest

from bot.discord_io.publishing.alarms import Alarms
from tests.bot.messages import buttons, hand, text

HANDS = "5c Ks As Qs", "2c 9s 7s 6d"
STOCK = "2s 3d 4d 2d 8c 8d 9h Jc"


async def deal(room, **options):
    return await room.deal_these(*HANDS, stock=STOCK, options=options)


def counted(room, since):
    """Each counted request's method, and whether it is to the channel."""
    requests = [r for r in room.env.http_requests[since:] if r.path.startswith("/channels/")]
    return sorted((r.method, str(room.channel.id) in r.path) for r in requests)


def ping_in(channel):
    return next((message for message in channel.history() if message.content), None)


async def choose_pings(room, who, label):
    await room.choose(who, await room.say(who, "rummy settings"), label)


@pytest.mark.parametrize("pause", [0, 1.5])
async def test_a_quick_turn_costs_one_table_edit_and_one_dm_edit(room, pause):
    await room.restart(pause_seconds=pause)
    await room.deal_these("5c 5d 5h Ks As", HANDS[1], stock=STOCK)
    await room.say(room.bob, "hand")
    table, since = room.table_message.id, len(room.env.http_requests)

    await room.say(room.ann, "draw")
    await room.env.advance_time(3)
    await room.say(room.ann, "meld", cards="555")
    await room.env.advance_time(3)
    await room.say(room.ann, "discard", card="Ks")

    assert counted(room, since) == [("PATCH", False), ("PATCH", True)]
    assert room.table_message.id == table
    assert "It's Bob's turn" in text(room.table_message)
    assert hand(room.dm(room.ann)) == ["J♣", "A♠"]


async def test_a_slow_turn_is_shown_while_it_lasts(room):
    await room.deal_these("5c 5d 5h Ks As", HANDS[1], stock=STOCK)
    await room.say(room.ann, "draw")
    await room.env.advance_time(21)
    assert "Ann drew." in text(room.table_message)
    assert "J♣" in hand(room.dm(room.ann))
    await room.say(room.ann, "meld", cards="555")
    await room.env.advance_time(11)
    assert "melded `5♣ 5♦ 5♥`" in text(room.table_message)


@pytest.mark.parametrize(("messages", "moves"), [(4, False), (5, True)])
async def test_the_table_moves_down_only_when_chat_has_buried_it(room, messages, moves):
    await deal(room)
    table = room.table_message.id
    for _ in range(messages):
        await room.cy.send(room.channel, "nice")
    assert room.table_message.id == table
    await room.turn(room.ann, "Ks")
    assert (room.table_message.id != table) is moves
    assert (room.public()[-1].id == room.table_message.id) is moves

    table = room.table_message.id
    await room.turn(room.bob, "9s")
    assert room.table_message.id == table


async def test_people_who_play_along_are_never_pinged(room):
    await deal(room)
    for who, card in ((room.ann, "Ks"), (room.bob, "9s"), (room.ann, "As")):
        await room.env.advance_time(14)
        await room.say(who, "draw")
        await room.env.advance_time(30)
        await room.say(who, "discard", card=card)
    assert room.pings() == []


async def test_an_idle_player_gets_one_plain_ping_which_goes_when_they_come(room):
    await deal(room)
    await room.turn(room.ann, "Ks")
    await room.env.advance_time(14)
    assert room.pings() == []
    await room.env.advance_time(2)
    ping = ping_in(room.channel)
    assert ping.content == f"<@{room.bob.id}>, it's your turn."
    assert not ping.flags.components_v2

    await room.restart()
    assert "Draw from the stock" in buttons(await room.tap(room.bob, ping, "Play"))
    assert ping_in(room.channel) is None
    await room.env.advance_time(30)
    assert room.pings() == [room.bob.id]


async def test_looking_at_ones_hand_puts_the_ping_off(room):
    await deal(room)
    await room.env.advance_time(9)
    await room.say(room.ann, "hand")
    await room.env.advance_time(9)
    assert room.pings() == []
    await room.env.advance_time(7)
    assert room.pings() == [room.ann.id]


async def test_the_reminder_takes_the_pings_place_and_goes_with_the_turn(room):
    await deal(room)
    await room.env.advance_time(95)
    (reminder,) = [message for message in room.public() if message.content]
    assert "your turn ends" in reminder.content
    await room.env.advance_time(26)
    assert ping_in(room.channel) is None


async def test_at_a_slow_pace_someone_with_no_dms_is_pinged_at_once(room):
    room.close_dms(room.bob)
    await deal(room, pace="relaxed")
    await room.turn(room.ann, "Ks")
    assert ping_in(room.channel).content.startswith(f"<@{room.bob.id}>")


async def test_someone_who_plays_by_dm_is_pinged_there(room):
    await deal(room)
    await room.tap(room.bob, room.dm(room.bob), "Sort")
    await room.turn(room.ann, "Ks")
    await room.env.advance_time(16)
    assert ping_in(room.channel) is None
    ping = ping_in(room.bob.user.dm_channel)
    assert "#cards" in ping.content

    assert "Draw from the stock" in buttons(await room.tap(room.bob, ping, "Play"))
    (panel,) = room.bob.user.dm_channel.history(viewer=room.bob.user)
    assert not panel.flags.ephemeral
    await room.tap(room.bob, panel, "Draw from the stock")
    assert len(hand(room.dm(room.bob))) == 5


async def test_a_ping_that_cannot_go_by_dm_goes_to_the_channel(room):
    await deal(room)
    await room.tap(room.bob, room.dm(room.bob), "Sort")
    await room.turn(room.ann, "Ks")
    room.close_dms(room.bob)
    await room.env.advance_time(16)
    assert ping_in(room.channel).content.startswith(f"<@{room.bob.id}>")


async def test_always_and_never(room):
    await choose_pings(room, room.ann, "Never")
    await choose_pings(room, room.bob, "Ping me always")
    await deal(room)
    await room.env.advance_time(100)
    assert room.pings() == []
    await room.turn(room.ann, "Ks")
    assert room.pings() == [room.bob.id]


@pytest.mark.parametrize("pace", ["normal", "relaxed"])
async def test_the_last_person_at_a_table_is_still_pinged_but_only_when_idle(room, pace):
    await deal(room, pace=pace)
    await room.say(room.bob, "rummy leave")
    await room.turn(room.ann, "Ks")
    before = len(room.pings() + room.rings(room.ann))
    await room.env.advance_time(14)
    assert len(room.pings() + room.rings(room.ann)) == before
    await room.env.advance_time(2)
    assert len(room.pings() + room.rings(room.ann)) == before + 1


async def test_dms_do_not_ring_for_someone_who_plays_in_the_channel(room):
    await room.deal_these("Ks Kc Kd", "2c 9s", phase="play")
    await room.say(room.ann, "meld", cards="KKK")
    posts = [r for r in room.env.http_requests if r.method == "POST" and r.json]
    for who, silent in ((room.ann, True), (room.bob, False)):
        flags = [r.json["flags"] for r in posts if str(who.user.dm_channel.id) in r.path]
        assert [bool(each & 1 << 12) for each in flags] == [silent, silent]


async def test_a_timer_that_is_ahead_of_the_clock_still_ends_the_wait():
    rung = asyncio.Event()
    alarms, moment = Alarms(rung.set), discord.utils.utcnow() + timedelta(seconds=0.01)
    with patch("discord.utils.utcnow", return_value=moment - timedelta(seconds=0.01)):
        assert not alarms.has_come("ping", moment)
        await rung.wait()
        assert alarms.has_come("ping", moment)


async def test_a_pause_is_a_new_message(room):
    await deal(room, pace="fast")
    table = room.table_message.id
    await room.env.advance_time(4 * 45 + 1)
    assert "Paused" in text(room.table_message)
    assert room.table_message.id != table
