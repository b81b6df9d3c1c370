"""A game, from its lobby to its record."""

import re

import pytest

from bot.features.play.matching import value_in_symbols
from game.ai import LEVELS
from game.notation import read_move
from tests.bot.messages import buttons, described, pictures, text
from tests.bot.players import play_by_slash
from tests.bot.text.in_disguise.english import latin, words_in
from tests.bot.text.in_disguise.labels import choose, says, tap
from tests.bot.text.pseudo import disguised

RUN = {"cards": "4h 5h jk=6h", "owners": [1, 1, 1]}


def test_the_check_sees_english_wherever_it_is():
    option = {"label": "a", "value": "x", "description": "b"}
    payload = {"content": "Ann K♠", "components": [{"placeholder": "c", "options": [option]}]}
    choices = {"name": "draw", "choices": [{"name": "d", "value": "x"}]}
    assert latin(words_in([payload, choices])) == ["a", "b", "c", "d"]


async def test_a_game_with_a_computer_and_what_is_kept_of_it(room, drawn):
    lobby = await room.lobby(2, target=100, jokers=True, joker_swap=True)
    for label in ("Add an Easy", "Add an Easy", "Add a Hard", "Remove"):
        await choose(room, room.ann, lobby, label)
    await tap(room, room.ann, lobby, "Deal")
    await play_by_slash(room)

    review = await tap(room, room.cy, room.public()[-1], "Review the game")
    for label in ("Turn ›", "Download the record", "All games"):
        await tap(room, room.cy, review, label)
    await room.say(room.ann, "stats", player=room.bob)
    assert {disguised("Stock"), disguised("total"), disguised("NEW")} <= set(drawn)
    names = room.rows("SELECT name FROM placings ORDER BY seat")
    assert names == [("Ann",), ("Bob",), ("",), ("",)]
    assert not re.search("Bot|[А-я]", str(room.rows("SELECT document FROM tables")))


