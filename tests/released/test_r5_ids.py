"""Every shape of `r5:` id that release 0.1.0 sent still does what it did."""

import json
import re

import discord
import pytest

from game.cards import DECK, write_cards
from tests.bot.messages import buttons, described, downloaded, hand, menus, offered, showdowns, text
from tests.released import HERE, club
from tests.released.old_controls import choose, tap

RELEASE = HERE / "0.1.0"
RUN = {"cards": "4h 5h 6h", "owners": [1, 1, 1]}
JOKER_RUN = {"cards": "6c jk=7c 8c", "owners": [1, 1, 1]}
FLOOD_WINDOW = 20

PRESETS = {
    "jokers": "**Jokers** is",
    "quick": "**200** points",
    "strict": "**Strict** is",
    "kitchen table": "**Kitchen table** is",
    "partners": "**Partners** is",
    "classic": "**500** points. Classic rules, no jokers",
}
# Each setting's title, and how its menu names each value. The default is last, to be a change.
RULES = {
    "target": ("Target", {n: f"{n} points" for n in (100, 200, 300, 750, 1000, 2000, 5000, 500)}),
    "pace": ("Pace", {"fast": "Fast", "relaxed": "Relaxed", "normal": "Normal"}),
    "jokers": ("Jokers", {True: "Jokers", False: "No jokers"}),
    "joker_swap": ("Joker swaps", {True: "Joker swaps", False: "No swaps"}),
    "low_ace": ("Low ace", {n: f"Low ace {n}" for n in (5, 1, 15)}),
    "decks": ("Decks", {1: "One deck", 2: "Two decks", "auto": "Decks by players"}),
    "deal": ("Cards dealt", {7: "7 cards", 10: "10 cards", 13: "13 cards", "auto": "Cards by"}),
    "values": ("Card values", {"five": "2 to 9 at five", "face": "Face values"}),
    "set_suits": ("Suits in a set", {"distinct": "Distinct suits", "any": "Any suits"}),
    "top_card": ("Top card", {"must_play": "Play the top card", "free": "Free top card"}),
    "dug_card": ("Dug card", {"new_meld": "Dig for new melds", "any": "Dig to meld or lay off"}),
    "layoff": ("Laying off", {"after_meld": "Meld first", "any": "Lay off any time"}),
    "go_out": ("Going out", {"discard": "Discard to", "float": "Floating", "any": "Go out any"}),
    "empty_stock": ("Empty stock", {"end": "End with", "reshuffle": "Reshuffle", "pile": "Play"}),
    "rummy_call": ("Calling Rummy", {True: "Calling Rummy", False: "No calls"}),
    "teams": ("Partners", {True: "Partners", False: "No partners"}),
}


def teller(room, who, **where):
    """Gives a function that taps as `who`, and returns the words of the answer."""

    async def told(custom_id, *values):
        return text(await tap(room, who, custom_id, *values, **where))

    return told


async def test_the_lobby(room):
    ann, bob = teller(room, room.ann), teller(room, room.bob)
    await room.lobby(1)
    assert "You're in" in await bob("r5:join:{table}:0:")
    assert "2. Bob" in text(room.table_message)
    assert "left the table" in await bob("r5:leave:{table}:0:")
    assert "Bob" not in text(room.table_message)

    for value, shown in [("1", "Hints are on"), ("0", "Hints are off")]:
        await tap(room, room.ann, "r5:hints:{table}:0:" + value)
        assert shown in text(room.table_message)

    # The argument was the lobby's revision, which was never checked.
    for level in ("easy", "normal", "hard"):
        await tap(room, room.ann, "r5:computer:{table}:0:4", level)
    assert "2. Easy Bot\n3. Normal Bot\n4. Hard Bot" in text(room.table_message)
    await tap(room, room.ann, "r5:computer:{table}:0:7", "remove")
    assert "Hard Bot" not in text(room.table_message)

    await ann("r5:rules:{table}:0:presets", "preset=partners")
    for who, side, team in [(room.bob, "1", "Team 2"), (room.cy, "0", "Team 1")]:
        await tap(room, who, "r5:side:{table}:0:" + side)
        (line,) = [x for x in text(room.table_message).splitlines() if x.startswith(f"{team}:")]
        assert who.user.name in line
    await tap(room, room.ann, "r5:computer:{table}:0:11", "remove")

    room.stack_the_deck("5h Ks", "2c", "3c", "4c")
    assert "Only the host" in await bob("r5:deal:{table}:0:")
    assert hand(await tap(room, room.ann, "r5:deal:{table}:0:")) == ["5♥", "K♠"]
    assert "just dealt" in await bob("r5:leave:{table}:0:")
    assert "As in Classic" in await ann("r5:rules:{table}:0:")


