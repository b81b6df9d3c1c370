"""Loosely typed moves, and several plays in one command, through the real client."""

import pytest

from bot.features.play.packing import pack, unpack
from game.notation import read_move
from tests.bot.messages import buttons, hand, text


def melds(*cards):
    return [{"cards": each, "owners": [1] * len(each.split())} for each in cards]


TABLE = melds("5h 6h 7h", "4c 4d 4s", "Qc Qd Qs")


def logged(room):
    return [str(event.move) for event in room.table.game.log]


async def test_a_number_after_a_card_names_a_meld_or_is_asked_about(room):
    await room.deal_these("2h 3h 4h Qh 9d", "2c", phase="play", melds=TABLE)
    assert "You laid off `Q♥` on meld 3" in text(
        await room.say(room.ann, "layoff", cards="Qh onto 3")
    )
    assert list(await room.suggestions(room.ann, "layoff", "4h to 2")) == [
        "4♥ on meld 2 (+4)",
        "2♥ 3♥ 4♥ on meld 1 (+9)",
    ]
    question = await room.say(room.ann, "layoff", cards="4h to 2")
    assert "Lay off 2♥ 3♥ 4♥ on meld 1 (+9)" in buttons(question)
    await room.say(room.ann, "layoff", cards="4h to 2", on=2)
    assert logged(room) == ["layoff Qh on 3", "layoff 4h on 2"]


async def test_several_layoffs_are_one_change_and_are_undone_one_by_one(room):
    await room.deal_these("8h 9d 2s", "2c", pile="Qh Kd", melds=TABLE)
    await room.say(room.ann, "draw", card="a queen")
    before = room.table
    assert "`9♦` doesn't fit any meld" in text(await room.say(room.ann, "layoff", cards="8h Qh 9d"))
    assert room.table is before

    reply = await room.say(room.ann, "layoff", cards="8h Qh")
    assert "You laid off `Q♥` on meld 3 and `8♥` on meld 1." in text(reply)
    assert room.table.revision == before.revision + 1
    await room.restart()
    assert logged(room) == ["take 2", "layoff Qh on 3", "layoff 8h on 1"]
    assert "You took `8♥` back from meld 1" in text(await room.say(room.ann, "undo"))
    assert "You took `Q♥` back from meld 3" in text(await room.say(room.ann, "undo"))
    assert room.table.game == before.game


async def test_a_confirmation_names_only_this_commands_melds(room):
    await room.deal_these("Ah 2h 3h 7c 7d 7s Kc Kd Kh 9d", "2c", phase="play")
    await room.say(room.ann, "meld", cards="1h 2h 3h")
    reply = await room.say(room.ann, "meld", cards="kings and 7's")
    assert "You melded `K♣ K♦ K♥` and `7♣ 7♦ 7♠`." in text(reply)


async def test_a_suggestion_of_several_plays_can_be_sent_as_its_value_or_its_label(room):
    await room.deal_these("8h Qh 9d", "2c", phase="play", melds=TABLE)
    ((label, value),) = (await room.suggestions(room.ann, "layoff", "8h Qh")).items()
    for sent in (label, value):
        assert hand(await room.say(room.ann, "layoff", cards=sent)) == ["9♦"]
        await room.say(room.ann, "undo")
        await room.say(room.ann, "undo")


async def test_a_long_split_is_asked_by_what_differs_and_outlives_a_restart(room):
    cards = "2c 3c 4c 5c 6c 7c 9d 10d Jd Qd Kd 2s 3s 4s 5s 6s 5h 6h 7h 8h 8c 8d 8s"
    await room.deal_these(f"{cards} Ks", "2h", phase="play")
    question = await room.say(room.ann, "meld", cards=cards)
    assert "`9♦ 10♦ J♦ Q♦ K♦`" in text(question)
    await room.restart()
    await room.tap(room.ann, question, "Meld 5♥ 6♥ 7♥ 8♥ and 8♣ 8♦ 8♠ (+50)")
    assert len(logged(room)) == 5
    assert hand(question) == ["K♠"]


async def test_draw_asks_whether_a_number_is_a_count_or_a_rank(room):
    await room.deal_these("2c 2d 5d 5s", "3c", pile="2h 9s 9h 5c Kd")
    question = await room.say(room.ann, "draw", card="2")
    assert {"Take 2♥ and 4 cards above it", "Take 5♣ and 1 card above it"} <= set(buttons(question))
    refusal = text(await room.say(room.ann, "draw", card="3"))
    assert "`3` isn't in the pile. To dig 3 cards deep you would have to play `9♥`" in refusal
    await room.say(room.ann, "draw", card="top card")
    await room.say(room.ann, "undo")
    await room.say(room.ann, "draw", card="the deck")
    assert logged(room) == ["draw"]


async def test_a_shortage_is_told_as_it_is(room):
    await room.deal_these("Ac Ad Kc Kd 9d", "2c", phase="play")
    for cards, words in {
        "AAA": "You hold only two `A`s.",
        "kings": "You hold only two `K`s.",
        "Kc Kc Kd": "You typed `K♣` twice, but you hold only one.",
        "queens": "You don't hold `Q`.",
    }.items():
        assert words in text(await room.say(room.ann, "meld", cards=cards))


async def test_picking_a_pair_says_that_a_meld_needs_three(room):
    panel = await room.deal_these("8h Qh 9c 9d", "2c", phase="play", melds=TABLE)
    await room.tap(room.ann, panel, "Pick cards…")
    await room.choose(room.ann, panel, "9♣", "9♦")
    assert "A meld needs at least three cards." in text(panel)
    assert "Play these cards" not in buttons(panel)
    await room.choose(room.ann, panel, "8♥", "Q♥")
    assert "You laid off `8♥` on meld 1 and `Q♥` on meld 3." in text(panel)


@pytest.mark.parametrize(
    "written", ["meld Ac jk=2c 3c, Kd Ks jk=K", "layoff 10h jk=Jh on 12, jk=A on 3"]
)
def test_packed_plays_read_back(written):
    assert str(unpack(pack(read_move(written)))) == written


@pytest.mark.parametrize("packed", ["", "abc", "abc0d1", "a!0", "+z1", 7, None])
def test_anything_else_is_not_unpacked(packed):
    with pytest.raises(ValueError, match="plays"):
        unpack(packed)


async def test_a_spade_is_not_taken_for_the_ace(room):
    await room.deal_these("As 7s", "2c", phase="play")
    assert "Which one?" in text(await room.say(room.ann, "discard", card="A spade"))
    assert "You discarded `A♠`" in text(await room.say(room.ann, "discard", card="A spades"))
