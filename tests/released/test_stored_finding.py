"""Challenges, invitations, pauses, slow paces and private games that a release stored go on."""

import pytest

from game import State
from tests.bot.messages import buttons, hand, text
from tests.bot.players import tap_move
from tests.released import since
from tests.released.old_controls import tap

HOUR, DAY = 3600, 24 * 3600

pytestmark = pytest.mark.parametrize("release", since(0, 3), ids=lambda folder: folder.name)


async def challenge(room, who, whom):
    room.channel = room.free_channel
    return await room.say(who, "rummy challenge", player=whom)


async def test_the_challenge_is_dealt_when_the_last_accepts(room, left_open):
    room.channel, accept = room.free_channel, left_open["challenge"]["accept"]
    assert room.table is None
    assert "Eve invites you" in text(await room.say(room.gus, "rummy games"))
    assert "isn't for you" in text(await tap(room, room.cy, accept))
    assert "already accepted" in text(await tap(room, room.fay, accept))

    await tap(room, room.gus, accept)
    (room.channel,) = room.free_channel.threads
    assert room.table.members == [room.eve.id, room.fay.id, room.gus.id]
    assert (room.table.game.rules.target, room.table.pace) == (250, "unhurried")
    assert "You drew" in text(await room.say(room.mover, "draw"))


async def test_the_challenge_is_declined(room, left_open):
    room.channel = room.free_channel
    await tap(room, room.gus, left_open["challenge"]["decline"])
    assert room.public("Gus declined, so the challenge is off")


@pytest.mark.usefixtures("left_open")
async def test_invitations_are_still_rationed_and_the_challenge_expires(room):
    assert "you can ask Gus" in text(await challenge(room, room.eve, room.gus))
    assert "challenges you" in text(await challenge(room, room.ivy, room.dee))  # Jo declined first

    await room.env.advance_time(2 * HOUR)
    assert room.public("Eve's challenge has expired")
    assert "challenges you" in text(await challenge(room, room.eve, room.gus))
    assert "you can ask Jo" in text(await challenge(room, room.ivy, room.jo))


async def test_challenges_stay_off_and_are_turned_off(room, left_open):
    assert "No challenges: on" in buttons(await room.say(room.kit, "rummy settings"))
    assert "Kit has turned challenges off" in text(await challenge(room, room.ann, room.kit))

    assert "No challenges: off" in buttons(await room.say(room.jo, "rummy settings"))
    await tap(room, room.jo, left_open["challenge"]["turn off"])
    assert "Jo has turned challenges off" in text(await challenge(room, room.ann, room.jo))


async def test_the_rematch_is_dealt_when_its_players_are_back(room, left_open):
    assert "You're in" in text(await tap(room, room.cy, left_open["join"]))
    assert "1. Ann · host\n2. Easy Bot\n3. Easy Bot 2\n4. Cy" in text(room.table_message)
    assert len(hand(await tap(room, room.bob, left_open["rematch"]))) == 7
    assert room.table.game.rules.target == 200
    assert "You drew" in text(await room.say(room.mover, "draw"))


async def test_the_host_deals_the_rematch_sooner(room, left_open):
    await tap(room, room.ann, left_open["deal"])
    assert hand(await room.say(room.ann, "hand"))
    assert room.table.members == [room.ann.id]


@pytest.mark.usefixtures("left_open")
async def test_the_role_is_kept_and_still_rests(room):
    room.channel = room.free_channel
    assert room.role.mention in text(await room.say(room.admin, "rummy server"))
    await room.say(room.kit, "rummy start")
    (room.channel,) = room.free_channel.threads
    assert "called lately" in text(await room.tap(room.kit, room.table_message, "Call for players"))


async def test_the_paused_game_is_resumed_by_both(room, left_open):
    room.channel, paused = room.paused_channel, left_open["paused"]
    assert room.table.game == State.from_position(paused["position"])
    for who in (room.gus, room.fay):
        assert "is paused" in text(await room.say(room.mover, "draw"))
        await tap(room, who, paused["resume"])
    assert "You drew" in text(await room.say(room.mover, "draw"))


async def test_the_pause_ends_by_itself(room, left_open):
    room.channel = room.paused_channel
    await room.env.advance_time(2 * DAY - HOUR)
    assert "is paused" in text(await room.say(room.mover, "draw"))
    await room.env.advance_time(2 * HOUR)
    assert room.table.game == State.from_position(left_open["paused"]["position"])
    assert "You drew" in text(await room.say(room.mover, "draw"))


async def test_the_slow_turn_lasts_three_days(room, left_open):
    room.channel = room.slow_channel
    mover = room.mover
    await room.env.advance_time(3 * DAY - HOUR)
    assert room.table.game == State.from_position(left_open["slow"]["position"])
    await room.env.advance_time(2 * HOUR)
    assert room.mover is not mover
    assert "You drew" in text(await room.say(room.mover, "draw"))


async def test_the_proposed_pause_is_agreed(room, left_open):
    room.channel = room.slow_channel
    assert "a pause waits for your" in text(await room.say(room.fay, "rummy games"))
    await tap(room, room.fay, left_open["slow"]["agree"])
    assert "is paused" in text(await room.say(room.mover, "draw"))


async def discard(room, who, private, in_dm=False):
    panel = await tap(room, who, *private["discard"], in_dm=in_dm)
    if "Discard it anyway?" in text(panel):  # in some releases' deals the card could be played
        await tap_move(room, who, panel)


async def test_the_private_game_has_no_clock_and_goes_on_unseen(room, left_open):
    room.channel, private = room.slow_channel, left_open["private"]
    await room.env.advance_time(2 * HOUR)
    assert room.table.members == [room.eve.id, room.fay.id]
    assert hand(await room.say(room.ivy, "hand")) == private["hand"]

    await discard(room, room.ivy, private)
    assert "You drew" in text(await room.say(room.ivy, "draw"))
    assert not room.public("Ivy")


async def test_the_game_in_the_dm_goes_on(room, left_open):
    private = left_open["in the DM"]
    assert hand(await room.jo.user.slash("hand")) == private["hand"]
    await discard(room, room.jo, private, in_dm=True)
    assert "You drew" in text(await room.jo.user.slash("draw"))
