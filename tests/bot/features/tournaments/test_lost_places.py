"""Threads, channels and permissions that go, and messages that Discord refuses."""

import pytest

from bot.features.tournaments import director, herald
from tests.bot.features.tournaments.night import ending, last_table
from tests.bot.messages import text

MINUTE = 60


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_thread_is_replaced_once_and_then_done_without(room, night, while_down):
    table, first, _ = await last_table(night)
    if while_down:
        with room.env.time_context():
            await room.env.bot.close()
    room.env.backend.delete_channel(table.channel_id)
    await (room.restart() if while_down else room.env.settle())
    (moved,) = night.tables
    assert (moved.id, moved.game) == (table.id, table.game)
    assert f"<#{moved.channel_id}>" in text(night.board)
    assert "**Pile**" in ending(night, moved)
    assert "goes on here" in text(night.place_of(moved).history()[0])

    room.env.backend.delete_channel(moved.channel_id)
    await room.env.settle()
    (told,) = room.public("has no thread")
    assert "Your hand" in text(await room.tap(first, told, "My hand"))
    await night.win(night.tables[0])
    assert (night.round, room.public("**Pile**")) == (2, [])


async def test_a_locked_thread_does_not_stop_the_clock(room, night):
    table, *_ = await last_table(night)
    with room.env.time_context():
        await room.env.bot.get_channel(table.channel_id).edit(locked=True)
    await room.env.settle()
    (moved,) = night.tables
    assert (moved.locked, moved.is_private) == (False, False)
    assert moved.channel_id != table.channel_id


async def test_without_threads_a_round_is_played_in_private_and_both_see_it_end(room, night):
    table, *_ = await last_table(night)
    await room.deny(create_public_threads=True)
    await night.win(table)
    assert (night.round, len(night.threads)) == (2, 2)
    assert len(night.told("**Create Public Threads**")) == 2
    assert sum(each.path.endswith("/threads") for each in room.env.http_requests) == 2
    table = night.tables[0]
    await night.win(table, night.players_at(table)[1])
    for person in night.players_at(table):
        assert room.seen_by(person, "went out")
        assert room.seen_by(person, "Final standings after 1 hand")
    assert room.public("went out") == []
    await room.deny()
    await night.play_round()
    assert len(night.threads) == 4


async def test_rounds_go_on_while_the_channel_refuses_messages(room, night):
    await night.begin(7)
    await room.deny(send_messages=True)
    before = len(room.env.http_requests)
    await night.play_out()
    await room.env.advance_time(60 * MINUTE)
    asked = [(each.method, each.path) for each in room.env.http_requests[before:]]
    assert ("POST", f"/channels/{room.channel.id}/messages") not in asked
    assert "wins Friday Cup!" in text(night.board)
    assert room.rows("SELECT stage, settled FROM tournaments") == [("finished", 0)]
    await room.deny()
    assert "wins Friday Cup!" in text(room.public()[-1])
    assert room.rows("SELECT settled FROM tournaments") == [(1,)]


async def test_a_server_with_no_room_for_a_thread_plays_that_table_in_private(room, night):
    room.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=1)
    await night.begin(4)
    assert [thread.name for thread in night.threads] == ["Round 1, table 2"]
    assert "Table 1" in text(night.board)
    assert night.told("**Round 1, table 1** has no thread")


async def test_an_outage_only_delays_a_thread(room, night):
    room.env.inject_error("POST", "/channels/*/threads", status=503, code=0, times=2)
    await night.begin(3)
    await room.env.advance_time(10)
    assert [table.is_private for table in night.tables] == [False]


@pytest.mark.parametrize("lost", ["channel", "server"])
async def test_losing_the_channel_ends_it_and_tells_the_players(room, night, lost):
    await night.begin(weekly=True, start="in 2h")
    if lost == "channel":
        room.env.backend.delete_channel(room.channel.id)
    else:
        room.env.backend.remove_guild(room.guild.id)
    await room.env.advance_time(1)
    assert room.rows("SELECT stage, settled FROM tournaments") == [("cancelled", 1)]
    assert night.tables == []
    assert "channel is gone" in text(room.dm(room.ann))


async def test_a_deleted_live_message_comes_back(room, night):
    await night.begin()
    room.env.backend.delete_message(room.channel.id, night.board.id)
    await night.win(night.tables[0])
    assert "Round 1 of 3" in text(night.board)


async def test_at_a_private_table_someone_with_closed_dms_is_pinged_in_the_channel(room, night):
    await night.create(4, format="round_robin")
    await room.deny(create_public_threads=True)
    for person in night.people[:4]:
        room.close_dms(person)
    await night.say(night.org, "start")
    assert sorted(night.told("it's your turn")) == sorted(
        f"<@{table.mover.user_id}>, it's your turn." for table in night.tables
    )
    for _ in range(3):
        assert "Your hand" in text(await room.say(room.ann, "rummy start", private=True))


async def test_a_bulletin_that_the_servers_filter_blocks_holds_nothing_up(room, night):
    await night.begin()
    path = f"/channels/{room.channel.id}/messages"
    room.env.inject_error("POST", path, status=400, code=200000, times=None)
    await night.say(night.org, "settle", table=1)
    await night.say(night.org, "cancel")
    assert "Cancelled" in text(night.board)


async def test_a_table_whose_thread_refuses_the_bot_goes_on_in_private(room, night):
    await night.begin(3, hands=2)
    await room.deny(send_messages_in_threads=True)
    (table,) = night.tables
    for who, command, options in (
        (0, "draw", {}),
        (0, "meld", {"cards": "KKK"}),
        (0, "discard", {"card": "2c"}),
    ):
        await night.players_at(table)[who].user.slash(command, **options)
    assert night.tables[0].is_private
    assert night.told("**Send Messages in Threads**")


async def test_a_private_table_does_not_ping_where_the_bot_may_not_post(room, night):
    await night.create(4, format="round_robin")
    await room.deny(create_public_threads=True, send_messages=True)
    for person in night.people[:4]:
        room.close_dms(person)
    before = len(room.env.http_requests)
    await night.say(night.org, "start")
    asked = [(each.method, each.path) for each in room.env.http_requests[before:]]
    assert len(night.tables) == 2
    assert ("POST", f"/channels/{room.channel.id}/messages") not in asked


async def test_after_a_muted_spell_the_podium_still_comes_before_next_weeks_sign_up(room, night):
    await night.begin(3, rounds=1, weekly=True, start="in 2h")
    await room.deny(send_messages=True)
    await night.play_out()
    await room.deny()
    podium, sign_up = room.public()[-2:]
    assert "🏆" in text(podium)
    assert "Nobody yet" in text(sign_up)


async def test_a_podium_that_can_never_be_posted_is_given_up_after_a_week(room, night):
    room.monkeypatch.setattr(herald, "MUTED_SECONDS", 2 * 86400)
    await night.begin(3, rounds=1)
    await room.deny(send_messages=True)
    await night.play_out()
    await room.env.advance_time(6 * 86400)
    assert room.rows("SELECT settled FROM tournaments") == [(0,)]
    await room.env.advance_time(2 * 86400)
    assert room.rows("SELECT settled FROM tournaments") == [(1,)]


async def test_a_podium_that_discord_rejects_does_not_hold_up_next_weeks_sign_up(room, night):
    await night.begin(3, rounds=1, weekly=True, start="in 2h")
    path = f"/channels/{room.channel.id}/messages"
    room.env.inject_error("POST", path, status=400, code=200000, times=1)
    room.monkeypatch.setattr(director, "RETRY_SECONDS", (600,))
    await night.play_out()
    assert night.told("Nobody yet")
