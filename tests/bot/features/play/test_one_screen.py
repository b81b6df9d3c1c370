"""What the table and the panel say, and that only one panel is ever live."""

import pytest

from tests.bot.messages import as_read, buttons, hand, menus, offered, pictures, sent, text

RUN = {"cards": "4h 5h 6h", "owners": [1, 1, 1]}
STOCK = "2s 3d 4d 2d 8c 8d 9h Jc"


def beside_the_story(message):
    return [line for line in text(message).splitlines() if not line.startswith("> ")]


def live_panels(room, who):
    seen = room.channel.history(viewer=who) + who.user.dm_channel.history()
    return [message.id for message in seen if "Sort" in buttons(message)]


async def picture(message):
    (file,) = pictures(message)
    return await file.read()


async def test_the_panel_leaves_the_table_to_its_picture(room):
    panel = await room.deal_these("Kc 2d", "2c", "3c", "4c", melds=[RUN], scores=[0, 123, 0, 0])
    assert len(beside_the_story(panel)) <= 8
    assert hand(panel) == ["K♣", "2♦"]
    (file,) = pictures(panel)
    details = text(await room.tap(room.ann, panel, "Details"))
    await room.tap(room.ann, panel, "Back to my hand")
    for fact in ("4♥ 5♥ 6♥", "123", "9♣"):
        assert fact not in text(panel)
        assert fact in as_read(file.description)
        assert fact in details


async def test_the_table_keeps_one_line_for_the_pile_and_anyone_can_ask_for_details(room):
    await room.deal_these("Kc 2d", "2c", melds=[RUN], pile="9c Qs")
    assert beside_the_story(room.table_message)[0] == "**Pile**, bottom to top: `9♣ Q♠`"
    assert len(beside_the_story(room.table_message)) == 2
    details = await room.tap(room.cy, room.table_message, "Details")
    assert details.ephemeral
    assert "`4♥ 5♥ 6♥` Bob" in text(details)
    assert "K♣" not in text(details)


async def test_text_only_gives_the_whole_table_in_words(room):
    await room.tap(room.ann, await room.say(room.ann, "rummy settings"), "Text only: off")
    panel = await room.deal_these("Kc 2d", "2c", melds=[RUN])
    assert not pictures(panel)
    for fact in ("`4♥ 5♥ 6♥` Bob", "`9♣`", "**Stock**: 4 cards", "15 melded"):
        assert fact in text(panel)


async def test_a_new_panel_removes_the_last_and_the_dm_gives_way(room):
    await room.deal_these("5h Ks", "2c 9s")
    assert live_panels(room, room.bob) == [room.dm(room.bob).id]
    for _ in range(3):
        panel = await room.say(room.bob, "hand")
        assert live_panels(room, room.bob) == [sent(panel).id]
    assert list(buttons(room.dm(room.bob))) == ["Play here"]
    assert hand(room.dm(room.bob)) == ["2♣", "9♠"]

    await room.tap(room.bob, room.dm(room.bob), "Play here")
    assert live_panels(room, room.bob) == [room.dm(room.bob).id]
    assert not room.seen_by(room.bob, "**Your hand**")


async def test_a_page_opened_beside_the_panel_is_no_second_panel(room):
    panel = await room.deal_these("5h Ks", "2c 9s")
    await room.tap(room.ann, room.table_message, "Details")
    await room.say(room.ann, "rummy log")
    assert live_panels(room, room.ann) == [sent(panel).id]


async def test_a_panel_is_removed_before_its_token_expires_and_the_dm_takes_over(room):
    await room.deal_these("5h Ks", "2c 9s", options={"pace": "relaxed"})
    await room.env.advance_time(13 * 60)
    assert room.seen_by(room.ann, "**Your hand**")
    await room.env.advance_time(90)
    assert not room.seen_by(room.ann, "**Your hand**")
    assert "Draw from the stock" in buttons(room.dm(room.ann))


