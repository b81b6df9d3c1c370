import pytest

from bot.tables import play
from tests.bot.messages import buttons, described, hand, pictures, showdowns, text
from tests.bot.players import details

RUN = {"cards": "4h 5h 6h", "owners": [1, 1, 0]}
SEVENS = {"cards": "7c 7d 7s", "owners": [1, 1, 1]}


async def test_the_table_shows_every_public_fact(room):
    await room.deal_these("8c 8d Ks 2h", "2c 9d", pile="3d 8h Qh", melds=[RUN], scores=[40, -5])
    await room.say(room.ann, "draw", card="8 of hearts")
    await room.say(room.ann, "meld", cards="888")
    await room.say(room.ann, "discard", card="K")

    for fact in (
        "Ann took `8♥ Q♥`, melded `8♣ 8♦ 8♥` and discarded `K♠`.",
        "bottom to top: `3♦ K♠`",
        "It's Bob's turn",
    ):
        assert fact in text(room.table_message)
    shown = await details(room)
    for fact in (
        "bottom to top: `3♦ K♠`",
        "**Stock**: 4 cards",
        "**1** · `4♥ 5♥` Bob `6♥` Ann",
        "**2** · `8♣ 8♦ 8♥` Ann",
        "Ann · 2 cards · 30 melded · total 40",
        "**Bob** · 2 cards · 9 melded · total -5",
    ):
        assert fact in shown
    (picture,) = pictures(room.table_message)
    assert described(room.table_message) == (
        "The table, with 4 cards in the stock. Pile, bottom to top: 3♦ K♠. "
        "Meld 1: 4♥ 5♥ 6♥. Meld 2: 8♣ 8♦ 8♥. "
        "Ann: 2 cards · 30 melded · total 40. Bob: 2 cards · 9 melded · total -5. "
        "Hand 1 · Game to 500"
    )
    assert (await picture.read()).startswith(b"\x89PNG")


async def test_table_brings_it_back_into_view_without_a_ping(room):
    await room.deal_these("5h Ks", "2c")
    await room.cy.send(room.channel, "chatter")
    shown = await room.say(room.cy, "table")
    await room.turn(room.ann, "Ks")

    assert room.table_message.id == shown.response.id == room.channel.last_message.id
    assert "Ann drew" in text(room.table_message)
    assert room.pings() == []


async def test_a_hand_comes_by_dm_sorted_and_is_kept_current(room):
    await room.deal_these("Ks 10h 5h", "2c")
    dm = room.dm(room.ann)
    assert hand(dm) == ["5♥", "10♥", "K♠"]
    assert "Card Club › #cards" in text(dm)
    assert described(dm) == "Your hand of 3 cards: 5♥ 10♥ K♠"

    reply = await room.say(room.ann, "draw")
    assert reply.ephemeral
    assert "You drew `2♦`" in text(reply)
    await room.env.advance_time(21)
    assert hand(reply) == hand(room.dm(room.ann)) == ["2♦", "5♥", "10♥", "K♠"]
    assert room.dm(room.ann).id == dm.id


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (400, 50007), (403, 50278)])
async def test_closed_dms_are_told_once_and_never_tried_again(room, status, code):
    room.close_dms(room.ann, status, code)
    await room.deal_these("5h Ks", "2c")
    await room.say(room.ann, "draw")
    await room.restart()
    await room.say(room.ann, "discard", card="Ks")

    assert len(room.seen_by(room.ann, "I can't DM you")) == 1
    assert not room.public("I can't DM you")
    assert sum(str(room.ann.user.dm_channel.id) in r.path for r in room.env.http_requests) == 1
    assert hand(await room.say(room.ann, "hand")) == ["2♦", "5♥"]
    assert hand(await room.tap(room.ann, room.table_message, "My hand")) == ["2♦", "5♥"]


