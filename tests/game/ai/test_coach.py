from dataclasses import replace
from random import Random

import pytest

from game.ai import Why, analyse, choose_move
from game.ai.coach import COSTLY, judge, report
from game.ai.evaluation import GAME_STAKE
from tests.game.ai.positions import position, states_of_hand

JOKERS = {"jokers": True}
FOUR = {"others": (6, 6, 6)}


def judged(state, move):
    view = state.view(0)
    return judge(view, view.resolve(move))


@pytest.mark.parametrize(
    ("state", "blunder", "better"),
    [
        (
            position("Ah 2c 9d", others=(1,), melds=[(1, "Jh Qh Kh")], phase="play"),
            "discard Ah",
            "layoff",
        ),
        (position("Kc Kd Ks 3h", others=(9,), scores=[480, 0], phase="play"), "discard 3h", "meld"),
        (position("jk 2c 9d Qs", phase="play", rules=JOKERS, **FOUR), "discard jk", "discard"),
        (position("Ac Ad 3h 8s", pile="As 5d", **FOUR), "draw", "take 2"),
        (position("Ac Ad 3h 8s", pile="As", stock=0), "pass", "take 1"),
        (
            position(
                "2h 2d 5s",
                pile="2s Kc Qd Ah 10s Jh 8c",
                others=(1, 1, 1),
                melds=[(1, "4c 5c 6c"), (2, "7d 8d 9d")],
            ),
            "take 7",
            "draw",
        ),
    ],
)
def test_a_blunder_is_found_with_a_better_move_and_its_cost(state, blunder, better):
    appraisal = judged(state, blunder)
    worth = dict(analyse(state.view(0)))
    assert str(appraisal.other).startswith(better)
    assert appraisal.why.move == appraisal.other
    stake = GAME_STAKE if max(state.scores) else 0
    loss = worth[appraisal.other] - stake - worth[appraisal.played]
    assert -appraisal.points == round(loss) >= COSTLY


def test_a_good_decision_is_set_against_the_plain_move():
    appraisal = judged(position("Ac Ad 3h 8s", pile="As 5d", **FOUR), "take 2")
    assert (str(appraisal.other), appraisal.why.reason) == ("draw", Why.TAKE_TO_MELD)
    assert appraisal.points > 0


def test_a_forced_move_or_a_call_is_not_judged():
    assert judged(position("9d", phase="play"), "discard 9d") is None
    table = {"melds": [(1, "4h 5h 6h")], "pile": "7h", "discarder": 1}
    assert judged(position("2s 9d", rules={"rummy_call": True}, **table), "call 0") is None


def test_experts_moves_are_seldom_flagged_and_random_ones_often():
    flags = {"expert": [], "random": []}
    rng = Random(0)
    for seed in range(7):
        for state in list(states_of_hand(seed, "normal"))[::3]:
            view = state.view(state.turn)
            moves = choose_move(view, "expert", rng), rng.choice(view.legal_moves())
            for found, move in zip(flags.values(), moves, strict=True):
                appraisal = judge(view, move)
                found.append(bool(appraisal and appraisal.points < 0))
    assert sum(flags["expert"]) < 0.03 * len(flags["expert"])
    assert sum(flags["random"]) > 0.15 * len(flags["random"])


@pytest.mark.parametrize(
    ("points", "costliest", "best"),
    [([-6, 4, -30, -8, 9, -7], [-30, -8, -7], 9), ([-6], [-6], None), ([5], [], 5), ([], [], None)],
)
def test_a_report_has_the_three_costliest_and_the_best(points, costliest, best):
    any_one = judged(position("Ac Ad 3h 8s", pile="As", stock=0), "pass")
    made = report(replace(any_one, points=each) for each in points)
    assert [each.points for each in made.costliest] == costliest
    assert (made.best and made.best.points) == best


def test_an_obvious_move_is_the_best_only_for_want_of_another():
    any_one = judged(position("Ac Ad 3h 8s", pile="As", stock=0), "take 1")
    assert any_one.is_obvious
    subtle = replace(any_one, points=3, is_obvious=False)
    assert report([any_one, subtle]).best is subtle
