"""Turning hints on in mid-game."""

import pytest

from tests.bot.messages import buttons, text
from tests.bot.players import go_away
from tests.bot.room import outcome

HANDS = "Ks Kc Kd", "2c 9s", "4h Jd"
STOCK = "2s 3d 4d 2d 6c 6s Qc 8d 8h 10c"
ASKED, AGREED, LAPSED = "asks to turn hints on", "Everyone agreed", "has lapsed"
PRICE = "would make this game **casual**"


async def deal(room, players=3, score=490, **options):
    """Ann can go out, and by default win, with one meld."""
    scores = [score, *[100] * (players - 1)]
    return await room.deal_these(
        *HANDS[:players], stock=STOCK, phase="play", scores=scores, options=options
    )


async def ask(room, who):
    """The request, as everyone sees it."""
    await room.tap(who, await room.say(who, "hint"), "Ask the table")
    return room.public(ASKED)[-1]


async def win(room):
    await room.say(room.ann, "meld", cards="KKK")
    return room.public("Final standings")[-1]


async def test_hints_come_on_once_everyone_agrees_and_the_game_is_casual(room):
    panel = await deal(room)
    offer = await room.say(room.bob, "hint")
    assert offer.ephemeral
    assert PRICE in text(offer)
    assert not room.public(ASKED)

    await room.tap(room.bob, offer, "Ask the table")
    (request,) = room.public(f"Bob {ASKED}")
    assert PRICE in text(request)
    assert "waits for Ann and Cy" in text(offer)
    await room.tap(room.ann, request, "Agree")
    assert "waits for Cy" in text(room.table_message)
    assert "Hint" not in buttons(panel)

    assert "Hints are on" in text(await room.tap(room.cy, request, "Agree"))
    assert len(room.public(AGREED)) == 1
    assert "waits for" not in text(room.table_message)
    assert "Hint" in buttons(panel)
    assert "💡" in text(await room.say(room.ann, "hint"))
    assert "already on" in text(await room.tap(room.cy, request, "Keep hints off"))

    ending = await win(room)
    assert "Casual game" in text(ending)
    assert "**Ann**" not in text(await room.say(room.ann, "leaderboard"))
    assert "Rated game. Hints are off." in text(await room.tap(room.ann, ending, "Rematch"))


@pytest.mark.parametrize("who", ["cy", "ann", "bob"])
async def test_anyone_can_decline_even_after_agreeing(room, who):
    await deal(room)
    request = await ask(room, room.bob)
    await room.tap(room.ann, request, "Agree")
    await room.tap(getattr(room, who), request, "Keep hints off")
    assert room.public(f"{who.title()} would rather play without hints")
    assert "is over" in text(await room.tap(room.cy, request, "Agree"))
    assert "Rated game." in text(await win(room))


async def test_a_second_tap_is_no_second_vote_and_a_second_asker_agrees(room):
    await deal(room)
    offers = [await room.say(who, "hint") for who in (room.ann, room.bob)]
    request = await ask(room, room.bob)
    assert "already voted" in text(await room.tap(room.bob, request, "Agree"))
    assert "already voted" in text(await room.tap(room.bob, offers[1], "Ask the table"))
    assert [*buttons(await room.say(room.bob, "hint"))] == ["Keep hints off"]

    await room.tap(room.ann, offers[0], "Ask the table")
    assert len(room.public(ASKED)) == 1
    late = await room.say(room.cy, "hint")
    assert PRICE in text(late)
    await room.tap(room.cy, late, "Agree")
    assert room.public(AGREED)


async def test_a_table_is_asked_once_a_hand_and_a_request_lapses_at_the_deal(room):
    await deal(room, 2, score=0)
    old = await ask(room, room.ann)
    await room.say(room.ann, "meld", cards="KKK")
    assert room.table.hand_number == 2
    assert len(room.public(LAPSED)) == 1

    spare = await room.say(room.ann, "hint")
    new = await ask(room, room.ann)
    assert "is over" in text(await room.tap(room.bob, old, "Agree"))
    await room.tap(room.bob, new, "Keep hints off")
    assert "again next hand" in text(await room.tap(room.ann, spare, "Ask the table"))
    assert "again next hand" in text(await room.say(room.bob, "hint"))
    assert len(room.public(ASKED)) == 2


async def test_only_its_players_have_a_say(room):
    await deal(room, 2)
    request = await ask(room, room.ann)
    for outsider in (room.dee, room.add("Mod", manage_messages=True, manage_guild=True)):
        assert "aren't playing" in text(await room.say(outsider, "hint"))
        for label in ("Agree", "Keep hints off"):
            assert "aren't playing" in text(await room.tap(outsider, request, label))
    assert "waits for Bob" in text(room.table_message)


