import pytest

from game import Rules
from game.rules import CHOICES, DEPENDS_ON
from tests.bot.features.altering import alter_table
from tests.bot.messages import buttons, described, text


async def read_on(room, who, page):
    """Every page from this one on, with its picture's description."""
    pages = [text(page) + described(page)]
    while "Next" in buttons(page):
        await room.tap(who, page, "Next")
        pages.append(text(page) + described(page))
    return "\n".join(pages)


async def help_under(room, **rules):
    if not room.table:
        await room.lobby(2)
    await alter_table(room, rules=Rules(**rules))
    await room.env.advance_time(10)  # or so many pages would be a flood
    return await read_on(room, room.cy, await room.say(room.cy, "rummy help"))


@pytest.mark.parametrize(
    ("rules", "true", "false"),
    [
        (
            {},
            ["first to 500", "ace scores 15", "table: +35", "hand: -12", "needn't be", "`/pass`"],
            ["joker counts", "stands for", "with a joker", "swap", "`/call`", "artners"],
        ),
        ({"target": 200}, ["first to 200", "reaches 200"], ["to 500", "reaches 500"]),
        ({"low_ace": 1}, ["run scores 1.", "+35: Q♦", "+6: A♥"], ["high or low"]),
        ({"low_ace": 5, "values": "five"}, ["+15: A♥", "hand: -10", "5 each"], ["their number"]),
        ({}, ["no **jokers**", "**stock**, the face-down deck"], []),
        (
            {"jokers": True},
            [
                "two jokers",
                "stands for any card",
                "joker counts 15",
                "keeps the meaning",
                "4♣ Joker=5♣ 6♣",
            ],
            ["swap", "no **jokers**"],
        ),
        ({"joker_swap": True}, [], ["swap"]),
        ({"jokers": True, "joker_swap": True}, ["`/swap`"], []),
        ({"set_suits": "distinct"}, ["may not hold the same card"], []),
        ({"top_card": "must_play"}, ["top card must be played"], ["needn't be"]),
        ({"dug_card": "new_meld"}, ["into a new meld"], []),
        ({"layoff": "after_meld"}, ["only after a meld"], ["Either can be"]),
        ({"go_out": "discard"}, ["keep a last card"], ["no cards left"]),
        ({"go_out": "float"}, ["you stay in", "discards their last"], ["no cards left"]),
        ({"empty_stock": "end"}, ["ends when the stock runs out"], ["pass"]),
        ({"empty_stock": "reshuffle"}, ["shuffled into a new"], ["With no stock"]),
        ({"rummy_call": True}, ["`/call`"], []),
        ({"rummy_call": True, "call_scope": "pile"}, ["any pile card"], ["discard fits a meld"]),
        ({"jokers": True, "deck_jokers": 1}, ["has one joker"], ["two jokers"]),
        ({"set_size": "any"}, ["grow past four", "3 or more cards of one rank"], ["3 or 4"]),
        ({"ace": 25}, ["ace scores 25", "+45: Q♦"], ["ace scores 15"]),
        ({"ace": 25, "low_ace": 1}, ["other counts 25", "+6: A♥"], ["counts 15"]),
        ({"teams": True}, ["share a total", "add their scores"], []),
    ],
    ids=str,
)
async def test_help_is_true_of_the_tables_rules(room, rules, true, false):
    pages = await help_under(room, **rules)
    assert [words for words in true if words not in pages] == []
    assert [words for words in false if words in pages] == []


@pytest.mark.parametrize("text_only", [False, True])
async def test_the_page_on_digging_shows_a_pile(room, text_only):
    if text_only:
        await room.tap(room.ann, await room.say(room.ann, "rummy settings"), "Text only: off")
    page = await room.say(room.ann, "rummy help")
    assert "/rummy tutorial" in text(page)
    while "## Digging" not in text(page):
        await room.tap(room.ann, page, "Next")
    shown = text(page).replace("`", "") if text_only else described(page)
    assert "Pile, bottom to top: J♣ 9♦ 7♥ K♦ 2♠" in shown


