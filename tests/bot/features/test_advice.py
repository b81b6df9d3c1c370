"""What a refusal or a notice tells someone to do can be done."""

from dataclasses import replace

import pytest

from tests.bot.messages import text


async def confine_games_to(room, *channels):
    admin = room.add("Admin", manage_guild=True)
    with room.env.time_context():
        await room.env.bot.services.storage.servers.change_settings(
            room.guild.id,
            lambda settings: replace(settings, channels=tuple(c.id for c in channels)),
        )
    return admin


async def test_a_deleted_channel_is_not_named_as_a_place_to_play(room):
    old, other = (room.guild.create_text_channel(name) for name in ("old", "other"))
    admin = await confine_games_to(room, old, other)
    await room.env.settle()

    await room.env.bot.get_channel(old.id).delete()
    for told in (await room.say(room.ann, "rummy start"), await room.say(admin, "rummy server")):
        assert other.mention in text(told)
        assert old.mention not in text(told)

    await room.env.bot.get_channel(other.id).delete()
    assert "any channel" in text(await room.say(admin, "rummy server"))
    assert "**Players**" in text(await room.say(room.ann, "rummy start"))


@pytest.mark.parametrize("command", ["hand", "draw", "table", "rummy log"])
async def test_someone_in_a_lobby_is_pointed_to_it_from_their_dm(room, command):
    await room.lobby(2)
    told = text(await room.bob.user.slash(command))
    assert "aren't dealt yet" in told
    assert room.channel.mention in told


async def test_a_lobby_can_be_left_from_a_dm_even_by_someone_who_also_has_a_game(room):
    await room.deal(2)
    game, room.channel = room.table, room.guild.create_text_channel("more")
    await room.lobby(2)
    question = await room.bob.user.slash("rummy leave")
    await room.tap(room.bob, question, "Card Club › #more")
    assert room.table.members == [room.ann.id]
    assert "Your hand" in text(await room.bob.user.slash("hand"))
    assert room.env.bot.services.tables.get(game.id).members == game.members


async def test_no_dm_is_promised_to_someone_who_turned_them_off(room):
    await room.lobby(1)
    await room.tap(room.bob, await room.say(room.bob, "rummy settings"), "No DMs: off")
    assert "DM" not in text(await room.say(room.bob, "rummy join"))
    room.close_dms(room.cy)
    assert "DM" not in text(await room.say(room.cy, "rummy join"))


async def test_after_the_deal_players_are_sent_to_their_hand_and_others_not_to_a_seat(room):
    await room.deal(2)
    for player in (room.ann, room.bob):
        assert "`/hand` shows yours" in text(await room.say(player, "rummy deal"))
    assert "next game" in text(await room.say(room.cy, "rummy join"))
    assert "join" not in text(await room.say(room.cy, "draw"))


async def test_a_partners_lobby_counts_the_players_that_it_has(room):
    lobby = await room.lobby(1, preset="partners")
    for count, person in enumerate(room.people[1:4], 1):
        assert f"not {count}." in text(lobby)
        assert f"not {count}." in text(await room.say(room.ann, "rummy deal"))
        await room.say(person, "rummy join")
    assert "⚠️" not in text(lobby)
