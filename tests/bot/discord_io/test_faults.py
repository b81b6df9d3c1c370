"""Faults that SimCord can cause. Those that need real sockets are in tests/wire."""

import asyncio
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.discord_io.publishing import publisher
from bot.tables import limits, play
from game.moves import Draw
from storage import database
from tests.bot.messages import hand, pictures, showdowns, text

LAG = 21
"""Seconds after which a draw has reached the table and a spare DM."""


@pytest.fixture(autouse=True)
async def _dealt(room):
    await room.deal_these("5h Ks 9d", "2c 9s")


async def test_a_deleted_table_comes_back_without_a_ping(room):
    await room.add("Mod", manage_messages=True).delete(room.table_message)
    await room.say(room.ann, "draw")
    await room.env.advance_time(LAG)
    assert "Ann drew" in text(room.table_message)
    assert room.pings() == []


async def test_a_deleted_dm_comes_back(room):
    room.env.backend.delete_message(room.ann.user.dm_channel.id, room.dm(room.ann).id)
    await room.say(room.ann, "draw")
    await room.env.advance_time(LAG)
    assert "2♦" in hand(room.dm(room.ann))


async def test_a_dm_channel_that_discord_does_not_know_is_opened_again(room):
    """As when the database was written under another bot's token."""
    old = room.dm(room.ann)
    room.rows(f"UPDATE deliveries SET document = replace(document, '{old.channel.id}', '1')")
    room.rows(f"UPDATE people SET dm_channel_id = 1 WHERE user_id = {room.ann.id}")
    await room.restart()
    await room.say(room.ann, "draw")
    await room.env.advance_time(LAG)
    await room.env.advance_time(LAG)
    assert room.dm(room.ann).id != old.id
    assert "2♦" in hand(room.dm(room.ann))


async def test_dms_closed_in_mid_game_are_told_of_once(room):
    room.close_dms(room.ann)
    await room.say(room.ann, "draw")
    await room.say(room.ann, "discard", card="Ks")
    assert len(room.seen_by(room.ann, "I can't DM you")) == 1
    assert "Your turn" in text(room.dm(room.bob))


async def test_without_attach_files_everything_is_text_and_says_why(room):
    await room.deny(attach_files=True)
    panel = await room.say(room.ann, "draw")
    await room.env.advance_time(LAG)
    for message in (panel, room.table_message):
        assert not pictures(message)
        assert "**Stock**: 3 cards" in text(message)
        assert "**Attach Files**" in text(message)

    await room.deny()
    await room.say(room.ann, "discard", card="Ks")
    assert pictures(room.table_message)


async def test_a_withdrawn_permission_is_named_and_the_table_catches_up(room):
    await room.restart()
    await room.deny(send_messages=True)
    await room.say(room.ann, "draw")
    assert room.seen_by(room.ann, "**Send Messages**")

    await room.restart()
    await room.ann.user.slash("discard", card="Ks")
    await room.deny()
    assert "It's Bob's turn" in text(room.table_message)
    await room.env.advance_time(16)
    assert room.public(f"<@{room.bob.id}>, it's your turn")
    assert "Attach Files" not in text(room.table_message)
    assert pictures(room.table_message)


async def test_no_table_opens_where_the_bot_cannot_post(room):
    room.channel = room.guild.create_text_channel("quiet")
    await room.deny(send_messages=True)
    assert "**Send Messages**" in text(await room.say(room.ann, "rummy start"))
    assert room.table is None


@pytest.mark.parametrize("code", [50083, 30046], ids=["archived thread", "too old"])
async def test_a_table_that_cannot_be_edited_is_posted_again(room, code):
    await room.restart()
    path = f"/channels/{room.channel.id}/messages/*"
    room.env.inject_error("PATCH", path, status=400, code=code)
    old = room.table_message.id
    await room.ann.user.slash("draw")
    await room.env.advance_time(LAG)
    assert "Ann drew" in text(room.table_message)
    assert room.table_message.id != old


@pytest.mark.parametrize(("status", "code"), [(403, 160005), (503, 0)], ids=["locked", "outage"])
@pytest.mark.parametrize("method", ["PATCH", "POST"], ids=["the table", "the ping"])
async def test_a_request_that_fails_for_a_while_arrives_by_itself(room, method, status, code):
    await room.restart()
    path, before = f"/channels/{room.channel.id}/messages", len(room.env.http_requests)
    room.env.inject_error(method, f"{path}*", status=status, code=code, times=3)
    await room.ann.user.slash("draw")
    await room.ann.user.slash("discard", card="Ks")
    assert "Your turn" in text(room.dm(room.bob))

    await room.env.advance_time(60)
    tries = [r for r in room.env.http_requests[before:] if r.path.startswith(path)]
    assert [request.method for request in tries].count(method) > 3
    assert "It's Bob's turn" in text(room.table_message)
    assert len(room.public(f"<@{room.bob.id}>, it's your turn")) == 1


