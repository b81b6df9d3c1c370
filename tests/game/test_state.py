import pickle

import pytest

from game import AmbiguousMove, IllegalMove, Rules, State
from game.cards import write_cards
from game.errors import Reason

JOKERS = {"jokers": True, "joker_swap": True}
TWO_TO_KING = "2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh"


def at(hand, *melds, phase="play", stock="3c 2d", pile="9c", **rules):
    return State.from_position(
        {
            "hands": [hand, "2c"],
            "stock": stock,
            "pile": pile,
            "melds": [{"cards": cards, "owners": [1] * len(cards.split())} for cards in melds],
            "phase": phase,
            "rules": rules,
        }
    )


def table(state):
    return [write_cards(meld.cards) for meld in state.melds]


def readings(state, move):
    with pytest.raises(AmbiguousMove) as refusal:
        state.play(move)
    return {str(reading) for reading in refusal.value.readings}


@pytest.mark.parametrize(
    ("players", "rules", "each", "stock"),
    [
        (2, {}, 13, 25),
        (4, {}, 7, 23),
        (5, {}, 7, 68),
        (8, JOKERS, 7, 51),
        (2, {"decks": 2}, 13, 77),
    ],
)
def test_the_deal(players, rules, each, stock):
    state = State.new(players, Rules(**rules), seed=1)
    assert [len(hand) for hand in state.hands] == [each] * players
    assert (len(state.stock), len(state.pile)) == (stock, 1)
    assert state.turn == (state.dealer + 1) % players


def test_a_seed_deals_the_same_cards_for_ever():
    state = State.new(3, seed=7)
    assert (state.dealer, write_cards(state.hands[0]), write_cards(state.pile)) == (
        0,
        "3c 5d Jd Kh 5s 6s 8s",
        "10d",
    )


def test_every_seat_gets_to_deal_first():
    assert {State.new(4, seed=seed).dealer for seed in range(40)} == {0, 1, 2, 3}


def test_the_deal_passes_left_and_keeps_the_totals():
    over = at("3s 3d 3h").play("meld 3s 3d 3h")
    state = over.next_hand()
    assert (state.dealer, state.turn, state.scores, state.melds) == (0, 1, (9, -2), ())
    assert state.hands != State.new(2).hands
    with pytest.raises(IllegalMove):
        state.next_hand()


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (1, {}),
        (9, {}),
        (6, {"decks": 1}),
        (8, {"deal": 13}),
        (5, {"teams": True}),
        (2, {"target": 99}),
        (2, {"target": 5001}),
        (2, {"hands": 0}),
        (2, {"hands": 11}),
        (2, {"hands": True}),
        (2, {"low_ace": True}),
        (2, {"jokers": "yes"}),
    ],
)
def test_impossible_games_are_refused(players, rules):
    with pytest.raises(ValueError, match=r"must be|players"):
        State.new(players, Rules(**rules))


@pytest.mark.parametrize(
    ("position", "named"),
    [
        ({}, "hands"),
        ({"hands": ["5x", "2c"]}, "5x"),
        ({"hands": ["5", "2c"]}, "hands"),
        ({"hands": ["5h", "2c"], "turn": 2}, "turn"),
        ({"hands": ["5h", "2c"], "scores": [1]}, "scores"),
        ({"hands": ["5h", "2c"], "rules": {"wild": 2}}, "wild"),
        ({"hands": ["5h", "2c"], "piles": ""}, "piles"),
        ({"hands": ["5h", "2c"], "melds": [{"cards": "7s 6s 5s", "owners": [0] * 3}]}, "melds"),
        ({"hands": ["", "2c"], "phase": "play"}, "no legal move"),
    ],
)
def test_a_bad_position_says_what_is_wrong(position, named):
    with pytest.raises(ValueError, match=named):
        State.from_position(position)


def test_a_position_names_a_number_of_hands_only_if_there_is_one():
    assert "hands" not in at("5h").position()["rules"]
    assert at("5h", hands=3).position()["rules"]["hands"] == 3


def test_a_run_of_thirteen_has_its_ace_high_unless_it_lay_low():
    assert table(at(f"Ah {TWO_TO_KING} 2c").play("meld A-Kh")) == [f"{TWO_TO_KING} Ah"]
    assert table(at("Ah 2c", TWO_TO_KING).play("layoff Ah")) == [f"{TWO_TO_KING} Ah"]
    low = at("Kh 2c", f"Ah {TWO_TO_KING[:-3]}").play("layoff Kh")
    assert table(low) == [f"Ah {TWO_TO_KING}"]


