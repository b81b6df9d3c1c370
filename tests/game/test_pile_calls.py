"""What a call on the pile leaves behind. The cases in `rule-cases.json` say when one is legal."""

import pytest
from pydantic import TypeAdapter

from game import Rules, State
from game.cards import write_cards
from game.presets import PRESETS
from game.review import feats
from game.shuffle import full_pack
from game.undo import next_checkpoint, take_back

LATER_OPTIONS = {"call_scope": "pile", "deck_jokers": 1, "set_size": "any", "ace": 25}
DISCARDED = State.from_position(
    {
        "rules": {"rummy_call": True, "call_scope": "pile"},
        "hands": ["Ks Qd", "2c", "3c", "4d"],
        "stock": "2d 2h",
        "pile": "Kc 9c Kd",
        "phase": "play",
    }
).play("discard Ks")
CALLED = DISCARDED.play("call 3 take 4")


def test_everyone_but_the_discarder_has_the_call():
    assert [*map(str, DISCARDED.legal_calls())] == [f"call {n} take 4" for n in (1, 2, 3)]


def test_everyone_knows_the_cards_taken_and_who_was_skipped():
    melded = CALLED.play("meld Kc Kd Ks")
    assert write_cards(melded.view(None).known_cards(3)) == "9c"
    assert melded.view(None).skipped == (1, 2)
    assert melded.play("discard 9c").play("draw").view(None).skipped == ()
    assert DISCARDED.play("call 1 take 4").view(None).skipped == ()


def test_undo_stops_at_the_call():
    assert next_checkpoint(None, DISCARDED, CALLED) is None
    melded = CALLED.play("meld Kc Kd Ks")
    assert take_back(next_checkpoint(None, CALLED, melded), melded) == (None, CALLED)


def test_a_call_counts_as_a_dig():
    over = CALLED.play("meld Kc Kd Ks").play("discard 9c").play("draw")._replace(phase="hand_over")
    assert [feats([over], seat).deepest_dig for seat in (0, 3)] == [0, 4]


@pytest.mark.parametrize(("players", "jokers"), [(2, 1), (5, 2)])
def test_each_deck_can_have_one_joker(players, jokers):
    pack = full_pack(Rules(jokers=True, deck_jokers=1), players)
    assert sum(card.is_joker for card in pack) == jokers


@pytest.mark.parametrize(("players", "set_size"), [(2, "four"), (5, "any")])
def test_big_sets_are_dealt_only_with_two_decks(players, set_size):
    assert State.new(players, Rules(jokers=True, set_size="any")).rules.set_size == set_size


def test_later_options_are_stored_only_once_they_are_set():
    adapter = TypeAdapter(Rules)
    for rules, stored in ((PRESETS["kitchen table"], {}), (Rules(**LATER_OPTIONS), LATER_OPTIONS)):
        for document in (adapter.dump_python(rules), State.new(2, rules).position()["rules"]):
            assert {key: document[key] for key in LATER_OPTIONS if key in document} == stored
