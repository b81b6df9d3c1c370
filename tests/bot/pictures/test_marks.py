from random import Random

import pytest

from bot.pictures import panel_picture, table_picture
from bot.pictures.marks import recent_marks
from bot.text.seats import label_seats
from game import Rules, State
from game.arena import PLAYERS, next_move

SEATS = label_seats(["Ann", "Bob"])
RULES = {"jokers": True, "joker_swap": True, "decks": 2, "rummy_call": True}


def after(hand, moves, rules=None, **position):
    start = {"hands": [f"{hand} Kc Kd", "2c 3d 9s"], "stock": "4c 4d", "phase": "play"}
    state = State.from_position({"rules": RULES | (rules or {}), **start, **position})
    for move in moves.split(", "):
        state = state.play(move)
    return state.view(0)


@pytest.mark.parametrize(
    ("hand", "moves", "marked"),
    [
        ("7c 7d 7h 2s 3s 4s", "meld 7c 7d 7h, meld 2s 3s 4s", {(2, 0), (2, 1), (2, 2)}),
        ("7c 7d 7h 7h", "meld 7c 7d 7h, layoff 7h on 1", {(1, 3)}),
        ("7c 7d jk jk", "meld 7c 7d jk, layoff jk on 1", {(1, 3)}),
        ("5h 6h 7h jk", "meld 5h 6h 7h, layoff jk=4h on 1", {(1, 0)}),
        ("5h 7h jk 6h", "meld 5h jk 7h, swap 6h on 1", {(1, 1)}),
        ("7c 7h jk 7h 7h", "meld 7c 7h jk, layoff 7h on 1, swap 7h on 1", {(1, 2)}),
        ("7c 7d jk jk 7h 7h", "meld 7c 7d jk jk, swap 7h on 1, swap 7h on 1", {(1, 3)}),
        ("5h 6h 7h 5h 6h 7h 8h", "meld 5h 6h 7h, meld 5h 6h 7h, layoff 8h on 1", {(1, 3)}),
        ("5h 6h 7h 4h", "meld 5h 6h 7h, discard 4h, call 1 on 1", {(1, 0)}),
    ],
)
def test_the_last_move_marks_its_own_cards_and_not_their_twins(hand, moves, marked):
    view = after(hand, moves)
    assert recent_marks(view, view.log[-1:]) == (marked, 0)


@pytest.mark.parametrize(
    ("moves", "marked"),
    [
        ("discard 5h", 1),
        ("discard 5h, draw, discard 9s", 2),
        ("discard 5h, take 1", 0),
        ("discard 5h, take 1, discard 9s", 1),
    ],
)
def test_only_discards_that_still_lie_on_the_pile_are_marked(moves, marked):
    view = after("5h", moves, pile="5h 9s")
    assert recent_marks(view, view.log).discards == marked


def test_a_reshuffle_leaves_only_the_top_card_marked():
    moves = "discard 5h, draw, discard 9s"
    view = after("5h", moves, {"empty_stock": "reshuffle"}, pile="Qh Js", stock="4c")
    assert recent_marks(view, view.log).discards == len(view.pile) == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_whole_log_marks_every_melded_card_and_an_empty_one_none(seed):
    state, rng = State.new(3, rules=Rules(**RULES), seed=seed), Random(seed)
    while state.in_play:
        state = state.play(next_move(state, [PLAYERS["normal"]] * 3, rng))
        view = state.view(None)
        every = {(n, at) for n, meld in enumerate(view.melds, 1) for at in range(len(meld.cards))}
        assert recent_marks(view, view.log).melded == every
        assert recent_marks(view, ()) == (set(), 0)
        for length in range(1, min(len(view.log), 8)):
            assert recent_marks(view, view.log[-length:]).melded <= every


def test_each_recent_move_shows_in_the_pictures():
    view = after("7c 7d 7h jk 5h", "meld 7c 7d 7h, layoff jk on 1, discard 5h")
    tails = [view.log[start:] for start in range(4)]
    assert len({table_picture(view, SEATS, recent=tail) for tail in tails}) == 4
    assert len({panel_picture(view, SEATS, view.hand, recent=tail) for tail in tails}) == 4
