"""Uploads and DMs that Discord turns down, and threads that it has locked."""

import discord

from bot.discord_io import drawing
from bot.discord_io.components import MOST_TEXT, compose
from bot.discord_io.screen import Screen
from tests.bot.messages import hand, pictures, text

DAY = 24 * 3600


async def test_an_answer_whose_picture_is_refused_comes_in_words(room):
    await room.deal_these("5h Ks", "2c")
    room.env.inject_error("POST", "/interactions/*", status=400, code=400001)
    panel = await room.say(room.ann, "draw")
    assert not pictures(panel)
    assert "**Stock**: 3 cards" in text(panel)
    assert "Discord refused the picture" in text(panel)


async def test_a_download_that_is_refused_says_so(room):
    page = await room.say(room.ann, "rummy privacy")
    room.env.inject_error("POST", "/webhooks/*", status=400, code=400001)
    await room.tap(room.ann, page, "Download my data")
    assert room.seen_by(room.ann, "Discord refused the file")


async def test_dms_opened_too_fast_are_tried_ever_later_and_then_arrive(room):
    path = f"/channels/{room.bob.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=400, code=40003, times=2)
    await room.deal_these("5h Ks", "2c 9s", options={"pace": "relaxed"})
    await room.turn(room.ann, "Ks")

    def tries():
        return sum(request.path == path for request in room.env.http_requests)

    for seconds, expected in ((50, 1), (20, 2), (100, 2), (20, 3)):
        await room.env.advance_time(seconds)
        assert tries() == expected
    assert hand(room.dm(room.bob)) == ["2♣", "9♠"]
    assert len(room.seen_by(room.bob, "can't DM you yet")) == 1


async def test_a_game_in_a_locked_thread_times_nobody_out_and_closes_after_a_week(room):
    parent = room.env.bot.get_channel(room.channel.id)
    thread = await parent.create_thread(name="game", type=discord.ChannelType.public_thread)
    (room.channel,) = room.channel.threads
    await room.deal_these("5h Ks", "2c 9s")
    await room.tap(room.ann, room.dm(room.ann), "Play here")
    await thread.edit(locked=True)
    await room.env.settle()

    await room.env.advance_time(6 * DAY)
    assert not room.table.game.log
    assert "no clock while the thread is locked" in text(room.dm(room.ann))
    await room.env.advance_time(DAY + 60)
    assert "gone or locked" in text(room.dm(room.bob))


async def test_too_much_text_loses_whole_lines_of_its_longest_block():
    long = "\n".join(f"line {number}" for number in range(1000))
    view = (await compose(Screen(["first", long, "last"]))).view
    first, shortened, last = (item["content"] for item in view.to_components()[0]["components"])
    assert (first, last) == ("first", "last")
    assert MOST_TEXT - 20 < len(first + shortened + last) <= MOST_TEXT
    assert shortened.endswith("\n…")
    assert long.startswith(shortened.removesuffix("…"))


async def test_a_servers_limited_uploads_are_not_tried_at_every_update(room):
    await room.deal_these("5h Ks", "2c 9s")
    path = f"/channels/{room.channel.id}/messages/{room.table_message.id}"
    room.env.inject_error("PATCH", path, status=403, code=400001)
    await room.turn(room.ann, "Ks")
    await room.turn(room.bob, "9s")
    assert not pictures(room.table_message)
    assert "**Stock**: 2 cards" in text(room.table_message)


async def test_a_dm_that_keeps_failing_sends_the_ping_to_the_channel(room):
    await room.deal_these("5h Ks", "2c 9s")
    await room.tap(room.bob, room.dm(room.bob), "Sort")
    await room.turn(room.ann, "Ks")
    room.close_dms(room.bob, status=503, code=0)
    await room.env.advance_time(16)
    assert room.public(f"<@{room.bob.id}>, it's your turn")


async def test_a_dm_that_is_too_old_to_edit_still_gives_way_to_its_showdown(room):
    await room.deal_these("Ks Kc Kd", "2c 9s", phase="play")
    path = f"/channels/{room.bob.user.dm_channel.id}/messages/{room.dm(room.bob).id}"
    room.env.inject_error("PATCH", path, status=400, code=30046, times=None)
    await room.say(room.ann, "meld", cards="KKK")
    showdown, next_hand = room.bob.user.dm_channel.history()
    assert "Ann went out" in text(showdown)
    assert len(hand(next_hand)) > 2


async def test_an_answer_goes_in_words_when_too_many_are_waiting_to_be_drawn(room, monkeypatch):
    await room.deal_these("5h Ks", "2c")
    monkeypatch.setattr(drawing, "MOST_ANSWERS_TO_DRAW", 0)
    panel = await room.say(room.ann, "draw")
    assert not pictures(panel)
    assert "**Stock**: 3 cards" in text(panel)
