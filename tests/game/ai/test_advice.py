from random import Random

import pytest

from bot.features.play.hints import reason_text
from bot.text.seats import label_seats
from game.ai import Why, advise, choose_move
from game.ai.advice import explain
from game.moves import Discard, LayOff, NewMeld, Take
from tests.game.ai.positions import position, seats_with_a_say, states_of_hand

SEATS = label_seats(["Ann", "*Bo*", *"CDEFGH"])
RUN = [(1, "4h 5h 6h")]
JOKERS = {"jokers": True, "joker_swap": True}

CASES = {
    Why.NOTHING_IN_PILE: (
        position("2s 9d", pile="Kc"),
        "draw",
        "Nothing in the pile can be played at once.",
    ),
    Why.PILE_NOT_WORTH_IT: (
        position("2s 2d", pile="2h Kc"),
        "draw",
        "You could play `2♥` from the pile, but it isn't worth taking now.",
    ),
    Why.NOTHING_TO_TAKE: (
        position("2s 9d", pile="Kc", stock=0),
        "pass",
        "The stock is empty, and nothing in the pile can be played.",
    ),
    Why.TAKE_TO_MELD: (
        position("8s 9s 2d", pile="7s 10s"),
        "take 2",
        "It makes `7♠ 8♠ 9♠ 10♠` for +34.",
    ),
    Why.TAKE_TO_LAY_OFF: (
        position("7h 2d", pile="8h Kc", melds=RUN),
        "take 2",
        "You can lay off `7♥ 8♥` on meld 1 for +15.",
    ),
    Why.TAKE_TO_COLLECT: (position("Ks 2d", pile="Kc"), "take 1", "`K♣` goes with your `K♠`."),
    Why.TAKE_JOKER: (
        position("Ks 2d", pile="jk", rules=JOKERS),
        "take 1",
        "`Joker` can stand for any card.",
    ),
    Why.TAKE_TO_WAIT: (
        position("9s 2d", pile="Kc"),
        "take 1",
        "Taking `K♣` spares the stock, and gives you time.",
    ),
    Why.GOES_OUT: (
        position("7h", melds=RUN, phase="play"),
        "layoff 7h",
        "You go out with `7♥`, and the others are caught with what they hold.",
    ),
    Why.PLAYS_DUG_CARD: (
        position("8s 9s 2d", pile="7s Kc").play("take 2"),
        "meld 7s 8s 9s",
        "`7♠` must be played now, and this scores +24.",
    ),
    Why.SCORES: (
        position("As 2s 3s 9d", phase="play", rules={"low_ace": 1}),
        "meld As 2s 3s",
        "It scores +6, and `A♠ 2♠ 3♠` can no longer count against you.",
    ),
    Why.WINS_JOKER: (
        position("6h 9d", melds=[(1, "4h 5h jk=6h")], phase="play", rules=JOKERS),
        "swap 6h",
        "`6♥` frees a joker from meld 1, which you can play for +15.",
    ),
    Why.CALLS_RUMMY: (
        position("9d", pile="7h", melds=RUN, discarder=1, rules={"rummy_call": True}),
        "call 0",
        "`7♥` fits meld 1 for +7.",
    ),
    Why.BAIT: (
        position("Qc Qd Qs 2h", phase="play"),
        "discard Qd",
        "`Q♦` melds with your `Q♣ Q♠`, so you can dig for it later.",
    ),
    Why.KEEPS_FROM_OPPONENT: (
        position("Kc 4d", took={1: "Kh"}, phase="play"),
        "discard 4d",
        "\\*Bo\\* took `K♥`, so keep `K♣` away from them.",
    ),
    Why.FITS_NOTHING: (
        position("Kc 4d 4s", phase="play"),
        "discard Kc",
        "`K♣` fits nothing, and costs 10 if you're caught with it.",
    ),
    Why.EASIEST_TO_SPARE: (
        position("Kc Kd 4d 4s", phase="play"),
        "discard 4d",
        "`4♦` is the easiest to spare, and costs 4 if you're caught.",
    ),
}


def in_words(advice):
    return reason_text(advice, SEATS).replace("\N{VARIATION SELECTOR-15}", "")


def explained(state, move):
    view = state.view(0)
    return explain(view, view.resolve(move))


@pytest.mark.parametrize("reason", Why)
def test_each_reason_in_words(reason):
    state, move, text = CASES[reason]
    advice = explained(state, move)
    assert (advice.reason, in_words(advice)) == (reason, text)


