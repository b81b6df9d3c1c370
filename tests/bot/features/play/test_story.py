"""Following a hand: the turns since one's last, and the log."""

import re
from hashlib import sha256

from bot.pictures import panel_picture
from bot.text.seats import label_seats
from game.cards import BY_NAME, DECK, write_cards
from tests.bot.messages import buttons, cards_anywhere, pictures, showdowns, text
from tests.bot.players import plain_turn

RUN = {"cards": "4h 5h 6h", "owners": [1, 1, 1]}
STOCK = "2s 3d 4d 2d 8c 8d 9h Jc"


def story(message):
    return [
        line.removeprefix("> -# ") for line in text(message).splitlines() if line.startswith("> ")
    ]


async def test_one_sees_every_turn_since_ones_last(room):
    await room.deal_these("5c Ks As", "2c 9s", "3c 7s", "4c Qs", stock=STOCK)
    for who, card in zip(room.people, ("Ks", "9s", "7s", "Qs"), strict=False):
        await room.turn(who, card)
    round_ = [
        "Bob drew and discarded `9♠`.",
        "Cy drew and discarded `7♠`.",
        "Dee drew and discarded `Q♠`.",
    ]
    assert story(await room.say(room.ann, "hand")) == story(room.table_message) == round_
    await room.say(room.ann, "draw")
    await room.say(room.ann, "discard", card="As")
    assert story(await room.say(room.bob, "hand")) == [*round_[1:], "Ann drew and discarded `A♠`."]


async def test_a_long_turn_is_told_in_full(room):
    await room.deal_these("7h 8h 9h 3h 2h Kc Kd Ks 2c 5d", "2d", melds=[RUN], pile="Kh 9c")
    await room.say(room.ann, "draw", card="Kh")
    await room.say(room.ann, "meld", cards="Kc Kd Kh")
    for card in ("Ks", "7h", "8h", "9h", "3h", "2h"):
        await room.say(room.ann, "layoff", cards=card)
    await room.say(room.ann, "discard", card="2c")
    assert story(room.dm(room.bob)) == [
        "Ann took `K♥ 9♣`, melded `K♣ K♦ K♥`, laid off `K♠` on 2, laid off `7♥` on 1, "
        "laid off `8♥` on 1, laid off `9♥` on 1, laid off `3♥` on 1, laid off `2♥` on 1 "
        "and discarded `2♣`."
    ]


async def test_what_has_just_changed_is_marked_in_the_picture(room):
    await room.deal_these("7h Ks 2d", "2c 9s", melds=[RUN], phase="play")
    await room.say(room.ann, "layoff", cards="7h")
    await room.say(room.ann, "discard", card="Ks")
    marked = [await pictures(m)[0].read() for m in (room.table_message, room.dm(room.bob))]

    position = room.table.game.position()
    room.channel = room.guild.create_text_channel("more")
    kept = {key: position[key] for key in ("stock", "pile", "melds", "turn")}
    await room.deal_these(*position["hands"], **kept)
    for message, before in zip((room.table_message, room.dm(room.bob)), marked, strict=True):
        assert await pictures(message)[0].read() != before


async def test_the_log_has_the_whole_hand_and_only_the_cards_that_everyone_saw(room):
    await room.deal_these("5c Ks As", "2c 9s", stock=STOCK, pile="Qd")
    assert "Nobody has moved yet" in text(await room.say(room.cy, "rummy log"))
    await room.say(room.ann, "draw", card="Qd")
    await room.say(room.ann, "discard", card="Ks")
    await room.turn(room.bob, "9s")
    await room.turn(room.ann, "As")

    for log in (
        await room.say(room.cy, "rummy log"),
        await room.tap(room.bob, room.table_message, "Log"),
        await room.ann.user.slash("rummy log"),
    ):
        assert log.ephemeral
        assert text(log).splitlines()[1:6] == [
            "1. Ann took `Q♦` and discarded `K♠`.",
            "2. Bob drew and discarded `9♠`.",
            "3. Ann drew and discarded `A♠`.",
            "**Known to hold**",
            "Ann: `Q♦`",
        ]
        assert cards_anywhere(log) == {"Q♦", "K♠", "9♠", "A♠"}


