import asyncio

import pytest
from simcord.backend.serializers import guild_create_payload

from tests.bot.messages import buttons, text

MINUTE, HOUR, DAY = 60, 3600, 86400
NEW_YEAR = 1767225600


async def test_the_announcement_follows_who_is_in(room, night):
    await night.create(limit=3, rounds=4, target=200, pace="fast")
    board = night.board
    for fact in (
        "**Swiss** · 4 rounds",
        "about 40 minutes",
        "First to **200**",
        "Fast pace",
        "Olga",
    ):
        assert fact in text(board)
    for person in (room.ann, room.bob, room.cy):
        await room.tap(person, board, "Join")
    assert "already in" in text(await room.tap(room.ann, board, "Join"))
    assert "All 3 places are taken" in await night.say(room.dee, "join")
    await room.tap(room.bob, board, "Leave")
    assert "aren't in" in text(await room.tap(room.bob, board, "Leave"))
    assert "(2 of 3)\nAnn · Cy\n" in text(night.board)
    assert [message.id for message in room.public()] == [board.id]
    assert "at least 3 players" in await night.say(night.org, "start")


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ({"name": "\u200b \u2800"}, "people can read"),
        ({"format": "round_robin", "seats": 3}, "Leave `seats` out"),
        ({"format": "round_robin", "rounds": 3}, "Leave `rounds` out"),
        ({"format": "round_robin", "limit": 33}, "at most 32"),
        ({"hands": 2, "target": 300}, "Give only one"),
        ({"target": 0}, "100 to 5000"),
        ({"preset": "partners"}, "no partners"),
        ({"weekly": True}, "needs a `start`"),
        ({"start": "soon"}, "Try `in 2h`"),
        ({"start": "friday"}, "time of day"),
        ({"start": "2025-12-31 20:00 UTC"}, "has passed"),
        ({"start": "in 200 days"}, "90 days"),
    ],
)
async def test_bad_options_are_refused_with_the_cure(room, night, options, cure):
    assert cure in await night.create(**options)
    assert room.public() == room.rows("SELECT * FROM tournaments") == []


async def test_it_needs_an_organiser_a_free_text_channel_and_threads(room, night):
    assert "**Manage Events**" in await night.say(room.ann, "create", name="Cup")
    await room.deny(create_public_threads=True, send_messages_in_threads=True)
    assert "**Send Messages in Threads** and **Create Public Threads**" in await night.create()
    await room.deny()
    assert "open" in await night.say(room.add("Max", manage_guild=True), "create", name="Cup")
    assert "already has a tournament" in await night.create()
    for command in ("start", "cancel", "settle"):
        assert "**Manage Events**" in await night.say(room.ann, command)
    assert "**Manage Events**" in await night.say(room.ann, "remove", player=room.bob)
    assert "**Manage Events**" in await night.say(room.ann, "schedule", start="in 2h")


async def test_a_thread_is_no_place_for_one_but_knows_its_channels(room, night):
    await night.begin()
    table = night.tables[0]
    assert "text channel" in await night.at(table, night.org, "tournament create", name="Cup")
    assert "## Friday Cup" in await night.at(table, room.ann, "tournament standings")


async def test_names_stay_text(room, night):
    await night.create(name="@everyone **x** <@1>")
    await night.say(room.add("Ann"), "join")
    await night.say(room.ann, "join")
    assert "## @\u200beveryone \\*\\*x\\*\\* <\u200b@\u200b1\\>" in text(night.board)
    assert "Ann 1 · Ann 2" in text(night.board)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("in 2h", 2 * HOUR), (f"<t:{NEW_YEAR + DAY}:F>", DAY), ("2 Jan 20:00 Paris", DAY + 19 * HOUR)],
)
async def test_a_start_is_shown_in_each_readers_time(night, typed, seconds):
    assert f"<t:{NEW_YEAR + seconds}:F>" in await night.create(start=typed)
    assert f"<t:{NEW_YEAR + seconds}:F>" in text(night.board)