@pytest.mark.parametrize("go_out", ["any", "discard"])
def test_a_discard_says_what_is_held_back(go_out):
    state = position("4c 4d 4s Kh", phase="play", rules={"go_out": go_out})
    text = in_words(explained(state, "discard Kh"))
    assert text.endswith(" Hold `4♣ 4♦ 4♠` back for now.")


def test_a_free_top_card_can_be_laid_off_although_a_dug_one_needs_a_new_meld():
    state = position("2s 9d", pile="7h", melds=RUN, rules={"dug_card": "new_meld"})
    assert explained(state, "draw").reason is Why.PILE_NOT_WORTH_IT
    assert explained(state, "take 1").reason is Why.TAKE_TO_LAY_OFF


def test_emptying_the_hand_is_not_going_out_where_it_floats():
    state = position("7h", melds=RUN, phase="play", rules={"go_out": "float"})
    assert explained(state, "layoff 7h").reason is Why.SCORES


def test_a_hint_is_hards_move():
    for state in states_of_hand(1, "easy"):
        view = state.view(state.turn)
        assert advise(view, Random(0)).move == choose_move(view, "hard", Random(0))


def test_a_seat_with_no_move_gets_no_hint():
    with pytest.raises(ValueError, match="nothing to advise"):
        advise(position("2s 9d").view(1), Random(0))


def plays_holding(state, card):
    plays = [move for move in state.legal_moves() if isinstance(move, NewMeld | LayOff)]
    return [play for play in plays if card in [placed.held for placed in play.cards]]


def playable_pile_cards(state):
    takes = [move.count for move in state.legal_moves() if isinstance(move, Take)]
    return [state.pile[-n] for n in takes if plays_holding(state.play(Take(n)), state.pile[-n])]


def gain(state, move, seat):
    return state.play(move).view(seat).table_points[seat] - state.view(seat).table_points[seat]


def is_true(advice, state, seat):
    """Whether the engine bears out what the advice says."""
    move, cards, after = advice.move, advice.cards, state.play(advice.move)
    match advice.reason:
        case Why.NOTHING_IN_PILE | Why.NOTHING_TO_TAKE:
            no_stock = advice.reason is Why.NOTHING_TO_TAKE
            return not playable_pile_cards(state) and no_stock == (not state.stock)
        case Why.PILE_NOT_WORTH_IT:
            return cards[0] in playable_pile_cards(state)
        case Why.TAKE_TO_MELD | Why.TAKE_TO_LAY_OFF:
            play = LayOff(cards, advice.meld) if advice.meld else NewMeld(cards)
            has_deepest = state.pile[-move.count] in [card.held for card in cards]
            return has_deepest and gain(after, play, seat) == advice.points
        case Why.TAKE_TO_COLLECT | Why.TAKE_TO_WAIT | Why.TAKE_JOKER:
            return cards[0] == state.pile[-1] and set(cards[1:]) <= set(state.hand)
        case Why.GOES_OUT:
            return after.view(seat).went_out == seat
        case Why.PLAYS_DUG_CARD:
            return cards == (state.must_play,) and gain(state, move, seat) == advice.points
        case Why.SCORES | Why.CALLS_RUMMY:
            return gain(state, move, seat) == advice.points
        case Why.WINS_JOKER:
            return bool(plays_holding(after, after.hand[-1])) and after.hand[-1].is_joker
        case Why.BAIT:
            return any(
                sorted(placed.held for placed in play.cards) == sorted(cards)
                for play in plays_holding(state, move.card)
            )
        case Why.KEEPS_FROM_OPPONENT:
            is_opponent = state.rules.side(advice.seat) != state.rules.side(seat)
            held = cards[0] in state.hands[advice.seat] and cards[1] in after.hands[seat]
            return is_opponent and held
        case Why.FITS_NOTHING:
            singles = [p for p in plays_holding(state, move.card) if isinstance(p, LayOff)]
            return not singles and [card.rank for card in state.hand].count(move.card.rank) == 1
    return move == Discard(cards[0])


def test_hints_in_real_play_are_legal_and_true():
    seen = set()
    for seed in range(100, 121):
        for state in states_of_hand(seed, "hard", "easy"):
            for seat in seats_with_a_say(state):
                advice = advise(state.view(seat), Random(0))
                assert is_true(advice, state, seat), (advice, state.position())
                assert "None" not in in_words(advice)
                seen.add(advice.reason)
    assert seen >= set(Why) - {
        Why.TAKE_JOKER,
        Why.TAKE_TO_WAIT,
        Why.NOTHING_TO_TAKE,
    }  # the rare ones