async def test_after_a_restart_the_dm_is_live_on_ones_turn(room):
    await room.deal_these("5h Ks", "2c 9s")
    await room.restart()
    assert "Draw from the stock" in buttons(room.dm(room.ann))


async def test_a_waiting_panel_shows_nothing_that_could_go_stale(room):
    await room.deal_these("5h Ks", "2c 9s", "3c 7s", pile="Qd", stock=STOCK)
    waiting = room.dm(room.cy)
    before = text(waiting), await picture(waiting)
    assert "Q♦" not in text(waiting) + pictures(waiting)[0].description
    await room.turn(room.ann, "Ks")
    assert (text(room.dm(room.cy)), await picture(room.dm(room.cy))) == before

    await room.tap(room.cy, room.dm(room.cy), "Table")
    assert "`Q♦ K♠`" in text(room.dm(room.cy))
    assert "As it stood <t:" in text(room.dm(room.cy))


async def test_sorting_applies_to_every_menu_and_at_every_table(room):
    first = await room.deal_these("Kc 2s 9h 9d 9s", "2c", phase="play")
    room.channel = room.guild.create_text_channel("more")
    second = await room.deal_these("Kc 2s 9h 9d 9s", "2c", phase="play")
    await room.tap(room.ann, second, "Sort")

    by_rank = ["2♠", "9♦", "9♥", "9♠", "K♣"]
    assert hand(first) == hand(second) == hand(room.dm(room.ann)) == by_rank
    assert [label.split()[0] for label in offered(first, "Discard")] == by_rank
    assert [label.split()[0] for label in await room.suggestions(room.ann, "discard")] == by_rank
    await room.tap(room.ann, second, "Pick cards…")
    assert offered(second, "Pick") == by_rank


async def test_help_pictures_follow_the_four_colour_deck(room):
    before = await picture(await room.say(room.ann, "rummy help"))
    await room.tap(room.ann, await room.say(room.ann, "rummy settings"), "Four-colour deck: off")
    assert await picture(await room.say(room.ann, "rummy help")) != before


async def test_turning_dms_off_takes_the_hand_out_of_them_at_once(room):
    await room.deal_these("5h Ks", "2c 9s")
    settings = await room.say(room.bob, "rummy settings")
    await room.tap(room.bob, settings, "No DMs: off")
    assert "Your hand" not in text(room.dm(room.bob))
    assert not buttons(room.dm(room.bob))
    await room.tap(room.bob, settings, "No DMs: on")
    assert hand(room.dm(room.bob)) == ["2♣", "9♠"]


async def test_no_black_suit_can_turn_into_an_emoji(room):
    await room.tap(room.bob, await room.say(room.bob, "rummy settings"), "Text only: off")
    await room.deal_these(
        "9s 10s jk 2c", "3c", phase="play", options={"jokers": True, "hints": True}
    )
    choices = await room.ann.autocomplete(room.channel, "meld", "cards", "")
    shown = [choice["name"] for choice in choices]
    for who, command, options in [
        (room.ann, "hint", {}),
        (room.ann, "meld", {"cards": "9s 10s jk"}),
        (room.ann, "undo", {}),
        (room.bob, "rummy help", {}),
        (room.bob, "rummy log", {}),
    ]:
        message = sent(await room.say(who, command, **options))
        shown.append(str([component.to_dict() for component in message.components]))
    everything = "".join(shown)
    assert everything.count("♠") + everything.count("♣") > 10
    assert not {"♠", "♣"} & set(everything.replace("♠\ufe0e", "").replace("♣\ufe0e", ""))

    assert "You melded" in text(await room.say(room.ann, "meld", cards=choices[0]["name"]))


