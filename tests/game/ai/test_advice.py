from collections import Counter
from random import Random

import pytest

from game.ai import Why, advise, analyse, choose_move
from game.ai.advice import UNEXPLAINED, advice_for
from game.ai.analysis import Analysis
from game.ai.coach import judge
from game.ai.explaining import explain
from game.cards import write_cards
from game.moves import AnyCall, Discard
from tests.game.ai.positions import position, seats_with_a_say, states_of_hand
from tests.game.ai.truths import TRUTHS, is_true, is_useless, plays

RUN = [(1, "4h 5h 6h")]
JOKERS = {"jokers": True, "joker_swap": True}
CAN_GO_OUT = {"hand": "4c 4d 4s 9h", "phase": "play"}
SMALL_HAND = 14
"""The checks try every way to play a hand, which is too slow for larger ones."""

FOR_NOT_PLAYING = {
    Why.BAIT,
    Why.BAIT_TO_LAY_OFF,
    Why.KEEPS_A_DIG,
    Why.DENIES_LAY_OFFS,
    Why.DENIES_A_DIG,
    Why.KEEPS_A_BAIT,
    Why.KEEPS_OPTIONS,
    Why.STAYS_IN,
    Why.SPARES_PARTNER,
    Why.AVOIDS_DEFEAT,
    Why.ON_BALANCE,
}
PILE_CALLS = {"rummy_call": True, "call_scope": "pile"}
FOR_A_LATER_DIG = {Why.BAIT_TO_LAY_OFF, Why.KEEPS_A_DIG, Why.KEEPS_A_BAIT, Why.LETS_PILE_GROW}
RARE = {
    Why.NOTHING_TO_TAKE: (position("2s 9d", pile="Kc", stock=0), "pass"),
    Why.TAKE_JOKER: (position("Ks 2d", pile="jk", rules=JOKERS), "take 1"),
    Why.TAKE_TO_DENY: (position("2s 5d 8h", pile="3c Kc", took={1: "Kd Ks"}), "take 1"),
    Why.TAKE_TO_WAIT: (
        position(
            "9s 2d", pile="Kc", melds=[(1, "Kd Kh Ks jk=K"), (1, "10c Jc Qc jk=Kc")], rules=JOKERS
        ),
        "take 1",
    ),
    Why.BAIT_TO_LAY_OFF: (
        position("7h 9s 9c 2d Jd 4s", pile="Kc 2s", melds=RUN, phase="play"),
        "discard 7h",
    ),
    Why.KEEPS_PILE_SHUT: (
        position("7h 4d Kc", pile="7c 7d 2s 9d", others=(7, 7, 7), phase="play"),
        "discard Kc",
        "discard 7h",
    ),
    Why.DENIES_A_DIG: (
        position("7h 9s 2d Jd 4s", pile="8h Kc Ks", others=(4, 4, 4), melds=RUN, phase="play"),
        "discard 2d",
    ),
    Why.KEEPS_OPTIONS: (
        position("7h 9s 2d Jd 4s", melds=RUN, phase="play", rules={"dug_card": "new_meld"}),
        "discard 2d",
    ),
    Why.TOSS_UP: (position("Jc Jh", pile="2d 5s 8d", others=(5,), phase="play"), "discard Jh"),
    Why.KEEPS_A_DIG: (
        position("7c 8c 9c 9d As 3s 3d", pile="9h 5h 8s Ah 6s", phase="play"),
        "discard As",
    ),
    Why.KEEPS_JOKER: (position("jk 2c 9d", phase="play", rules=JOKERS), "discard 2c", "discard jk"),
    Why.GOES_OUT: (position("7h", melds=RUN, phase="play"), "layoff 7h"),
    Why.ONLY_DISCARD: (position("Kd", pile="Kc").play("take 1"), "discard Kd"),
    Why.CALLS_RUMMY: (
        position("9d", pile="7h", melds=RUN, discarder=1, rules={"rummy_call": True}),
        "call 0",
    ),
    Why.CALLS_ON_PILE: (
        position("9d 2s", others=(7, 7), pile="Kc Kd Kh", turn=2, discarder=1, rules=PILE_CALLS),
        "call 0",
    ),
    Why.WINS_JOKER: (
        position("6h 9d", melds=[(1, "4h 5h jk=6h")], phase="play", rules=JOKERS),
        "swap 6h",
    ),
    Why.AVOIDS_DEFEAT: (position(**CAN_GO_OUT, others=(2,), scores=[300, 520]), "discard 9h"),
    Why.SPARES_PARTNER: (
        position(**CAN_GO_OUT, others=(3, 16, 3), rules={"teams": True}),
        "discard 9h",
    ),
    Why.STAYS_IN: (position(**CAN_GO_OUT, others=(2,)), "discard 9h"),
}


