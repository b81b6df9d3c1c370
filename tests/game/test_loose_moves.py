"""Text that names melds loosely, makes several plays, or could be a count or a rank."""

import gc

import pytest

from game import AmbiguousMove, IllegalMove, State
from game.cards import DECK, write_cards
from game.choices import resolve_picked
from game.errors import Reason
from game.notation import read_layoffs, read_move
from game.spelling import read_cards

KINGS, HEARTS, FOURS, QUEENS = "Kd Kh Ks", "5h 6h 7h", "4c 4d 4s", "Qc Qd Qs"


def at(hand, *melds, rules=None, **position):
    return State.from_position(
        {
            "hands": [hand, "2c"],
            "melds": [{"cards": meld, "owners": [1] * len(meld.split())} for meld in melds],
            "rules": {"jokers": True, **(rules or {})},
            "stock": "3c",
            "phase": "play",
            **position,
        }
    )


def drawing(hand, pile):
    return at(hand, pile=pile, phase="draw")


def played(state, text):
    return [str(event.move) for event in state.play(text).log[len(state.log) :]]


@pytest.mark.parametrize(
    "target", ["to 2", "onto 2", "on to 2", "2", "#2", "to meld 2", "meld 2", "-> 2", "on two", "2️⃣"]
)
def test_a_meld_is_named_in_many_ways(target):
    state = at("2h 3h 4h 9d", KINGS, FOURS, "4c 5c 6c")
    assert played(state, f"layoff 4h {target}") == ["layoff 4h on 2"]
    state = at("4h 9d", KINGS, "4c 4d jk=4", "2h 3h jk=4h", rules={"joker_swap": True})
    assert played(state, f"swap 4h {target}") == ["swap 4h on 2"]


@pytest.mark.parametrize(
    ("state", "text", "moves"),
    [
        (at("8h 9h 10h 2d", HEARTS), "layoff 8h to 10", ["layoff 8h 9h 10h on 1"]),
        (at("3h 4h 2d", HEARTS, QUEENS, KINGS), "layoff 4 3", ["layoff 3h 4h on 1"]),
        (at("Kc Ac 2d", "10c Jc Qc"), "layoff Kc 1", ["layoff Kc on 1"]),
        (at("8h Qh 2d", HEARTS, QUEENS), "layoff Qh 8h", ["layoff Qh on 2", "layoff 8h on 1"]),
        (at("8h Qh", HEARTS, QUEENS), "layoff 8 Q", ["layoff 8h on 1", "layoff Qh on 2"]),
        (
            at("8h 9h Qh 2d", HEARTS, QUEENS),
            "layoff 9h a queen 8h",
            ["layoff 8h 9h on 1", "layoff Qh on 2"],
        ),
        (
            at("4h Kc 2d", HEARTS, FOURS, KINGS),
            "layoff 4h to 2 and Kc to 3",
            ["layoff 4h on 2", "layoff Kc on 3"],
        ),
        (at("8h 9h 2d", HEARTS), "layoff 9h on 1, 8h on 1", ["layoff 8h 9h on 1"]),
        (at("8h 9h 2d", HEARTS, "8c 8d 8s"), "layoff 8h 9h", ["layoff 8h 9h on 1"]),
        (
            at("8h Qh 2d", HEARTS, QUEENS, must_play="Qh"),
            "layoff 8h Qh",
            ["layoff Qh on 2", "layoff 8h on 1"],
        ),
        (at(f"{HEARTS} {KINGS}"), "meld KKK 567h", [f"meld {KINGS}", f"meld {HEARTS}"]),
        (at(f"{HEARTS} {KINGS}"), "meld 5h Kd 6h Kh 7h Ks", [f"meld {HEARTS}", f"meld {KINGS}"]),
        (at(f"{FOURS} {KINGS}"), "meld kings and fours", [f"meld {KINGS}", f"meld {FOURS}"]),
        (
            at(f"{HEARTS} {KINGS} 2d", must_play="Kh"),
            f"meld {HEARTS}, {KINGS}",
            [f"meld {KINGS}", f"meld {HEARTS}"],
        ),
        (at(f"jk 5h 6h {KINGS}"), "meld jk 5h 6h KKK", ["meld jk=4h 5h 6h", f"meld {KINGS}"]),
        (
            at("5h 6h 7h 8h 8c 8d 8s"),
            "meld 5h 6h 7h, 8h 8c 8d 8s",
            [f"meld {HEARTS}", "meld 8c 8d 8h 8s"],
        ),
        (at("5h 6h 7h 8h 9h 10h"), "meld 5h 6h 7h, 8h 9h 10h", ["meld 5h 6h 7h 8h 9h 10h"]),
        (drawing("2c 2d", "2h 5c Kd"), "draw 2", ["take 3"]),
        (drawing("5d 5s", "2h 5c Kd"), "draw 2", ["take 2"]),
        (drawing("2c 2d", "5c 2h Kd"), "draw 2", ["take 2"]),
        (drawing("2c 2d 5d 5s", "2h 5c Kd"), "take 2", ["take 2"]),
        (drawing("2c 2d 5d 5s", "2h 5c Kd"), "draw the top two cards", ["take 2"]),
        (drawing("2c 2d 5d 5s", "2h 5c Kd"), "draw a 2", ["take 3"]),
        (drawing("2c", "Kd"), "draw top card", ["take 1"]),
        (drawing("2c", "Kd"), "draw the top card of the deck", ["draw"]),
    ],
)
def test_loose_text_is_logged_as_single_exact_moves(state, text, moves):
    assert played(state, text) == moves
    assert played(state, str(read_move(text))) == moves


