import re
from hashlib import sha256

from bot.text.cards import card_names
from game.replay import replay
from tests.bot.messages import buttons, downloaded, offered, pictures, text
from tests.bot.players import play_unseen, tap_move
from tests.storage.games import finish

HEX = re.compile("[0-9a-f]{64}")


async def test_the_hash_is_shown_at_the_deal_and_its_key_only_after_the_hand(room):
    await room.deal(2)
    (promised,) = HEX.findall(text(room.table_message))
    key = room.table.game.key.hex()
    while not room.public("score sheet"):
        assert promised[:12] in text(room.table_message)
        assert not any(key in text(message) for message in [*room.public(), room.dm(room.ann)])
        await tap_move(room, room.mover, room.dm(room.mover))

    assert HEX.findall(text(room.public("score sheet")[0])) == [key, promised]
    assert sha256(bytes.fromhex(key)).hexdigest() == promised
    assert HEX.findall(text(room.table_message)) not in ([], [promised])
    assert "No game has finished" in text(await room.say(room.ann, "rummy history"))
    assert "no such finished game" in text(await room.say(room.ann, "rummy history", game=1))


async def test_a_finished_game_is_stepped_through_and_downloaded(room):
    await room.deal(2, target=150, jokers=True)
    dealt = room.table.game
    await play_unseen(room)
    await room.restart()

    page = await room.tap(room.cy, room.public("Final standings")[0], "Review the game")
    assert page.ephemeral
    assert all(card_names(hand) in text(page) for hand in dealt.hands)
    assert len(pictures(page)) == 2
    assert not {"« Hand", "‹ Turn"} & buttons(page).keys()
    await room.tap(room.cy, page, "Turn ›")
    assert "turn 1 of" in text(page)
    await room.tap(room.cy, page, "Hand »")
    await room.tap(room.cy, page, "‹ Turn")
    assert re.search(r"hand 1 of \d+ · turn (\d+) of \1\b", text(page))
    await room.choose(room.cy, page, "The deal")
    assert card_names(dealt.hands[0]) in text(page)

    record = (await downloaded(await room.tap(room.cy, page, "Download the record"))).decode()
    scores = room.rows("SELECT score FROM placings ORDER BY seat")
    assert list(zip(replay(record).hands[-1].scores)) == scores
    assert set(HEX.findall(record)) == {
        h for m in room.public("sheet") for h in HEX.findall(text(m))
    }


async def test_the_history_is_paged_with_the_newest_first(room):
    for _ in range(12):
        await finish(room.env.bot.services.storage, {1: 500, 2: 0}, guild=room.guild.id)
    page = await room.say(room.ann, "rummy history")
    assert offered(page, "Review") == [f"Game {number}" for number in range(12, 2, -1)]
    await room.tap(room.ann, page, "Next")
    assert offered(page, "Review") == ["Game 2", "Game 1"]


async def test_a_review_of_eight_long_names_fits_a_message(room):
    room.people[:] = [room.add(f"{number}" + "*_" * 15 + "@") for number in range(8)]
    room.ann = room.people[0]
    await room.env.settle()
    await room.deal(8, target=100, jokers=True)
    await play_unseen(room)

    page = await room.say(room.bob, "rummy history")
    await room.choose(room.bob, page, "Game 1")
    await room.choose(room.bob, page, offered(page, "Jump to")[-1])
    assert text(page).count(" holds ") == 8