async def test_computers_have_no_vote(room):
    await room.choose(room.ann, await room.lobby(2), "Add an Easy")
    room.stack_the_deck(*HANDS)
    await room.say(room.ann, "rummy deal")
    await room.tap(room.bob, await ask(room, room.ann), "Agree")
    assert room.public(AGREED)


async def test_it_waits_for_someone_who_is_away_even_if_they_had_agreed(room):
    await deal(room)
    request = await ask(room, room.ann)
    await room.tap(room.bob, request, "Agree")
    await room.say(room.ann, "discard", card="Ks")
    await go_away(room, room.bob)
    await room.tap(room.cy, request, "Agree")
    assert "waits for Bob" in text(room.table_message)
    assert not room.table.is_casual

    await room.tap(room.bob, request, "Agree")
    assert room.public(AGREED)
    assert "Away" not in text(room.table_message)


async def test_it_lapses_when_its_only_supporter_goes_away(room):
    await deal(room)
    await ask(room, room.bob)
    await room.say(room.ann, "discard", card="Ks")
    await go_away(room, room.bob)
    assert room.public(LAPSED)


@pytest.mark.parametrize("fate", ["left", "removed"])
async def test_a_forfeit_ends_the_request_and_still_counts(room, fate):
    await deal(room)
    spare = await room.say(room.ann, "hint")
    request = await ask(room, room.bob)
    await room.tap(room.ann, request, "Agree")
    if fate == "left":
        await room.say(room.cy, "rummy leave")
    else:
        await room.say(room.add("Mod", manage_messages=True), "rummy kick", player=room.cy)
    assert room.public(LAPSED)
    assert "has to count" in text(await room.say(room.ann, "hint"))
    assert "has to count" in text(await room.tap(room.ann, spare, "Ask the table"))

    assert "Rated game." in text(await win(room))
    assert outcome(room)["Cy"] == (3, fate)


async def test_in_a_casual_game_a_leaver_holds_nothing_up(room):
    await deal(room, casual=True)
    request = await ask(room, room.bob)
    assert PRICE not in text(request)
    await room.tap(room.ann, request, "Agree")
    await room.say(room.cy, "rummy leave")
    assert room.public(AGREED)


async def test_the_last_person_in_a_casual_game_has_nobody_to_ask(room):
    await deal(room, 2, casual=True)
    await room.say(room.bob, "rummy leave")
    await room.tap(room.ann, await room.say(room.ann, "hint"), "Ask the table")
    assert room.public(AGREED)
    assert not room.public(ASKED)


async def test_a_loser_cannot_agree_once_the_game_is_over(room):
    await deal(room, 2)
    request = await ask(room, room.ann)
    ending = await win(room)
    assert "That game is over" in text(await room.tap(room.bob, request, "Agree"))
    assert "Rated game." in text(ending)
    assert room.rows("SELECT stakes FROM results") == [("rated",)]


async def test_votes_outlast_restarts_and_go_on_in_a_pause(room):
    await deal(room)
    for who in room.people[:3]:
        await room.say(who, "rummy pause")
    deadline = room.table.deadline
    request = await ask(room, room.ann)
    assert room.table.deadline == deadline
    for who in (room.bob, room.cy):
        await room.restart()
        await room.tap(who, request, "Agree")
    await room.restart()
    assert len(room.public(ASKED)) == len(room.public(AGREED)) == 1
    assert room.table.in_recess
    assert room.table.is_casual


async def test_at_a_slow_pace_it_is_asked_and_answered_by_dm(room):
    await deal(room, 2, pace="relaxed")
    await ask(room, room.ann)
    request = room.dm(room.bob)
    assert PRICE in text(request)
    await room.tap(room.bob, request, "Agree")
    assert AGREED in text(room.dm(room.ann))
    assert not any(AGREED in post for post in room.rings(room.bob))


async def test_an_override_is_a_forfeit_that_has_to_count(room):
    room.people[0] = room.ann = room.add("Ann", manage_messages=True)
    await deal(room)
    await ask(room, room.bob)
    answer = await room.say(room.ann, "rummy kick", player=room.cy)
    for label in ("Override…", "Forfeit and remove them"):
        await room.tap(room.ann, answer, label)
    assert room.public(LAPSED)
    assert "has to count" in text(await room.say(room.ann, "hint"))


async def test_a_daily_deal_offers_no_vote(room):
    await room.say(room.ann, "rummy daily")
    assert not buttons(await room.say(room.ann, "hint"))
