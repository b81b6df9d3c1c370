"""Asking people to a game by name."""

import discord
import pytest

from bot.tables.service import Actor
from tests.bot.features.traces import delete, own_data, traces_of
from tests.bot.messages import buttons, menus, sent, text

MINUTE, HOUR, DAY = 60, 3600, 86_400


async def challenge(room, who, *people, **options):
    named = {f"player{n if n > 1 else ''}": person for n, person in enumerate(people, 1)}
    return await room.say(who, "rummy challenge", **named, **options)


async def is_sent(room, who, *people):
    return not (await challenge(room, who, *people)).ephemeral


async def test_it_pings_once_and_deals_when_all_have_accepted(room):
    asked = await challenge(room, room.ann, room.bob, room.cy, target=200, computers=1, pace="fast")
    assert not sent(asked).flags.components_v2  # or a phone would show no words
    assert "First to **200**" in text(asked)
    assert "Rated game" in text(asked)
    await room.tap(room.bob, asked, "Accept")
    assert "already accepted" in text(await room.tap(room.bob, asked, "Accept"))
    await room.restart()
    assert "Also in: Normal Bot and Bob" in text(asked)
    assert room.table is None
    assert room.pings() == [room.bob.id, room.cy.id]

    assert "Your hand" in text(await room.tap(room.cy, asked, "Accept"))
    assert room.table.members == [room.ann.id, room.bob.id, room.cy.id]
    assert (room.table.rules.target, room.table.pace) == (200, "fast")
    assert room.pings()[2:] == [room.ann.id]
    assert "Challenge accepted" in text(asked)
    assert not buttons(asked)
    assert "Pile" in text(room.table_message)
    assert all("Your hand" in text(room.dm(who)) for who in room.people[:3])


async def test_seven_can_be_asked_and_someone_named_twice_is_asked_once(room):
    assert "at most 8" in text(await challenge(room, room.ann, *room.people[1:], computers=1))
    assert "teams take" in text(await challenge(room, room.ann, room.bob, preset="partners"))
    await challenge(room, room.ann, *room.people[1:])
    await challenge(room, room.bob, room.cy, room.cy)
    assert room.pings() == [*(person.id for person in room.people[1:]), room.cy.id]


@pytest.mark.parametrize("taken", ["before", "meanwhile", "by the server's wish"])
async def test_it_is_dealt_in_a_thread_if_the_channel_is_taken(room, taken):
    if taken == "before":
        await room.say(room.dee, "rummy start")
    elif taken != "meanwhile":
        editor = await room.say(admin := room.add("Admin", manage_guild=True), "rummy server")
        await room.tap(admin, editor, "A thread for each game: off")
    asked = await challenge(room, room.ann, room.bob)
    if taken == "meanwhile":
        await room.say(room.dee, "rummy start")
    assert not room.channel.threads
    told = await room.tap(room.bob, asked, "Accept")

    (thread,) = room.channel.threads
    assert thread.mention in text(told)
    assert thread.mention in text(asked)
    await room.restart()
    room.channel = thread
    assert "Pile" in text(room.table_message)
    assert "You drew" in text(await room.say(room.mover, "draw"))


async def test_with_no_thread_to_be_had_it_waits_for_the_channel(room):
    await room.deny(create_public_threads=True)
    asked = await challenge(room, room.ann, room.bob)
    await room.say(room.dee, "rummy start")
    assert "can't open a thread" in text(await challenge(room, room.cy, room.bob))
    assert "Accept when it's free" in text(await room.tap(room.bob, asked, "Accept"))
    await room.say(room.dee, "rummy end")
    await room.tap(room.bob, asked, "Accept")
    assert room.table.is_dealt


async def test_only_those_who_are_named_can_answer(room):
    asked = await challenge(room, room.ann, room.bob)
    for label in ("Accept", "Decline"):
        assert "isn't for you" in text(await room.tap(room.cy, asked, label))
    assert "your own" in text(await room.tap(room.ann, asked, "Accept"))
    assert "only a challenge here" in text(await room.say(room.cy, "rummy join"))
    await room.say(room.cy, "rummy end")
    assert "Also in" not in text(asked)