async def test_an_ending_that_could_not_be_posted_arrives_after_a_restart(room):
    room.channel = room.guild.create_text_channel("other")
    await room.deal_these("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=503, times=1)
    room.monkeypatch.setattr(publisher, "RETRY_SECONDS", (600,))
    await room.say(room.ann, "meld", cards="KKK")
    assert not showdowns(room.channel)

    await room.restart()
    showdown, ending = room.public()
    assert "Ann went out" in text(showdown)
    assert "Final standings" in text(ending)


async def test_an_ending_outlasts_an_outage_of_any_length(room):
    room.channel = room.guild.create_text_channel("other")
    await room.deal_these("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    tries = len(publisher.RETRY_SECONDS) + 5
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=503, times=tries)
    await room.say(room.ann, "meld", cards="KKK")
    await room.env.advance_time(tries * max(publisher.RETRY_SECONDS))
    assert len(room.public("Final standings")) == 1


async def test_an_ending_is_sent_as_soon_as_its_server_is_back(room):
    room.channel, backend = room.guild.create_text_channel("other"), room.env.backend
    await room.deal_these("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=503, times=1)
    room.monkeypatch.setattr(publisher, "RETRY_SECONDS", (600,))
    await room.say(room.ann, "meld", cards="KKK")
    backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    await room.env.advance_time(1)
    assert not room.public("Final standings")

    guild = guild_create_payload(backend, backend.guilds[room.guild.id])
    backend.emit("GUILD_CREATE", guild | {"unavailable": False})
    await room.env.advance_time(1)
    assert len(room.public("Final standings")) == 1


async def test_a_lobby_is_posted_once_though_its_hosts_other_request_ends_first(room):
    room.channel = room.guild.create_text_channel("other")
    services, before = room.env.bot.services, len(room.env.http_requests)
    # SimCord delivers one interaction at a time, so the other request is made one layer down.
    other = SimpleNamespace(user_id=room.ann.id, table=None)

    def overlap(change):
        with services.publisher.answering(other):
            pass

    services.registry.observers.append(overlap)
    await room.say(room.ann, "rummy start")
    assert [request.method for request in room.env.http_requests[before:]] == ["POST"]


async def test_a_locked_database_refuses_the_move_and_leaves_nothing_half_done(room, caplog):
    room.monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await room.restart()
    before = room.table
    with closing(sqlite3.connect(room.env.bot.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing changed" in text(await room.say(room.ann, "draw"))
    assert room.table is before
    assert "locked" in caplog.text
    caplog.clear()

    assert "You drew `2♦`" in text(await room.say(room.ann, "draw"))


async def test_a_deleted_channel_closes_its_table(room):
    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()
    assert room.rows("SELECT status FROM tables") == [("closed",)]
    assert "channel is gone" in text(room.dm(room.bob))


async def test_removal_from_the_server_closes_its_tables(room):
    room.env.backend.remove_guild(room.guild.id)
    await room.env.settle()
    assert room.rows("SELECT status FROM tables") == [("closed",)]


async def test_an_outage_closes_nothing_and_stops_the_clock(room):
    backend = room.env.backend
    backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    backend.emit("RESUMED", {"__shard_id__": 0})
    await room.env.advance_time(3600)
    guild = guild_create_payload(backend, backend.guilds[room.guild.id])
    backend.emit("GUILD_CREATE", guild | {"unavailable": False})
    await room.env.advance_time(0)

    await room.env.advance_time(119)
    assert room.mover is room.ann
    await room.env.advance_time(1)
    assert room.mover is room.bob


async def test_one_unreadable_game_does_not_stop_the_others(room, caplog):
    first, room.channel = room.channel, room.guild.create_text_channel("other")
    await room.deal_these("5h Ks", "2c")
    room.rows("UPDATE tables SET document = substr(document, 1, 900) WHERE id = 1")
    await room.restart()
    assert "table 1: unreadable" in caplog.text
    assert "Ks" not in caplog.text
    caplog.clear()

    assert "You drew" in text(await room.say(room.ann, "draw"))
    room.channel = first
    assert not (await room.say(room.cy, "rummy start")).ephemeral


async def test_a_flood_slows_only_its_sender_and_never_blocks_their_move(room):
    for _ in range(limits.FLOOD_LIMIT):
        reply = await room.say(room.ann, "rummy rules")
    assert "too fast" in text(reply)
    assert hand(await room.say(room.bob, "hand"))
    assert "You drew" in text(await room.say(room.ann, "draw"))


async def test_a_flood_of_moves_out_of_turn_is_slowed(room):
    for _ in range(limits.FLOOD_LIMIT):
        reply = await room.say(room.bob, "draw")
    assert "too fast" in text(reply)


async def test_a_move_that_races_a_reconnect_keeps_the_time_given_back(room):
    client, table = room.env.bot, room.table
    registry = client.services.registry
    client.dispatch("shard_disconnect", 0)
    await room.env.advance_time(300)
    # SimCord delivers one event at a time, so the race is run one layer down.
    with room.env.time_context():
        draw = registry.change(table.id, lambda t: play.apply(t, [Draw()]))
        await asyncio.gather(draw, client.on_shard_resumed(0))
    await room.env.advance_time(60)
    assert (room.mover, room.table.seats[0].timeouts) == (room.ann, 0)


async def test_unreadable_settings_stop_nobody_playing(room):
    room.rows("UPDATE people SET preferences = 'x'")
    await room.restart()
    assert "You drew" in text(await room.say(room.ann, "draw"))
    assert "Four-colour" in text(await room.say(room.ann, "rummy settings"))
