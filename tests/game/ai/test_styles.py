"""How each level plays, in positions with one point to them."""

from random import Random

import pytest

from game import Rules, State
from game.ai import analyse, choose_move, plans
from game.ai.evaluation import Evaluator
from game.ai.planner import EXPERT, HARD, MOST_HELD, SHARP, STEADY, search_by
from game.ai.plans import Plan
from game.ai.turns import TurnSearch
from game.cards import DECK, write_cards
from game.moves import Discard, Take
from tests.game.ai.positions import after_turn, choices, position, states_of_hand


def test_easy_digs_but_sometimes_overlooks_it():
    state = position("7h 7d 2s Kc", pile="7c Qd 4h")
    assert choices(state, "easy", tries=30) == {"take 3", "draw"}


def test_easy_never_looks_deep_into_the_pile():
    state = position("7h 7d 2s Kc", pile="7c Qd 4h 9s Jh")
    assert choices(state, "easy") == {"draw"}
    assert choices(state, "normal") == {"take 5"}


def test_easy_sometimes_breaks_a_pair():
    state = position("7h 7d Kc", phase="play")
    assert choices(state, "easy", tries=60) == {"discard Kc", "discard 7h", "discard 7d"}


@pytest.mark.parametrize(
    ("rival_holds", "stock", "expected"), [(9, 20, "take 6"), (1, 20, "draw"), (9, 1, "draw")]
)
def test_normal_declines_a_dig_that_it_would_be_caught_with(rival_holds, stock, expected):
    state = position("2h 2d 5s 8c", pile="2s Kc Qd Ah 10s Jh", others=(rival_holds,), stock=stock)
    assert choices(state, "normal") == {expected}


@pytest.mark.parametrize("near_meld", ["Kh Kd", "Qh Kh", "Jh Kh"])
def test_normal_keeps_a_near_meld(near_meld):
    assert choices(position(f"{near_meld} 8s", phase="play"), "normal") == {"discard 8s"}


def test_normal_sheds_its_highest_cards_when_someone_is_about_to_go_out():
    state = position("Kh Kd 3s", others=(1,), phase="play")
    assert choices(state, "normal") == {"discard Kh", "discard Kd"}


@pytest.mark.parametrize("level", ["normal", "sharp", "hard", "expert"])
@pytest.mark.parametrize(
    ("taken", "expected"),
    [("Kh Kd", "discard Qd"), ("Qh Qs", "discard Kc"), ("Jc Qc", "discard Qd")],
)
def test_does_not_feed_what_the_next_player_collects(level, taken, expected):
    state = position("Kc Qd", took={1: taken}, phase="play")
    assert choices(state, level) == {expected}


def test_normal_melds_at_once_where_hard_holds_back():
    state = position(
        "Qc Qd Qs 7h 9s 5d 8c 2h 3c 6s 10h Ad 4s 9d", others=(13,), stock=24, phase="play"
    )
    assert len(after_turn(state, "normal").melds) == 1
    assert not after_turn(state, "hard").melds


@pytest.mark.parametrize(("level", "most"), [("steady", 10), ("sharp", 30)])
def test_the_timid_levels_hold_little_back(level, most):
    held = []
    for state in states_of_hand(0, level, go_out="any", teams=False, jokers=False):
        view = state.view(state.turn)
        plan = plans.richest(Plan.start(view), view.rules) if view.phase == "play" else None
        if plan and len(plan.hand) > 1 and isinstance(choose_move(view, level, Random(0)), Discard):
            held.append(plan.points)
    assert most / 3 < max(held) <= most


def test_steady_forgets_what_the_next_player_took():
    def discards(level):
        hands = [position("Kc Qd", took={1: taken}, phase="play") for taken in ("Kh Kd", "Qh Qs")]
        return {move for state in hands for move in choices(state, level, tries=1)}

    assert (len(discards("steady")), len(discards("sharp"))) == (1, 2)


