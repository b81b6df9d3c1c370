import json
from pathlib import Path

import pytest

from game import AmbiguousMove, IllegalMove, State, UnreadableMove

CASES = json.loads((Path(__file__).parent / "cases/rule-cases.json").read_text("utf-8"))["cases"]
REFUSALS = {"illegal": IllegalMove, "ambiguous": AmbiguousMove, "unreadable": UnreadableMove}


def comparable(key, value):
    """Hands and sets match in any order."""
    if key == "hands":
        return [sorted(hand.split()) for hand in value]
    if key == "melds":
        return [placed_cards(meld) for meld in value]
    return value


def placed_cards(meld):
    placed = list(zip(meld["cards"].split(), meld["owners"], strict=True))
    ranks = {card.removeprefix("jk=").rstrip("cdhs") for card, _ in placed}
    return sorted(placed) if len(ranks) == 1 else placed


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_rule_case(case):
    state = State.from_position(case["position"])
    *first, last = case["moves"]
    for move in first:
        state = state.play(move)

    if "refused" in case:
        with pytest.raises(REFUSALS[case["refused"]]):
            state.play(last)
    else:
        position = state.play(last).position()
        for key, expected in case["expect"].items():
            assert comparable(key, position[key]) == comparable(key, expected)