async def test_a_hand_ends_with_a_showdown_that_stays_and_a_new_deal(room):
    await room.deal_these("3s 3d 3h", "Ac Kd", phase="play", scores=[10, 0], melds=[RUN])
    await room.say(room.ann, "meld", cards="3s 3d 3h")

    showdown, table = room.public()
    sums = await details(room, showdown)
    assert "**Ann**: 15 melded = **+15**, total **25**." in sums
    assert "**Bob**: 9 melded − 25 for `A♣ K♦` = **-16**, total **-16**." in sums
    assert "Hand 2" in await details(room, table)
    old, new = room.bob.user.dm_channel.history()
    assert "Bob: 9 melded − 25 for A♣ K♦" in described(old)
    assert len(hand(new)) == 13


async def test_the_next_hand_comes_by_itself_after_a_pause_and_a_restart(room):
    await room.restart(pause_seconds=30)
    await room.deal_these("3s", "Kd", phase="play")
    await room.say(room.ann, "discard", card="3s")
    assert "This hand is over" in text(await room.say(room.bob, "draw"))

    await room.restart(pause_seconds=30)
    await room.env.advance_time(30)
    assert "Hand 2" in await details(room)
    assert len(showdowns(room.channel)) == 1


async def test_autocomplete_offers_just_the_legal_choices_with_their_worth(room):
    await room.deal_these("7c 7d 5s 6s 3h", "2c", pile="Qs 7h 2c 7s Kd", melds=[RUN])
    assert await room.suggestions(room.bob, "draw") == {}
    assert await room.suggestions(room.ann, "discard") == {}
    assert await room.suggestions(room.ann, "draw") == {
        "The stock (4 cards)": "stock",
        "K♦ (the top card)": "take 1",
        "7♠ and 1 card above it": "take 2",
        "7♥ and 3 cards above it": "take 4",
    }
    assert list(await room.suggestions(room.ann, "draw", "7")) == [
        "7♠ and 1 card above it",
        "7♥ and 3 cards above it",
    ]

    await room.say(room.ann, "draw", card="take 4")
    assert await room.suggestions(room.ann, "layoff") == {"7♥ on meld 1 (+7)": "7h on 1"}
    await room.say(room.ann, "layoff", cards="7♥ on meld 1 (+7)")
    assert await room.suggestions(room.ann, "meld") == {
        "7♣ 7♦ 7♠ (+21)": "7c 7d 7s",
        "5♠ 6♠ 7♠ (+18)": "5s 6s 7s",
    }
    assert list(await room.suggestions(room.ann, "meld", "s5")) == ["5♠ 6♠ 7♠ (+18)"]
    assert await room.suggestions(room.ann, "meld", "zzz") == {}


@pytest.mark.parametrize(
    ("who", "command", "options", "expected"),
    [
        ("bob", "discard", {"card": "2c"}, "It's Ann's turn"),
        ("cy", "draw", {}, "aren't playing"),
        ("ann", "draw", {}, "already drawn"),
        ("ann", "meld", {"cards": "5h 6x 7h"}, "can't read “6x”"),
        ("ann", "meld", {"cards": "<@123> **"}, "can't read “<\u200b@\u200b123\\>”"),
        ("ann", "meld", {"cards": "5s " * 67}, "at most 200"),
        ("ann", "meld", {"cards": "5s 6s 7s"}, "don't hold `7♠`"),
        ("ann", "meld", {"cards": "5s 6s Kd"}, "isn't a meld"),
        ("ann", "meld", {"cards": "5s 6s"}, "at least three"),
        ("ann", "discard", {"card": "5s 6s"}, "Name just one"),
        ("ann", "layoff", {"cards": "Kd"}, "doesn't fit any meld"),
        ("ann", "layoff", {"cards": "7h", "on": 9}, "no meld 9"),
        ("ann", "layoff", {"cards": "7h on 1", "on": 2}, "Leave `on` out"),
        ("ann", "swap", {"card": "7h"}, "swaps are off"),
        ("ann", "undo", {}, "nothing to undo"),
        ("ann", "hint", {}, "Hints are off"),
    ],
)
async def test_bad_input_gets_a_private_reason_and_changes_nothing(
    room, who, command, options, expected
):
    await room.deal_these("5s 6s 7h Kd", "2c", phase="play", melds=[RUN, SEVENS])
    before = room.table
    reply = await room.say(getattr(room, who), command, **options)
    assert reply.ephemeral
    assert expected in text(reply)
    assert room.table is before