@pytest.mark.parametrize(
    ("home", "title", "names"),
    [
        ("r5:rules:{table}:0:", "Rules at this table", list(RULES)),
        ("r5:server:0:0:", "Rules for new tables", ["pace", "jokers", "decks"]),
    ],
    ids=["rules", "server"],
)
async def test_the_rules_editors(room, home, title, names):
    host = room.add("Admin", manage_guild=True)
    await room.say(host, "rummy start")
    told = teller(room, host)
    assert title in await told(home)  # "Rules…" and "Back"
    for preset, shown in PRESETS.items():
        assert shown in await told(home + "presets", f"preset={preset}")

    for name in names:
        heading, values = RULES[name]
        await room.env.advance_time(FLOOD_WINDOW)
        assert (await told(home + "settings", name)).startswith(f"### {heading}\n")
        for value, short in values.items():
            editor = await tap(room, host, home + "values", f"{name}={value}")
            assert any(o.startswith(f"{heading}: {short}") for o in offered(editor, "Change one"))

    await told(home + "values", "target=750")
    if "server" in home:
        assert "**750**" not in text(room.table_message)
        room.channel = room.guild.create_text_channel("other")
    assert "**750**" in text(await room.say(room.bob, "rummy rules"))


async def test_where_games_start(room):
    admin, games = room.add("Admin", manage_guild=True), room.guild.create_text_channel("games")
    for chosen, shown in [([games], games.mention), ([], "any channel")]:
        editor = await choose(room, admin, "r5:channels:0:0:", discord.ui.ChannelSelect(), chosen)
        assert f"Games can start in {shown}." in text(editor)
    assert "a thread of its own" in text(await tap(room, admin, "r5:threads:0:0:1"))
    assert "any channel." in text(await tap(room, admin, "r5:threads:0:0:0"))
    assert "Manage Server" in text(await tap(room, room.ann, "r5:threads:0:0:1"))


async def test_moves(room):
    await room.deal_these(
        "7c 9d 9h 7h 8h Ks 2d",
        "2c Qd",
        stock="2s",
        pile="9c 3s",
        melds=[RUN, JOKER_RUN],
        options={"joker_swap": True},
    )
    ann, bob = teller(room, room.ann), teller(room, room.bob)
    assert offered(await tap(room, room.ann, "r5:hand:{table}:{step}:pile"), "Take from")
    assert "Ann's turn" in await bob("r5:hand:{table}:{step}:pile")
    assert "Waiting for your turn" in await bob("r5:hand:{table}:{step}:")

    assert "You took `3♠`" in await ann("r5:move:{table}:{step}:take 1")
    assert "You put `3♠` back on the pile" in await ann("r5:undo:{table}:{step}:")
    assert "Play `9♣` now" in await ann("r5:move:{table}:{step}:#0", "take 2")
    for deed, argument, *values in [
        ("melded `9♣ 9♦ 9♥`", "play#0", "meld 9c 9d 9h"),
        ("swapped `7♣`", "swap#0", "swap 7c on 2"),
        ("laid off `7♥` on meld 1", "play#0", "layoff 7h on 1"),
    ]:
        assert deed in await ann("r5:move:{table}:{step}:" + argument, *values)
        await room.say(room.ann, "undo")
        assert deed in await ann("r5:move:{table}:{step}:" + values[0])
    assert "Joker=5♣` on meld 2" in await ann("r5:move:{table}:{step}:layoff jk=5c on 2")

    assert "Discard it anyway?" in await ann("r5:discard:{table}:{step}:#0", "discard 8h")
    assert "You discarded `8♥`" in await ann("r5:move:{table}:{step}:discard 8h")
    assert "You drew `2♠`" in await bob("r5:move:{table}:{step}:draw")
    assert "You discarded `Q♦`" in await bob("r5:discard:{table}:{step}:#0", "discard Qd")
    question = await tap(room, room.ann, "r5:move:{table}:{step}:pass")
    await room.tap(room.ann, question, "Pass anyway")
    assert "Ann passed" in text(showdowns(room.channel)[0])


