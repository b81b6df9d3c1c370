import random

import discord
import pytest

from game.cards import DECK, write_cards
from tests.bot.messages import (
    as_read,
    buttons,
    described,
    hand,
    menu,
    menus,
    offered,
    pictures,
    sent,
    text,
)
from tests.bot.players import details, tap_move

RUN = {"cards": "4h 5h 6h", "owners": [1, 1, 1]}


async def test_a_plain_turn_is_two_interactions(room):
    await room.deal_these("5h Ks", "2c 9s")
    panel = await room.tap(room.ann, room.table_message, "Draw")
    await room.choose(room.ann, panel, "K♠")
    assert "Waiting for your turn" in text(panel)

    second = await room.tap(room.bob, room.table_message, "Take K♠")
    assert offered(second, "Discard") == ["2♣ (2 points)", "9♠ (9 points)"]
    await room.choose(room.bob, second, "2♣")
    assert room.table.game.turn == 0
    assert "Draw from the stock" in buttons(panel)
    assert list(buttons(room.dm(room.ann))) == ["Play here"]


async def test_a_dig_is_three_interactions_and_its_meld_one_more(room):
    await room.deal_these("7c 7d 4s", "2c", pile="Qs 7h 3c Kd")
    panel = await room.tap(room.ann, room.table_message, "Take from pile…")
    assert panel.ephemeral
    assert [
        (o.label, o.description and as_read(o.description)) for o in menu(panel, "Take").options
    ] == [
        ("K♦ (the top card)", None),
        ("7♥ and 2 cards above it", "Comes with 3♣ K♦"),
    ]
    await room.choose(room.ann, panel, "7♥")
    assert "Play `7♥` now" in text(panel)
    assert not menu(panel, "Discard")
    await room.tap(room.ann, panel, "Meld 7♣ 7♦ 7♥ (+21)")
    await room.choose(room.ann, panel, "K♦")
    assert room.table.game.turn == 1


async def test_the_public_controls_do_not_depend_on_the_hand(room):
    shown = []
    for cards in ("7c 7d 4s", "2h 9d 4s"):
        room.channel = room.guild.create_text_channel("cards")
        await room.deal_these(cards, "2c", pile="7h Kd")
        shown.append(
            (list(buttons(room.table_message)), await pictures(room.table_message)[0].read())
        )
    assert shown[0] == shown[1]


async def test_discarding_asks_again_only_for_a_card_that_could_score(room):
    panel = await room.deal_these("7h Ks 2d", "2c", phase="play", melds=[RUN])
    await room.choose(room.ann, panel, "7♥ (7")
    assert "could play `7♥` for points" in text(panel)
    await room.tap(room.ann, panel, "Keep it")
    await room.choose(room.ann, panel, "7♥ (7")
    assert room.table.game.turn == 0
    await room.tap(room.ann, panel, "Discard 7♥ anyway")
    assert room.table.game.turn == 1


async def test_picking_ones_own_cards(room):
    panel = await room.deal_these(
        "7h 8h 9s 10s jk Kd", "2c", phase="play", melds=[RUN], options={"jokers": True}
    )
    await room.tap(room.ann, panel, "Pick cards…")
    await room.choose(room.ann, panel, "7♥", "9♠", "K♦")
    assert "isn't a meld" in text(panel)
    await room.choose(room.ann, panel, "7♥", "8♥")
    assert "You laid off `7♥ 8♥` on meld 1" in text(panel)

    await room.tap(room.ann, panel, "Pick cards…")
    await room.choose(room.ann, panel, "9♠", "10♠", "Joker")
    assert set(buttons(panel)) == {
        "Meld Joker=8♠ 9♠ 10♠ (+34)",
        "Meld 9♠ 10♠ Joker=J♠ (+34)",
        "Cancel",
    }


async def test_undo_restores_each_state_exactly_and_buys_no_time(room):
    melds = [RUN, {"cards": "6c jk=7c 8c", "owners": [1, 1, 1]}]
    await room.deal_these(
        "9d 9h 7h 7c Ks", "2c", pile="9c 2h", melds=melds, options={"joker_swap": True}
    )
    deadline, states = room.table.deadline, []
    await room.env.advance_time(20)
    for command, options in [
        ("draw", {"card": "9c"}),
        ("meld", {"cards": "999"}),
        ("layoff", {"cards": "7h"}),
        ("swap", {"card": "7c"}),
    ]:
        states.append(room.table.game)
        panel = await room.say(room.ann, command, **options)
    await room.restart()
    assert "nothing to undo" in text(await room.say(room.bob, "undo"))

    await room.tap(room.ann, panel, "Undo")
    assert room.table.game == states.pop()
    while states:
        await room.say(room.ann, "undo")
        assert room.table.game == states.pop()
    assert room.table.deadline == deadline
    assert "Draw" in buttons(room.table_message)


