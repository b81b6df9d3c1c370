from hypothesis import given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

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


def test_partners_move_together_unless_one_left():
    assert (won := ratings((0, 1), (1, 2), (0, 1), (1, 2)))[0] == won[2] > START > won[1] == won[3]
    assert ratings((0, 1), (1, 2), (0, 4, True), (1, 2)) == [won[0], won[1], won[1], won[1]]


def test_someone_placed_alone_loses_to_an_equal():
    assert ratings((1, 2, True)) == ratings((0, 1), (1, 2))[1:]


def test_leaving_costs_as_much_in_company_as_alone():
    last = ratings((0, 1), (1, 2), (2, 3), (3, 4))[-1]
    assert ratings((0, 1), (1, 4, True), (2, 4, True), (3, 4, True))[1:] == [last] * 3
