import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Rules, State
from game.ai import choose_move
from game.record import checksum_line, write_record
from game.record_notes import AbsentSeat, AnnotatedHands, RecordNotes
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


def test_a_game_of_fixed_hands_says_so_and_replays_to_its_winner():
    hands = played(State.new(2, Rules(hands=3), seed=1), random.Random(1), most_hands=9)
    text = write_record("a game", hands[0].rules, ["Ann", "Bob"], hands)

    assert "\nRules: target=500 hands=3\n" in text
    assert [bool(hand.winners) for hand in replay(text).hands] == [False, False, True]
    assert write_record(*replay(text)) == text
    for unreadable in ("hands=0", "hands=none"):
        assert bad_line(text.replace("hands=3", unreadable).splitlines()) == 3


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


PLAIN = RecordNotes(
    winners=(1,),
    cut_short=False,
    absent=(),
    casual=False,
    void=False,
    proxies={},
)
LEADER_LEFT = PLAIN._replace(
    winners=(0,),
    absent=(AbsentSeat(1, "left", True),),
    casual=True,
    void=True,
    proxies={(1, 1): "clock", (1, 4): "stand_in", (1, 5): "stand_in"},
)


def annotated(notes):
    about, rules, names, hands = replay(EXAMPLE)
    return write_record(
        about, rules, names, AnnotatedHands([] if notes.cut_short else hands, notes)
    )


WITH_A_LEAVER = annotated(LEADER_LEFT)


def test_a_game_with_nothing_more_to_say_is_written_in_format_1():
    assert annotated(PLAIN) == EXAMPLE
    assert replay(EXAMPLE).notes is None


@pytest.mark.parametrize(
    ("changes", "ending"),
    [
        ({"void": True}, ["Void: the game does not count", "Result: won by 1 Bob"]),
        ({"casual": True}, ["Casual: the game stays off the leaderboard", "Result: won by 1 Bob"]),
        ({"proxies": {(1, 0): "clock"}}, ["Result: won by 1 Bob"]),
        ({"cut_short": True, "winners": ()}, ["Result: cut short, with no winner"]),
        (
            {"absent": (AbsentSeat(1, "removed", False),), "winners": (0,)},
            ["Fate of 1 Bob: removed, no result", "Result: won by 0 Ann"],
        ),
        (
            {
                "absent": (AbsentSeat(0, "away", True), AbsentSeat(1, "overrode", True)),
                "winners": (),
            },
            [
                "Fate of 0 Ann: away, forfeit",
                "Fate of 1 Bob: overrode, forfeit",
                "Result: no winner",
            ],
        ),
    ],
)
def test_anything_more_takes_format_2_and_survives_a_replay(changes, ending):
    text = annotated(notes := PLAIN._replace(**changes))
    assert text.startswith("Rummy 500 game record, format 2\n")
    assert text.split("\n\n")[-1].splitlines()[:-1] == ending
    assert replay(text).notes == notes
    assert write_record(*replay(text)) == text


@settings(max_examples=15)
@given(new_games(), st.lists(st.sampled_from(["x | by the clock", "a: b", "Fate of"]), min_size=8))
def test_no_name_passes_for_a_note(state, names):
    notes = PLAIN._replace(proxies={(1, 1): "stand_in"})
    hands = played(state, random.Random(1), most_hands=1)
    notes = notes._replace(winners=hands[-1].winners, cut_short=not hands[-1].winners)
    text = write_record("a game", state.rules, names[: state.players], AnnotatedHands(hands, notes))
    assert replay(text).notes == notes


@pytest.mark.parametrize(
    ("true", "false", "named"),
    [
        ("won by 0 Ann", "won by 1 Bob", "Result:"),
        ("won by 0 Ann", "cut short, with no winner", "Result:"),
        ("won by 0 Ann", "highest total for 1 Bob", "Result:"),
        ("Fate of 1 Bob", "Fate of 0 Ann", "Result:"),
        ("Fate of 1 Bob", "Fate of 2 Cy", "Fate of"),
        ("left, forfeit", "finished, forfeit", "Fate of"),
        ("by the clock", "by a friend", "by a friend"),
        ("format 2", "format 1", "by the clock"),
        ("format 2", "format 3", "format 3"),
    ],
)
def test_a_contradiction_is_named_even_under_a_fresh_checksum(true, false, named):
    lines = WITH_A_LEAVER.replace(true, false).splitlines()[:-1]
    assert named in lines[bad_line([*lines, checksum_line(lines)]) - 1]


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (" | by the clock", ""),
        ("by the clock", "by a stand-in"),
        ("left, forfeit", "away, forfeit"),
        ("left, forfeit", "left, no result"),
        ("Void: the game does not count", ""),
        ("Casual: the game stays off the leaderboard", ""),
    ],
)
def test_the_checksum_covers_the_notes(true, false):
    lines = WITH_A_LEAVER.replace(true, false).splitlines()
    assert bad_line(lines) == len(lines)


def test_format_2_is_refused_where_format_1_would_do():
    lines = EXAMPLE.replace("format 1", "format 2").replace("highest total for", "won by")
    lines = lines.splitlines()[:-1]
    assert bad_line([*lines, checksum_line(lines)]) == len(lines)


@pytest.mark.parametrize("index", [0, 1, 2, 3, 12, len(LINES) - 1])
@pytest.mark.parametrize(
    "filler", ["\u0301\u0316" * 20_000, "\u0f73" * 2_000, "x" * 200_000], ids=len
)
def test_a_line_that_would_be_slow_to_read_is_refused(index, filler):
    lines = [*LINES[:index], LINES[index] + filler, *LINES[index + 1 :]]
    with pytest.raises(BadRecord, match=f"line {index + 1}: this line is too long"):
        replay("\n".join(lines))


@pytest.mark.parametrize("name", ["\ufb2c" * 100, "a" + "\u0301\u0316" * 600], ids=len)
def test_a_record_with_very_long_names_still_opens(name):
    game = replay(EXAMPLE)
    text = write_record(name, game.rules, [name] * len(game.names), game.hands)
    assert replay(text).hands == game.hands
