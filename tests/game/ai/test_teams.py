"""Seats 0 and 2 are partners. Each position is played again with the cards on the other side."""

import pytest

from game.ai import LEVELS
from tests.game.ai.positions import after_turn, choices, position

every_level = pytest.mark.parametrize("level", LEVELS)
above_easy = pytest.mark.parametrize("level", ["normal", "hard"])
TEAMS = {"teams": True}


@every_level
@pytest.mark.parametrize(("others", "goes_out"), [((3, 16, 3), False), ((16, 3, 3), True)])
def test_goes_out_to_catch_an_opponent_but_not_a_partner(level, others, goes_out):
    state = position("4c 4d 4s 9h", others=others, phase="play", rules=TEAMS)
    assert (not after_turn(state, level).in_play) is goes_out


@every_level
def test_without_teams_the_same_large_hand_is_worth_catching(level):
    assert not after_turn(position("4c 4d 4s 9h", others=(3, 16, 3), phase="play"), level).in_play


@above_easy
@pytest.mark.parametrize(("collector", "expected"), [(2, "discard 3c"), (1, "discard Kd")])
def test_keeps_a_card_from_an_opponent_but_not_from_a_partner(level, collector, expected):
    state = position(
        "3c Kd", others=(7, 7, 7), took={collector: "3h 3s"}, phase="play", rules=TEAMS
    )
    assert choices(state, level) == {expected}


@above_easy
@pytest.mark.parametrize(
    ("owners", "expected"), [((2, 1), "swap 9c on 2"), ((1, 2), "swap 6h on 1")]
)
def test_takes_an_opponents_joker_before_a_partners(level, owners, expected):
    state = position(
        "6h 9c Kd 2s",
        others=(7, 7, 7),
        melds=zip(owners, ["4h 5h jk=6h", "9d 9s jk=9"], strict=True),
        phase="play",
        rules={**TEAMS, "jokers": True, "joker_swap": True},
    )
    first = after_turn(state, level).log[0].move
    assert str(first) == expected
