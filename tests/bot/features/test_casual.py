"""Whether a game counts, and saying so before and after it."""

import pytest

from tests.bot.messages import buttons, text
from tests.bot.players import details


@pytest.mark.parametrize(
    ("options", "said"),
    [({}, "Rated game."), ({"casual": True}, "Casual game"), ({"hints": True}, "Casual game")],
)
async def test_the_lobby_the_result_and_the_rematch_say_whether_it_counts(room, options, said):
    await room.quick_game(room.ann, room.bob, **options)
    (ending,) = room.public("Final standings")
    assert said in text(ending)
    assert said in text(room.dm(room.bob))
    assert ("rating 10" in text(ending)) == (not options)
    assert ("**Ann**" in text(await room.say(room.ann, "leaderboard"))) == (not options)
    assert said in text(await room.tap(room.ann, ending, "Rematch"))


async def test_hints_turn_the_switch_on_and_only_the_host_turns_it_off(room):
    lobby = await room.lobby(2)
    await room.tap(room.ann, lobby, "Allow hints")
    assert "Casual game: it stays off the leaderboard. Hints are on." in text(lobby)
    assert "Only the host" in text(await room.tap(room.bob, lobby, "Make it count"))
    await room.tap(room.ann, lobby, "Make it count")
    assert "Rated game. Hints are off." in text(lobby)
    await room.tap(room.ann, lobby, "Make it casual")
    assert "Casual game: it stays off the leaderboard. Hints are off." in text(lobby)


@pytest.mark.parametrize("hints", [0, 2])
async def test_a_solo_game_counts_until_a_hint_is_taken(room, hints):
    lobby = await room.lobby(1)
    await room.choose(room.ann, lobby, "Add an Easy")
    assert "against Easy computers. Taking a hint makes it casual." in text(lobby)
    assert "Allow hints" not in buttons(lobby)

    room.stack_the_deck("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    await room.say(room.ann, "rummy deal")
    assert "Solo game." in await details(room)
    for _ in range(hints):
        await room.say(room.ann, "hint")
    assert len(room.seen_by(room.ann, "With a hint, this game is casual")) == bool(hints)
    await room.say(room.ann, "meld", cards="KKK")
    (ending,) = room.public("Final standings")
    assert ("Casual game" if hints else "against Easy computers") in text(ending)

    await room.tap(room.ann, ending, "Rematch")
    assert not room.table.is_casual


async def test_a_solo_game_with_no_lobby_says_first_what_a_hint_costs(room):
    room.stack_the_deck("Ks 4c", "2c")
    panel = await room.say(room.ann, "rummy start", computers=1)
    assert "A hint keeps this game off the board." in text(panel)
