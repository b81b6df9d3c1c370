import json
import unicodedata
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import AmbiguousMove, IllegalMove, MoveError, State, UnreadableMove
from game.cards import write_cards
from game.notation import read_move
from game.spelling import read_cards

FILE = Path(__file__).parent / "cases/card-spellings.json"
SPELLINGS = [(s["typed"], s["cards"]) for s in json.loads(FILE.read_text("utf-8"))["spellings"]]
MORE = [
    ("8910h", "8h 9h 10h"),
    ("s10sJsQ", "10s Js Qs"),
    ("hearts 5 6 7", "5h 6h 7h"),
    ("5h h6 7♥", "5h 6h 7h"),
    ("7-5 clubs", "5c 6c 7c"),
    ("9 to Q of diamonds", "9d 10d Jd Qd"),
    ("♠️9–♠️J", "9s 10s Js"),
    ("A-K-Q♣︎", "Qc Kc Ac"),
    ("7h-7d-7s", "7h 7d 7s"),
    ("5h - 7h", "5h 6h 7h"),
    ("５ｈ ６ｈ\u200b ７ｈ", "5h 6h 7h"),
    ("`5♦ 6♦ 7♦`", "5d 6d 7d"),
    ("5 6 7", "5s 6s 7s"),
    ("777", "7c 7d 7s"),
    ("10 10 10", "10c 10d 10s"),
    ("three 7s", "7c 7d 7h"),
    ("4 Aces", "Ac Ad Ah As"),
    ("three sixes", "6c 6d 6h"),
    ("three threes", "3c 3d 3h"),
    ("two fives and a joker", "5c 5d jk"),
    ("two kings and joker", "Kc Kd jk"),
    ("two of hearts, three of hearts, four hearts", "2h 3h 4h"),
    ("Jack of Spades, Queen of Spades & King of Spades", "Js Qs Ks"),
    ("5h-jk-7h", "5h jk 7h"),
    ("5h 6h JOKER = 7♥", "5h 6h jk"),
    ("5:diamonds: :black_joker: 7:diamonds:", "5d jk 7d"),
    ("1h 2h 3h", "Ah 2h 3h"),
    ("123d", "Ad 2d 3d"),
    ("1-3 of clubs", "Ac 2c 3c"),
    ("a 2 3 hearts", "Ah 2h 3h"),
    ("a two three of hearts", "Ah 2h 3h"),
    ("5️⃣♥️6️⃣♥️7️⃣♥️", "5h 6h 7h"),
    ("9️⃣♣️ 🔟♣️ 🇯♣️", "9c 10c Jc"),
    ("8⃣9⃣1️⃣0️⃣♦️", "8d 9d 10d"),
    (":five::hearts: :six::hearts: :seven::hearts:", "5h 6h 7h"),
    ("🂻🂽🂾", "Jh Qh Kh"),
    ("🃚-🃝", "10c Jc Qc"),
    ("🂡 🃁 🃑", "As Ad Ac"),
    ("🃅🂿🃇", "5d jk 7d"),
    ("🃅🃟🃇", "5d jk 7d"),
    ("kings", "Kc Kd Kh"),
    ("Aces", "Ac Ad Ah As"),
    ("sixes", "6c 6d 6s"),
    ("7's", "7c 7d 7h"),
    ("10’s", "10c 10d 10h"),
    ("7s", "7c 7d 7h"),
    ("a set of 7s", "7c 7d 7s"),
    ("all my queens", "Qc Qd Qh Qs"),
    ("3 7's", "7c 7d 7h"),
    ("nines and a joker", "9c 9d jk"),
    ("a pair of 9s with a joker", "9c 9d jk"),
    ("5h and jokers, 8h", "5h jk jk 8h"),
    ("5h 6h a joker", "5h 6h jk"),
    ("an ace of clubs, a two of clubs and a three of clubs", "Ac 2c 3c"),
    ("a run of 5-7h", "5h 6h 7h"),
]


def holding(cards):
    position = {"hands": [cards, "2c"], "phase": "play", "rules": {"jokers": True}}
    return State.from_position(position)


@pytest.mark.parametrize(("typed", "cards"), [pair for pair in SPELLINGS + MORE if pair[1]])
def test_a_spelling_melds_the_cards_it_means(typed, cards):
    (meld,) = holding(f"{cards} 2s").play(f"meld {typed}").melds
    assert sorted(str(card.held) for card in meld.cards) == sorted(cards.split())


