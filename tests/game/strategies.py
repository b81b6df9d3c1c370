"""Random rules and random play, for the property tests."""

import random

from hypothesis import assume
from hypothesis import strategies as st

from game import Rules, RulesError, State
from game.cards import without
from game.rules import CHOICES

LONGEST_HAND = 20_000


@st.composite
def new_games(draw):
    players = draw(st.integers(2, 8))
    options = {option: draw(st.sampled_from(values)) for option, values in CHOICES.items()}
    options["teams"] = options["teams"] and players in (4, 6, 8)
    options["hands"] = draw(st.sampled_from([None, None, 1, 2]))
    rules = Rules(target=draw(st.sampled_from([100, 500])), **options)
    try:
        return State.new(players, rules, seed=draw(st.integers(0, 2**256)))
    except RulesError:
        return assume(False)


def random_hand(state):
    """Every state of one hand played at random, first to last."""
    rng = random.Random(state.seed)
    yield state
    for _ in range(LONGEST_HAND):
        if not state.in_play:
            return
        state = state.play(rng.choice(state.legal_moves() + state.legal_calls()))
        yield state
    raise AssertionError("the hand did not end")


def with_hidden_cards_shuffled(state, seat, rng):
    """Another state that `seat` cannot tell from this one."""
    seen = state.view(seat)
    others = [other for other in range(state.players) if other != seat]
    hidden = list(state.stock)
    for other in others:
        hidden += without(state.hands[other], seen.known_cards(other))
    rng.shuffle(hidden)
    hands = list(state.hands)
    for other in others:
        known = seen.known_cards(other)
        unknown = [hidden.pop() for _ in range(len(hands[other]) - len(known))]
        hands[other] = tuple(sorted((*known, *unknown)))
    drawn = state.drawn if seat == state.turn else state.drawn and rng.choice(hands[state.turn])
    return state._replace(
        hands=tuple(hands), stock=tuple(hidden), drawn=drawn, seed=rng.getrandbits(256)
    )
