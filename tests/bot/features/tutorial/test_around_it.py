"""Coming and going, other games, the game that follows, and what is stored."""

import asyncio

import pytest

from bot.tables.service import Actor
from domain.seats import Venue
from tests.bot.features.traces import delete, own_data, traces_of
from tests.bot.features.tutorial.learner import (
    ENDING,
    finish,
    follow_the_guide,
    instruction,
    tutorial_of,
)
from tests.bot.messages import buttons, hand, text

DRAW, MELD = "Draw from the stock", "Meld 3♥ 4♥ 5♥"
WEEK = 7 * 24 * 3600


def stored(room):
    names = ("tables", "moves", "hands", "deliveries", "results", "placings", "standings")
    return [name for name in names if room.rows(f"SELECT * FROM {name}")]


async def ending_for(room, who):
    await finish(room, who, await room.say(who, "rummy tutorial"))
    return room.seen_by(who, ENDING)[-1]


async def test_asking_again_resumes_it_and_offers_a_new_start(room):
    assert "Start again" not in buttons(await room.say(room.ann, "rummy tutorial"))
    await room.say(room.ann, "draw")
    panel = await room.say(room.ann, "rummy tutorial")
    assert instruction(panel) == MELD
    assert room.rows("SELECT count(*) FROM tables") == [(1,)]

    await room.say(room.ann, "meld", cards="3-5h")
    await room.say(room.ann, "discard", card="Kc")
    panel = await room.say(room.ann, "rummy tutorial")
    await room.tap(room.ann, panel, "Start again")
    assert len(await finish(room, room.ann, panel)) == 11
    (ending,) = room.seen_by(room.ann, ENDING)
    assert instruction(await room.tap(room.ann, ending, "Tutorial again")) == DRAW


async def test_asking_twice_at_once_deals_one(room):
    tables, venue = room.env.bot.services.tables, Venue(room.guild.id, room.channel.id)
    with room.env.time_context():
        asked = [tables.tutorial(Actor(room.ann.id, "Ann"), venue) for _ in range(2)]
        first, second = await asyncio.gather(*asked)
    assert first.id == second.id


async def test_the_computer_replies_at_once_so_no_restart_leaves_the_panel_waiting(room):
    await room.restart(pause_seconds=30)
    panel = await room.say(room.ann, "rummy tutorial")
    for _ in range(3):
        await follow_the_guide(room, room.ann, panel)
    assert "You discarded" not in text(panel)
    assert "and discarded `K♥`" in text(panel)
    choosers = room.rows("SELECT DISTINCT seat, chosen_by FROM moves WHERE move != 'deal'")
    assert sorted(choosers) == [(0, "person"), (1, "computer")]

    await room.restart()
    assert len(await finish(room, room.ann, panel)) == 8
    assert room.seen_by(room.ann, ENDING)


@pytest.mark.parametrize("way_out", ["finishing", "rummy leave", "rummy end", "a week"])
async def test_however_it_ends_nothing_is_kept_and_it_can_be_played_again(room, way_out):
    await room.say(room.ann, "rummy tutorial")
    panel = await room.say(room.ann, "draw")
    assert "tables" in stored(room)
    if way_out == "finishing":
        await finish(room, room.ann, panel)
    elif way_out == "a week":
        await room.env.advance_time(WEEK - 1)
        assert tutorial_of(room, room.ann)
        await room.env.advance_time(1)
    else:
        await room.say(room.ann, way_out)
        assert "`/rummy tutorial` starts it again" in text(panel)

    assert stored(room) == room.rings(room.ann) == room.public() == []
    assert instruction(await room.say(room.ann, "rummy tutorial")) == DRAW


async def test_privacy_lists_it_and_deletes_it_without_asking_anyone_to_leave(room):
    learner = room.add("Quintessa")
    await room.say(learner, "rummy tutorial")
    assert [table["name"] for table in (await own_data(room, learner))["open_tables"]] == [
        "Quintessa"
    ]
    assert traces_of(room, learner)
    assert "Your data is deleted" in text(await delete(room, learner))
    assert traces_of(room, learner) == stored(room) == []


