import re
from hashlib import sha256

from bot.text.cards import card_names
from game.replay import replay
from tests.bot.messages import buttons, described, downloaded, offered, pictures, showdowns, text
from tests.bot.players import details, play_unseen, tap_move
from tests.storage.games import finish

HEX = re.compile("[0-9a-f]{64}")


async def test_the_hash_can_be_read_from_the_deal_and_its_key_only_after_the_hand(room):
    await room.deal(2)
    await room.tap(room.ann, room.dm(room.ann), "Play here")
    (promised,) = HEX.findall(await details(room))
    key = room.table.game.key.hex()
    while not showdowns(room.channel):
        await room.env.advance_time(1)  # or so many taps on Details would be a flood
        assert HEX.findall(await details(room)) == [promised]
        shown = [*room.public(), room.dm(room.ann)]
        assert not any(key in text(message) + described(message) for message in shown)
        await tap_move(room, room.mover, room.dm(room.mover))

    assert HEX.findall(await details(room, showdowns(room.channel)[0])) == [promised, key]
    assert sha256(bytes.fromhex(key)).hexdigest() == promised
    assert HEX.findall(await details(room)) not in ([], [promised])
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
    sealed = " ".join([await details(room, each) for each in showdowns(room.channel)])
    assert set(HEX.findall(record)) == set(HEX.findall(sealed))


async def test_a_review_does_not_say_that_someone_had_left_before_they_did(room):
    await room.deal(3, target=100)
    await room.turn(room.mover, str(room.table.game.hands[room.table.game.turn][0]))
    await room.say(room.bob, "rummy leave")
    await play_unseen(room)

    deal = text(await room.say(room.ann, "rummy history", game=1))
    assert "the deal" in deal
    assert "· left" not in deal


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
