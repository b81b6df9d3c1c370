"""A moderator can always free a channel, and gains nothing by it in their own game."""

import json
import re

import pytest

from storage.standings.skill import Entrant, Skill, rate
from tests.bot.messages import buttons, downloaded, text
from tests.bot.room import outcome


@pytest.fixture
def mod(room):
    room.people[0] = room.ann = room.add("Mod", manage_messages=True)
    return room.ann


async def deal_with_mod_on(room, score, players=2):
    hands = ["Ks Kc Kd", *["2c"] * (players - 1)]
    await room.deal_these(*hands, phase="play", scores=[score, 520, 100][:players])


async def override(room, mod, answer, label):
    await room.tap(mod, answer, "Override…")
    assert "You come last whatever the score" in text(answer)
    return await room.tap(mod, answer, label)


async def test_one_who_is_not_playing_ends_a_game_at_once_and_is_named(room):
    await room.deal(2)
    await room.say(room.add("Mod", manage_messages=True), "rummy end")
    assert room.public("A moderator, Mod, closed the table, with no winner.")
    assert room.rows("SELECT * FROM results") == []


async def test_one_in_a_lobby_has_nothing_at_stake(room):
    await room.lobby(2)
    mod = room.add("Mod", manage_messages=True)
    await room.say(mod, "rummy join")
    await room.say(mod, "rummy kick", player=room.bob)
    await room.say(mod, "rummy end")
    assert room.public("Bob was removed by a moderator, Mod.")
    assert room.table is None


async def test_from_a_seat_they_have_one_vote(room, mod):
    await deal_with_mod_on(room, 20)
    assert "run out of time" in text(await room.say(mod, "rummy kick", player=room.bob))
    assert "vote is counted" in text(await room.say(mod, "rummy end"))
    assert room.table.members == [mod.id, room.bob.id]
    assert not buttons(await room.say(room.bob, "rummy kick", player=mod))
    assert not buttons(await room.say(mod, "rummy kick", player=room.cy))


async def test_an_override_does_nothing_until_it_is_confirmed(room, mod):
    await deal_with_mod_on(room, 20)
    answer = await room.say(mod, "rummy kick", player=room.bob)
    before = room.table
    await override(room, mod, answer, "Cancel")
    assert room.table is before


@pytest.mark.parametrize("score", [20, 900])
async def test_ending_by_override_is_a_loss_for_the_moderator_alone(room, mod, score):
    await deal_with_mod_on(room, score)
    await override(room, mod, await room.say(mod, "rummy end"), "Forfeit and end it")
    told = "Mod closed the table with a moderator's override, with no winner."
    assert room.public(f"{told} It counts as a loss for Mod.")
    assert outcome(room) == {"Mod": (2, "overrode"), "Bob": (None, "stayed")}


@pytest.mark.parametrize("players", [2, 3])
async def test_removing_the_leader_by_override_earns_no_win_and_costs_the_leader_nothing(
    room, mod, players
):
    await deal_with_mod_on(room, 495, players)
    answer = await room.say(mod, "rummy kick", player=room.bob)
    await override(room, mod, answer, "Forfeit and remove them")
    assert room.public("Bob was removed by Mod, with a moderator's override.")
    await room.say(mod, "meld", cards="KKK")

    third = {"Cy": (1, "finished")} if players == 3 else {}
    assert outcome(room) == {"Mod": (players, "overrode"), "Bob": (None, "removed"), **third}
    assert room.public("Cy wins!" if third else "Game over, with no winner")
    said = " ".join(map(text, room.bob.user.dm_channel.history()))
    assert "doesn't count for or against you" in said
    assert "loss" not in said


async def test_leaving_first_is_no_way_to_hand_the_leader_a_loss(room, mod):
    await room.deal_these("Ks 4c", "2c", "3d", scores=[20, 490, 100])
    await room.say(mod, "rummy leave")
    assert "Override…" in buttons(await room.say(mod, "rummy kick", player=room.bob))
    assert "Override…" in buttons(await room.say(mod, "rummy end"))
    assert room.table.members == [room.bob.id, room.cy.id]


async def test_an_override_costs_as_much_rating_as_coming_last(room, mod):
    last = rate([Entrant(Skill(), side=place, place=place) for place in (1, 2, 3)])[-1]
    await deal_with_mod_on(room, 20, 3)
    await override(room, mod, await room.say(mod, "rummy end"), "Forfeit and end it")
    assert re.findall(r"rating \d+", text(room.public("override")[0])) == [f"rating {last.rating}"]
    assert "**Bob**" not in text(await room.say(mod, "leaderboard"))


async def test_the_permission_is_checked_again_at_the_confirmation(room, mod):
    await deal_with_mod_on(room, 20)
    answer = await room.say(mod, "rummy end")
    await room.tap(mod, answer, "Override…")
    await room.deny(manage_messages=True)
    assert "is for a moderator" in text(await room.tap(mod, answer, "Forfeit and end it"))
    assert room.table


async def test_a_moderator_who_shares_a_players_name_is_told_apart(room):
    await room.deal(3)
    other_ann = room.add("Ann", manage_messages=True)
    await room.say(other_ann, "rummy kick", player=room.bob)
    assert room.public(f"by a moderator, Ann <@{other_ann.id}>.")


@pytest.mark.parametrize("erased", [True, False])
async def test_a_moderators_name_is_theirs_to_see_and_delete_and_goes_with_the_table(room, erased):
    await room.deal(3)
    mod = room.add("Marjorie", manage_messages=True)
    await room.say(mod, "rummy kick", player=room.bob)
    page = await room.say(mod, "rummy privacy")
    data = json.loads(await downloaded(await room.tap(mod, page, "Download my data")))
    assert [table["name"] for table in data["open_tables"]] == ["Marjorie"]

    if erased:
        await room.tap(mod, page, "Delete my data…")
        await room.tap(mod, page, "Delete for good")
    else:
        await room.say(mod, "rummy end")
    ((document,),) = room.rows("SELECT document FROM tables")
    assert "Marjorie" not in document
    assert str(mod.id) not in document


async def test_an_override_wins_nothing_for_the_moderators_partner(room, mod):
    room.stack_the_deck("Ks Kc Kd", "2c", "3c", "4c", phase="play", scores=[495, 400] * 2)
    await room.deal(4, preset="partners")
    answer = await room.say(mod, "rummy kick", player=room.bob)
    await override(room, mod, answer, "Forfeit and remove them")
    assert room.public("Mod comes last. Mod's team comes last too.")
    await room.say(mod, "meld", cards="KKK")
    assert room.public("Dee wins!")
    assert outcome(room)["Cy"] == outcome(room)["Mod"] == (4, "overrode")


async def test_a_manager_who_voids_their_own_loss_is_named_once(room):
    manager = room.add("Boss", manage_guild=True)
    await room.quick_game(room.ann, manager)
    for question in [await room.say(manager, "rummy void", game=1) for _ in range(2)]:
        await room.tap(manager, question, "Void this game")
    assert len(room.public("**Boss** has voided game 1. They played in it.")) == 1
    await room.tap(manager, question, "Count it again")
    assert room.public("**Boss** has restored game 1.")
