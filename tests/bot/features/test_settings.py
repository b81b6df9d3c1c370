import pytest

from game import Rules
from game.presets import PRESETS
from tests.bot.messages import menu, sent, text


@pytest.fixture
def admin(room):
    return room.add("Admin", manage_guild=True)


async def test_it_takes_manage_server(room):
    moderator = room.add("Mod", manage_messages=True)
    assert "**Manage Server**" in text(await room.say(moderator, "rummy server"))


async def test_defaults_shape_new_tables_and_never_a_running_game(room, admin):
    await room.deal(2)
    editor = await room.say(admin, "rummy server")
    await room.choose(admin, editor, "Jokers")
    await room.set_rule(admin, editor, "Pace", "Relaxed")
    await room.restart()
    assert (room.table.game.rules, room.table.pace) == (Rules(), "normal")

    room.channel = room.guild.create_text_channel("other")
    assert "Low ace 1" in text(await room.say(room.cy, "rummy rules"))
    await room.lobby(1, target=300)
    assert room.table.rules == Rules(target=300, jokers=True, low_ace=1)
    assert room.table.pace == "relaxed"

    room.channel = room.guild.create_text_channel("third")
    await room.lobby(1, preset="quick")
    assert room.table.rules == PRESETS["quick"]


async def test_games_can_be_limited_to_chosen_channels(room, admin):
    games = room.guild.create_text_channel("games")
    editor = await room.say(admin, "rummy server")
    channels = menu(editor, "Only in").custom_id
    await admin.select(sent(editor), [games], custom_id=channels)

    assert games.mention in text(await room.say(room.ann, "rummy start"))
    assert room.table is None
    assert not (await room.ann.slash(games, "rummy start")).ephemeral

    await admin.select(sent(editor), [], custom_id=channels)
    assert not (await room.say(room.ann, "rummy start")).ephemeral


async def test_each_game_can_open_its_own_thread(room, admin):
    await room.tap(admin, await room.say(admin, "rummy server"), "A thread for each game: off")
    pointer = await room.say(room.ann, "rummy start")
    assert "already have a table" in text(await room.say(room.ann, "rummy start"))
    (room.channel,) = room.channel.threads
    assert room.channel.mention in text(pointer)

    await room.tap(room.bob, room.table_message, "Join")
    await room.tap(room.ann, room.table_message, "Deal")
    assert "#Rummy table 1" in text(room.dm(room.bob))


async def test_without_the_permission_it_plays_in_the_channel_and_says_why(room, admin):
    await room.tap(admin, await room.say(admin, "rummy server"), "A thread for each game: off")
    await room.deny(create_public_threads=True)
    await room.say(room.ann, "rummy start")
    assert room.table.status == "lobby"
    assert room.seen_by(room.ann, "**Create Public Threads**")


async def test_a_host_cannot_open_threads_without_end(room, admin):
    await room.tap(admin, await room.say(admin, "rummy server"), "A thread for each game: off")
    for _ in range(4):
        reply = await room.say(room.ann, "rummy start", computers=1, level="easy")
    assert "several tables" in text(reply)
    assert len(room.channel.threads) == 3
