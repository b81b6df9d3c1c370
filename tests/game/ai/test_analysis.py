from dataclasses import replace
from random import Random

import pytest

from game.ai import analyse
from game.ai.analysis import MANY_MOVES
from game.ai.evaluation import GAME_STAKE
from tests.game.ai.positions import position, states_of_hand
from tests.game.strategies import with_hidden_cards_shuffled


def worths(state, **changes):
    return {str(move): worth for move, worth in analyse(replace(state.view(0), **changes))}


def test_every_legal_move_is_weighed_once_best_first_and_by_the_view_alone():
    rng = Random(0)
    for seed in range(14):
        for state in list(states_of_hand(seed, "normal", "random"))[::7]:
            weighed = analyse(state.view(state.turn))
            moves, worth = zip(*weighed, strict=True)
            assert sorted(map(str, moves)) == sorted(map(str, state.legal_moves()))
            assert list(worth) == sorted(worth, reverse=True)
            shuffled = with_hidden_cards_shuffled(state, state.turn, rng)
            assert analyse(shuffled.view(state.turn)) == weighed


def test_a_hand_with_very_many_plays_is_weighed_whole():
    state = position("3h 4h 5h 6h 7h 8h Kc jk jk", phase="play", rules={"jokers": True})
    weighed = worths(state)
    assert len(weighed) == len(state.legal_moves()) > MANY_MOVES
    assert max(weighed.values()) > weighed["discard jk"]


def test_going_out_is_worth_its_points_and_what_the_others_hold():
    state = position("4c 4d 4s", others=(2,), took={1: "Kh 9d"}, phase="play")
    assert worths(state)["meld 4c 4d 4s"] == 12 + 19


def test_passing_costs_the_hand():
    state = position("Ks 2d", others=(1,), took={1: "5h"}, pile="9c", stock=0)
    assert worths(state) == {"pass": 5 - 12}


@pytest.mark.parametrize(("scores", "stake"), [([490, 0], GAME_STAKE), ([0, 520], -GAME_STAKE)])
def test_ending_the_game_has_a_stake_unless_only_one_hand_is_played(scores, stake):
    state = position("4c 4d 4s", others=(1,), took={1: "5h"}, phase="play", scores=scores)
    assert worths(state)["meld 4c 4d 4s"] == 17 + stake
    assert worths(state, only_hand=True)["meld 4c 4d 4s"] == 17


@pytest.mark.parametrize(("owner", "change"), [(0, -9), (1, 9)])
def test_a_swap_counts_what_the_jokers_owner_loses(owner, change):
    rules = {"jokers": True, "joker_swap": True}
    melds = [(owner, "4h 5h jk=6h")]
    state = position("6h", others=(1,), took={1: "2d"}, melds=melds, phase="play", rules=rules)
    assert worths(state)["swap 6h on 1"] == 15 + 2 + change


def test_out_of_turn_only_calls_are_weighed():
    table = {"melds": [(1, "4h 5h 6h")], "pile": "7h", "others": (7, 7), "turn": 2, "discarder": 1}
    state = position("2s 9d", rules={"rummy_call": True}, **table)
    assert worths(state) == {"call 0 on 1": 7}
    assert analyse(state.view(1)) == analyse(state.view(None)) == []
    assert worths(position("2s 9d", phase="hand_over")) == {}