async def test_the_log_needs_a_dealt_game(room):
    assert "no game in this channel" in text(await room.say(room.ann, "rummy log"))
    await room.lobby()
    assert "aren't dealt yet" in text(await room.say(room.ann, "rummy log"))


async def test_a_long_log_has_pages_and_loses_no_turn(room):
    room.people[:2] = room.ann, room.bob = [room.add("*_" * 15 + f"@{n}") for n in range(2)]
    await room.deal_these("Ks", "Kd", stock=write_cards(DECK[:46]), options={"decks": 2})
    await room.behind_the_scenes(
        [move for card in DECK[45:1:-1] for move in ("draw", f"discard {card}")]
    )
    log, numbers = await room.say(room.ann, "rummy log"), []
    assert "Previous" in buttons(log)
    while True:
        numbers[:0] = map(int, re.findall(r"^(\d+)\. ", text(log), re.MULTILINE))
        if "Previous" not in buttons(log):
            break
        await room.tap(room.ann, log, "Previous")
    assert numbers == list(range(1, 45))


async def test_the_hash_is_behind_a_button_throughout_and_its_key_only_afterwards(room):
    await room.deal_these("Ks Kc Kd", "2c")
    seal = room.table.seal
    before = text(await room.tap(room.cy, room.table_message, "Details"))
    await room.say(room.ann, "draw")
    await room.say(room.ann, "meld", cards="KKK")
    during = text(await room.say(room.cy, "rummy log"))
    await room.say(room.ann, "discard", card="2d")
    await room.restart()
    after = text(await room.tap(room.cy, room.public("Hand 1: ")[0], "Details"))

    assert all(seal.hash in words for words in (before, during, after))
    key = re.search(r"Shuffle key `(\w+)`", after)[1]
    assert [key in words for words in (before, during, after)] == [False, False, True]
    assert sha256(bytes.fromhex(key)).hexdigest() == seal.hash
    assert not room.public(seal.hash[:12])


async def test_what_the_clock_or_a_stand_in_played_is_not_told_as_the_persons_own(room):
    await room.deal_these("Ks 4h", "Qd 3c", "Jh 6c", stock="2s 2h 5d 5s 8d 8c")
    await room.say(room.bob, "rummy leave")
    await room.say(room.ann, "draw")
    await room.env.advance_time(120)
    await room.restart()

    told = [
        r"Ann drew\. Ann ran out of time, so the clock discarded `\w+.`\.",
        r"A computer (drew|took `\w+.`) and discarded `\w+.` for Bob\.",
    ]
    log = await room.say(room.cy, "rummy log")
    for message in (room.table_message, room.dm(room.cy), log):
        assert all(re.search(line, text(message)) for line in told), text(message)

    # Ann has not seen how her own turn ended.
    await room.turn(room.cy, "Jh")
    assert re.search(told[0], text(await room.say(room.ann, "hand")))


async def test_a_finished_hand_remembers_its_proxies_past_an_undo_and_the_next_deal(room):
    await room.deal_these("Ks Kc Kd 4h", "Qd Qc Qs", phase="play", stock="2s 3s Qh")
    for command, options in [("meld", {"cards": "KKK"}), ("undo", {}), ("discard", {"card": "4h"})]:
        await room.say(room.ann, command, **options)
    await room.env.advance_time(120)

    (showdown,) = showdowns(room.channel)
    assert "Hand 1: the clock went out for Bob" in text(showdown)
    log = text(await room.tap(room.ann, showdown, "Log"))
    assert "1. Ann discarded `4♥`.\n2. Bob ran out of time, so the clock " in log
    await plain_turn(room, room.mover)
    await plain_turn(room, room.mover)
    assert "clock" not in text(await room.say(room.ann, "rummy log"))


async def test_the_panels_picture_flags_a_dug_card(room):
    await room.deal_these("7c 7d Ks", "2c", pile="7h Qd")
    (picture,) = pictures(await room.say(room.ann, "draw", card="7h"))
    view, seats = room.table.view(0), label_seats(["Ann", "Bob"])
    flagged = panel_picture(view, seats, view.hand, recent=view.log, must_play=BY_NAME["7h"])
    assert await picture.read() == flagged