@pytest.mark.parametrize("how", ["decline", "leave", "accept and leave"])
async def test_one_no_calls_it_off_and_the_challenger_hears(room, how):
    asked = await challenge(room, room.ann, room.bob, room.cy)
    room.forget_pings()
    if "accept" in how:
        await room.tap(room.bob, asked, "Accept")
    if "leave" in how:
        await room.say(room.bob, "rummy leave")
    else:
        await room.tap(room.bob, asked, "Decline")
    (only,) = room.public()
    assert "Bob declined, so the challenge is off" in text(only)
    assert room.pings() == [room.ann.id]
    assert not await is_sent(room, room.ann, room.bob)
    assert await is_sent(room, room.ann, room.cy)  # who had no chance to answer


@pytest.mark.parametrize("how", ["rummy end", "rummy leave", "Decline"])
async def test_the_challenger_can_withdraw_it(room, how):
    asked = await challenge(room, room.ann, room.bob)
    await (room.tap(room.ann, asked, how) if how == "Decline" else room.say(room.ann, how))
    assert [text(message) for message in room.public()] == ["Ann's challenge is withdrawn."]


@pytest.mark.parametrize(("pace", "life"), [("normal", 15 * MINUTE), ("relaxed", 3 * DAY)])
async def test_it_expires_when_it_says_whoever_accepts_meanwhile(room, pace, life):
    asked = await challenge(room, room.ann, room.bob, room.cy, pace=pace)
    expiry = f"<t:{int(room.env.now().timestamp()) + life}:R>"
    await room.env.advance_time(life - 10)
    await room.tap(room.bob, asked, "Accept")
    assert expiry in text(asked)
    await room.env.advance_time(11)
    assert [text(message) for message in room.public()] == ["Ann's challenge has expired."]


async def test_one_that_is_deleted_comes_back_without_a_ping(room):
    asked = await challenge(room, room.ann, room.bob)
    room.env.backend.delete_message(room.channel.id, sent(asked).id)
    await room.restart(downtime=120)
    assert len(room.public("challenges you")) == 1
    assert room.pings() == [room.bob.id]


async def test_some_people_cannot_be_challenged(room):
    robot = room.guild.add_member(room.env.create_user("Robot", bot=True))
    await room.tap(room.cy, await room.say(room.cy, "rummy settings"), "No challenges: off")
    refusals = {room.ann: "yourself", robot: "Bots can't", room.cy: "Cy has turned challenges off"}
    for person, words in refusals.items():
        assert words in text(await challenge(room, room.ann, room.bob, person))
    hidden = {room.bob: discord.PermissionOverwrite(view_channel=False)}
    room.channel = room.guild.create_text_channel("staff", overwrites=hidden)
    assert "Bob can't see this channel" in text(await challenge(room, room.ann, room.bob))
    assert room.pings() == []


async def test_whoever_declines_is_left_alone_for_a_day_and_can_turn_challenges_off(room):
    told = await room.tap(room.bob, await challenge(room, room.ann, room.bob), "Decline")
    await room.restart(downtime=DAY - MINUTE)
    assert not await is_sent(room, room.ann, room.bob, room.cy)
    assert await is_sent(room, room.ann, room.cy)
    await room.env.advance_time(MINUTE)
    assert await is_sent(room, room.ann, room.bob)
    await room.tap(room.bob, told, "Turn challenges off")
    assert not await is_sent(room, room.dee, room.bob)


async def test_one_sender_gets_a_try_an_hour_and_three_a_day(room):
    tries = []
    for _ in range(8):
        tries.append(await is_sent(room, room.ann, room.bob))
        await room.env.advance_time(30 * MINUTE)
    assert tries == [True, False, True, False, True, False, False, False]


async def test_a_crowd_gets_three_an_hour_and_is_told_when_it_may_ask_again(room):
    for person in room.people[2:5]:
        assert await is_sent(room, person, room.bob)
    when = f"<t:{int(room.env.now().timestamp()) + HOUR}:R>"
    assert f"you can ask Bob {when}" in text(await challenge(room, room.ann, room.bob))


