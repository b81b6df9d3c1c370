from string import Formatter

import pytest

from bot.tables.refusals import Grounds, TableRefusal
from bot.text import refusals
from bot.text.markup import plain
from bot.text.rules import rule_options
from game import IllegalMove, State, UnreadableMove
from game.cards import DECK
from game.errors import Misreading, Reason
from game.rules import CHOICES


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**a** _b_ `c` ||d||", r"\*\*a\*\* \_b\_ \`c\` \|\|d\|\|"),
        ("# big", r"\# big"),
        ("<t:0>", "<¦t:¦0\\>"),
        ("@here", "@¦here"),
        ("[a](https://b.c)", r"\[a\](https:¦/¦/¦b.c)"),
        ("a\nb\u202e", "a b"),
    ],
)
def test_names_are_made_inert(name, shown):
    assert plain(name) == shown.replace("¦", "\u200b")


def test_every_refusal_has_words_of_its_own():
    view = State.new(2).view(0)
    texts = [
        *(refusals.illegal(IllegalMove(reason, DECK[:1], 1), view, "Ann") for reason in Reason),
        *(refusals.unreadable(UnreadableMove(reason, "x")) for reason in Misreading),
        *(refusals.refused(TableRefusal(grounds)) for grounds in Grounds),
    ]
    assert len(set(texts)) == len(texts)
    assert not any(field for text in texts for _, field, _, _ in Formatter().parse(text))


def test_every_value_of_every_option_has_a_sentence_that_fits_a_menu():
    assert {name: tuple(option.values) for name, option in rule_options().items()} == CHOICES
    sentences = [words[1] for option in rule_options().values() for words in option.values.values()]
    assert max(map(len, sentences)) <= 100
