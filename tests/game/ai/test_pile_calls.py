import pytest

from game import Rules
from game.ai import LEVELS, Why, analyse
from game.ai.coach import judge
from game.ai.masks import Openings
from game.ai.pile_calls import open_to, surest_call
from game.moves import PileCall
from tests.game.ai.positions import choices, position
from tests.game.ai.truths import is_true

RULES = {"rummy_call": True, "call_scope": "pile"}
RUN = [(1, "4h 5h 6h")]
JUNK = "Kc Qd 10s Ad 9c Jh 8d"


def after_a_discard(pile, hand="2s 9d 5c", others=(7, 7), turn=2):
    discarder = (turn - 1) % 3
    return position(
        hand, pile=pile, melds=RUN, others=others, rules=RULES, turn=turn, discarder=discarder
    )


@pytest.mark.parametrize("level", LEVELS)
def test_calls_a_meld_out_of_turn_and_only_easy_misses_some(level):
    missed = {"None"} if level == "easy" else set()
    assert choices(after_a_discard("Ac Ad As"), level) == {"call 0 take 3"} | missed


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_leaves_a_small_card_under_a_heap_when_the_hand_is_about_to_end(level):
    """The other levels lose count of short hands at a table of three."""
    state = after_a_discard(f"3h {JUNK}", others=(1, 1))
    assert PileCall(0, 8) in state.legal_calls()
    assert choices(state, level, tries=3) == {"None"}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_seat_to_move_calls_for_its_dig_unless_it_has_a_better(level):
    assert choices(after_a_discard("Ac Ad As", turn=0), level, tries=1) == {"call 0 take 3"}
    state = after_a_discard("As 3h", hand="Ac Ad 9d 2s", turn=0)
    assert choices(state, level, tries=1) == {"take 2"}


@pytest.mark.parametrize(
    ("pile", "count"), [(f"3h {JUNK} 7h", 1), ("Ac Ad As 2c 7h", 5), ("8h 7h", 2)]
)
def test_the_surest_call_nets_most_whatever_the_hand(pile, count):
    for hand in ("2s", "Kd Ks Qc Qh 10h 10s"):
        view = after_a_discard(pile, hand).view(0)
        assert surest_call(view, open_to(view)).count == count


def test_calls_are_weighed_and_the_coach_finds_the_better_one():
    state = after_a_discard("Ac Ad As 3h")
    best, worse = (each.move for each in analyse(state.view(0)))
    assert (best.count, worse.count) == (4, 1)
    assert judge(state.view(0), best) is None
    mistake = judge(state.view(0), worse)
    assert (mistake.other, mistake.why.reason) == (best, Why.CALLS_ON_PILE)
    assert mistake.points < 0
    assert is_true(mistake.why, state)


def test_the_coach_judges_the_movers_call_as_a_dig():
    view = after_a_discard(f"3h {JUNK}", others=(1, 1), turn=0).view(0)
    mistake = judge(view, PileCall(0, 8))
    assert (mistake.played, mistake.points < 0) == (PileCall(0, 8), True)


def test_a_set_of_four_is_open_only_where_sets_grow():
    melds = position("2s", melds=[(1, "8c 8d 8h 8s")]).melds
    assert Openings.of(melds, Rules(set_size="any")).sets
    assert not Openings.of(melds, Rules()).sets