async def test_a_refused_deletion_leaves_it_open(room):
    await room.say(room.ann, "rummy tutorial")
    page = await room.say(room.ann, "rummy privacy")
    await room.tap(room.ann, page, "Delete my data…")
    await room.say(room.ann, "rummy start")
    assert "deleted" not in text(await room.tap(room.ann, page, "Delete for good"))
    assert tutorial_of(room, room.ann)


async def test_one_tap_deals_a_game_and_a_second_shows_the_same(room):
    admin = room.add("Admin", manage_guild=True)
    await room.choose(admin, await room.say(admin, "rummy server"), "Partners")
    await room.say(room.bob, "rummy start")
    ending = await ending_for(room, room.ann)

    assert "**Play a game** starts one with an Easy computer" in text(ending)
    game = hand(await room.tap(room.ann, ending, "Play a game"))
    again = await room.tap(room.ann, ending, "Play a game")
    assert hand(again) == game
    assert "Private game" in text(again)
    assert "/rummy tutorial" not in text(again)
    (table,) = room.env.bot.services.tables.games_of(room.ann.id)
    assert [seat.level for seat in table.seats] == [None, "easy"]


async def test_it_is_not_one_of_three_private_games_but_its_offer_is(room):
    await room.say(room.ann, "rummy tutorial")
    for _ in range(3):
        assert hand(await room.say(room.ann, "rummy start", private=True))
    await room.say(room.ann, "rummy tutorial")
    await room.tap(room.ann, await room.say(room.ann, "rummy leave"), "Tutorial")
    assert tutorial_of(room, room.ann) is None
    ending = await ending_for(room, room.ann)
    assert "3 private games at once" in text(await room.tap(room.ann, ending, "Play a game"))


async def test_a_tutorial_left_open_takes_no_move_from_a_later_game(room):
    await room.say(room.ann, "rummy tutorial")
    await room.deal_these("5h Ks", "2c 9s", options={"pace": "relaxed"})
    assert "K♠" in hand(await room.say(room.ann, "draw"))
    assert "K♠" in hand(await room.ann.user.slash("hand"))

    await room.restart()
    assert "Which table" in text(await room.say(room.ann, "hand"))
    await room.env.advance_time(15 * 60)
    assert "K♠" in hand(await room.say(room.ann, "hand"))
    assert "counts as a loss" in text(await room.say(room.ann, "rummy leave"))


async def test_typed_moves_go_to_the_tutorial_in_hand_unless_people_are_waiting(room):
    room.stack_the_deck("5h Ks", "2c 9s")
    await room.say(room.ann, "rummy start", computers=1)
    await room.say(room.ann, "rummy tutorial")
    assert instruction(await room.say(room.ann, "draw")) == MELD
    assert instruction(await room.ann.user.slash("hand")) == MELD
    assert room.table.view().log == ()

    room.channel = room.guild.create_text_channel("other")
    await room.env.settle()
    await room.deal(2)
    await room.say(room.ann, "rummy tutorial")
    question = await room.say(room.ann, "meld", cards="3-5h")
    assert instruction(await room.tap(room.ann, question, "Tutorial")) == "Discard 9♦"


async def test_one_begun_in_a_dm_goes_on_in_a_server_and_hides_none_of_its_rules(room):
    admin = room.add("Admin", manage_guild=True)
    await room.choose(admin, await room.say(admin, "rummy server"), "Quick")
    await room.ann.user.slash("rummy tutorial")
    assert instruction(await room.say(room.ann, "draw")) == MELD

    await room.say(room.bob, "rummy tutorial")
    assert "first to 200" in text(await room.say(room.bob, "rummy help"))


async def test_a_first_turn_offers_it_only_where_no_clock_runs(room):
    assert "/rummy tutorial" not in text(await room.deal_these("5h Ks", "2c 9s"))
    assert "/rummy tutorial" in text(await room.say(room.cy, "rummy start", private=True))