async def test_a_pass_with_nothing_to_take(room):
    await room.deal_these("Ks", "2c", stock="")
    await tap(room, room.ann, "r5:move:{table}:{step}:pass")
    assert "Ann passed" in text(showdowns(room.channel)[0])


async def test_a_stale_step_is_refused_where_it_matters(room):
    await room.deal_these("7c 7d 7h 8h 9h Ks", "2c", melds=[RUN], options={"hints": True})
    ann = teller(room, room.ann)
    await room.say(room.ann, "draw")
    await room.say(room.ann, "layoff", cards="7h")
    assert room.table.step == 3
    before = room.table.game
    for custom_id, *values in [
        ["r5:move:{table}:2:layoff 8h on 1"],
        ["r5:move:{table}:2:play#0", "layoff 8h on 1"],
        ["r5:discard:{table}:2:#0", "discard Ks"],
        ["r5:pick:{table}:2:"],
        ["r5:pick:{table}:2:0#0", "2"],
        ["r5:play_picked:{table}:2:4"],
        ["r5:undo:{table}:2:"],
    ]:
        assert "moved on" in await ann(custom_id, *values), custom_id
    assert room.table.game == before

    assert len(hand(await tap(room, room.ann, "r5:hand:{table}:1:"))) == 6
    assert "💡" in await ann("r5:hint:{table}:1:")
    assert "game is over" in await ann("r5:move:99:3:discard Ks")


async def test_picking_cards(room):
    await room.deal_these("Kd 7h 8h 9s", "2c", phase="play", melds=[RUN])
    ann = teller(room, room.ann)
    # Values are places in the hand by suit, however the player sorts it.
    await ann("r5:sort:{table}:{step}:rank")
    assert len(offered(await tap(room, room.ann, "r5:pick:{table}:{step}:"), "Pick cards")) == 4
    assert "isn't a meld" in await ann("r5:pick:{table}:{step}:0#0", "0", "1", "3")
    assert "You laid off `7♥ 8♥`" in await ann("r5:pick:{table}:{step}:b#0", "1", "2")
    await room.say(room.ann, "undo")
    assert "You laid off `7♥`" in await ann("r5:play_picked:{table}:{step}:2")


async def test_hands_and_piles_that_need_several_menus(room):
    await room.deal_these("Ks", "2c", pile=write_cards(DECK[:40]))
    ann = teller(room, room.ann)

    async def picked(argument, *places):
        held = range(25) if argument.endswith("#0") else range(25, 38)
        menu = discord.ui.Select(options=[discord.SelectOption(label=str(n)) for n in held])
        picker = await choose(room, room.ann, "r5:pick:{table}:{step}:" + argument, menu, places)
        chosen = [o.label for each in menus(picker) for o in each.options if o.default]
        return " ".join(label[:2] for label in chosen), picker

    assert len(hand(await tap(room, room.ann, "r5:move:{table}:{step}:#1", "take 40"))) == 41
    assert "You melded `A♣ 2♣ 3♣`" in await ann("r5:move:{table}:{step}:play#1", "meld Ac 2c 3c")

    # 9♣, 9♦ and 9♥ are now at 5, 18 and 31. The id remembers what the other menus hold.
    assert (await picked("0#0", "5", "18"))[0] == "9♣ 9♦"
    assert (await picked("80040020#0"))[0] == "9♥"
    assert (await picked("80040020#1"))[0] == "9♣ 9♦"
    cards, picker = await picked("40020#1", "31")
    assert cards == "9♣ 9♦ 9♥"
    assert "You melded `9♣ 9♦ 9♥`" in text(await room.tap(room.ann, picker, "Play these cards"))
    await room.say(room.ann, "undo")
    assert "You melded `9♣ 9♦ 9♥`" in await ann("r5:play_picked:{table}:{step}:80040020")
    assert "You could play `K♠`" in await ann("r5:discard:{table}:{step}:#1", "discard Ks")