@pytest.mark.parametrize(
    ("state", "text", "readings"),
    [
        (
            at("2h 3h 4h 9d", HEARTS, FOURS),
            "layoff 4h to 2",
            {"layoff 4h on 2", "layoff 2h 3h 4h on 1"},
        ),
        (
            at("Kc 2d 9d", "3d 4d 5d", KINGS),
            "layoff Kc 2",
            {"layoff Kc on 2", "layoff Kc on 2, 2d on 1"},
        ),
        (
            at("4h Kc 9d", HEARTS, FOURS, KINGS),
            "layoff 4h Kc",
            {"layoff 4h on 1, Kc on 3", "layoff 4h on 2, Kc on 3"},
        ),
        (
            at("5h 6h 7h 8h 8c 8d 8s"),
            "meld 5h 6h 7h 8h 8c 8d 8s",
            {"meld 5h 6h 7h, 8c 8d 8h 8s", "meld 5h 6h 7h 8h, 8c 8d 8s"},
        ),
        (drawing("2c 2d 5d 5s", "2h 5c Kd"), "draw 2", {"take 2", "take 3"}),
    ],
)
def test_text_with_two_legal_readings_offers_both(state, text, readings):
    with pytest.raises(AmbiguousMove) as choice:
        state.play(text)
    assert set(map(str, choice.value.readings)) == readings
    for reading in choice.value.readings:
        assert state.view(0).resolve(str(reading)) == reading


@pytest.mark.parametrize(
    ("state", "text", "reason", "cards"),
    [
        (at("2h 3h 4h 9d", HEARTS, KINGS), "layoff 4h to 2", Reason.DOES_NOT_FIT, "4h"),
        (at("Kc 9d", KINGS), "layoff Kc 5", Reason.NO_SUCH_MELD, ""),
        (at("8h Qh 9d", HEARTS, QUEENS), "layoff 8h 9d Qh", Reason.DOES_NOT_FIT, "9d"),
        (at("8h Qh 9d", HEARTS, QUEENS), "layoff 8h Qh on 1", Reason.DOES_NOT_FIT, "Qh"),
        (at("Qh jk 9d", QUEENS), "layoff jk Qh", Reason.NO_ROOM_FOR_ALL, "jk"),
        (at("4h 9d", HEARTS, FOURS), "layoff 4h on 1, 4h on 2", Reason.TYPED_TOO_OFTEN, "4h 4h"),
        (
            at("8h Qh", HEARTS, QUEENS, rules={"go_out": "discard"}),
            "layoff 8h Qh",
            Reason.KEEP_A_DISCARD,
            "",
        ),
        (at("Ac Ad 9d"), "meld AAA", Reason.TOO_FEW_HELD, "A A A"),
        (at("Ac Ad 9d"), "meld aces", Reason.TOO_FEW_HELD, "A A A"),
        (at("Kc Kd 9d"), "meld Kc Kc Kd", Reason.TYPED_TOO_OFTEN, "Kc Kc"),
        (at("5c 6d 7h"), "meld 5 6 7", Reason.NEITHER_SET_NOR_RUN, "5c 6d 7h"),
        (at("Ks As 2s 7s"), "meld Ks As 2s 7s", Reason.NOT_IN_SEQUENCE, "Ks As 2s 7s"),
        (at(f"{HEARTS} 9c 9d"), "meld 567h 99", Reason.LEFT_OUT_OF_MELDS, "9c 9d"),
        (at(f"{HEARTS} Ks As 2s"), "meld 567h Ks As 2s", Reason.ROUND_THE_CORNER, "Ks As 2s"),
        (
            at("4c 4h 4d 4s 9d", "4h 4d jk=4", rules={"joker_swap": True, "set_suits": "distinct"}),
            "swap 4h",
            Reason.SWAP_MAKES_TWINS,
            "4h",
        ),
        (
            at(write_cards(DECK) + " jk jk jk jk"),
            "meld jk 2-9h jk jk 2-9c jk Kd 3s",
            Reason.TOO_MUCH_AT_ONCE,
            "",
        ),
    ],
)
def test_a_refusal_gives_the_true_cause(state, text, reason, cards):
    with pytest.raises(IllegalMove) as refusal:
        state.play(text)
    assert (refusal.value.reason, write_cards(refusal.value.cards)) == (reason, cards)


