"""Whole games through the real client, as people play them."""

import re

import pytest

from bot.text.cards import card_name
from tests.bot.messages import buttons, cards_anywhere, hand, pictures, text
from tests.bot.players import play_by_slash, slash_move, tap_move


def names(cards):
    return {card_name(card.held) for card in cards}


class Watcher:
    """After every move, checks that nobody has been shown a card that is hidden from them."""

    def __init__(self, room):
        self.room = room
        self.checked = 0

    async def __call__(self, mover, reply):
        room, table = self.room, self.room.table
        if table is None or not table.game.log:
            return
        state = table.game
        public = names([*state.pile, *(card for meld in state.melds for card in meld.cards)])
        public |= names(card for event in state.log for card in event.taken)
        for message in room.public():
            if "score sheet" not in text(message):
                assert cards_anywhere(message) <= public
        for person, held in zip(room.people, state.hands, strict=False):
            assert sorted(hand(room.dm(person))) == sorted(map(card_name, held))
            for message in [room.dm(person), *([reply] if person is mover else [])]:
                # A joker's possible meanings name cards that are nobody's secret.
                if "Joker" not in names(held):
                    assert cards_anywhere(message) <= public | names(held)
        self.checked += 1


async def check_the_result(room, players):
    (standings,) = room.public("Final standings")
    rows = room.rows("SELECT name, place, score FROM placings ORDER BY place")
    winner, place, score = rows[0]
    assert (len(rows), place, rows[1][1]) == (players, 1, 2)
    assert f"{winner} wins!" in text(standings)
    assert len(room.public("score sheet")) == len(room.rows("SELECT * FROM hands"))
    board = text(await room.say(room.bob, "leaderboard"))
    assert re.search(
        rf"🥇 \*\*{winner}\*\*.*\n-# 1 win · 1 game · 100% won · {score} points", board
    )
    assert board.count("0 wins") == players - 1
    return score


@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {}), (4, {"target": 100, "jokers": True, "joker_swap": True}), (8, {"target": 100})],
)
async def test_a_game_by_slash_commands_leaks_no_card_and_reaches_the_leaderboard(
    room, players, options
):
    watcher = Watcher(room)
    await room.deal(players, **options)
    await play_by_slash(room, watcher)

    assert watcher.checked > 20
    assert await check_the_result(room, players) >= options.get("target", 500)


async def test_a_game_restarted_mid_turn_goes_on_where_it_was(room):
    await room.deal(3, target=100)
    for _ in range(9):
        await slash_move(room, room.mover)
    while room.table.game.phase != "play":
        await slash_move(room, room.mover)
    before, messages = room.table, [message.id for message in room.public()]

    await room.restart()

    assert room.table == before
    assert [message.id for message in room.public()] == messages
    await play_by_slash(room, Watcher(room))
    await room.restart()
    await check_the_result(room, 3)


async def test_a_game_by_taps_in_the_channel_with_dms_closed(room):
    for person in room.people[:3]:
        room.close_dms(person)
    lobby = await room.say(room.ann, "rummy start", target=100)
    await room.tap(room.bob, lobby, "Join")
    await room.tap(room.cy, lobby, "Join")
    await room.tap(room.ann, lobby, "Deal")

    while room.table:
        who, notice = room.mover, room.table.notice
        panel = await room.tap(who, room.table_message, "My hand")
        while room.table and room.table.notice == notice:
            panel = await tap_move(room, who, panel)
            assert panel.response.ephemeral

    await check_the_result(room, 3)
    assert [len(room.seen_by(who, "I can't DM you")) for who in room.people[:3]] == [1, 1, 1]


async def test_a_game_by_taps_from_the_dms(room):
    await room.deal(2, target=150, jokers=True)
    while room.table:
        await tap_move(room, room.mover, room.dm(room.mover))

    await check_the_result(room, 2)
    dms = room.ann.user.dm_channel.history()
    assert len(dms) == len(room.public("score sheet"))
    assert not any(buttons(message) or pictures(message) for message in dms)