async def test_undo_never_takes_back_a_stock_draw_or_a_finished_turn(room):
    await room.deal_these("7h Ks", "2c", melds=[RUN])
    assert "Undo" not in buttons(await room.say(room.ann, "draw"))
    await room.say(room.ann, "layoff", cards="7h")
    await room.say(room.ann, "undo")
    assert "nothing to undo" in text(await room.say(room.ann, "undo"))
    await room.say(room.ann, "layoff", cards="7h")
    await room.say(room.ann, "discard", card="Ks")
    assert "nothing to undo" in text(await room.say(room.ann, "undo"))


async def test_a_stale_tap_or_someone_elses_makes_no_move_and_shows_the_panel(room):
    old = await room.deal_these("5h Ks", "2c 9s")
    await room.restart()  # which leaves that panel as it is
    theirs = await room.tap(room.bob, room.table_message, "Draw")
    assert "It's Ann's turn" in text(theirs)
    assert hand(theirs) == ["2♣", "9♠"]
    assert "aren't playing" in text(await room.tap(room.cy, room.table_message, "Draw"))
    for who, card in ((room.ann, "Ks"), (room.bob, "9s")):
        await room.say(who, "draw")
        await room.say(who, "discard", card=card)
    before = room.table

    await room.tap(room.ann, old, "Draw from the stock")
    assert room.table is before
    assert "moved on" in text(old)
    await room.tap(room.ann, old, "Draw from the stock")
    assert room.table.game.phase == "play"


async def test_a_control_of_a_closed_table_or_another_version_is_answered(room):
    old = await room.deal_these("5h Ks", "2c")
    await room.restart()  # which leaves that panel as it is
    await room.say(room.add("Mod", manage_messages=True), "rummy end")
    await room.deal_these("5h Ks", "2c")
    assert "game is over" in text(await room.tap(room.ann, old, "Draw from the stock"))
    assert room.table.game.phase == "draw"

    view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id="r5:gone:1:1:"))
    view.stop()
    message = await room.env.bot.get_channel(room.channel.id).send(view=view)
    assert "no longer works" in text(await room.tap(room.ann, message, "Old"))


async def test_the_sort_order_is_remembered(room):
    panel = await room.deal_these("Kc 2s 9h", "2c")
    await room.tap(room.ann, panel, "Sort")
    assert hand(panel) == hand(room.dm(room.ann)) == ["2♠", "9♥", "K♣"]
    await room.restart()
    assert hand(await room.say(room.ann, "hand")) == ["2♠", "9♥", "K♣"]


async def test_personal_settings(room):
    settings = await room.say(room.bob, "rummy settings")
    await room.tap(room.bob, settings, "No DMs: off")
    panel = await room.deal_these("Kc 2d", "2c")
    assert room.dm(room.bob) is None
    two_colours = await pictures(room.dm(room.ann))[0].read()

    await room.tap(room.ann, panel, "Details")
    await room.tap(room.ann, panel, "Settings")
    await room.tap(room.ann, panel, "Four-colour deck: off")
    assert await pictures(room.dm(room.ann))[0].read() != two_colours
    await room.tap(room.ann, panel, "Text only: off")
    await room.tap(room.ann, panel, "Back to my hand")
    assert hand(panel) == ["K♣", "2♦"]
    assert not pictures(panel)
    assert not pictures(room.dm(room.ann))


async def test_the_whole_table_can_be_seen_from_the_dm_while_one_waits(room):
    await room.deal_these("Kc 2d", "2c", melds=[RUN])
    await room.tap(room.bob, room.dm(room.bob), "Table")
    assert "Meld 1: 4♥ 5♥ 6♥." in described(room.dm(room.bob))
    await room.tap(room.bob, room.dm(room.bob), "Details")
    assert "`4♥ 5♥ 6♥` Bob" in text(room.dm(room.bob))
    await room.tap(room.bob, room.dm(room.bob), "Back to my hand")
    assert hand(room.dm(room.bob)) == ["2♣"]


