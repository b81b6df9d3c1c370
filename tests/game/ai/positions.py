"""Positions, and seeded games under random rules, for testing the computer players."""

from random import Random

from game import Rules, RulesError, State
from game.ai import choose_move
from game.arena import PLAYERS, next_move
from game.rules import CHOICES

LONGEST_HAND = 2_000


def position(hand, *, others=(7,), stock=20, melds=(), took=None, **rest):
    """Seat 0 holds `hand` and is to move.

    No decision can depend on a hidden card, so `others` and `stock` are only counts. `took` gives
    the cards that a seat was seen to take from the pile, and `melds` are pairs of owner and cards.
    """
    took = {seat: cards.split() for seat, cards in (took or {}).items()}
    hands = [
        " ".join((took.get(seat, []) + ["2c"] * size)[:size]) for seat, size in enumerate(others, 1)
    ]
    return State.from_position(
        {
            "hands": [hand, *hands],
            "stock": "2c " * stock,
            "melds": [{"cards": text, "owners": [by] * len(text.split())} for by, text in melds],
            "log": [[seat, "take 1", card] for seat, cards in took.items() for card in cards],
            **rest,
        }
    )


def choices(state, level, *, seat=0, tries=12):
    """The different moves that a level makes, as text."""
    return {str(choose_move(state.view(seat), level, Random(seed))) for seed in range(tries)}


def after_turn(state, level):
    rng = Random(0)
    while state.in_play and state.turn == 0:
        state = state.play(choose_move(state.view(0), level, rng))
    return state


def random_deal(seed, **fixed):
    """The number of players goes round with the seed, and options not `fixed` are random."""
    rng = Random(seed)
    while True:
        drawn = {option: rng.choice(values) for option, values in CHOICES.items()}
        rules = Rules(**drawn | fixed)
        try:
            return State.new(2 + seed % 7, rules, seed)
        except RulesError:
            continue


def states_of_hand(seed, *names, **fixed):
    """Each state of a hand under random rules. The named players are seated in rotation."""
    state, rng = random_deal(seed, **fixed), Random(seed)
    seated = [PLAYERS[names[seat % len(names)]] for seat in range(state.players)]
    while state.in_play:
        assert len(state.log) < LONGEST_HAND, (seed, "the hand does not end")
        yield state
        state = state.play(next_move(state, seated, rng))


def seats_with_a_say(state):
    return sorted({state.turn, *(call.seat for call in state.legal_calls())})
