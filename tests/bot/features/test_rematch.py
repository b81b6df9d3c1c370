"""Another game among the same people."""

import pytest

from bot.tables.drafts import rematch
from tests.bot.messages import text


def partners(room):
    names = [seat.name or seat.level for seat in room.table.seats]
    assert room.table.is_dealt
    return [set(names[::2]), set(names[1::2])]


def teams(room):
    lines = text(room.table_message).replace(" · host", "").splitlines()
    return [set(line.partition(": ")[2].split(", ")) for line in lines if line.startswith("Team ")]


async def test_a_rematch_opens_a_lobby_with_the_same_rules_that_others_join(room):
    await room.deal_these("3s 3d 3h", "Kd", phase="play", scores=[99, 0], options={"target": 100})
    await room.say(room.ann, "meld", cards="3s 3d 3h")
    (standings,) = room.public("Final standings")
    await room.restart()

    assert "for that game's players" in text(await room.tap(room.cy, standings, "Rematch"))
    lobby = await room.tap(room.bob, standings, "Rematch")
    assert "1. Bob · host" in text(lobby)
    assert "**100**" in text(lobby)
    assert "Your hand" in text(await room.tap(room.ann, standings, "Rematch"))
    assert room.table.rules.target == 100


async def test_a_rematch_calls_everyone_back_once_and_deals_when_they_are_in(room):
    await room.quick_game(room.ann, room.bob, room.cy)
    room.forget_pings()
    lobby = await room.tap(room.bob, room.public("Final standings")[0], "Rematch")
    assert "Called back: Ann and Cy" in text(lobby)
    await room.restart()
    assert room.pings() == [room.ann.id, room.cy.id]

    (call,) = room.public("Bob wants a rematch")
    await room.tap(room.ann, call, "Join")
    assert not room.table.is_dealt
    await room.tap(room.cy, call, "Join")
    assert room.table.is_dealt
    assert not room.public("wants a rematch")


async def test_a_rematch_pesters_nobody(room):
    await room.tap(room.cy, await room.say(room.cy, "rummy settings"), "No challenges: off")
    await room.quick_game(room.ann, room.bob, room.cy)
    room.forget_pings()
    for _ in range(3):
        await room.tap(room.ann, room.public("Final standings")[0], "Rematch")
        await room.say(room.ann, "rummy end")
    assert room.pings() == [room.bob.id]


async def test_an_old_rematch_button_joins_no_other_lobby(room):
    await room.quick_game(room.ann, room.bob)
    (ending,) = room.public("Final standings")
    assert "for that game's players" in text(await room.tap(room.cy, ending, "Rematch"))
    await room.say(room.cy, "rummy start")
    assert "already has another table" in text(await room.tap(room.ann, ending, "Rematch"))
    assert room.table.members == [room.cy.id]


@pytest.mark.parametrize("order", ["Bob Dee Ann Cy", "Cy Ann Dee Bob"])
async def test_partners_stay_partners_however_they_come_back(room, order):
    room.stack_the_deck("Ks Kc Kd", "2c", "3c", "4c", phase="play", scores=[490, 0, 490, 0])
    await room.deal(4, preset="partners")
    await room.say(room.ann, "meld", cards="KKK")
    (ending,) = room.public("Final standings")

    *tappers, last = (getattr(room, name.lower()) for name in order.split())
    for person in tappers:
        await room.tap(person, ending, "Rematch")
    await room.say(last, "rummy join")
    assert partners(room) == [{"Ann", "Cy"}, {"Bob", "Dee"}]


async def test_a_computer_stays_on_its_team(room):
    lobby = await room.lobby(2, preset="partners")
    await room.choose(room.ann, lobby, "Add an Easy")
    await room.choose(room.ann, lobby, "Add a Normal")
    room.stack_the_deck("Ks Kc Kd", "2c", "3c", "4c", phase="play", scores=[490, 0, 490, 0])
    await room.say(room.ann, "rummy deal")
    await room.say(room.ann, "meld", cards="KKK")
    room.stack_the_deck("Ks Kc", "2c 5d", "3c 9d", "4c 8s", turn=1)
    for person in (room.bob, room.ann):
        await room.tap(person, room.public("Final standings")[0], "Rematch")
    assert partners(room) == [{"Ann", "easy"}, {"Bob", "normal"}]


@pytest.mark.parametrize("place", ["channel", "dm"])
async def test_people_come_back_under_the_nicknames_that_they_have_now(room, place):
    await room.quick_game(room.ann, room.bob)
    for person, nick in [(room.ann, "Annie"), (room.bob, "Bobby")]:
        room.env.backend.edit_member(room.guild.id, person.id, {"nick": nick})
        await room.env.settle()
        ending = room.dm(person) if place == "dm" else room.public("Final standings")[0]
        await room.tap(person, ending, "Rematch")
    assert [seat.name for seat in room.table.seats] == ["Annie", "Bobby"]


@pytest.mark.parametrize("place", ["channel", "dm"])
async def test_two_who_tap_at_once_both_get_a_seat(room, monkeypatch, place):
    await room.quick_game(room.ann, room.bob)
    services = room.env.bot.services
    open_table = services.registry.open

    # SimCord takes one tap at a time, so Bob's lobby opens just as Ann's is about to.
    async def lose_the_race(draft, by):
        finished = await services.storage.tables.get(draft.origin.source_id)
        await open_table(rematch(finished, room.bob.id, "Bob"), room.bob.id)
        return await open_table(draft, by)

    monkeypatch.setattr(services.registry, "open", lose_the_race)
    ending = room.dm(room.ann) if place == "dm" else room.public("Final standings")[0]
    await room.tap(room.ann, ending, "Rematch")
    assert {*room.table.members} == {room.ann.id, room.bob.id}


async def test_the_host_keeps_their_team_when_others_join_it(room):
    lobby = await room.lobby(1, preset="partners")
    await room.tap(room.bob, lobby, "Join Team 1")
    assert teams(room)[0] == {"Ann", "Bob"}
    for person in (room.cy, room.dee):
        await room.say(person, "rummy join")
    assert teams(room) == [{"Ann", "Bob"}, {"Cy", "Dee"}]
    await room.tap(room.ann, lobby, "Join Team 2")
    assert teams(room) == [{"Bob", "Cy"}, {"Ann", "Dee"}]


@pytest.mark.parametrize("how", ["says no", "joins and leaves", "is removed"])
async def test_nobody_waits_for_someone_who_is_not_coming(room, how):
    await room.quick_game(room.ann, room.bob, room.cy)
    room.stack_the_deck("5h Ks", "2c 9s")
    lobby = await room.tap(room.ann, room.public("Final standings")[0], "Rematch")
    if how != "says no":
        await room.tap(room.bob, lobby, "Join")
    if how == "is removed":
        await room.say(room.ann, "rummy kick", player=room.bob)
    else:
        await room.tap(room.bob, lobby, "Leave")
    assert "invites you" not in text(await room.say(room.bob, "rummy games"))
    await room.tap(room.cy, lobby, "Join")
    assert room.table.is_dealt


async def test_the_host_hears_a_no_and_a_stranger_does_not_set_off_the_deal(room):
    await room.quick_game(room.ann, room.bob, room.cy)
    lobby = await room.tap(room.ann, room.public("Final standings")[0], "Rematch")
    await room.tap(room.bob, lobby, "Join")
    assert "declined" in text(await room.tap(room.cy, lobby, "Leave"))
    assert room.public(f"<@{room.ann.id}>, Cy won't play")
    await room.tap(room.dee, lobby, "Join")
    assert not room.table.is_dealt
