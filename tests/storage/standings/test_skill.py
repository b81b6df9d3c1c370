import random
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from storage.standings import skill as skill_module
from storage.standings.skill import START, Entrant, Skill, rate

skills = st.builds(Skill, st.floats(5, 45), st.floats(1, 25 / 3))


def ratings(*entrants):
    return [skill.rating for skill in rate([Entrant(Skill(), *each) for each in entrants])]


def test_a_game_is_rated_as_openskill_rates_it():
    model = PlackettLuce()
    ann, bob, cy = Skill(30, 4), Skill(22, 6), Skill()
    rated = model.rate([[model.rating(*skill)] for skill in (ann, bob, cy)], ranks=[3, 1, 2])
    expected = [Skill(team[0].mu, team[0].sigma) for team in rated]
    assert rate([Entrant(ann, 0, 3), Entrant(bob, 1, 1), Entrant(cy, 2, 2)]) == expected


@given(st.lists(skills, min_size=2, max_size=8))
def test_the_winner_never_falls_and_the_last_never_rises(before):
    after = rate([Entrant(skill, seat, seat + 1) for seat, skill in enumerate(before)])
    assert after[0].rating >= before[0].rating
    assert after[-1].rating <= before[-1].rating


@given(st.lists(st.tuples(skills, st.booleans()), min_size=1, max_size=8))
def test_a_forfeit_never_gains(players):
    entrants = [
        Entrant(skill, seat, len(players) if gone else 1, gone)
        for seat, (skill, gone) in enumerate(players)
    ]
    for entrant, after in zip(entrants, rate(entrants), strict=True):
        assert not entrant.forfeited or after.rating <= entrant.skill.rating


def test_a_tie_rates_both_alike():
    first, second, third, last = ratings((0, 1), (1, 2), (2, 2), (3, 4))
    assert first > second == third > last


def test_a_tie_gets_the_mean_of_the_places_that_it_spans():
    assert ratings(*enumerate([1, 2, 3, 4, 5])) == [1055, 1040, 1021, 990, 923]
    assert ratings(*enumerate([1, 2, 2, 4, 5])) == [1055, 1030, 1030, 990, 923]


def assert_fair(entrants):
    """Among equals, a better place gains no less, and the same place gains the same."""
    after = [skill.mu - 2 * skill.sigma for skill in rate(entrants)]
    for (one, first), (other, second) in combinations(zip(entrants, after, strict=True), 2):
        if one.skill == other.skill and one.place == other.place:
            assert first == pytest.approx(second), entrants
        elif one.skill == other.skill:
            assert (first - second) * (other.place - one.place) > -1e-9, entrants


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("skill", [Skill(), Skill(40, 1.5)])
def test_every_pattern_of_ties_is_fair_to_equals(players, skill):
    for ties in product([False, True], repeat=players - 1):
        places = [1]
        for position, tied in enumerate(ties, 2):
            places.append(places[-1] if tied else position)
        assert_fair([Entrant(skill, seat, place) for seat, place in enumerate(places)])


def random_table(rng):
    players, teams = rng.randint(2, 8), rng.random() < 0.3
    kinds = [Skill(rng.uniform(5, 45), rng.uniform(1, 25 / 3)) for _ in range(1 if teams else 3)]
    sides = [rng.randrange(2) if teams else seat for seat in range(players)]
    scores = {side: rng.randrange(4) for side in sides}
    gone = [rng.random() < 0.2 for _ in sides]
    playing = {side for side, left in zip(sides, gone, strict=True) if not left}
    places = {side: 1 + sum(scores[other] > scores[side] for other in playing) for side in sides}
    return [
        Entrant(rng.choice(kinds), side, players + 1 if left else places[side], left)
        for side, left in zip(sides, gone, strict=True)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_any_table_is_fair_to_its_equals_however_it_is_seated(seed):
    rng = random.Random(seed)
    for _ in range(100):
        assert_fair(entrants := random_table(rng))
        reseated = [entrant._replace(side=9 - entrant.side) for entrant in reversed(entrants)]
        assert rate(reseated)[::-1] == rate(entrants)


def test_a_tie_of_eight_is_not_rated_in_every_order(monkeypatch):
    calls, rate_in_order = [], skill_module._rate_in_order
    monkeypatch.setattr(
        skill_module, "_rate_in_order", lambda *teams: calls.append(teams) or rate_in_order(*teams)
    )
    rate([Entrant(Skill(20 + seat, 5), seat, 1) for seat in range(8)])
    assert 0 < len(calls) <= 64


def test_an_unrated_partner_is_no_handicap():
    won, lost, *_ = ratings((0, 1), (1, 2), (0, 1), (1, 2))
    assert ratings((0, 1), (1, 2), (1, 2)) == [won, lost, lost]
    assert ratings((0, 2), (1, 1), (1, 1)) == [lost, won, won]


def test_a_side_with_no_rated_opponent_loses_only_by_forfeit():
    assert ratings((0, 1)) == ratings((0, 2)) == [START]
    stayed, left = ratings((0, 1), (0, 4, True))
    assert stayed == START > left


def test_partners_move_together_unless_one_left():
    assert (won := ratings((0, 1), (1, 2), (0, 1), (1, 2)))[0] == won[2] > START > won[1] == won[3]
    assert ratings((0, 1), (1, 2), (0, 4, True), (1, 2)) == [won[0], won[1], won[1], won[1]]


def test_someone_placed_alone_loses_to_an_equal():
    assert ratings((1, 2, True)) == ratings((0, 1), (1, 2))[1:]


def test_leaving_costs_as_much_in_company_as_alone():
    last = ratings((0, 1), (1, 2), (2, 3), (3, 4))[-1]
    assert ratings((0, 1), (1, 4, True), (2, 4, True), (3, 4, True))[1:] == [last] * 3