async def test_two_people_called_sam_are_told_apart(room):
    room.people[:3] = room.ann, room.bob, room.cy = [room.add(n) for n in ("Sam", "Sam", "Cy")]
    room.stack_the_deck("5h Ks", "2c 9s", "3c", stock=STOCK)
    lobby = await room.lobby(3)
    assert f"Sam 2 · <@{room.bob.id}>" in text(lobby)
    await room.say(room.ann, "rummy deal")
    await room.turn(room.ann, "Ks")

    assert "Sam 1 drew" in text(room.table_message)
    assert "It's Sam 2's turn" in text(room.table_message)
    assert "It's Sam 2's turn" in text(await room.say(room.ann, "draw"))
    await room.say(room.bob, "rummy end")
    assert room.public("Sam 2 wants to end")
    assert "Voting to end the game: Sam 2" in text(room.table_message)
    moderator = room.add("Mod", manage_messages=True)
    await room.say(moderator, "rummy kick", player=room.ann)
    assert room.public("Sam 1 was removed")


async def test_pass_says_that_it_ends_the_hand_and_asks_if_a_take_could_score(room):
    await room.deal_these("Kc 2d", "2c", stock="", pile="7h 9c", melds=[RUN])
    panel = await room.tap(room.ann, room.table_message, "Pass and end the hand")
    assert "You could take `7♥`" in text(panel)
    panel = await room.tap(room.ann, room.table_message, "Pass and end the hand")
    assert room.table.hand_number == 1
    await room.tap(room.ann, panel, "Keep playing")
    assert menus(panel)
    await room.tap(room.ann, panel, "Pass and end the hand")
    await room.tap(room.ann, panel, "Pass anyway")
    assert room.public("Hand 1: the stock ran out")


@pytest.mark.parametrize(("pile", "passes"), [("7h 9c", 2), ("9c", 1)])
async def test_a_typed_pass_is_confirmed_by_typing_it_again(room, pile, passes):
    await room.deal_these("Kc 2d", "2c", stock="", pile=pile, melds=[RUN])
    assert "It's Ann's turn" in text(await room.say(room.bob, "pass"))
    for _ in range(passes):
        assert not room.public("the stock ran out")
        await room.say(room.ann, "pass")
    assert room.public("the stock ran out")


async def test_undo_says_what_it_took_back(room):
    melds = [RUN, {"cards": "6c jk=7c 8c", "owners": [1, 1, 1]}]
    await room.deal_these(
        "9d 9h 7h 7c Ks", "2c", pile="9c 2h", melds=melds, options={"joker_swap": True}
    )
    await room.say(room.ann, "draw", card="9c")
    await room.say(room.ann, "meld", cards="999")
    await room.say(room.ann, "layoff", cards="7h")
    await room.say(room.ann, "swap", card="7c")
    for told in (
        "You took `7♣` back from meld 2, and returned its joker.",
        "You took `7♥` back from meld 1.",
        "You took back your meld of `9♣ 9♦ 9♥`.",
        "You put `9♣ 2♥` back on the pile.",
    ):
        assert told in text(await room.say(room.ann, "undo"))


async def test_a_solo_game_opens_with_the_panel_below_the_table(room):
    room.stack_the_deck("5h Ks", "2c 9s")
    panel = await room.say(room.ann, "rummy start", computers=1)
    seen = [message.id for message in room.channel.history(viewer=room.ann)]
    assert seen == [room.table_message.id, sent(panel).id]


async def test_a_panel_that_the_bot_has_buried_comes_down_for_its_turn(room):
    await room.deal_these("5h Ks", "2c 9s", turn=1)
    for _ in range(5):
        await room.cy.send(room.channel, "nice")
    await room.turn(room.bob, "9s")
    *_, table, panel = room.channel.history(viewer=room.ann)
    assert table.id == room.table_message.id
    assert panel.flags.ephemeral
    assert live_panels(room, room.ann) == [panel.id]

    await room.tap(room.ann, panel, "Draw from the stock")
    await room.say(room.ann, "table")
    assert room.channel.history(viewer=room.ann)[-1].id == room.table_message.id


async def test_someone_whose_time_ran_out_is_told(room):
    await room.deal_these("5h Ks", "2c 9s", turn=1)
    await room.env.advance_time(121)
    assert "Your time ran out" in text(room.dm(room.bob))