async def test_a_command_with_no_game_says_how_to_start_one(room):
    for command in ("draw", "pass", "hand", "table", "rummy join", "rummy end"):
        reply = await room.say(room.ann, command)
        assert reply.ephemeral
        assert "/rummy start" in text(reply)


async def test_an_ambiguous_move_offers_its_readings(room):
    await room.deal_these("7h Kd", "2c", phase="play", melds=[RUN, SEVENS])
    question = await room.say(room.ann, "layoff", cards="7h")
    assert question.ephemeral
    assert "Lay off 7♥ on meld 1 (+7)" in buttons(question)

    await room.tap(room.ann, question, "Lay off 7♥ on meld 2 (+7)")
    assert "`7♣ 7♦ 7♠` Bob `7♥` Ann" in await details(room)


async def test_a_card_twice_in_the_pile_offers_both_takes(room):
    await room.deal_these("7c 7d 4s", "2c", pile="7h Qs 7h Kd", options={"decks": 2})
    question = await room.say(room.ann, "draw", card="7h")
    assert {"Take 7♥ and 1 card above it", "Take 7♥ and 3 cards above it"} <= set(buttons(question))


async def test_a_swap_and_a_pass(room):
    melds = [{"cards": "6c 7c jk=8c", "owners": [1, 1, 1]}]
    await room.deal_these(
        "8c Kd", "2h", stock="", phase="play", melds=melds, options={"joker_swap": True}
    )
    (value,) = (await room.suggestions(room.ann, "swap")).values()
    assert hand(await room.say(room.ann, "swap", card=value)) == ["K♦", "Joker"]
    await room.say(room.ann, "discard", card="Kd")
    assert "You could take `9♣`" in text(await room.say(room.bob, "pass"))
    await room.say(room.bob, "pass")
    assert "Bob passed" in text(showdowns(room.channel)[0])


async def test_moves_work_in_the_dm_and_never_at_the_wrong_table(room):
    assert "aren't in a game" in text(await room.ann.user.slash("draw"))
    await room.deal_these("5h Ks", "2c")
    await room.ann.user.slash("draw")
    first = room.table
    assert first.game.phase == "play"

    room.channel = room.guild.create_text_channel("other")
    await room.deal_these("5h Ks", "2c", phase="play")
    question = await room.ann.user.slash("discard", card="Ks")
    assert room.table.game.turn == 0
    await room.tap(room.ann, question, "Card Club › #other")
    assert room.table.game.turn == 1
    assert room.env.bot.services.registry[first.id] is first


async def test_an_unexpected_error_is_logged_and_answered(room, caplog):
    await room.deal_these("5h Ks", "2c")
    room.monkeypatch.setattr(play, "apply", lambda *_: 1 / 0)

    for reply in (
        await room.say(room.ann, "draw"),
        await room.tap(room.ann, room.table_message, "Draw"),
    ):
        assert reply.ephemeral
        assert "went wrong" in text(reply)
    assert caplog.text.count("ZeroDivisionError") == 2
    caplog.clear()


@pytest.mark.parametrize("typed", ["K♠ (10 points)", "k♠ (10 Points) ", "Ks (1 point)"])
async def test_a_suggestion_that_was_touched_up_is_still_understood(room, typed):
    await room.deal_these("5h Ks", "2c", phase="play")
    assert "You discarded `K♠`" in text(await room.say(room.ann, "discard", card=typed))
