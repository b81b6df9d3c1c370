import discord
import pytest

from tests.bot.messages import buttons, described, text
from tests.bot.players import details


async def test_the_lobby_shows_players_rules_and_consent(room):
    lobby = await room.lobby(3, target=300, jokers=True, low_ace=5)

    assert not lobby.ephemeral
    for expected in ("1. Ann · host", "3. Cy", "**300**", "A joker stands", "Low ace 5", "by DM"):
        assert expected in text(lobby)
    assert {"Join", "Leave", "Deal"} <= buttons(lobby).keys()


async def test_a_lobby_survives_a_restart(room):
    await room.lobby(2)
    await room.restart()
    await room.tap(room.cy, room.table_message, "Join")
    await room.tap(room.ann, room.table_message, "Deal")
    assert room.table.game.players == 3


async def test_lobby_refusals_are_private_and_change_nothing(room):
    await room.lobby(1)
    assert "at least 2" in text(await room.say(room.ann, "rummy deal"))
    for person in room.people[1:]:
        await room.say(person, "rummy join")
    ninth, before = room.add("Ivy"), room.table

    for who, command, expected in [
        (room.bob, "rummy start", "already has a table"),
        (room.bob, "rummy join", "already at this table"),
        (ninth, "rummy join", "full"),
        (ninth, "rummy leave", "aren't playing"),
        (room.bob, "rummy deal", "Only the host"),
        (room.bob, "rummy end", "Only the host"),
        (room.bob, "draw", "aren't dealt yet"),
    ]:
        reply = await room.say(who, command)
        assert reply.ephemeral
        assert expected in text(reply)
    assert room.table is before


async def test_rules_that_cannot_be_played_are_refused_with_the_reason(room):
    assert "from 100 to 5000" in text(await room.say(room.ann, "rummy start", target=7))
    assert "under 10 in the stock" in text(await room.deal(7, decks=1))
    assert room.table.status == "lobby"


async def test_the_host_role_passes_on_and_an_empty_lobby_closes(room):
    lobby = await room.lobby(2)
    await room.tap(room.ann, lobby, "Leave")
    assert "1. Bob · host" in text(lobby)

    await room.say(room.bob, "rummy leave")
    assert [text(message)[:19] for message in room.public()] == ["No players are left"]
    assert not (await room.say(room.cy, "rummy start")).ephemeral


async def test_each_channel_and_thread_has_its_own_table(room):
    await room.deal(2)
    parent = room.env.bot.get_channel(room.channel.id)
    await parent.create_thread(name="side game", type=discord.ChannelType.public_thread)
    first, (room.channel,) = room.table, room.channel.threads

    await room.deal(3)

    assert room.table.id != first.id
    assert "Cy: 7 cards" in described(room.table_message)
    assert "Card Club › #side game" in text(room.dm(room.cy))


async def test_a_name_stays_plain_text_and_pings_nobody(room):
    room.people[1] = room.add(f"**@everyone <@{room.cy.id}>")
    await room.deal_these("5h Ks", "2c")
    await room.turn(room.ann, "Ks")
    await room.env.advance_time(16)

    for shown in (text(room.table_message), await details(room)):
        assert "\\*\\*@\u200beveryone" in shown
        assert f"<@{room.cy.id}" not in shown
    assert room.pings() == [room.people[1].id]


async def test_server_commands_explain_themselves_in_a_dm(room):
    for command in ("rummy daily", "rummy join", "leaderboard"):
        assert "server channel" in text(await room.ann.user.slash(command))


@pytest.mark.parametrize("casual", [False, True])
async def test_the_lobbys_leave_button_never_forfeits_a_game(room, casual):
    lobby = await room.lobby(2, casual=casual)
    # The lobby stays only if it can be neither turned into the table nor removed.
    room.env.inject_error("PATCH", f"/channels/{room.channel.id}/*", status=400, code=30046)
    room.env.inject_error("DELETE", "*", status=404, code=10008, times=None)
    await room.say(room.ann, "rummy deal")
    refusal = text(await room.tap(room.bob, lobby, "Leave"))
    assert "just dealt" in refusal
    assert "loss" not in refusal
    assert room.bob.id in room.table.members

    assert ("counts as a loss" in text(await room.bob.user.slash("rummy leave"))) is not casual
    assert room.bob.id not in room.table.members
