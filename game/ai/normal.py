"""Normal."""

from random import Random

from game.ai.easy import choose as _choose
from game.moves import Move
from game.view import View


def choose(view: View, rng: Random) -> Move | None:
    calls = view.legal_calls()
    return calls[0] if calls else _choose(view, rng)