def hint(state, move):
    view = state.view(0)
    move = view.resolve(move)
    return (
        advise(view, Random(0)) if isinstance(move, AnyCall) else advice_for(Analysis(view), move)
    )


@pytest.fixture(scope="module")
def hints():
    """Each state and its hint, from hands under random rules."""
    return [
        (state, advise(state.view(seat), Random(0)))
        for seed in range(100, 114)
        for state in states_of_hand(seed, "hard", "easy")
        if len(state.hand) <= SMALL_HAND
        for seat in seats_with_a_say(state)
    ]


def test_every_kind_of_reason_has_a_check():
    assert set(TRUTHS) == set(Why)


@pytest.mark.parametrize("reason", RARE)
def test_the_rare_reasons_are_given_and_true(reason):
    state, move, *other = RARE[reason]
    view = state.view(0)
    advice = (
        explain(Analysis(view), *map(view.resolve, (move, *other))) if other else hint(state, move)
    )
    advice = advice.holding or advice
    assert advice.reason is reason
    assert is_true(advice, state)


def test_every_reason_of_a_hint_or_the_coach_is_true(hints):
    seen, rng = Counter(), Random(0)
    for state, advice in hints:
        said = [(advice, advice.plain), (advice.holding, None)]
        played = rng.choice(state.legal_moves())
        if appraisal := judge(state.view(state.turn), played):
            said.append((appraisal.why, appraisal.other if appraisal.points > 0 else played))
        for reason, other in said:
            if reason:
                assert is_true(reason, state, other), (reason, other, state.position())
                seen[reason.reason] += 1
    assert set(seen) | set(RARE) == set(Why)
    assert seen[Why.ON_BALANCE] < seen.total() / 10


def test_no_hint_passes_over_a_play_or_a_useless_card_in_silence(hints):
    advanced = 0
    for state, advice in hints:
        if not isinstance(advice.move, Discard) or len(state.hand) == 1:
            continue
        discards = [move.card for move in state.legal_moves() if isinstance(move, Discard)]
        useless = [card for card in discards if is_useless(state, card)]
        if plays(state) or (useless and advice.move.card not in useless):
            advanced += 1
            assert advice.plain in state.legal_moves(), state.position()
        if plays(state):
            assert advice.holding or advice.reason in FOR_NOT_PLAYING, state.position()
        assert bool(advice.held_back) == bool(advice.holding)
    assert advanced > 20


def test_the_gain_on_the_plain_move_is_what_the_analysis_says(hints):
    compared = [(state, advice) for state, advice in hints if advice.gain is not None][:40]
    for state, advice in compared:
        worth = dict(analyse(state.view(state.turn)))
        assert advice.gain == max(round(worth[advice.move] - worth[advice.plain]), 0)
    assert max(advice.gain for _, advice in compared) > 5


def test_a_useful_card_is_not_called_easy_to_spare_beside_a_useless_one():
    state = position("3c 6c Ad 4d 10d As 4s 5s", others=(7, 7, 7), phase="play")
    advice = hint(state, "discard 4s")
    assert advice.reason is not Why.EASIEST_TO_SPARE
    assert str(advice.plain) == "discard 10d"
    assert hint(state, "discard 10d").reason is Why.FITS_NOTHING
    advice = advise(state.view(0), Random(0))
    assert any(is_useless(state, move.card) for move in (advice.move, advice.plain) if move)


def test_a_card_that_melds_with_the_pile_is_not_said_to_fit_nothing():
    state = position("3c 9d Kh", pile="2c 4c", phase="play")
    assert hint(state, "discard 3c").reason is not Why.FITS_NOTHING


def test_a_choice_made_for_the_games_sake_has_no_price_in_points():
    state, move = RARE[Why.AVOIDS_DEFEAT]
    advice = hint(state, move)
    assert (str(advice.plain), advice.gain) == ("meld 4c 4d 4s", None)


@pytest.mark.parametrize(("taken", "kept"), [("Kh Kd", "Kc"), ("Qh Qs", "Qd")])
def test_the_reason_follows_what_decides_the_discard(taken, kept):
    view = position("Kc Qd 2s 7h", phase="play", took={1: taken}).view(0)
    why = judge(view, view.resolve(f"discard {kept}")).why
    assert (why.reason, str(why.cards[1])) == (Why.KEEPS_FROM_OPPONENT, kept)


