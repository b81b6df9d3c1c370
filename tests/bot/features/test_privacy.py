import json
from datetime import UTC, datetime

from simcord.backend.serializers import guild_create_payload

from tests.bot.features.traces import delete
from tests.bot.messages import downloaded, text

DAY = 24 * 3600


async def test_a_person_gets_their_own_data_and_nobody_elses(room):
    await room.quick_game(room.ann, room.bob)
    await room.deal(2)
    page = await room.bob.user.slash("rummy privacy")
    content = await downloaded(await room.tap(room.bob, page, "Download my data"))

    data = json.loads(content)
    assert [(game["name"], game["place"], game["score"]) for game in data["games"]] == [
        ("Bob", 2, 98)
    ]
    assert {standing["rating"] for standing in data["standings"]} == {958}
    assert data["settings"][0]["dm_channel_id"] == str(room.bob.user.dm_channel.id)
    assert len(data["open_tables"]) == 1
    assert str(room.ann.id).encode() not in content


async def test_the_download_has_dates_exact_ids_and_each_change_of_rating(room):
    await room.quick_game(room.ann, room.bob)
    await room.quick_game(room.bob, room.ann)
    page = await room.bob.user.slash("rummy privacy")
    data = json.loads(await downloaded(await room.tap(room.bob, page, "Download my data")))

    game = data["games"][0]
    ((stored,),) = room.rows("SELECT finished_at FROM results WHERE number = 1")
    assert datetime.fromisoformat(game["finished_at"]) == datetime.fromtimestamp(int(stored), UTC)
    assert (data["user_id"], game["guild_id"]) == (str(room.bob.id), str(room.guild.id))
    assert game["voided"] is False
    assert data["settings"][0]["preferences"]["four_colour"] is False
    first, second = [each for each in data["rating_history"] if each["period"] == "all"]
    assert (first["number"], first["rating"], first["change"]) == (1, 958, -42)
    assert first["finished_at"] == game["finished_at"]
    assert second["rating"] == 958 + second["change"] > 958


async def test_deletion_leaves_no_trace_of_a_person_and_the_others_results_whole(room):
    zelda = room.add("Zelda")
    await room.env.settle()
    await room.quick_game(room.ann, zelda)
    await room.say(zelda, "rummy start")
    await room.say(zelda, "rummy leave")
    before = text(await room.say(room.ann, "stats"))
    assert b"Zelda" in room.stored_bytes()

    assert "is deleted" in text(await delete(room, zelda))
    for trace in (b"Zelda", str(zelda.id).encode(), zelda.id.to_bytes(8, "big")):
        assert trace not in room.stored_bytes()
    assert text(await room.say(room.ann, "stats")) == before
    assert "Deleted" not in text(await room.say(room.ann, "leaderboard"))
    assert "Deleted player 98" in text(await room.say(room.ann, "rummy history"))


async def test_deletion_waits_for_a_seated_player_and_reaches_a_game_that_they_left(room):
    await room.deal_these("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    page = await room.say(room.bob, "rummy privacy")
    assert "still at a table" in text(await room.tap(room.bob, page, "Delete my data…"))

    await room.say(room.bob, "rummy leave")
    await delete(room, room.bob)
    assert "Bob" not in text(room.table_message)
    await room.say(room.ann, "meld", cards="KKK")
    assert "Ann wins!" in text(room.public("Final standings")[0])
    assert room.rows("SELECT name FROM placings") == [("Ann",), ("",)]
    assert "Deleted player" in text(room.public("Final standings")[0])
    assert not room.rows(f"SELECT * FROM people WHERE user_id = {room.bob.id}")


def stored_of_servers(room):
    names = ("tables", "moves", "hands", "results", "placings", "boards", "standings", "ratings")
    return [row for name in (*names, "servers") for row in room.rows(f"SELECT * FROM {name}")]


async def test_a_servers_data_is_deleted_thirty_days_after_the_bot_is_removed(room):
    await room.quick_game(room.ann, room.bob)
    room.env.backend.remove_guild(room.guild.id)
    await room.env.advance_time(10 * DAY)
    await room.restart()
    await room.env.advance_time(19 * DAY)
    assert room.rows("SELECT * FROM results")
    await room.env.advance_time(DAY + 1)
    assert stored_of_servers(room) == []


async def test_a_removal_while_the_bot_was_stopped_is_noticed(room):
    await room.quick_game(room.ann, room.bob)
    del room.env.backend.guilds[room.guild.id]
    await room.restart()
    await room.env.advance_time(30 * DAY + 1)
    assert stored_of_servers(room) == []


async def test_a_server_that_takes_the_bot_back_keeps_its_data(room):
    await room.quick_game(room.ann, room.bob)
    backend = room.env.backend
    backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    await room.env.advance_time(DAY)
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.guilds[room.guild.id]))
    await room.env.advance_time(40 * DAY)
    assert "Ann" in text(await room.say(room.bob, "leaderboard"))


async def test_no_dm_is_tried_for_the_alias_of_a_removed_player(room):
    await room.deal(3)
    await room.say(room.add("Mod", manage_messages=True), "rummy kick", player=room.bob)
    before = len(room.env.http_requests)
    await delete(room, room.bob)
    assert not [r for r in room.env.http_requests[before:] if "@me/channels" in r.path]


async def test_an_ending_that_is_posted_late_does_not_name_someone_deleted_meanwhile(room):
    await room.deal(2)
    await room.deny(send_messages=True)
    for person in (room.bob, room.ann):
        await room.say(person, "rummy leave")
    await delete(room, room.bob)
    await room.deny()
    await room.env.advance_time(60)
    (ending,) = room.public("No players are left")
    assert "Deleted player" in text(ending)
    assert "Bob" not in text(ending)
