from random import Random

from game.ai.baselines import always_dig, stock_only
from tests.game.ai.positions import position

TWO_DIGS = position("7h 7d 2s 2d Kc 5c", pile="7c Ad 2h 9s", others=(1,))


def turn_of(player, state):
    while state.turn == 0:
        state = state.play(player(state.view(0), Random(0)))
    return [str(event.move) for event in state.log]


def test_always_dig_takes_the_deepest_melds_everything_and_discards_its_highest():
    expected = ["take 4", "meld 7c 7d 7h", "meld 2d 2h 2s", "discard Ad"]
    assert turn_of(always_dig, TWO_DIGS) == expected


def test_stock_only_leaves_the_pile():
    assert turn_of(stock_only, TWO_DIGS) == ["draw", "meld 2c 2d 2s", "discard Kc"]
