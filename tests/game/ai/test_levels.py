"""What holds for every level."""

from random import Random

import pytest

from game import State
from game.ai import LEVELS, advise, choose_move
from game.rules import CHOICES
from tests.game.ai.positions import (
    after_turn,
    choices,
    position,
    random_deal,
    seats_with_a_say,
    states_of_hand,
)
from tests.game.strategies import with_hidden_cards_shuffled

SEEDS = range(21)
CALL_IS_OPEN = {
    "others": (7, 7),
    "melds": [(1, "4h 5h 6h")],
    "pile": "Kc 7h",
    "turn": 2,
    "discarder": 1,
}


def test_the_seeds_cover_every_option_and_table_size():
    deals = [random_deal(seed) for seed in SEEDS]
    assert {deal.players for deal in deals} == set(range(2, 9))
    for option, values in CHOICES.items():
        assert {getattr(deal.rules, option) for deal in deals} == set(values)


@pytest.mark.parametrize("level", LEVELS)
def test_every_move_is_one_that_the_engine_lists(level):
    for seed in SEEDS:
        # The random player leaves positions that no sensible one would.
        for state in states_of_hand(seed, level, "normal", "random"):
            for seat in seats_with_a_say(state):
                view = state.view(seat)
                move = choose_move(view, level, Random(seed))
                open_moves = view.legal_calls() + (view.legal_moves() or [None])
                assert move in open_moves, (seed, state.position())


@pytest.mark.parametrize("level", LEVELS)
def test_hands_end_with_one_level_in_every_seat(level):
    # Equals can all prefer to wait, which a mixed table would hide.
    for seed in range(200, 207):
        assert list(states_of_hand(seed, level))


@pytest.mark.parametrize("level", LEVELS)
def test_never_calls_wrongly_whichever_seat_is_asked(level):
    rng, calls = Random(0), 0
    for seed in range(14):
        for state in states_of_hand(seed, "random", rummy_call=True):
            for seat in set(range(state.players)) - {state.turn}:
                if call := choose_move(state.view(seat), level, rng):
                    assert call.seat == seat
                    assert len(state.play(call).pile) == len(state.pile) - getattr(call, "count", 1)
                    calls += 1
    assert calls > 20


@pytest.mark.parametrize("level", [*LEVELS, "hint"])
def test_shuffling_the_hidden_cards_changes_no_decision(level):
    def decide(state, seat):
        view = state.view(seat)
        return advise(view, Random(1)) if level == "hint" else choose_move(view, level, Random(1))

    rng, changed = Random(0), 0
    for seed in range(7):
        for state in list(states_of_hand(seed, "normal"))[::3]:
            for seat in seats_with_a_say(state):
                shuffled = with_hidden_cards_shuffled(state, seat, rng)
                changed += shuffled.hands != state.hands
                assert decide(shuffled, seat) == decide(state, seat)
    assert changed > 100


@pytest.mark.parametrize(
    ("level", "expected"),
    [("easy", {"call 0 on 1", "None"}), ("normal", {"call 0 on 1"}), ("hard", {"call 0 on 1"})],
)
def test_calls_rummy_out_of_turn_and_only_easy_misses_some(level, expected):
    assert choices(position("2s 9d", rules={"rummy_call": True}, **CALL_IS_OPEN), level) == expected


@pytest.mark.parametrize("level", LEVELS)
def test_has_no_move_as_the_discarder_as_a_spectator_or_after_the_hand(level):
    state = position("2s 9d", rules={"rummy_call": True}, **CALL_IS_OPEN)
    assert choices(state, level, seat=1) == {"None"}
    assert choices(state, level, seat=None) == {"None"}
    assert choices(position("2s 9d", phase="hand_over"), level) == {"None"}


@pytest.mark.parametrize("level", LEVELS)
def test_passes_when_the_stock_is_empty_and_the_pile_is_no_use(level):
    assert choices(position("2s 9d", pile="Kc 5h", stock=0), level) == {"pass"}


@pytest.mark.parametrize("level", LEVELS)
def test_keeps_a_card_to_discard_where_the_rules_demand_one(level):
    state = position("5h 6h 7h 8h", others=(1,), phase="play", rules={"go_out": "discard"})
    assert len(after_turn(state, level).pile) == 1


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_swaps_for_a_joker_and_plays_it(level):
    state = position(
        "6h Kd Ks 3c",
        others=(2,),
        stock=1,
        melds=[(1, "4h 5h jk=6h")],
        phase="play",
        rules={"jokers": True, "joker_swap": True},
    )
    assert choices(state, level) == {"swap 6h on 1"}
    assert after_turn(state, level).view(0).table_points[0] == 35


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="level must be one of"):
        choose_move(State.new(2).view(0), "master", Random(0))


@pytest.mark.parametrize("level", LEVELS)
def test_lays_a_dug_card_off_where_melding_it_would_leave_no_discard(level):
    state = position("3h", pile="2h Ah", melds=[(1, "4h 5h 6h")], rules={"go_out": "discard"})
    assert choices(state.play("take 2"), level) == {"layoff 2h 3h on 1"}
