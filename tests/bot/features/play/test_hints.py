"""The hint's screen, for advice that is known beforehand."""

import pytest

from bot.tables.thinking import Thinkers
from game.ai import Advice, Why
from game.cards import DECK, write_cards
from game.moves import Discard, NewMeld
from game.spelling import read_cards
from tests.bot.messages import buttons, hand, text

RUN = NewMeld(read_cards("5h 6h 7h"))
SPARE = read_cards("Kc")
MELD = "Meld 5♥ 6♥ 7♥ (+18)"


def advise_holding(room, plain, held_back, gain):
    move = Discard(SPARE[0])
    holding = Advice(move, Why.KEEPS_OPTIONS)
    advice = Advice(
        move, Why.FITS_NOTHING, SPARE, 10, None, None, held_back, holding, plain, gain=gain
    )

    async def advise(thinkers, view):
        return advice

    room.monkeypatch.setattr(Thinkers, "advise", advise)


async def hint_to_hold_the_run(room, gain=4):
    advise_holding(room, RUN, RUN.cards, gain)
    await room.deal_these("5h 6h 7h Kc 2d", "2c 9s", phase="play", options={"hints": True})
    return await room.say(room.ann, "hint")


@pytest.mark.parametrize(
    ("gain", "verdict"),
    [(0, "about as good"), (1, "about 1 point worse"), (4, "about 4 points worse")],
)
async def test_it_says_what_the_plain_move_would_cost(room, gain, verdict):
    hint = await hint_to_hold_the_run(room, gain)
    assert f"The plain move is {verdict}: Meld `5♥ 6♥ 7♥` (+18)." in text(hint)
    assert [*buttons(hint)] == ["Discard K♣", MELD, "Back"]


@pytest.mark.parametrize(("label", "left"), [("Discard K♣", 4), (MELD, 2), ("Back", 5)])
async def test_either_move_is_one_tap_away(room, label, left):
    hint = await hint_to_hold_the_run(room)
    await room.tap(room.ann, hint, label)
    assert len(hand(hint)) == left
    assert "💡" not in text(hint)


async def test_the_longest_run_in_a_huge_hand_still_fits_in_words(room):
    await room.tap(room.ann, await room.say(room.ann, "rummy settings"), "Text only: off")
    huge = f"{write_cards(DECK)} {write_cards(DECK[20:37])} jk jk jk jk"
    rules = {"decks": 2, "jokers": True}
    await room.deal_these(huge, "2c", rules=rules, phase="play", options=rules | {"hints": True})
    view = room.table.view(0)
    run = view.resolve("meld 2h 3h 4h 5h 6h 7h 8h 9h jk=10h jk=Jh jk=Qh jk=Kh Ah")
    advise_holding(room, run, view.hand[1:], 100)

    hint = await room.say(room.ann, "hint")
    assert "The plain move" in text(hint)
    await room.tap(room.ann, hint, [*buttons(hint)][1])
    assert len(hand(hint)) == len(view.hand) - 13