@pytest.mark.parametrize("typed", [typed for typed, cards in SPELLINGS if cards is None])
def test_nonsense_is_unreadable(typed):
    with pytest.raises(UnreadableMove):
        holding("5h 6h 7h 2s").play(f"meld {typed}")


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("meld 5h 6x 7h", "6x"),
        ("meld two kıngs", "kıngs"),
        ("meld KİNGS of hearts", "KİNGS"),
        ("meld 11h 12h 13h", "11h"),
        ("meld 12h 13h 14h", "12h"),
        ("meld 🂻🂼🂽", "🂼"),
        ("discard A K", "A K"),
        ("meld 5h 6h hearts", "hearts"),
        ("meld 5h 6h-", "6h-"),
        ("meld 5h=6h", "5h=6h"),
        ("meld jk= jk 5h", "jk="),
        ("discard 5h 6h", "5h 6h"),
        ("layoff 5h on top", "top"),
        ("take 99999999", "99999999"),
        ("draw twice", "twice"),
        ("shuffle", "shuffle"),
    ],
)
def test_the_part_not_understood_is_named(text, part):
    with pytest.raises(UnreadableMove) as refusal:
        read_move(text)
    assert refusal.value.part == part
    assert part in str(refusal.value)


def test_every_playing_card_character_is_the_card_that_unicode_names():
    characters = {unicodedata.name(chr(code), ""): chr(code) for code in range(0x1F0A0, 0x1F0E0)}
    cards = {
        name: char for name, char in characters.items() if " OF " in name and "KNI" not in name
    }
    assert len(cards) == 52
    for name, character in cards.items():
        assert read_cards(character) == read_cards(name.removeprefix("PLAYING CARD "))


@pytest.mark.parametrize(
    ("typed", "card"),
    [("a king", "Kd"), ("kings", "Kd"), ("a 7", "7h"), ("an ace", "As"), ("a spade", "As"),
     ("a joker", "jk"), ("the 7 of hearts", "7h"), ("1s", "As"), ("7️⃣", "7h"), ("🃎", "Kd")],
)  # fmt: skip
def test_a_spelling_discards_the_card_it_means(typed, card):
    assert write_cards(holding("As 7h Kd jk").play(f"discard {typed}").pile) == card


def test_ranks_alone_are_ambiguous_when_more_are_held():
    with pytest.raises(AmbiguousMove) as refusal:
        holding("Qc Qd Qh Qs 2s").play("meld QQQ")
    assert len(set(refusal.value.readings)) == 4


def test_ranks_alone_must_be_held():
    with pytest.raises(IllegalMove, match="too few held: Q"):
        holding("Qc Qd 2s").play("meld QQQ")


def test_card_text_is_limited_to_200_characters():
    assert write_cards(read_cards("5h".ljust(200))) == "5h"
    with pytest.raises(UnreadableMove, match="too long"):
        read_cards("5h".ljust(201))


WORDS = "5 7 10 a q j k jk h s ♥ = - , on 1 three queens of .. *"
PIECES = [*WORDS.split(), " ", " "]


@given(
    st.sampled_from(["meld", "layoff", "swap", "discard", "take", "call", ""]),
    st.one_of(st.text(max_size=20), st.lists(st.sampled_from(PIECES), max_size=9).map("".join)),
)
def test_any_text_is_played_or_refused_cleanly(verb, text):
    state = holding("5h 6h 7h 7s Qs Qh jk jk").play("meld 5h 6h jk")
    with suppress(MoveError):
        assert len(state.play(f"{verb} {text}").log) == 2


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("five kings", "K K K K K"),
        ("6 7's", "7 7 7 7 7 7"),
        ("5h, Eight aces", "5h A A A A A A A A"),
        ("5 jokers", "5 jk"),
        ("5 6 7 kings", "5 6 7 K"),
        ("five six seven kings", "5 6 7 K"),
        ("5-7 kings", "5 6 7 K"),
        ("nine kings", "9 K"),
    ],
)
def test_a_count_goes_up_to_what_two_decks_hold(typed, cards):
    assert " ".join(map(str, read_cards(typed))) == cards


def test_five_kings_lay_off_no_five():
    melds = [{"cards": cards, "owners": [1] * 3} for cards in ("6s 7s 8s", "Kc Kd Kh")]
    position = {"hands": ["Ks Kc Kd Kh Ks 5s 9c", "2c"], "phase": "play", "melds": melds}
    state = State.from_position(position | {"rules": {"decks": 2, "set_size": "any"}})
    assert state.play("layoff five kings").position()["hands"][0] == "9c 5s"


def test_a_count_with_a_turkish_i_is_unreadable():
    with pytest.raises(UnreadableMove):
        read_cards("fıve kings")