def test_a_number_that_is_neither_a_rank_nor_a_count_gives_both_causes():
    with pytest.raises(IllegalMove) as refusal:
        drawing("9s", "3h 5c Kd").play("draw 2")
    assert refusal.value.reason is Reason.NOT_IN_PILE
    assert refusal.value.also.reason is Reason.CANNOT_PLAY_DUG_CARD


def test_a_whole_deck_typed_in_order_is_within_the_bound():
    state = at(write_cards(DECK)).play("meld 2-Ac 2-Ad 2-Ah 2-As")
    assert [len(meld.cards) for meld in state.melds] == [13] * 4


def test_the_order_of_picked_cards_settles_nothing():
    cards = f"{KINGS} 5s 6s jk"
    with pytest.raises(AmbiguousMove) as choice:
        resolve_picked(at(cards).view(0), read_cards(cards))
    assert len(choice.value.readings) == 2


def test_picking_no_cards_is_refused():
    with pytest.raises(IllegalMove):
        resolve_picked(at("8h 2s", HEARTS).view(0), ())


def test_picked_cards_make_one_play_rather_than_several():
    view = at("8c 8d 8h 2s", HEARTS, "5c 6c 7c", "5d 6d 7d").view(0)
    assert str(resolve_picked(view, read_cards("8c 8d 8h"))) == "meld 8c 8d 8h"


def test_a_plural_leaves_out_the_cards_that_are_named_beside_it():
    state = at("6c 6d 6h 6s 7s 8s 9s 2d")
    assert played(state, "meld sixes, 6-9s") == ["meld 6c 6d 6h", "meld 6s 7s 8s 9s"]


@pytest.mark.parametrize("text", ["one card", "1 card"])
def test_one_card_could_come_from_either_pile(text):
    state = drawing("2h 9d", "5c Ks")
    with pytest.raises(AmbiguousMove) as choice:
        state.play(f"draw {text}")
    assert [*map(str, choice.value.readings)] == ["draw", "take 1"]
    assert played(state, "draw a card from the pile") == ["take 1"]


@pytest.mark.parametrize(
    ("state", "text", "moves"),
    [
        (drawing("4c 4d 8d 8h", "8s 3c 5d 4s"), "take four", ["take 1"]),
        (at("Ah 2h 3h 4h 9d"), "meld A two 3h", ["meld Ah 2h 3h"]),
        (at("As Ks Qs 9d"), "meld A king and queen of spades", ["meld Qs Ks As"]),
        (at("2h 3h 9d", "4h 5h 6h", KINGS), "layoff 3h 2", ["layoff 2h 3h on 1"]),
    ],
)
def test_text_with_one_legal_reading_is_played_as_that(state, text, moves):
    assert played(state, text) == moves


def test_an_a_that_could_be_an_ace_is_never_dropped_unasked():
    with pytest.raises(AmbiguousMove):
        at("As Ks 9d", "10s Js Qs").play("layoff A king of spades")


@pytest.mark.parametrize(
    "ask",
    [
        lambda view: resolve_picked(view, read_cards("9c 9d 9s")),
        lambda view: view.resolve("meld 9c 9d 9s Kc Kd Kh"),
        lambda view: view.resolve("meld 9s"),
        lambda view: read_layoffs("4h to 11"),
    ],
    ids=["picked", "split", "one reading refused", "one reading unreadable"],
)
def test_a_move_that_takes_several_tries_leaves_nothing_for_the_garbage_collector(ask):
    """A cycle would keep the frames of every caller, and the tables and pictures in them."""
    view = at("4h 9c 9d 9s Kc Kd Kh 2d", HEARTS).view(0)
    gc.collect()
    ask(view)
    assert gc.collect() == 0
