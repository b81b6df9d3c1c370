import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Rules, State
from game.ai import choose_move
from game.record import write_record
from game.replay import BadRecord, replay
from game.review import Feats, feats, turns
from tests.game.strategies import new_games

EXAMPLE = (Path(__file__).parents[2] / "docs" / "example-game.txt").read_text("utf-8")
LINES = EXAMPLE.splitlines()


def played(state, rng, most_hands=2):
    hands = []
    while True:
        while state.in_play:
            calls = state.legal_calls()
            state = state.play(
                calls[0] if calls else choose_move(state.view(state.turn), "easy", rng)
            )
        hands.append(state)
        if state.winners or len(hands) == most_hands:
            return hands
        state = state.next_hand()


def bad_line(lines):
    with pytest.raises(BadRecord) as caught:
        replay("\n".join(lines))
    return caught.value.line


@settings(max_examples=40)
@given(new_games(), st.lists(st.text(max_size=32), min_size=8, max_size=8))
def test_any_game_under_any_names_replays_to_the_same_hands(state, names):
    hands = played(state, random.Random(1))
    text = write_record("a game", state.rules, names[: state.players], hands)
    again = replay(text)

    assert again.hands == [hand._replace(seed=0) for hand in hands]
    assert State.from_position(again.hands[0].position()) == again.hands[0]
    assert write_record(*again) == text
    assert turns(hands[-1])[-1] == again.hands[-1]


def test_the_example_replays():
    assert replay(EXAMPLE).hands[-1].winners


def test_a_removed_or_repeated_line_is_named():
    for index, line in enumerate(LINES):
        if line:
            repeat = bad_line([*LINES[: index + 1], *LINES[index:]])
            removal = bad_line([*LINES[:index], *LINES[index + 1 :]])
            assert repeat == index + 2
            assert removal - 1 in range(index, index + 2), line


def test_a_change_to_any_line_of_play_is_pinned_to_that_line():
    rng = random.Random(5)
    for index in range(LINES.index("Hand 1"), len(LINES)):
        for _ in range(4 * bool(line := LINES[index])):
            at = rng.randrange(len(line))
            changed = line[:at] + rng.choice([c for c in "27ad" if c != line[at]]) + line[at + 1 :]
            assert bad_line([*LINES[:index], changed, *LINES[index + 1 :]]) == index + 1, changed


def test_a_change_that_play_cannot_show_breaks_the_checksum():
    assert bad_line(EXAMPLE.replace("game 1,", "game 2,").splitlines()) == len(LINES)


@pytest.mark.parametrize("rules", ["target=1", "target=x", "jokers", "decks=3", "colour=red", "=="])
def test_unreadable_rules_are_named(rules):
    assert bad_line([*LINES[:2], f"Rules: {rules}", *LINES[3:]]) == 3


def test_a_record_cut_short_names_the_line_that_is_missing():
    assert bad_line(LINES[:20]) == 21
    assert bad_line([]) == 1


def test_a_key_is_secret_until_its_hand_is_over_and_opens_no_other():
    first, second = played(dealt := State.new(2, Rules(), seed=3), random.Random(1))
    assert dealt.seal == (first.seal.hash, None)
    assert first.seal.key not in (None, second.seal.key)
    assert first._replace(seed=4).next_hand().hands != first.next_hand().hands


def test_feats():
    state = State.from_position({"hands": ["7c 7d", "Ks 2c"], "pile": "7h 3d 4d 5d", "stock": "9s"})
    state = state.play("take 4").play("meld 7c 7d 7h").play("meld 3d 4d 5d")
    assert feats([state, state], 0) == Feats(2, 66, 33, went_out=2, deepest_dig=4)
    assert feats([state], 1) == Feats(1, -12, -12, went_out=0, deepest_dig=0)