async def test_no_option_is_overlooked(room):
    never_mentioned = {"decks", "deal"}
    needed = dict.fromkeys(DEPENDS_ON.values(), True)
    plain = await help_under(room, **needed)
    for option in CHOICES.keys() - never_mentioned - needed.keys():
        assert await help_under(room, **needed, **{option: CHOICES[option][1]}) != plain, option


async def test_without_a_table_help_follows_the_servers_defaults(room):
    admin = room.add("Admin", manage_guild=True)
    await room.env.settle()
    editor = await room.say(admin, "rummy server")
    await room.choose(admin, editor, "Quick")

    page = await room.say(room.ann, "rummy help")
    assert "first to 200" in text(page)
    assert "Rules for new tables" in text(page)
    assert "first to 500" in text(await room.ann.user.slash("rummy help"))
    await room.lobby(2, target=300)
    assert "reaches 300" in await read_on(room, room.ann, page)


async def test_a_dm_follows_the_persons_own_table_even_in_its_lobby(room):
    await room.lobby(2, target=300)
    assert "reaches 300" in await read_on(room, room.bob, await room.bob.user.slash("rummy help"))
    assert "**300**" in text(await room.bob.user.slash("rummy rules"))
    assert "first to 500" in text(await room.cy.user.slash("rummy help"))

    await room.say(room.ann, "rummy deal")
    page = await room.bob.user.slash("rummy help")
    assert "first to 300" in text(page)
    await room.say(room.bob, "rummy leave")
    assert "reaches 500" in await read_on(room, room.bob, page)


async def test_a_private_game_comes_before_a_table_that_one_only_watches(room):
    await room.lobby(2, target=300)
    for person in (room.bob, room.cy):
        await room.say(person, "rummy start", private=True, target=200)

    assert "**200**" in text(await room.say(room.cy, "rummy rules"))
    assert "reaches 200" in await read_on(room, room.cy, await room.say(room.cy, "rummy help"))
    for seated_or_watching in (room.bob, room.dee):
        assert "**300**" in text(await room.say(seated_or_watching, "rummy rules"))


async def test_someone_at_tables_with_different_rules_is_asked_which(room):
    await room.deal(2, target=300)
    room.channel = room.guild.create_text_channel("other")
    await room.env.settle()
    await room.deal(2, target=200)

    question = await room.bob.user.slash("rummy help")
    await room.tap(room.bob, question, "Card Club › #other")
    assert "reaches 200" in await read_on(room, room.bob, question)


@pytest.mark.parametrize(
    ("rules", "true", "false"),
    [
        ({}, "several, play the deepest", "Only a discard"),
        ({"top_card": "must_play"}, "even if it was the top one", "just took"),
        ({"dug_card": "new_meld"}, "put the deepest in a new meld", "play the deepest"),
        ({"top_card": "must_play", "dug_card": "new_meld"}, "new meld at once, even", "several"),
        ({"layoff": "after_meld"}, "Once you have melded, **lay off**", "**Lay off**"),
        ({}, "sets (3 or 4 of a rank)", "past four"),
        ({"set_size": "any"}, "sets (3 or more of a rank)", "3 or 4"),
        ({"go_out": "float"}, "Only a discard goes out", "even if"),
    ],
    ids=str,
)
async def test_the_turn_in_the_rules_is_true_of_the_table(room, rules, true, false):
    await room.lobby(2)
    await alter_table(room, rules=Rules(**rules))
    page = text(await room.say(room.cy, "rummy rules"))
    turn = page[page.index("A turn") : page.index("As in Classic")]
    assert true in turn
    assert false not in turn


@pytest.mark.parametrize(("ace", "as_in_classic"), [(15, True), (25, False)])
async def test_a_low_ace_is_as_in_classic_only_while_it_scores_15(room, ace, as_in_classic):
    await room.lobby(2)
    await alter_table(room, rules=Rules(ace=ace))
    page = text(await room.say(room.cy, "rummy rules"))
    assert (page.index(f"Low ace {ace}") > page.index("As in Classic")) == as_in_classic


async def test_the_last_page_tells_how_to_get_hints_and_a_review(room):
    page = await room.say(room.ann, "rummy help")
    while "Next" in buttons(page):
        await room.tap(room.ann, page, "Next")
    assert "asks the table to allow hints" in text(page)
    assert "**Review my play**" in text(page)
