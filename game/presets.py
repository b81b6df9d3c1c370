"""Ways to play that are common enough to have a name."""

from __future__ import annotations

from game.rules import Rules

PRESETS = {
    "classic": Rules(),
    "jokers": Rules(jokers=True, low_ace=1),
    "quick": Rules(target=200),
    "strict": Rules(top_card="must_play", set_suits="distinct", low_ace=1, go_out="discard"),
    "kitchen table": Rules(values="five", low_ace=5, go_out="float", rummy_call=True),
    "partners": Rules(teams=True),
    "book": Rules(low_ace=1, rummy_call=True, call_scope="pile"),
}