async def test_only_a_first_turn_carries_guidance(room):
    await room.deal_these("5h Ks", "2c 9s")
    for who, card in ((room.ann, "Ks"), (room.bob, "9s")):
        assert "New here?" in text(await room.say(who, "hand"))
        assert "New here?" not in text(await room.say(who, "draw"))
        await room.say(who, "discard", card=card)
    assert "New here?" not in text(await room.say(room.ann, "hand"))


async def test_help_teaches_in_pages_with_described_pictures(room):
    page, titles = await room.say(room.ann, "rummy help"), []
    while True:
        titles.append(text(page).splitlines()[0])
        assert pictures(page)[0].description
        if "Next" not in buttons(page):
            break
        await room.tap(room.ann, page, "Next")
    assert len(set(titles)) == 5


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_random_tapper_always_gets_an_answer(room, seed):
    rng = random.Random(seed)
    await room.deal(3, joker_swap=True, target=100, hints=False)
    steps = 0
    for _ in range(200):
        if room.table is None:
            break
        who, steps = rng.choice([room.mover, *room.people[:4]]), room.table.step
        if who is room.mover and rng.random() < 0.4:
            await tap_move(room, who, await room.say(who, "hand"))
            continue
        visible = room.channel.history(viewer=who) + who.user.dm_channel.history()
        message = rng.choice([m for m in visible if buttons(m) or menus(m)][-8:])
        # The moves and the check for an error are read in English.
        choices = [each for each in menus(message) if each.placeholder != "Language…"]
        control = rng.choice([*buttons(message).values(), *choices])
        actor = room.actor(who, message)
        if isinstance(control, discord.Button):
            result = await actor.click(message, custom_id=control.custom_id)
        else:
            chosen = rng.sample(control.options, rng.randint(1, min(control.max_values, 3)))
            values = [option.value for option in chosen]
            result = await actor.select(message, values, custom_id=control.custom_id)
        assert result.acknowledged
        assert "went wrong" not in text(result)
        await room.env.advance_time(0.5)
    assert steps > 30


def with_long_names(room):
    room.people[:] = [room.add("*_" * 15 + f"@{n}") for n in range(8)]
    room.ann, room.bob, *_ = room.people


async def test_every_move_of_a_52_card_hand_is_within_reach(room):
    with_long_names(room)
    cards = write_cards(DECK[4:]) + " jk jk jk jk"
    panel = await room.deal_these(cards, *["2c"] * 7, phase="play", options={"jokers": True})
    assert len(offered(panel, "Discard")) == 49
    assert len(await room.suggestions(room.ann, "meld")) == 25

    await room.tap(room.ann, panel, "Pick cards…")
    await room.choose(room.ann, panel, "9♣", "9♦")
    await room.choose(room.ann, panel, "9♠")
    await room.tap(room.ann, panel, "Play these cards")
    assert "You melded `9♣ 9♦ 9♠`" in text(panel)
    await room.choose(room.ann, panel, "K♠ (10")
    await room.tap(room.ann, panel, "Discard K♠ anyway")
    assert room.table.game.turn == 1


async def test_every_take_of_a_48_card_pile_is_within_reach(room):
    with_long_names(room)
    panel = await room.deal_these(
        "jk jk", *["2c"] * 7, pile=write_cards(DECK[:48]), options={"jokers": True}
    )
    assert len(offered(panel, "Take from")) == 48
    assert len(hand(await room.choose(room.ann, panel, "A♣ and 47"))) == 50


async def test_34_melds_and_eight_long_names_fit_a_message(room):
    with_long_names(room)
    runs = [DECK[start : start + 3] for start in range(51) if start % 13 in (1, 4, 7, 10)]
    melds = [
        {"cards": write_cards(cards), "owners": [n % 8, (n + 1) % 8, (n + 2) % 8]}
        for n, cards in enumerate((runs * 3)[:34])
    ]
    panel = await room.deal_these(
        "jk Ah", *["2c"] * 7, phase="play", melds=melds, options={"jokers": True}
    )
    assert "**34** · " in await details(room)
    for label in ("Details", "Settings", "Text only: off", "Back to my hand"):
        await room.tap(room.ann, panel, label)
    assert "**34** · " in text(panel)
    assert text(panel).count(" melded · total ") == 8

    await room.tap(room.ann, panel, "Pick cards…")
    await room.choose(room.ann, panel, "Joker")
    assert len(offered(panel, "Choose")) == 68
    await room.choose(room.ann, panel, offered(panel, "Choose")[-1])
    assert len(room.table.game.melds[33].cards) == 4
    assert sent(panel).flags.ephemeral
