from pathlib import Path

import pytest

from game import Rules
from game.presets import PRESETS
from game.rules import CHOICES
from tests.bot.messages import buttons, cards_anywhere, menu, offered, showdowns, text
from tests.bot.players import details, play_by_taps, play_unseen

FORMATS = Path(__file__).parents[2] / "storage" / "formats"
RUN = {"cards": "4h 5h 6h", "owners": [1, 1, 1]}


@pytest.mark.parametrize(
    ("preset", "rules"),
    [
        ("classic", {}),
        ("jokers", {"jokers": True, "low_ace": 1}),
        ("quick", {"target": 200}),
        (
            "strict",
            {"top_card": "must_play", "set_suits": "distinct", "low_ace": 1, "go_out": "discard"},
        ),
        ("kitchen table", {"values": "five", "low_ace": 5, "go_out": "float", "rummy_call": True}),
        ("partners", {"teams": True}),
        ("book", {"low_ace": 1, "rummy_call": True, "call_scope": "pile"}),
    ],
)
async def test_each_preset_is_played_to_the_end(room, preset, rules):
    lobby = await room.lobby(4 if preset == "partners" else 2, preset=preset)
    assert room.table.rules == Rules(**rules)
    # A few hands show as much as many. `test_whole_games` goes all the way to 500.
    await room.set_rule(room.ann, await room.tap(room.ann, lobby, "Rules…"), "Target", "200")
    await room.say(room.ann, "rummy deal")
    assert room.table.game.rules == Rules(**rules | {"target": 200})
    await play_by_taps(room)

    assert room.public("Final standings")
    winners = room.rows("SELECT score FROM placings WHERE place = 1")
    assert len(winners) == (2 if preset == "partners" else 1)
    assert winners[0][0] >= 200


async def test_the_host_can_reach_every_value_of_every_rule_by_tapping(room):
    lobby = await room.lobby(2)
    editor = await room.tap(room.ann, lobby, "Rules…")
    assert editor.ephemeral
    assert len(offered(editor, "Start from")) == len(PRESETS)

    for index, (option, values) in enumerate(CHOICES.items(), 2):
        await room.env.advance_time(10)  # no person taps fast enough to count as a flood
        for place, value in reversed(list(enumerate(values))):
            await room.choose(room.ann, editor, offered(editor, "Change one")[index])
            choice = menu(editor, "Choose").options[place]
            await room.choose(room.ann, editor, choice.label)
            assert getattr(room.table.rules, option) == value
            assert (choice.description in text(lobby)) == (place > 0)

    await room.set_rule(room.ann, editor, "Target", "300")
    await room.set_rule(room.ann, editor, "Pace", "Fast")
    assert "First to **300**" in text(lobby)
    assert "45 seconds" in text(lobby)


async def test_only_the_host_edits_and_only_before_the_deal(room):
    lobby = await room.lobby(2)
    assert not menu(await room.tap(room.bob, lobby, "Rules…"), "Change one")
    editor = await room.tap(room.ann, lobby, "Rules…")
    await room.choose(room.ann, editor, "Strict")
    await room.say(room.ann, "rummy deal")

    assert "already dealt" in text(await room.choose(room.ann, editor, "Quick"))
    for reply in (await room.say(room.cy, "rummy rules"), await room.bob.user.slash("rummy rules")):
        assert text(reply).index("Discard to go out") < text(reply).index("As in Classic")


@pytest.mark.parametrize(
    ("setting", "value", "pile"),
    [
        ("Top card", "Play the top", "2d"),
        ("Dug card", "Dig for new", "7h 2d"),
        ("Laying off", "Meld first", "7h 2d"),
        ("Suits in a set", "Distinct", "Ks 2d"),
    ],
)
async def test_a_refused_take_names_the_house_rule_behind_it(room, setting, value, pile):
    editor = await room.tap(room.ann, await room.lobby(2), "Rules…")
    await room.set_rule(room.ann, editor, setting, value)
    room.stack_the_deck("Ks Kc", "2c", melds=[RUN], pile=pile)
    await room.say(room.ann, "rummy deal")

    refusal = text(await room.say(room.ann, "draw", card=pile.split()[0]))
    assert f"House rule, {value}" in refusal
    assert refusal.count("House rule") == 1


async def test_a_refused_meld_names_the_house_rule_behind_it(room):
    await room.deal_these("Ks Kc Kd", "2c", phase="play", options={"preset": "strict"})
    assert "House rule, Discard to go out" in text(await room.say(room.ann, "meld", cards="KKK"))


async def test_a_combination_that_cannot_be_played_is_refused_with_the_reason(room):
    lobby = await room.lobby(5, preset="partners")
    assert "4, 6 or 8" in text(lobby)
    assert "4, 6 or 8" in text(await room.say(room.ann, "rummy deal"))

    for person in room.people[5:]:
        await room.say(person, "rummy join")
    await room.set_rule(room.ann, await room.tap(room.ann, lobby, "Rules…"), "Cards dealt", "13")
    assert "13 cards each for 8 players" in text(await room.say(room.ann, "rummy deal"))
    assert room.table.status == "lobby"


async def test_partners_choose_sides_and_win_together(room):
    lobby = await room.lobby(3, preset="partners")
    for person in (room.dee, room.ann, room.bob):
        await room.tap(person, lobby, "Join Team 1")
    assert "uneven" in text(await room.say(room.ann, "rummy deal"))
    await room.tap(room.dee, lobby, "Join Team 2")
    assert "Team 1: Ann · host, Bob\nTeam 2: Cy, Dee" in text(lobby)

    room.stack_the_deck("3s 3d 3h", "Kd", "2h", "Qd", phase="play", scores=[495, 0, 495, 0])
    panel = await room.say(room.ann, "rummy deal")
    assert "Bob (Team 1)" in await details(room)
    assert "2♥" not in cards_anywhere(panel)
    await room.say(room.ann, "meld", cards="333")
    assert "**Team 1**: **+7**, total **502**" in await details(room, showdowns(room.channel)[0])
    assert "Ann and Bob win!" in text(room.public("Final standings")[0])


async def test_a_game_stored_by_the_first_format_finishes_under_its_own_rules(room):
    await room.restore(FORMATS / "1.sql")
    assert room.table.game.rules == Rules(target=100, jokers=True, low_ace=5)
    assert "Undo" in buttons(await room.say(room.mover, "hand"))
    assert "Four-colour deck: on" in buttons(await room.say(room.bob, "rummy settings"))

    await play_by_taps(room)
    assert len(room.rows("SELECT * FROM results")) == 3


async def test_a_database_of_the_third_format_opens_whole(room):
    await room.restore(FORMATS / "3.sql")
    history = text(await room.say(room.ann, "rummy history"))
    assert "**void**" in history
    assert "Deleted player" in history
    assert text(await room.say(room.ann, "leaderboard")).count("1 game") == 2
    assert "Calling Rummy" in text(await room.say(room.ann, "rummy rules"))
    assert "took back your meld of `6♣ 6♦ 6♠`" in text(await room.say(room.mover, "undo"))

    await play_unseen(room)
    assert text(await room.say(room.ann, "leaderboard", season=2)).count("1 game") == 2
    assert text(await room.say(room.ann, "leaderboard")).count("2 games") == 2
