import asyncio
from datetime import timedelta

import pytest

from bot.tables import calls
from bot.tables.refusals import TableRefusal
from tests.bot.messages import buttons, text

RUN = {"cards": "4h 5h 6h", "owners": [1, 1, 1]}
HANDS = ("7h Ks Qd jk", "2c 9s", "Jd 9d", "3c 8s")
TABLE = {"phase": "play", "stock": "2s " * 12, "melds": [RUN]}


async def discard(room, card, pile, preset="book"):
    await room.deal_these(*HANDS, pile=pile, options={"preset": preset}, **TABLE)
    await room.say(room.ann, "discard", card=card)


async def test_the_caller_plays_a_turn_and_play_goes_on_from_their_left(room):
    await discard(room, "Ks", "9c Kc Kd")
    stale = await room.say(room.bob, "hand")
    await room.env.advance_time(2)
    waiting = room.table.deadline
    panel = await room.tap(room.cy, room.table_message, "Rummy!")

    assert "You called Rummy and took `K♣ K♦ K♠`" in text(panel)
    assert "Cy called Rummy and took `K♣ K♦ K♠`" in text(room.table_message)
    assert "It's Cy's turn" in text(room.table_message)
    assert "Rummy!" not in buttons(room.table_message)
    assert room.table.deadline > waiting
    assert "Cy called Rummy and has the turn, so yours is skipped" in text(stale)
    assert "skipped" not in text(await room.say(room.dee, "hand"))
    assert "Cy's turn, not yours" in text(await room.say(room.bob, "draw"))
    assert "Too late" in text(await room.say(room.dee, "call"))

    await room.restart()
    assert "skipped" in text(await room.say(room.bob, "hand"))
    assert "can't be taken back" in text(await room.say(room.cy, "undo"))
    assert "/undo" not in text(await room.say(room.cy, "discard", card="9d"))
    await room.say(room.cy, "meld", cards="KKK")
    assert "You took back your meld" in text(await room.say(room.cy, "undo"))
    await room.say(room.cy, "meld", cards="KKK")
    await room.say(room.cy, "discard", card="9d")
    assert room.mover is room.dee
    assert "skipped" not in text(await room.say(room.bob, "hand"))
    assert not any(seat.barred_turns for seat in room.table.seats)


async def test_the_skipped_player_is_not_pinged_and_the_clock_finishes_the_callers_turn(room):
    await discard(room, "Ks", "Kc Kd")
    await room.say(room.cy, "call")
    room.forget_pings()
    await room.env.advance_time(121)
    assert room.bob.id not in room.pings()
    assert [seat.timeouts for seat in room.table.seats] == [0, 0, 1, 0]
    assert room.mover is room.dee


async def test_of_simultaneous_calls_exactly_one_wins(room):
    await discard(room, "7h", "3h")
    registry, table = room.env.bot.services.registry, room.table
    outcomes = await asyncio.gather(
        *(
            registry.change(table.id, lambda t, who=who: calls.call(t, who.id, None, table.step))
            for who in (room.dee, room.bob, room.dee)
        ),
        return_exceptions=True,
    )
    assert [isinstance(outcome, TableRefusal) for outcome in outcomes] == [False, True, True]
    assert room.mover is room.dee


async def test_a_card_can_be_named_and_a_slip_costs_nothing(room):
    await discard(room, "7h", "3h Kc Qc")
    for slip in ("Kc", "5d"):
        assert "can't be called" in text(await room.say(room.cy, "call", down_to=slip))
    assert "can't read" in text(await room.say(room.cy, "call", down_to="xyz"))
    assert "took `3♥ K♣ Q♣ 7♥`" in text(await room.say(room.cy, "call", down_to="3"))


async def test_a_wrong_call_bars_for_as_many_turns_whoever_plays_them(room):
    await discard(room, "Ks", "Kc")
    assert "no pile card can be played" in text(await room.say(room.dee, "call"))
    for who, card in ((room.bob, "2c"), (room.cy, "9d"), (room.dee, "8s"), (room.ann, "7h")):
        await room.env.advance_time(3)
        await room.turn(who, card)
    assert "sit out" in text(await room.say(room.dee, "call"))
    await room.say(room.cy, "call")
    assert room.table.seats[3].barred_turns == 1