@pytest.mark.parametrize("level", LEVELS)
async def test_a_win_against_each_level(room, level):
    room.stack_the_deck("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    await room.say(room.ann, "rummy start", level=level)
    await room.say(room.ann, "meld", cards="KKK")
    nudged = says(text(room.public()[-1]), "Next level up: {name}.")
    assert bool(nudged) == (level != LEVELS[-1])
    for command in ("leaderboard", "stats"):
        await room.say(room.ann, command)


async def test_every_page_of_the_panel(room):
    room.close_dms(room.bob)
    options = {"joker_swap": True, "hints": True}
    panel = await room.deal_these(
        "7c 7d 6h 3h jk Ks 2d", "2c 9s", pile="7h Qd", melds=[RUN], options=options
    )
    for label in ("Hint", "Back", "Details", "Back to my hand", "Log", "Back to my hand", "Sort"):
        await tap(room, room.ann, panel, label)
    for label in ("Details", "Settings", "Four-colour deck: off", "Back to my hand"):
        await tap(room, room.ann, panel, label)
    await room.say(room.ann, "draw", card="7h")
    waiting = await room.say(room.bob, "hand")
    for label in ("Table", "Details"):
        await tap(room, room.bob, waiting, label)
    await room.say(room.ann, "undo")
    await room.say(room.ann, "draw")
    panel = await room.say(room.ann, "layoff", cards="jk")
    for label in ("Cancel", "Pick cards…"):
        await tap(room, room.ann, panel, label)
    await room.choose(room.ann, panel, "7♣", "K♠", "3♥")
    await tap(room, room.ann, panel, "Back")
    await room.choose(room.ann, panel, "3♥ (3")
    await tap(room, room.ann, panel, "Keep it")
    await room.say(room.ann, "swap", card="6h")
    await room.say(room.ann, "layoff", cards="3h")
    for command, typed in [
        ("meld", "7c Ks 2d"),
        ("meld", "9c 9d 9h"),
        ("meld", "§"),
        ("layoff", "Ks"),
    ]:
        await room.say(room.ann, command, cards=typed)
    for command in ("draw", "pass", "call", "rummy join", "rummy deal", "rummy rules", "table"):
        await room.say(room.ann, command)


async def test_details_the_log_and_each_undo(room):
    await room.deal_these(
        "7c 7d 6h 3h Ks", "2c", pile="7h Qd", melds=[RUN], options={"joker_swap": True}
    )
    await room.say(room.ann, "draw", card="7h")
    await room.say(room.ann, "meld", cards="777")
    await room.say(room.ann, "layoff", cards="3h")
    await room.say(room.ann, "swap", card="6h")
    (table,) = room.public()
    assert says(text(await tap(room, room.cy, table, "Details")), "Shuffle hash `{hash}`")
    assert says(text(await tap(room, room.cy, table, "Log")), "**Known to hold**")
    for told in (
        "You took {card} back from meld {meld}, and returned its joker.",
        "You took {cards} back from meld {meld}.",
        "You took back your meld of {cards}.",
        "You put {cards} back on the pile.",
    ):
        assert says(text(await room.say(room.ann, "undo")), told)
    assert says(text(await room.say(room.cy, "rummy log")), "Nobody has moved yet.")


async def test_pings_their_setting_and_the_spare_dm(room):
    settings = await room.say(room.bob, "rummy settings")
    for label in ("Never ping me", "Ping me when slow", "Ping me always"):
        await choose(room, room.bob, settings, label)
    await room.deal_these("5h Ks", "2c 9s")
    assert list(buttons(room.dm(room.ann))) == [disguised("Play here")]
    await tap(room, room.bob, room.dm(room.bob), "Sort")

    for who, place, card in [
        (room.ann, room.channel, "Ks"),
        (room.bob, room.bob.user.dm_channel, "9s"),
    ]:
        await room.env.advance_time(16)
        assert says(text(place.last_message), "{name}, it's your turn.")
        await room.env.advance_time(80)
        assert says(text(place.last_message), "⏰ {name}, your turn ends {when}.")
        await room.turn(who, card)
    await tap(room, room.bob, await room.say(room.bob, "rummy settings"), "No DMs: off")
    assert says(text(room.dm(room.bob)), "You chose no DMs.")


async def test_the_pass_question_the_showdown_and_the_ending_by_dm(room):
    await tap(room, room.bob, await room.say(room.bob, "rummy settings"), "Text only: off")
    panel = await room.deal_these(
        "Kc 2d",
        "2c",
        stock="",
        pile="3h 9c",
        melds=[RUN],
        scores=[0, 499],
        options={"jokers": True},
    )
    for label in ("Pass and end the hand", "Keep playing", "Pass and end the hand", "Pass anyway"):
        await tap(room, room.ann, panel, label)

    sums = "{name}: {melded} melded − {held} for {cards} = {score}, total {total}."
    for who, place in [
        (room.cy, room.channel),
        (room.ann, room.ann.user.dm_channel),
        (room.bob, room.bob.user.dm_channel),
    ]:
        showdown, ending = place.history()
        assert bool(pictures(showdown)) is (who is not room.bob)
        assert says(described(showdown) or text(showdown), sums)
        assert says(text(await tap(room, who, showdown, "Details")), "Shuffle key `{key}`")
        assert says(text(await tap(room, who, showdown, "Log")), "Hand {number}, turn by turn")
        assert says(text(ending), "🏆 {names} wins!")
    rematch = await tap(room, room.bob, room.dm(room.bob), "Rematch")
    assert says(text(rematch), "The rematch is open in {channel}.")


@pytest.mark.parametrize(
    ("command", "phase", "made"),
    [
        ("draw", "draw", "take 2"),
        ("layoff", "play", "layoff 3h on 1"),
        ("swap", "play", "swap 6h on 1"),
        ("discard", "play", "discard 2d"),
    ],
)
async def test_a_suggestions_label_is_understood_in_place_of_its_value(room, command, phase, made):
    await room.deal_these(
        "7c 7d 6h 3h 2d", "2c", pile="7h Qd", melds=[RUN], phase=phase, options={"joker_swap": True}
    )
    suggested = await room.suggestions(room.ann, command)
    label = next(
        label for label, value in suggested.items() if value == value_in_symbols(read_move(made))
    )
    await room.say(room.ann, command, **{"cards" if command == "layoff" else "card": label})
    assert str(room.table.game.log[-1].move) == made
