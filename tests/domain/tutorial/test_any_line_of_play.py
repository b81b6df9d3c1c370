import random

from domain.tutorial.coaching import suggestion, topics_tried
from domain.tutorial.deal import LEARNER, OPPONENT, opening
from domain.tutorial.opponent import scripted_turn


def played_out(choose, state):
    while state.in_play:
        for move in scripted_turn(state) if state.turn == OPPONENT else [choose(state)]:
            state = state.play(move)
        assert len(state.log) < 100
    return state


def as_guided(state):
    return suggestion(state.view(LEARNER))


def test_no_card_is_dealt_twice():
    state = opening()
    cards = [*state.hands[0], *state.hands[1], *state.stock, *state.pile]
    assert len(set(cards)) == len(cards)


def test_every_suggestion_is_legal_and_the_opponent_never_goes_out():
    rng = random.Random(1)

    def at_random(state):
        state.play(as_guided(state))
        return rng.choice(state.legal_moves())

    for _ in range(300):
        assert played_out(at_random, opening()).hands[OPPONENT]


def test_after_any_one_wrong_move_the_learner_still_tries_everything_and_wins():
    positions = []

    def noting(state):
        positions.append(state)
        return as_guided(state)

    played_out(noting, opening())
    for state in positions:
        for move in state.legal_moves():
            end = played_out(as_guided, state.play(move))
            assert topics_tried(end.view(LEARNER)) == {"draw", "meld", "lay_off", "dig"}, move
            assert end.scores[LEARNER] > end.scores[OPPONENT], move
