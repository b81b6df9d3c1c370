"""Whatever one person types, and however many cards they hold, the event loop stays free."""

import threading

import pytest

from bot.features.play import typed_moves
from bot.tables.limits import FLOOD_LIMIT_FOR_KEYSTROKES, FLOOD_WINDOW
from game import hurry
from game.cards import DECK, write_cards
from game.spelling import MAX_TEXT
from tests.bot.messages import text

TWO_DECKS = {"decks": 2, "jokers": True}


@pytest.fixture
def searches(monkeypatch):
    """The thread of each search for suggestions."""
    threads, search = [], typed_moves.fitting_moves

    def spy(*arguments, **options):
        threads.append(threading.current_thread())
        return search(*arguments, **options)

    monkeypatch.setattr(typed_moves, "fitting_moves", spy)
    return threads


async def test_text_too_long_to_be_a_move_is_not_searched(room, searches):
    await room.deal_these("7c 7d 7s 3h", "2c", phase="play")
    longest = "7c 7d".ljust(MAX_TEXT - 2) + "7s"
    assert await room.suggestions(room.ann, "meld", longest) == {"7♣ 7♦ 7♠ (+21)": "7c 7d 7s"}

    searches.clear()
    for typed in (longest.replace(" ", "  ", 1), "j " * 3000):
        assert await room.suggestions(room.ann, "meld", typed) == {}
    assert not searches


async def test_a_flood_of_keystrokes_costs_its_sender_only_their_suggestions(room):
    await room.deal_these("7c 7d 7s 3h 4d", "2c", phase="play")
    offered = [await room.suggestions(room.ann, "meld") for _ in range(FLOOD_LIMIT_FOR_KEYSTROKES)]
    assert all(offered)
    assert await room.suggestions(room.ann, "meld") == {}
    assert "You melded" in text(await room.say(room.ann, "meld", cards="777"))
    assert "too fast" not in text(await room.say(room.ann, "hand"))

    await room.env.advance_time(FLOOD_WINDOW.seconds)
    assert await room.suggestions(room.ann, "discard")


async def test_a_huge_hand_is_searched_beside_the_event_loop(room, searches):
    huge = f"{write_cards(DECK)} {write_cards(DECK[20:37])} jk jk"
    await room.deal_these(huge, "2c", rules=TWO_DECKS, phase="play", options={"jokers": True})
    assert len(room.table.game.hand) == 71

    assert len(await room.suggestions(room.ann, "meld", "(+999)")) == 25
    assert searches[-1] is not threading.current_thread()

    suggested = await room.suggestions(room.ann, "meld", "jk jk")
    assert len(suggested) == 25
    room.monkeypatch.setattr(hurry, "_BRIEF_STEPS", 0)
    assert await room.suggestions(room.ann, "meld", "jk jk") == suggested
    assert searches[-1] is not threading.current_thread()
    best, *_ = suggested.values()
    assert "You melded" in text(await room.say(room.ann, "meld", cards=best))


async def test_an_ordinary_hand_needs_no_trip_to_a_thread(room, searches):
    await room.deal_these("7c 7d 7s 3h 4h 5h Kd", "2c", phase="play")
    assert len(await room.suggestions(room.ann, "meld")) == 2
    assert searches == [threading.current_thread()]
