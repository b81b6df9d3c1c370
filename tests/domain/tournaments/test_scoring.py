from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from domain.tournaments.scoring import champions_of, points_of, standings_of
from domain.tournaments.tournament import Verdict
from tests.domain.tournaments.made_up import begun, play_a_round, scored, with_round


def order(tournament):
    return [(each.contestant, each.place) for each in standings_of(tournament)]


@pytest.mark.parametrize(
    ("seats", "verdict", "points"),
    [
        (2, scored(10, 90), [0, 2]),
        (2, Verdict("bye", (1,)), [2]),
        (2, Verdict("drawn", (1, 1)), [1, 1]),
        (2, Verdict("forfeit", (None, 1), (200, 0)), [0, 2]),
        (2, Verdict("forfeit", (None, None), (0, 0)), [0, 0]),
        (3, scored(5, 90, 40), [0, 2, 1]),
        (3, scored(5, 90), [0, 2]),
        (4, scored(90, 60, 30, 0), [6, 4, 2, 0]),
        (4, scored(90, 60, 60, 0), [6, 4, 4, 0]),
        (4, scored(90, 60, 30), [6, 3, 0]),
        (4, Verdict("played", (None, 1, 2, None), (99, 60, 30, 0)), [0, 6, 4, 0]),
        (4, Verdict("settled", (None, 1, None, None)), [0, 6, 0, 0]),
        (4, Verdict("drawn", (1, 1, None, 1)), [3, 3, 0, 3]),
    ],
)
def test_points(seats, verdict, points):
    players = tuple(range(len(points)))
    tournament = with_round(begun(4, seats=seats), (players, verdict))
    assert [points_of(tournament)[player] for player in players] == points
    assert not any(points_of(tournament.with_fixture(0, void=True)).values())


def test_a_swiss_tie_goes_by_opponents_before_margin():
    tournament = with_round(begun(6), ((0, 1), scored(9, 0)), ((2, 3), scored(300, 0)))
    tournament = with_round(tournament, ((1, 4), scored(1, 0)), ((3, 5), scored(0, 1)))
    first, *others = standings_of(tournament)
    assert (first.contestant, first.tiebreak, first.margin) == (0, Fraction(2), 9)
    assert [each.contestant for each in others] == [1, 2, 5, 4, 3]


def test_a_league_tie_goes_by_the_game_between_them_before_margin():
    tournament = begun(4, format="round_robin")
    tournament = with_round(tournament, ((0, 1), scored(0, 1)), ((2, 3), scored(1, 0)))
    tournament = with_round(tournament, ((0, 2), scored(300, 0)), ((1, 3), scored(0, 1)))
    tournament = with_round(tournament, ((0, 3), scored(300, 0)), ((1, 2), scored(1, 0)))
    assert order(tournament) == [(1, 1), (0, 2), (2, 3), (3, 4)]


def test_those_whom_nothing_parts_share_a_place_and_a_title():
    tournament = with_round(begun(4), ((0, 1), scored(50, 0)), ((2, 3), scored(60, 10)))
    assert order(tournament) == [(0, 1), (2, 1), (1, 3), (3, 3)]
    assert champions_of(tournament) == []
    assert champions_of(replace(tournament, stage="finished")) == [0, 2]


def test_giving_up_wipes_out_no_deficit_and_keeps_no_lead():
    behind, ahead = (Verdict("forfeit", (None, 1), scores) for scores in ((0, 80), (80, 0)))
    tournament = with_round(begun(4), ((0, 1), behind), ((2, 3), ahead))
    assert {s.contestant: s.margin for s in standings_of(tournament)} == {0: -80, 1: 80, 2: 0, 3: 0}


def test_on_equal_points_whoever_stayed_comes_first():
    tournament = with_round(begun(4), ((0, 1), scored(50, 0)), ((2, 3), scored(40, 0)))
    assert order(tournament.with_contestant(0, attendance="withdrew"))[:2] == [(2, 1), (0, 2)]


def test_withdrawing_keeps_a_place_and_removal_does_not():
    tournament = with_round(begun(5), ((0, 1), scored(50, 0)), ((2, 3), scored(40, 0)))
    tournament = tournament.with_contestant(0, attendance="removed")
    for index in (2, 4):
        tournament = tournament.with_contestant(index, attendance="withdrew")
    assert order(tournament) == [(2, 1), (3, 2), (1, 3), (0, None)]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("entrants", [3, 4, 9, 37, 128])
def test_each_table_hands_out_its_points_and_places_follow_merit(entrants, seats):
    tournament, rng = begun(entrants, seats=seats), Random(entrants)
    for _ in range(3):
        tournament = play_a_round(tournament, rng)
    standings, win = standings_of(tournament), 6 if seats == 4 else 2
    handed_out = sum(win * max(len(f.players), 2) // 2 for f in tournament.fixtures)
    assert sum(each.points for each in standings) == handed_out
    assert sorted(each.contestant for each in standings) == list(range(entrants))
    for each in standings:
        assert each.place == 1 + sum(other[2:] > each[2:] for other in standings)