async def test_calling_rummy(room):
    low, high = ({"cards": cards, "owners": [1, 1, 1]} for cards in ("2c 3c 4c", "Jc Qc Kc"))
    bob = teller(room, room.bob)
    for custom_id, meld in [
        ("r5:call:{table}:{step}:", 2),
        ("r5:call:{table}:{step}:1", 1),  # "Which one is this for?"
        ("r5:move:{table}:{step}:call 1 on 1", 1),  # a hint
    ]:
        room.channel = room.guild.create_text_channel("cards")
        options = {"preset": "kitchen table"}
        await room.deal_these("Ac Ks", "9s 9d", phase="play", melds=[low, high], options=options)
        await room.say(room.ann, "discard", card="Ac")
        assert "Too late" in await bob(custom_id.replace("{step}", "1"))
        assert f"called Rummy and laid off `A♣` on meld {meld}" in await bob(custom_id)


async def test_the_choice_of_a_table_in_a_dm(room):
    """Its buttons carry a move as it was typed, which may be loose."""
    await room.deal_these("5h", "2c")
    other, room.channel = room.channel, room.guild.create_text_channel("second")
    await room.deal_these(
        "7c 9d 9h 7h Qs Ks 2d",
        "2c",
        pile="9c 3s",
        melds=[RUN, JOKER_RUN],
        options={"joker_swap": True, "hints": True, "target": 750},
    )
    ann = teller(room, room.ann, in_dm=True)
    for shown, custom_id in [
        ("**Your hand**: `7♣ 2♦ 9♦ 7♥ 9♥ Q♠ K♠`", "r5:hand:{table}:{step}:"),
        ("💡", "r5:hint:{table}:{step}:"),
        ("**Pile**, bottom to top: `9♣ 3♠`", "r5:table:{table}:{step}:"),
        ("**750**", "r5:rules:{table}:{step}:"),
        ("Play `9♣` now", "r5:move:{table}:{step}:take down to 9c"),
        ("You put `9♣ 3♠` back on the pile", "r5:undo:{table}:{step}:"),
        ("Play `9♣` now", "r5:move:{table}:{step}:take down to 9"),
        ("You melded `9♣ 9♦ 9♥`", "r5:move:{table}:{step}:meld 9 9 9"),
        ("You swapped `7♣`", "r5:move:{table}:{step}:swap 7c"),
        ("Which one?", "r5:move:{table}:{step}:layoff jk"),
        ("You melded `Q♠ K♠ Joker=A♠`", "r5:move:{table}:{step}:meld Qs Ks jk"),
        ("You laid off `7♥`", "r5:move:{table}:{step}:layoff 7h"),
        ("You discarded `2♦`", "r5:move:{table}:{step}:discard 2"),
        ("left the game", "r5:leave:{table}:{step}:game"),
    ]:
        assert shown in await ann(custom_id), custom_id
    room.channel = other
    assert hand(await room.say(room.ann, "hand")) == ["5♥"]


async def test_the_panels_tools_and_the_pages(room):
    await room.deal_these("Kc 2s 9h", "2c", melds=[RUN])

    async def ann(custom_id):
        return await tap(room, room.ann, custom_id, in_dm=True)

    assert hand(await ann("r5:sort:{table}:{step}:rank")) == ["2♠", "9♥", "K♣"]
    assert hand(await ann("r5:sort:{table}:{step}:suit")) == ["K♣", "9♥", "2♠"]
    assert "Meld 1: 4♥ 5♥ 6♥." in described(await ann("r5:table:{table}:{step}:"))
    assert {"No DMs: off", "Back to my hand"} <= set(buttons(await ann("r5:settings:{table}:1:")))

    for home, has_way_back in [("r5:settings:{table}:0:", True), ("r5:settings:0:0:", False)]:
        switches = {"four_colour": "Four-colour deck", "text_only": "Text only"}
        for switch, name in (switches | {"dms_off": "No DMs"}).items():
            for value, state in [(1, "on"), (0, "off")]:
                page = buttons(await ann(f"{home}{switch}={value}"))
                assert f"{name}: {state}" in page
                assert ("Back to my hand" in page) is has_way_back

    assert text(await ann("r5:help:0:0:3")).startswith("## Digging")
    assert text(await ann("r5:help:0:0:1")).startswith("## The aim")


