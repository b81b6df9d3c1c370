import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.tables import calls
from bot.tables.refusals import TableRefusal
from game import Rules
from tests.bot.messages import buttons, text
from tests.bot.players import details

RUN = {"cards": "4h 5h 6h", "owners": [1, 1, 1]}
STOCK = "2s 2s 2s 2s 2s 2s"


async def discard(room, card, melds=(RUN,)):
    await room.deal_these(
        "7h Ks Ac 3h",
        "2c 9s",
        "Jd 9d",
        phase="play",
        stock=STOCK,
        melds=melds,
        options={"preset": "kitchen table"},
    )
    await room.say(room.ann, "discard", card=card)


async def test_the_first_caller_scores_the_card_and_the_turn_stays(room):
    await discard(room, "7h")
    assert "own discard" in text(await room.tap(room.ann, room.table_message, "Rummy!"))
    assert "You called Rummy" in text(await room.tap(room.cy, room.table_message, "Rummy!"))

    assert "`4♥ 5♥ 6♥` Bob `7♥` Cy" in await details(room)
    assert "Rummy!" not in buttons(room.table_message)
    assert "Too late" in text(await room.say(room.bob, "call"))
    assert "You drew" in text(await room.say(room.bob, "draw"))
    assert not any(seat.barred_turns for seat in room.table.seats)


async def test_of_simultaneous_calls_exactly_one_wins(room):
    await discard(room, "7h")
    # SimCord delivers one interaction at a time, so the race is run one layer down.
    registry, table = room.env.bot.services.registry, room.table
    outcomes = await asyncio.gather(
        *(
            registry.change(table.id, lambda t, who=who: calls.call(t, who.id, None, table.step))
            for who in (room.cy, room.bob, room.cy)
        ),
        return_exceptions=True,
    )
    assert [isinstance(outcome, TableRefusal) for outcome in outcomes] == [False, True, True]
    assert room.table.game.melds[0].owners == (1, 1, 1, 2)


async def test_nobody_draws_for_three_seconds_after_any_discard(room):
    await discard(room, "Ks")
    assert "Rummy!" in buttons(room.table_message)
    await room.env.advance_time(2.9)
    assert "three seconds" in text(await room.say(room.bob, "draw"))
    await room.env.advance_time(0.1)
    assert "You drew" in text(await room.say(room.bob, "draw"))
    assert "Too late" in text(await room.say(room.cy, "call"))
    assert not any(seat.barred_turns for seat in room.table.seats)
    await room.env.advance_time(21)
    assert "Rummy!" not in buttons(room.table_message)


async def test_the_three_seconds_begin_when_the_discard_is_shown(room):
    await room.deal_these("7h Ks", "2c", phase="play", options={"preset": "kitchen table"})
    await room.restart()
    room.env.inject_error("PATCH", f"/channels/{room.channel.id}/messages/*", status=503, times=2)
    await room.ann.user.slash("discard", card="Ks")
    await room.env.advance_time(8)

    assert "Rummy!" in buttons(room.table_message)
    assert "three seconds" in text(await room.say(room.bob, "draw"))


async def test_a_wrong_call_is_private_and_bars_the_caller_for_a_round(room):
    await discard(room, "Ks")
    wrong = await room.tap(room.cy, room.table_message, "Rummy!")
    assert wrong.ephemeral
    assert "Wrong call" in text(wrong)
    await room.restart()

    async def turn(who, card):
        await room.env.advance_time(3)
        await room.say(who, "draw")
        await room.say(who, "discard", card=card)

    for who, card in ((room.bob, "2s"), (room.cy, "2s"), (room.ann, "7h")):
        await turn(who, card)
    assert "sit out" in text(await room.say(room.cy, "call"))
    await turn(room.bob, "2s")
    assert "Wrong call" in text(await room.say(room.cy, "call"))


async def test_a_card_that_fits_twice_goes_to_the_better_meld_unless_one_is_named(room):
    low, high = ({"cards": cards, "owners": [1, 1, 1]} for cards in ("2c 3c 4c", "Jc Qc Kc"))
    await discard(room, "Ac", [low, high])
    assert "on meld 2" in text(await room.say(room.cy, "call"))

    room.channel = room.guild.create_text_channel("other")
    await discard(room, "Ac", [low, high])
    assert "doesn't fit meld 3" in text(await room.say(room.cy, "call", on=3))
    assert "on meld 1" in text(await room.say(room.cy, "call", on=1))


async def test_computers_call_only_when_the_time_is_up(room):
    # SimCord would sit out a wait of under five seconds before the test could look.
    room.monkeypatch.setattr(calls, "WINDOW", timedelta(seconds=30))
    lobby = await room.lobby(2, preset="kitchen table")
    await room.choose(room.ann, lobby, "Add a Normal")
    room.stack_the_deck("7h Ks", "2c", "Jd", phase="play", melds=[RUN])
    await room.say(room.ann, "rummy deal")
    await room.say(room.ann, "discard", card="7h")

    await room.env.advance_time(29)
    assert "called Rummy" not in text(room.table_message)
    await room.env.advance_time(1)
    assert "Normal Bot called Rummy" in text(room.table_message)
    assert room.mover is room.bob


async def test_without_the_rule_there_is_no_button_and_no_wait(room):
    await room.deal_these("7h Ks", "2c", phase="play", melds=[RUN])
    await room.say(room.ann, "discard", card="7h")
    assert "Rummy!" not in buttons(room.table_message)
    assert "is off" in text(await room.say(room.bob, "call"))
    assert "You drew" in text(await room.say(room.bob, "draw"))


async def test_a_timeout_makes_no_call_for_a_barred_player(room):
    await room.deal_these(
        "Ks Ac 3d",
        "2c 9s",
        "Jd 7h",
        phase="play",
        stock=STOCK,
        melds=[RUN],
        options={"preset": "kitchen table"},
    )
    await room.say(room.ann, "discard", card="Ks")
    for person, card in [(room.bob, "9s"), (room.cy, "7h")]:
        await room.env.advance_time(3)
        await room.say(person, "draw")
        await room.say(person, "discard", card=card)
        refusal = await room.say(room.ann, "call")
    assert "sit out a round" in text(refusal)
    await room.env.advance_time(121)
    assert room.table.seats[0].timeouts == 1
    assert not any(str(event.move).startswith("call") for event in room.table.game.log)


@pytest.mark.parametrize("scope", ["discard", "pile"])
async def test_a_call_before_ones_first_meld_is_refused_at_no_cost(room, scope):
    rules = Rules(rummy_call=True, call_scope=scope, layoff="after_meld")
    await room.env.bot.services.storage.servers.change_settings(
        room.guild.id, lambda settings: replace(settings, rules=rules)
    )
    await room.deal_these("7h Ks", "2c 9s", "Jd 9d", phase="play", stock=STOCK, melds=[RUN])
    await room.say(room.ann, "discard", card="7h")
    assert "meld of your own" in text(await room.say(room.cy, "call"))
    assert not room.table.seats[2].barred_turns
    assert "You called Rummy" in text(await room.say(room.bob, "call"))