@pytest.mark.parametrize(
    ("card", "fault"), [("Ks", "`K♠` can't be laid off"), ("jk", "a joker can't be called")]
)
async def test_where_only_the_discard_is_called_the_refusal_says_so(room, card, fault):
    await discard(room, card, "3h Kc Kd", "kitchen table")
    assert "only the card just discarded" in text(await room.say(room.cy, "call", down_to="3h"))
    assert not room.table.seats[2].barred_turns
    refusal = text(await room.say(room.cy, "call"))
    assert fault in refusal
    assert "By the book" in refusal


async def test_a_hint_can_be_a_call(room):
    options = {"preset": "book", "hints": True}
    await room.deal_these("As Qd", "2c 9s 5d", pile="Ac Ad", options=options, **TABLE)
    await room.say(room.ann, "discard", card="As")
    hint = await room.say(room.bob, "hint")
    assert "It makes `A♣ A♦ A♠` for +45" in text(hint)
    assert "You called Rummy" in text(await room.tap(room.bob, hint, "Call Rummy on A♣"))


@pytest.mark.parametrize("caller", ["computer", "stand-in"])
async def test_a_computer_calls_when_the_time_is_up_and_plays_the_turn(room, caller):
    room.monkeypatch.setattr(calls, "WINDOW", timedelta(seconds=30))
    lobby = await room.lobby(2 if caller == "computer" else 3, preset="book")
    if caller == "computer":
        await room.choose(room.ann, lobby, "Add a Normal")
    room.stack_the_deck(*HANDS[:3], pile="Kc Kd", **TABLE)
    await room.say(room.ann, "rummy deal")
    if caller == "stand-in":
        room.monkeypatch.setattr("game.ai.easy.SPOTS_A_CALL", 1)
        await room.say(room.cy, "rummy leave")
    await room.say(room.ann, "discard", card="Ks")

    await room.env.advance_time(29)
    assert room.mover is room.bob
    await room.env.advance_time(1)
    assert "called Rummy and took `K♣ K♦ K♠`, melded" in text(room.table_message)
    assert room.mover is room.ann


async def test_the_story_is_one_round_long_for_someone_who_keeps_being_skipped(room):
    hands = ("7h 9h Jh Ks Qd", "2c 9s", "8h 10h Qh Jd 9d")
    await room.deal_these(*hands, options={"preset": "book"}, **TABLE)
    moves = ["discard 7h"]
    for seat, called, card in ((2, 7, "8h"), (0, 8, "9h"), (2, 9, "10h"), (0, 10, "Jh")):
        moves += [f"call {seat} take 1", f"layoff {called}h", f"discard {card}"]
    await room.behind_the_scenes(moves)

    story = text(await room.say(room.bob, "hand"))
    assert story.count("called Rummy") == 4
    assert "discarded `7♥`" not in story
    assert "discarded `7♥`" in text(await room.say(room.bob, "rummy log"))


async def test_a_called_card_is_read_in_the_callers_language_and_never_guessed(room, locales):
    await discard(room, "Qd", "Qh Qc 3h")
    locales[room.cy.id] = "de"
    await room.say(room.cy, "call", down_to="Herzdame")
    assert str(room.table.game.log[-1].move) == "call 2 take 4"

    room.channel = room.guild.create_text_channel("other")
    await discard(room, "Ks", "3h 3c")
    locales[room.cy.id] = "fr"
    assert "`3♥`" in text(await room.say(room.cy, "call", down_to="3c"))
    assert (room.mover, room.table.seats[2].barred_turns) == (room.bob, 0)


async def test_a_meld_that_is_named_is_not_passed_over_for_another_call(room):
    await discard(room, "7h", "Kc Kd Kh")
    assert "names no meld" in text(await room.say(room.cy, "call", on=1))
    assert (room.mover, room.table.seats[2].barred_turns) == (room.bob, 0)
