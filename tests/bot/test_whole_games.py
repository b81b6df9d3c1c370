"""Whole games through the real client, as people play them."""

import re

import pytest

from bot.text.cards import card_name
from game.moves import Swap
from tests.bot.messages import buttons, cards_anywhere, hand, showdown_number, showdowns, text
from tests.bot.players import play_by_slash, slash_move, tap_move


def names(cards):
    return {card_name(card.held) for card in cards}


def public_cards(state):
    public = names([*state.pile, *(card for meld in state.melds for card in meld.cards)])
    public |= names(card for event in state.log for card in event.taken)
    swapped = any(isinstance(event.move, Swap) for event in state.log)
    return public | {"Joker"} if swapped else public


class Watcher:
    """After every move, checks that nobody has been shown a card that is hidden from them."""

    def __init__(self, room):
        self.room = room
        self.table_id = room.table.id
        self.checked = 0
        self.showdowns = set()
        self._passed = {}

    async def __call__(self, mover, reply):
        room = self.room
        finished = await room.env.bot.services.storage.tables.finished_hands(self.table_id)
        state = room.table.game if room.table else finished[-1]
        public = public_cards(state)
        self._check(None, room.public(), public, finished)
        for person, held in zip(room.people, state.hands, strict=False):
            private = [m for m in room.channel.history(viewer=person) if m.flags.ephemeral]
            dms = person.user.dm_channel.history()
            self._check(person.id, private + dms, public | names(held), finished)
            if state.in_play:
                # In the middle of their turn, the mover's spare DM may lag.
                panels = [message for message in private if "**Your hand**" in text(message)]
                current = panels[-1:] if person is mover else []
                assert current or person is not mover
                if not (person is mover and state.phase == "play"):
                    current.append(dms[-1])
                for message in current:
                    assert sorted(hand(message)) == sorted(map(card_name, held))
        self.checked += 1

    def _check(self, viewer, messages, known, finished):
        """A message is judged when its cards change, as a restart leaves old panels standing."""
        for message in messages:
            cards = cards_anywhere(message)
            if number := showdown_number(message):
                assert number <= len(finished)
                ended = finished[number - 1]
                assert cards <= public_cards(ended).union(*map(names, ended.hands))
                self.showdowns.add(number)
            elif self._passed.get((viewer, message.id)) != cards:
                assert cards <= known, text(message)
                self._passed[viewer, message.id] = cards


async def check_the_result(room, players):
    (standings,) = room.public("Final standings")
    rows = room.rows("SELECT name, place, score FROM placings ORDER BY place")
    winner, place, score = rows[0]
    assert (len(rows), place, rows[1][1]) == (players, 1, 2)
    assert f"{winner} wins!" in text(standings)
    assert len(showdowns(room.channel)) == len(room.rows("SELECT * FROM hands"))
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
    panel = await room.deal(players, **options)
    watcher = Watcher(room)
    await watcher(room.ann, panel)
    await play_by_slash(room, watcher)

    assert watcher.checked > 20
    assert len(watcher.showdowns) == len(room.rows("SELECT * FROM hands"))
    assert await check_the_result(room, players) >= options.get("target", 500)


async def test_a_game_restarted_mid_turn_goes_on_where_it_was(room):
    await room.deal(3, target=100)
    watcher = Watcher(room)
    while watcher.checked < 9 or room.table.game.phase != "play":
        await watcher(room.mover, await slash_move(room, room.mover))
    before, messages = room.table, [message.id for message in room.public()]

    await room.restart()

    assert room.table == before
    assert [message.id for message in room.public()] == messages
    await play_by_slash(room, watcher)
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
    await room.tap(room.ann, room.dm(room.ann), "Play here")
    while room.table:
        await tap_move(room, room.mover, room.dm(room.mover))

    await check_the_result(room, 2)
    hands = [*map(showdown_number, showdowns(room.channel))]
    for who in (room.ann, room.bob):
        *dms, ending = who.user.dm_channel.history()
        assert [*map(showdown_number, dms)] == hands
        assert all(list(buttons(message)) == ["Details", "Log"] for message in dms)
        assert "Final standings" in text(ending)