@pytest.mark.parametrize("go_out", ["any", "discard"])
def test_a_discard_says_what_is_held_back(go_out):
    state = position("4c 4d 4s Kh", phase="play", rules={"go_out": go_out})
    advice = hint(state, "discard Kh")
    assert (write_cards(advice.held_back), str(advice.plain)) == ("4c 4d 4s", "meld 4c 4d 4s")


def test_a_free_top_card_can_be_laid_off_although_a_dug_one_needs_a_new_meld():
    state = position("2s 9d Jc", pile="7h", melds=RUN, rules={"dug_card": "new_meld"})
    assert str(hint(state, "draw").plain) == "take 1"
    assert hint(state, "take 1").reason in (Why.TAKE_TO_LAY_OFF, Why.TAKE_TO_HOLD)


def test_emptying_the_hand_is_not_going_out_where_it_floats():
    state = position("7h", melds=RUN, phase="play", rules={"go_out": "float"})
    assert hint(state, "layoff 7h").reason is Why.SCORES


def test_a_hint_is_nearly_as_good_as_experts_move_and_the_coach_stands_by_it(hints):
    for state, advice in hints[::3]:
        view = state.view(state.turn)
        experts = choose_move(view, "expert", Random(0))
        if not (isinstance(advice.move, AnyCall) or isinstance(experts, AnyCall)):
            line = Analysis(view).line
            assert line(experts).worth - line(advice.move).worth < UNEXPLAINED
            appraisal = judge(view, advice.move)
            assert appraisal is None or appraisal.points > 0


def test_a_seat_with_no_move_gets_no_hint():
    with pytest.raises(ValueError, match="nothing to advise"):
        advise(position("2s 9d").view(1), Random(0))


def test_a_card_in_hand_is_not_said_to_lie_in_the_pile():
    state = position("7h 8h Jd 3d 9s 2c", pile="4s Qd 10s 9c", melds=RUN, phase="play")
    assert is_true(hint(state, "discard 8h").holding, state)


@pytest.mark.parametrize(
    ("hand", "pile", "move", "rules", "stock"),
    [
        ("7h 9s 9c 2d Jd 4s", "Kc 2s", "discard 7h", {"rummy_call": True}, 20),
        ("7h 9s 9c 2d Jd 4s", "Kc 2s", "discard 7h", PILE_CALLS, 20),
        ("7h 9s 9c 2d Jd 4s", "Kc 2s", "discard 7h", {"empty_stock": "end"}, 1),
        ("7h 9s 9c 2d Jd 4s", "Kc 2s", "discard 7h", {"empty_stock": "reshuffle"}, 0),
        ("7h 9s 2d Jd 4s", "", "discard 2d", {"rummy_call": True}, 20),
        ("2s 9d Jc 4c", "3h Kc", "draw", PILE_CALLS, 20),
    ],
)
def test_no_later_dig_is_promised_that_a_call_or_the_stocks_end_would_take_away(
    hand, pile, move, rules, stock
):
    def reasons(**changes):
        phase = "draw" if move == "draw" else "play"
        advice = hint(position(hand, pile=pile, melds=RUN, phase=phase, **changes), move)
        return {advice.reason, (advice.holding or advice).reason}

    assert reasons() & FOR_A_LATER_DIG
    assert not reasons(rules=rules, stock=stock) & FOR_A_LATER_DIG


@pytest.mark.parametrize(
    ("hand", "pile", "reason"),
    [("2c 9s 5d", "Ac Ad As", Why.TAKE_TO_MELD), ("9s", "Ac Ad As", Why.LEADS_OUT)],
)
def test_a_seat_that_has_the_turn_anyway_is_told_why_the_cards_are_worth_calling(
    hand, pile, reason
):
    state = position(hand, pile=pile, discarder=1, rules=PILE_CALLS)
    advice = advise(state.view(0), Random(0))
    assert (str(advice.move), advice.reason) == ("call 0 take 3", reason)
    assert is_true(advice, state)


def test_a_card_that_is_worth_keeping_is_taken_since_a_call_would_have_to_play_it():
    state = position("4c 6c Jc Qd 9s", pile="Kc 7h", melds=RUN, discarder=1, rules=PILE_CALLS)
    advice = advise(state.view(0), Random(0))
    assert [*map(str, state.legal_calls())] == ["call 0 take 1"]
    assert (str(advice.move), advice.reason) == ("take 1", Why.TAKE_TO_HOLD)
