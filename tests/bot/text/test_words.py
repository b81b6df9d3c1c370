from random import Random
from string import Formatter

import pytest

from bot.tables.refusals import Grounds, TableRefusal
from bot.text import mistakes, refusals
from bot.text.markup import one_line, plain, tidy
from bot.text.rules import rule_options
from bot.text.seats import label_seats, labels_of
from domain.seats import Seat
from game import IllegalMove, State, UnreadableMove
from game.cards import DECK
from game.errors import Misreading, Reason
from game.rules import CHOICES


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**a** _b_ `c` ||d||", r"\*\*a\*\* \_b\_ \`c\` \|\|d\|\|"),
        ("# big", r"\# big"),
        ("1. Ann", r"1\. Ann"),
        ("12. Ann", r"12\. Ann"),
        ("<t:0>", "<¦t:¦0\\>"),
        ("@here", "@¦here"),
        ("[a](https://b.c)", r"\[a\](https:¦/¦/¦b.c)"),
        ("a\nb\u202e", "a b"),
    ],
)
def test_names_are_made_inert(name, shown):
    assert plain(name) == shown.replace("¦", "\u200b")


@pytest.mark.parametrize("name", ["שרה", "محمد 2", "Dr שרה"])
def test_a_right_to_left_name_is_isolated_except_in_files(name):
    assert plain(f"\u2069{name}\u202e") == one_line(name) == f"\u2068{name}\u2069"
    assert tidy(name) == name


def test_a_right_to_left_name_is_clipped_and_escaped_inside_its_isolate():
    assert plain("# שרהשרה", 5) == "\u2068\\# שר…\u2069"


@pytest.mark.parametrize(
    ("names", "tags"),
    [
        ("Ann,Иван,émile,_łukasz_,Σοφία", "A И E Ł Σ"),
        ("Hard Bot 2,Hard Bot,Hard Bot 3,Easy Bot", "H2 H1 H3 E"),
        ("Sam,Steve", "Sa St"),
        ("Sam,Sara", "Sm Sr"),
        ("Sam Jones,Sam King", "SJ SK"),
        ("Sam,Sam,Steve", "S1 S2 St"),
        ("Ann,Аня", "An Ан"),
        ("李雷,Ann,🃏", "B A C"),
    ],
)
def test_a_tag_is_what_someone_would_guess(names, tags):
    assert [label.tag for label in label_seats(names.split(","))] == tags.split()


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Sam", "Ann", "Sam"], ["Sam 1", "Ann", "Sam 2"]),
        (["Sam", "s AM"], ["Sam 1", "s AM 2"]),
        (["Sam", "S\u200bam\u3164"], ["Sam 1", "S\u200bam\u3164 2"]),
        (["José", "Jose\u0301", "Jose"], ["José 1", "Jose\u0301 2", "Jose"]),
        (["Sam", "Sam 1", "Sam"], ["Sam 2", "Sam 1", "Sam 3"]),
        (["Normal Bot", "Normal Bot 2"], ["Normal Bot", "Normal Bot 2"]),
    ],
)
def test_only_namesakes_are_numbered(names, shown):
    assert [label.name for label in label_seats(names)] == shown


def test_names_and_tags_are_unique_however_they_are_clipped():
    parts = ["Sam", "sam", "S", " ", " 1", " 2", "\u200b", "李", "ß", "И", "Alexandria", "x" * 30]
    for seed in range(500):
        rng = Random(seed)
        names = ["".join(rng.choices(parts, k=rng.randint(1, 3))) for _ in range(8)]
        labels = label_seats(names)
        assert len({label.tag.lower() for label in labels}) == 8, names
        assert all(len(label.tag) in (1, 2) for label in labels), names
        for limit in (16, 32):
            shown = {one_line(label.name, limit).lower().replace("\u200b", "") for label in labels}
            assert len(shown) == 8, names
            assert max(map(len, shown)) <= limit


def test_labels_tell_a_person_from_a_computer_and_say_who_is_absent():
    seats = [Seat("Easy Bot", 1, away=True), Seat(level="easy"), Seat("Cy", 2, timeouts=1)]
    assert labels_of(seats) == (
        ("Easy Bot 1", "E1", "away"),
        ("Easy Bot 2", "E2", ""),
        ("Cy", "C", "timed out"),
    )


def test_every_refusal_has_words_of_its_own():
    view = State.new(2).view(0)
    texts = [
        *(mistakes.illegal(IllegalMove(reason, DECK[:1], 1), view, "Ann") for reason in Reason),
        *(mistakes.unreadable(UnreadableMove(reason, "x")) for reason in Misreading),
        *(refusals.refused(TableRefusal(grounds)) for grounds in Grounds),
    ]
    assert len(set(texts)) == len(texts)
    assert not any(field for text in texts for _, field, _, _ in Formatter().parse(text))


def test_every_value_of_every_option_has_a_sentence_that_fits_a_menu():
    assert {name: tuple(option.values) for name, option in rule_options().items()} == CHOICES
    sentences = [words[1] for option in rule_options().values() for words in option.values.values()]
    assert max(map(len, sentences)) <= 100
