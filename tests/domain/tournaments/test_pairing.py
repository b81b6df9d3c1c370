from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from domain.tournaments.pairing import pair_next_round, rounds_for
from domain.tournaments.scoring import points_of
from domain.tournaments.tournament import Contestant, TournamentPlan
from tests.domain.tournaments.made_up import begun, play_a_round

SOME_SIZES = (*range(3, 20), 31, 47, 64, 101, 128)


def played_out(entrants, **plan):
    tournament, rng = begun(entrants, **plan), Random(entrants)
    while tournament.round < tournament.rounds:
        tournament = play_a_round(tournament, rng)
    return tournament


def meetings(tournament):
    return Counter(frozenset(p) for f in tournament.fixtures for p in combinations(f.players, 2))


def first_move_balance(tournament):
    balance = Counter()
    for fixture in tournament.fixtures:
        if len(fixture.players) == 2:
            balance.update({fixture.players[0]: 1, fixture.players[1]: -1})
    return max(map(abs, balance.values()))


def everyone_sits_once_a_round(tournament):
    rounds = (tournament.in_round(n + 1) for n in range(tournament.rounds))
    seated = (sorted(p for fixture in each for p in fixture.players) for each in rounds)
    return all(players == tournament.present for players in seated)


def test_a_swiss_of_any_size_has_no_repeat_no_second_bye_and_at_most_one_unbeaten():
    for entrants in (*range(3, 41), *range(41, 128, 7), 127, 128):
        tournament = played_out(entrants)
        byes = [fixture.players[0] for fixture in tournament.fixtures if fixture.is_a_bye]
        assert everyone_sits_once_a_round(tournament)
        assert max(meetings(tournament).values()) == 1
        assert len(set(byes)) == len(byes) == tournament.rounds * (entrants % 2)
        assert list(points_of(tournament).values()).count(2 * tournament.rounds) <= 1
        assert first_move_balance(tournament) <= 3


@pytest.mark.parametrize("entrants", [3, 5, 7, 9])
def test_nobody_has_another_bye_before_everyone_has_had_as_many(entrants):
    tournament, rng, byes = begun(entrants, rounds=12), Random(1), Counter()
    for _ in range(12):
        tournament = play_a_round(tournament, rng)
        byes[tournament.fixtures[-1].players] += 1
        counts = [byes[player,] for player in range(entrants)]
        assert max(counts) - min(counts) <= 1


def all_pairings(players):
    if not players:
        yield []
    for other in players[1:]:
        rest = [player for player in players[1:] if player != other]
        yield from ([(players[0], other), *pairs] for pairs in all_pairings(rest))


@pytest.mark.parametrize("seed", range(12))
def test_no_pairing_has_fewer_repeats_nor_with_as_few_closer_scores(seed):
    tournament, rng = begun(6 + 2 * (seed % 2), rounds=9), Random(seed)
    for _ in range(9):
        met, points = meetings(tournament), points_of(tournament)

        def faults(pairs, met=met, points=points):
            repeats = sum(met[frozenset(pair)] ** 2 for pair in pairs)
            return repeats, sum((points[a] - points[b]) ** 2 for a, b in pairs)

        best = min(map(faults, all_pairings(tournament.present)))
        tournament = play_a_round(tournament, rng)
        assert faults([f.players for f in tournament.in_round(tournament.round)]) == best


def test_the_bye_goes_to_the_bottom_but_not_to_a_late_entrant():
    for seed in range(10):
        tournament = play_a_round(begun(8), Random(seed))
        tournament = replace(tournament, contestants=(*tournament.contestants, Contestant(99, "Z")))
        (bye,) = pair_next_round(tournament, Random(seed))[-1]
        assert (bye != 8, points_of(tournament)[bye]) == (True, 0)


def test_whoever_has_moved_first_less_often_moves_first():
    tournament, rng = play_a_round(begun(32), Random(1)), Random(2)
    led = {fixture.players[0] for fixture in tournament.fixtures}
    seatings = pair_next_round(tournament, rng)
    assert not any(first in led and second not in led for first, second in seatings)
    surplus = sum(points_of(tournament)[player] > 0 for player in led) - 8
    assert sum(first in led for first, _ in seatings) == abs(surplus)


@pytest.mark.parametrize("seats", [3, 4])
def test_larger_tables_differ_by_at_most_one_and_seldom_repeat(seats):
    for entrants in SOME_SIZES:
        tournament = played_out(entrants, seats=seats, rounds=3)
        sizes = {len(fixture.players) for fixture in tournament.fixtures}
        assert everyone_sits_once_a_round(tournament)
        assert 2 <= min(sizes) <= max(sizes) <= min(seats, min(sizes) + 1)
        assert len(tournament.in_round(1)) == -(-entrants // seats)
        assert entrants < 31 or max(meetings(tournament).values()) == 1


def test_larger_tables_are_seated_by_score():
    tournament = play_a_round(begun(64, seats=4), Random(1))
    points = points_of(tournament)
    tables = [
        {points[player] for player in each} for each in pair_next_round(tournament, Random(1))
    ]
    assert tables == [{score} for score in (6, 4, 2, 0) for _ in range(4)]


def test_only_those_who_are_in_are_paired_in_a_swiss():
    tournament = play_a_round(begun(9), Random(1))
    for index, attendance in enumerate(("absent", "withdrew", "removed")):
        tournament = tournament.with_contestant(index, attendance=attendance)
    seated = [player for table in pair_next_round(tournament, Random(1)) for player in table]
    assert sorted(seated) == [3, 4, 5, 6, 7, 8]


def test_in_a_league_all_meet_once_and_share_the_first_moves():
    for entrants in SOME_SIZES:
        tournament = played_out(entrants, format="round_robin")
        byes = [fixture.players[0] for fixture in tournament.fixtures if fixture.is_a_bye]
        assert meetings(tournament) == Counter(map(frozenset, combinations(range(entrants), 2)))
        assert everyone_sits_once_a_round(tournament)
        assert sorted(byes) == list(range(entrants)) * (entrants % 2)
        assert first_move_balance(tournament) == 1 - entrants % 2


@pytest.mark.parametrize(
    ("entrants", "rounds"), [(3, 3), (4, 3), (8, 3), (9, 4), (16, 4), (128, 7)]
)
def test_the_usual_number_of_rounds(entrants, rounds):
    assert rounds_for(TournamentPlan("Cup"), entrants) == rounds
    assert rounds_for(TournamentPlan("Cup", rounds=2), entrants) == 2
