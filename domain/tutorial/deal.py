"""The tutorial's stacked cards.

Followed to the letter, the hand takes three turns: a run, two lay-offs, and a dig that goes out.
"""

from __future__ import annotations

from game import State

LEARNER, OPPONENT = 0, 1
"""Their seats."""


def opening() -> State:
    """The stock is short, so that a hand which strays still ends soon.

    Its top cards come in pairs that serve alike, since taking from the pile shifts who draws
    which. Those below them fit the melds.
    """
    return State.from_position(
        {
            "hands": ["2c Kc 9d 3h 4h 6s 10s", "6d 7d 8d Kh 7s 8s 9s"],
            "stock": "Qs 8h 4s Js 7h 5s Ks Kd 2h 5h",
            "pile": "Qc",
            "turn": LEARNER,
        }
    )