async def test_an_ambiguous_start_is_asked_about_even_across_a_restart(room, night):
    await room.say(room.add("Max", manage_guild=True), "rummy server", time_zone="Europe/Paris")
    question = await room.say(night.org, "tournament create", name="Cup", start="friday 8")
    assert question.ephemeral
    assert "when an organiser says" in text(night.board)
    await room.restart()
    _, evening = buttons(question)
    await room.tap(night.org, question, evening)
    assert f"<t:{NEW_YEAR + DAY + 19 * HOUR}:F>" in text(night.board)
    assert f"<t:{NEW_YEAR + DAY + 20 * HOUR}:F>" in await night.say(
        night.org, "schedule", start="friday 21:00"
    )


async def test_a_time_with_no_zone_is_asked_about_where_the_server_has_none(night):
    answer = await night.create(start="friday 20:00")
    assert "When does it start?" in answer
    assert "time zone is UTC" in answer


async def test_only_those_who_check_in_play_and_the_rest_can_join_late(room, night):
    night.stack_the_deck()
    await night.create(4, start="in 1h", hands=1)
    await room.env.advance_time(45 * MINUTE)
    assert room.pings() == [person.id for person in night.people[:4]]
    for person in (room.ann, room.bob, night.people[4]):
        await night.say(person, "join")
    assert "already checked in" in await night.say(room.ann, "join")
    assert "Ann ✓ · Bob ✓ · Cy · Dee · Eve ✓" in text(night.board)
    await room.env.advance_time(15 * MINUTE)
    (missed,) = room.public(f"<@{room.cy.id}> and <@{room.dee.id}>\nYou didn't check in")
    assert "from round 2" in text(await room.tap(room.cy, missed, "Join late"))
    await night.play_round()
    assert night.table_of(room.cy)
    await night.play_round()
    assert "last round has begun" in await night.say(room.dee, "join")


async def test_too_few_check_ins_call_it_off(room, night):
    await night.create(2, start="in 10m")
    await room.env.advance_time(10 * MINUTE)
    assert night.told("it needed 3 players to check in")
    assert not buttons(night.board)


async def test_a_new_time_is_announced_by_name_and_needs_a_new_check_in(room, night):
    await night.create(3, start="in 10m")
    await night.say(night.org, "schedule", start="in 14m")
    assert text(night.board).count("✓") == 3
    room.forget_pings()
    await night.say(night.org, "schedule", start="in 3h")
    await night.say(night.org, "schedule", start="in 3h")
    assert len(night.told("**Olga** has set **Friday Cup** for")) == 2
    assert room.pings() == [person.id for person in night.people[:3]]
    await room.env.advance_time(HOUR)
    assert "✓" not in text(night.board)
    assert night.tables == []


@pytest.mark.parametrize("downtime", [14 * MINUTE, 40 * MINUTE])
async def test_an_outage_puts_the_start_back(room, night, downtime):
    await night.create(3, start="in 1h")
    await room.env.advance_time(45 * MINUTE)
    await room.restart(downtime)
    (delayed,) = room.public("I was offline")
    for person in night.people[:3]:
        await room.tap(person, delayed, "Check in")
    await room.env.advance_time(5 * MINUTE)
    assert len(night.tables) == 1


@pytest.mark.parametrize("lost", ["shard", "server"])
async def test_so_does_being_cut_off_from_the_server(room, night, lost):
    await night.create(3, start="in 1h")
    await room.env.advance_time(45 * MINUTE)
    backend = room.env.backend
    if lost == "shard":
        with room.env.time_context():
            await room.env.bot.on_shard_disconnect(0)
            await asyncio.sleep(0)
    else:
        backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    await room.env.advance_time(15 * MINUTE + 30)
    if lost == "shard":
        backend.emit("RESUMED", {"__shard_id__": 0})
    else:
        guild = guild_create_payload(backend, backend.guilds[room.guild.id])
        backend.emit("GUILD_CREATE", guild | {"unavailable": False})
    await room.env.advance_time(1)
    assert f"<t:{NEW_YEAR + HOUR + 5 * MINUTE + 30}:F>" in night.told("I was offline")[0]


async def test_a_quick_restart_does_not(room, night):
    await night.create(3, start="in 1h")
    await room.env.advance_time(58 * MINUTE)
    await room.restart(20)
    assert f"<t:{NEW_YEAR + HOUR}:F>" in text(night.board)


async def test_a_sign_up_that_nobody_starts_lapses(room, night):
    await night.create(1)
    await room.env.advance_time(30 * DAY)
    assert night.told("nobody started it")
    assert "open" in await night.create()