async def test_deleting_ones_data_is_no_way_to_ask_again(room):
    zelda = room.add("Zelda")
    await room.tap(room.bob, await challenge(room, zelda, room.bob), "Decline")
    await delete(room, zelda)
    assert traces_of(room, zelda) == []
    await room.env.advance_time(2 * HOUR)
    assert not await is_sent(room, zelda, room.bob)


async def test_friends_who_accept_can_be_asked_again_at_once(room):
    await room.tap(room.bob, await challenge(room, room.ann, room.bob), "Accept")
    assert await is_sent(room, room.ann, room.bob)


async def test_one_that_is_refused_for_being_the_fourth_does_not_count(room):
    for person in (room.bob, room.cy, room.dee):
        assert await is_sent(room, room.ann, person)
    assert "3 challenges out" in text(await challenge(room, room.ann, room.people[4]))
    await room.env.advance_time(16 * MINUTE)
    assert await is_sent(room, room.ann, room.people[4])


@pytest.mark.parametrize("answer", [None, "Decline"])
async def test_someone_who_was_only_asked_can_see_and_delete_that(room, answer):
    zelda = room.add("Zelda")
    asked = await challenge(room, room.ann, zelda)
    if answer:
        await room.tap(zelda, asked, answer)
    (received,) = (await own_data(room, zelda))["invitations_received"]
    assert received["declined"] is bool(answer)
    await delete(room, zelda)
    assert traces_of(room, zelda) == []
    assert room.public("so the challenge is off")


async def test_an_invitation_is_forgotten_after_a_day(room):
    await challenge(room, room.ann, room.bob)
    await room.env.advance_time(DAY - 1)
    assert room.rows("SELECT * FROM invitations")
    await room.env.advance_time(2)
    assert room.rows("SELECT * FROM invitations") == []


async def test_partners_are_as_named_whoever_accepts_first(room):
    asked = await challenge(room, room.ann, room.bob, room.cy, computers=1, preset="partners")
    assert "Team 1: Ann · host, Bob\nTeam 2: Normal Bot, Cy" in text(asked)
    for person in (room.cy, room.bob):
        await room.tap(person, asked, "Accept")
    assert [seat.name for seat in room.table.seats[::2]] == ["Ann", "Bob"]


async def test_its_rules_cannot_be_changed_under_those_who_accepted(room):
    await room.say(room.ann, "rummy daily")
    await challenge(room, room.ann, room.bob)
    page = await room.say(room.ann, "rummy rules")
    await room.tap(room.ann, page, "Card Club › Challenge 2")
    assert "Rules at this table" in text(page)
    assert not menus(page)


async def test_a_moderator_can_close_it(room):
    await challenge(room, room.ann, room.bob)
    await room.say(room.add("Mod", manage_messages=True), "rummy end")
    assert [*map(text, room.public())] == ["A moderator, Mod, closed Ann's challenge."]


async def test_it_goes_with_its_channel(room):
    await challenge(room, room.ann, room.bob, pace="postal")
    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()
    assert "no games" in text(await room.bob.user.slash("rummy games"))


async def test_a_deal_during_an_edit_of_the_challenge_sends_nothing_that_is_refused(room, caplog):
    asked = await challenge(room, room.ann, room.bob, room.cy)
    services = room.env.bot.services
    turn = services.drawing.turn

    # SimCord takes one tap at a time, so Cy accepts while Bob's edit waits for its turn.
    async def lose_the_race(*arguments, **more):
        room.monkeypatch.setattr(services.drawing, "turn", turn)
        await services.tables.accept(1, Actor(room.cy.id, "Cy"))
        return await turn(*arguments, **more)

    room.monkeypatch.setattr(services.drawing, "turn", lose_the_race)
    await room.tap(room.bob, asked, "Accept")
    assert "Challenge accepted" in text(asked)
    assert "could not" not in caplog.text


async def test_a_friend_who_always_declines_lifts_no_daily_limit(room):
    tries = []
    for decliner in room.people[2:7]:
        asked = await challenge(room, room.ann, room.bob, decliner)
        tries.append(not asked.ephemeral)
        if not asked.ephemeral:
            await room.tap(decliner, asked, "Decline")
        await room.env.advance_time(40 * MINUTE)
    assert tries == [True, True, True, False, False]
