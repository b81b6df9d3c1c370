"""Every message in the code, however seldom it is shown."""

import ast
import re
from datetime import timedelta
from string import Formatter

import pytest

from bot.pictures import hand_picture
from bot.text.catalogue import _, duration, lazy, lazy_ngettext, listed, ngettext, speaking
from game import JOKER
from scripts.words.extracting import MESSAGE_ARGUMENTS, template
from tests.bot.text.pseudo import disguised, pseudo_language
from tests.source import nodes

SPEAKING = ("bot/features", "bot/discord_io", "bot/text", "bot/pictures")


def lookups():
    """Each call of the catalogue, with the arguments that are its messages."""
    for path, call in nodes(ast.Call, "bot"):
        name = getattr(call.func, "id", "")
        if name in MESSAGE_ARGUMENTS and path != "bot/text/catalogue.py":
            yield f"{path}:{call.lineno}", name, call, call.args[MESSAGE_ARGUMENTS[name]]


def blanks(message):
    return {name for text, name, spec, conversion in Formatter().parse(message) if name is not None}


def test_the_template_has_every_message():
    written = {tuple(map(ast.literal_eval, messages)) for *rest, messages in lookups()}
    extracted = {each.id if each.pluralizable else (each.id,) for each in template() if each.id}
    assert written == extracted


def test_every_blank_has_a_name_and_is_filled():
    for where, name, call, messages in lookups():
        wanted = set().union(*(blanks(message.value) for message in messages))
        given = {keyword.arg for keyword in call.keywords}
        assert all(map(str.isidentifier, wanted)), where
        if "lazy" not in name and None not in given:  # filled later, or from a dictionary
            assert wanted - ({"count"} if name == "ngettext" else set()) == given, where


def test_no_sentence_or_label_stands_outside_the_catalogue():
    excused = {node for where, name, call, messages in lookups() for node in call.args}
    for _path, node in nodes(ast.Expr | ast.Raise | ast.Assign, *SPEAKING):
        start = ast.unparse(node)
        for_programmers = start.startswith(
            ("log.", "raise ValueError", "raise TypeError", "__all__")
        )
        if for_programmers or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            excused.update(ast.walk(node))
    loose = [
        (path, node.value)
        for path, node in nodes(ast.Constant, *SPEAKING)
        if isinstance(node.value, str) and node not in excused
        if re.search(r"\b[A-Z][a-z]{2,}\b|[a-z]+ [a-z]+ [a-z]+", node.value)
        if node.value not in ("True", "False") and not node.value.isupper()
    ]
    assert loose == []


def test_a_lazy_message_is_in_the_language_of_the_moment():
    joker = lazy("Joker")
    with speaking(pseudo_language()):
        assert joker() == disguised("Joker") != "Joker"
    assert joker() == "Joker"


def test_a_lazy_plural_is_chosen_by_the_blank_that_it_names():
    cards = lazy_ngettext("{n} card of {all}", "{n} cards of {all}", "n", all=1)
    assert [cards(n=1), cards(n=2)] == ["1 card of 1", "2 cards of 1"]


def test_plurals_lists_and_numbers_follow_the_language():
    def said():
        wins = [ngettext("{count} win", "{count} wins", count) for count in (1, 21, 1234)]
        return listed(wins)

    assert said() == "1 win, 21 wins and 1,234 wins"
    with speaking(pseudo_language()):
        assert said() == disguised("1 win, 21 win и 1\u00a0234 wins")


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (45, "45 seconds"),
        (90, "90 seconds"),
        (120, "2 minutes"),
        (86_400, "24 hours"),
        (259_200, "3 days"),
    ],
)
def test_lengths_of_time(seconds, words):
    assert duration(timedelta(seconds=seconds)) == words


def test_what_fills_a_blank_stays_text():
    assert _("It's {name}'s turn…", name="{name} {0} %s") == "It's {name} {0} %s's turn…"


def test_a_cached_picture_is_not_shown_to_a_reader_of_another_language():
    english = hand_picture((JOKER,))
    with speaking(pseudo_language()):
        assert hand_picture((JOKER,)) != english