@pytest.mark.parametrize(
    ("typed", "meld"),
    [
        ("5h 6h jk", "5h 6h jk=7h"),
        ("6h 5h jk", "jk=4h 5h 6h"),
        ("jk 6h 5h", "5h 6h jk=7h"),
        ("5h 6h jk=4", "jk=4h 5h 6h"),
        ("Kh Ah jk", "jk=Qh Kh Ah"),
        ("5h 5d jk=5c", "5d 5h jk=5"),
    ],
)
def test_what_a_joker_means(typed, meld):
    assert table(at("5h 6h 5d Kh Ah jk", **JOKERS).play(f"meld {typed}")) == [meld]


def test_an_order_that_is_no_run_leaves_the_joker_open():
    assert readings(at("5h 6h jk 2s", **JOKERS), "meld 5h jk 6h") == {
        "meld jk=4h 5h 6h",
        "meld 5h 6h jk=7h",
    }


def test_a_card_twice_in_the_pile_has_two_readings():
    state = at("7c 7d 4s", phase="draw", pile="7h Qs 7h Kd", decks=2)
    assert readings(state, "take 7h") == {"take 2", "take 4"}


def test_a_joker_can_link_a_dug_card_to_a_run():
    state = at("jk Ks", "4h 5h 6h", phase="draw", pile="8h 2s", **JOKERS).play("take 2")
    assert [str(move) for move in state.legal_moves()] == ["layoff jk=7h 8h on 1"]


def test_playing_the_taken_card_frees_its_twin():
    state = at("9c 9d 9h Ks", phase="draw", decks=2).play("take 1").play("meld 9c 9d 9h")
    assert write_cards(state.play("discard 9c").pile) == "9c"


def test_the_pile_is_reshuffled_once():
    state = at("5h Ks", stock="", pile="9c 4d", empty_stock="reshuffle").play("discard Ks")
    assert (sorted(map(str, state.stock)), write_cards(state.pile)) == (["4d", "9c"], "Ks")
    for move in ("draw", "discard 2c", "draw", "discard 5h"):
        state = state.play(move)
    assert (state.stock, state.phase) == ((), "draw")


@pytest.mark.parametrize(
    ("state", "moves", "reason"),
    [
        (at("Ks As 2s 4d"), ["meld Ks As 2s"], Reason.ROUND_THE_CORNER),
        (at("2s 3s 5s 4d"), ["meld 2s 3s 5s"], Reason.NOT_IN_SEQUENCE),
        (at("jk jk jk 4d", decks=2, **JOKERS), ["meld jk jk jk"], Reason.ONLY_JOKERS),
        (at("4c 4c 4d 4h 4s", decks=2), ["meld 44444"], Reason.SET_TOO_BIG),
        (at("7h 4d", "4h 5h 6h"), ["layoff 7h on 2"], Reason.NO_SUCH_MELD),
        (at("7h 4d", "4h 5h 6h"), ["layoff 7h on 0"], Reason.NO_SUCH_MELD),
        (at("7h", phase="draw"), ["take 0"], Reason.PILE_TOO_SHORT),
        (at("7h", phase="draw"), ["take 7h"], Reason.NOT_IN_PILE),
        (
            at("8c 8d 8h", "6c 7c jk=8c", phase="draw", pile="8s 2h", **JOKERS),
            ["take 2", "swap 8c"],
            Reason.PLAY_DUG_CARD_FIRST,
        ),
        (
            at("7c", phase="draw", pile="7d 7h", go_out="discard"),
            ["take 2"],
            Reason.CANNOT_PLAY_DUG_CARD,
        ),
    ],
)
def test_a_refusal_gives_its_reason(state, moves, reason):
    for move in moves[:-1]:
        state = state.play(move)
    with pytest.raises(IllegalMove) as refusal:
        state.play(moves[-1])
    assert refusal.value.reason is reason


def test_everyone_knows_the_cards_taken_from_the_pile():
    state = at("7c 7d 4s 5s", phase="draw", pile="7h Kd Qd")
    for move in ("take 3", "meld 7c 7d 7h", "discard Qd"):
        state = state.play(move)
    assert write_cards(state.view(1).known_cards(0)) == "Kd"


def test_a_seat_cannot_move_out_of_turn():
    with pytest.raises(IllegalMove, match="not your turn"):
        at("5h").view(1).resolve("discard 2c")


def test_a_state_shows_no_card_when_printed_and_survives_pickling():
    state = State.new(2, seed=3)
    assert repr(state) == f"<State hand=1 turn={state.turn} phase=draw>"
    assert pickle.loads(pickle.dumps(state)).hands[0][0] is state.hands[0][0]
