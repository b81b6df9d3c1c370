"""Plans restate some of the rules for speed. The engine has to agree with every one of them."""

import pytest

from game import legal
from game.ai import plans
from game.ai.plans import Plan
from game.cards import JOKER, write_cards
from game.moves import Discard, Take
from tests.game.ai.positions import position, states_of_hand

SEEDS = range(21)
"""Between them they deal every value of every option, as `test_levels` checks."""


def states(seed, phase):
    """Those of a hand of play, and some with so few cards that play seldom reaches them."""
    played = list(states_of_hand(seed, "normal", "random"))
    rules = played[0].position()["rules"] | {"teams": False}
    nearly_out = [
        position(hand, phase=phase, pile="5h 9c", melds=[(0, "Jc Qc Kc")], rules=rules)
        for hand in ("5c 6c 7c", "10c", "7c 8c", "9d 9h", "10c Ac")
    ]
    return [state for state in played if state.phase == phase] + nearly_out


def turn_so_far(turn, may_lay_off):
    melds = [sorted(write_cards(meld.cards).split()) for meld in turn.melds]
    return turn.hand, melds, may_lay_off, turn.must_play, turn.just_taken


def assert_agree(plan, state):
    assert turn_so_far(plan, plan.may_lay_off) == turn_so_far(
        state, legal.may_lay_off(state, state.turn)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_plans_take_from_the_pile_just_as_the_engine_allows(seed):
    for state in states(seed, "draw"):
        view = state.view(state.turn)
        counts = {move.count for move in view.legal_moves() if isinstance(move, Take)}
        assert (
            set(plans.playable_depths(view)) | ({1} if view.top_card_is_free else set()) == counts
        )
        for count in counts:
            assert_agree(Plan.after_taking(view, count), state.play(Take(count)))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_plan_is_legal_and_leads_where_it_says(seed):
    for start in states(seed, "play"):
        view = start.view(start.turn)
        for plan in plans.explore(Plan.start(view), view.rules, width=2):
            state = start
            for play in plan.plays:
                state = state.play(play)
            assert plan.points == sum(state.view(None).table_points) - sum(view.table_points)
            if plan.hand:
                assert_agree(plan, state)
                cards = {move.card for move in state.legal_moves() if isinstance(move, Discard)}
                assert set(plan.discards) == (cards - {JOKER} or cards)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_plan_finds_a_play_whenever_the_engine_lists_one(seed):
    for state in states(seed, "play"):
        view = state.view(state.turn)
        listed = any(view.points_for(move) for move in view.legal_moves())
        assert bool(plans.richest(Plan.start(view), view.rules).plays) == listed