def test_only_expert_takes_a_card_that_it_cannot_play_yet():
    hands = [write_cards(Random(seed).sample(DECK[1:], 13)) for seed in range(12)]

    def takes_to_keep(level):
        views = [position(hand, pile="Ac", others=(13,), stock=24).view(0) for hand in hands]
        idle = [view for view in views if not plans.playable_depths(view)]
        return any(choose_move(view, level, Random(0)) == Take(1) for view in idle)

    assert [level for level in ("steady", "sharp", "hard", "expert") if takes_to_keep(level)] == [
        "expert"
    ]


def test_only_expert_notes_whose_discard_lies_in_the_pile():
    def choice(level, log):
        state = position("2c 5d 7s 9h Jc Kd 3h 10s", pile="4d Ac", others=(12,), log=log)
        evaluator = Evaluator(state.view(0), reads_discards=level.reads_discards)
        return TurnSearch(evaluator, level).openings([1])

    bait = [[1, "discard Ac", ""]]
    assert choice(HARD, bait) == choice(HARD, [])
    assert choice(EXPERT, bait) != choice(EXPERT, [])


def test_hard_melds_a_huge_hand_down():
    state = position(write_cards(DECK[13:]), others=(7,), phase="play", rules={"decks": 2})
    assert len(after_turn(state, "hard").hands[0]) <= MOST_HELD


def test_hard_holds_nothing_back_in_its_last_turn():
    state = position("4c 4d 4s 7h 9s Jd Kc 2h", others=(13,), stock=1, phase="play")
    assert choices(state, "hard") == {"meld 4c 4d 4s"}


def test_only_expert_leaves_itself_a_dig_for_after_the_last_draw_and_only_if_there_is_one():
    state, rng = State.new(2, seed=1), Random(0)
    while len(state.stock) > 1:
        state = state.play(choose_move(state.view(state.turn), "sharp", rng))
    assert (state.turn, write_cards(state.hand)) == (0, "8d 9d 10d Ah As")
    assert choices(state, "hard") == {"meld 8d 9d 10d"}
    assert choices(state, "expert") == {"discard 8d"}
    ends_with_the_stock = state._replace(rules=Rules(empty_stock="end"))
    assert choices(ends_with_the_stock, "expert") == {"meld 8d 9d 10d"}
    assert str(analyse(ends_with_the_stock.view(0))[0].move) == "meld 8d 9d 10d"


def test_among_several_opponents_steady_overlooks_a_deep_dig():
    deep = {"hand": "Kc Kd Ah Ad 9h", "pile": "Ks As 2c 3d 4h 2s 3h 2d"}
    assert choices(position(**deep, others=(2,)), "steady") == {"take 8"}
    assert choices(position(**deep, others=(7, 7, 7)), "sharp") == {"take 8"}
    assert choices(position(**deep, others=(7, 7, 7)), "steady") == {"take 7"}


@pytest.mark.parametrize("style", [STEADY, SHARP, HARD, EXPERT])
def test_among_several_opponents_only_expert_sees_that_one_is_nearly_out(style):
    def worths(*others):
        view = position("Kc Kd 2s 9h", pile="Ks Ac Qh", others=others).view(0)
        return search_by(style, view).openings([3])

    assert worths(1) != worths(4)
    assert (worths(7, 1, 7) != worths(7, 4, 7)) is (style is EXPERT)


@pytest.mark.parametrize(("scores", "goes_out"), [([490, 300], True), ([300, 520], False)])
def test_hard_goes_out_to_win_the_game_but_not_to_lose_it(scores, goes_out):
    state = position("4c 4d 4s 9h", others=(2,), scores=scores, phase="play")
    assert (not after_turn(state, "hard").in_play) is goes_out


@pytest.mark.parametrize(("scores", "goes_out"), [([190, 0], True), ([0, 220], False)])
def test_hard_knows_that_the_last_of_a_fixed_number_of_hands_ends_the_game(scores, goes_out):
    last = {"rules": {"hands": 3}, "hand_number": 3}
    state = position("4c 4d 4s 9h", others=(2,), scores=scores, phase="play", **last)
    assert (not after_turn(state, "hard").in_play) is goes_out
