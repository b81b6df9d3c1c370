"""Every test here fails if any English was sent or drawn."""

import re

import pytest

from bot.pictures.canvas import Canvas
from bot.pictures.sketch import Sketch
from bot.text import catalogue
from tests.bot.text.in_disguise.english import latin, words_in
from tests.bot.text.pseudo import disguised, pseudo_language


@pytest.fixture(autouse=True)
def drawn(monkeypatch):
    """The words in every picture. It comes before `room`, so the commands are made in it too."""
    monkeypatch.setattr(catalogue, "DEFAULT", pseudo_language())
    texts = []

    def spy(kind, place):
        draw = kind.text

        def text(*arguments, **more):
            texts.append(arguments[place])
            draw(*arguments, **more)

        monkeypatch.setattr(kind, "text", text)

    spy(Canvas, 3)
    spy(Sketch, 2)
    return texts


@pytest.fixture(autouse=True)
def _nothing_in_english(drawn, room):
    yield
    posted = [words for request in room.env.http_requests for words in words_in(request.json)]
    assert latin(posted) == []
    # Ranks and seats' letters are drawn alone, and a name that the font lacks ends in its letter.
    assert latin(re.sub(r"(^| )[A-Z]\b", "", words) for words in drawn) == []
    assert not re.search("J,O,K,E,R", ",".join(drawn))
    assert disguised("Take a seat at this channel's table") in posted