@pytest.fixture
async def answers(room):
    """The release's own database, in which game n was played at table n + 1."""
    await club.reopen(room, RELEASE)
    room.channel = room.free_channel
    parts = club.captured_answers(RELEASE).values()
    return {question: answer for part in parts for question, answer in part.items()}


async def test_leaderboards_history_and_reviews(room, answers):
    for question, custom_id, *values in [
        ["/leaderboard", "r5:board:0:0:order", "rating|all|1"],
        *(
            [f"/leaderboard sort:{sort}", "r5:board:0:0:order", f"{sort}|all|1"]
            for sort in ("wins", "win rate", "best hand")
        ),
        ["/leaderboard season:1", "r5:board:0:0:period", "rating|season 1|1"],
        ["/leaderboard period:this month", "r5:board:0:0:period", "rating|month 2026-02|1"],
        ["/leaderboard page:2", "r5:board:0:0:rating|all|2"],
        ["/leaderboard season:2", "r5:board:0:0:rating|season 2|1"],
        ["/rummy history", "r5:history:0:0:page 1"],
        ["/rummy history, page 2", "r5:history:0:0:page 2"],
    ]:
        shown = text(await tap(room, room.ann, custom_id, *values))
        assert shown.splitlines() == answers[question], question

    for question, custom_id, *values in [
        ["game 1, the deal", "r5:history:0:0:game", "2"],
        ["game 5, the deal", "r5:review:6:0:"],
        ["game 5, the second deal", "r5:review:6:0:2 0 #3"],
        ["game 5, the end of hand 1", "r5:review:6:0:1 -1 #1"],
    ]:
        shown = text(await tap(room, room.bob, custom_id, *values))
        assert shown.splitlines() == answers[question], question
    bob = teller(room, room.bob)
    turn = await bob("r5:review:6:0:1 3 #2")
    assert re.match(r"### Game 5 · hand 1 of \d+ · turn 3 of", turn)
    assert await bob("r5:review:6:0:", "1 3") == turn

    record = await downloaded(await tap(room, room.bob, "r5:record:6:0:"))
    assert record == (RELEASE / "record.txt").read_bytes()


@pytest.mark.usefixtures("answers")
async def test_voids_seasons_and_privacy(room):
    admin, bob = teller(room, room.admin), teller(room, room.bob)
    assert "Manage Server" in await bob("r5:void:5:0:1")
    assert "The game is void" in await admin("r5:void:5:0:1")
    assert "The game counts again" in await admin("r5:void:3:0:0")
    history = text(await room.say(room.bob, "rummy history")).splitlines()
    assert [line.split(" · ")[0] for line in history if "**void**" in line] == ["**Game 4**"]

    for _ in range(2):  # a second tap starts no further season
        assert "Season 3 has begun" in await admin("r5:season:0:0:3")

    assert "## Your data" in await bob("r5:privacy:0:0:read")
    data = json.loads(await downloaded(await tap(room, room.bob, "r5:privacy:0:0:download")))
    assert data["user_id"] == str(room.bob.id)
    assert "Delete your data on every server?" in await bob("r5:privacy:0:0:ask")
    assert "Bob" in text(await room.say(room.ann, "rummy history"))
    assert "is deleted" in await bob("r5:privacy:0:0:delete")
    assert "Bob" not in text(await room.say(room.ann, "rummy history"))


async def test_a_rematch(room):
    await room.quick_game(room.ann, room.bob, target=300)
    assert "that game's players" in text(await tap(room, room.cy, "r5:rematch:1:2:"))
    lobby = await tap(room, room.bob, "r5:rematch:1:2:")
    assert "1. Bob · host" in text(lobby)
    assert "First to **300**" in text(lobby)
    assert "Your hand" in text(await tap(room, room.ann, "r5:rematch:1:2:"))
