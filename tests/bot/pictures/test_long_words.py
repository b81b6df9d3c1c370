"""Pictures keep their words apart and inside, however wordy the language."""

from functools import cache
from itertools import combinations

import pytest

from bot.pictures import (
    Piles,
    StandingsRow,
    hand_picture,
    panel_picture,
    podium_picture,
    race_picture,
    rating_picture,
    rows_picture,
    showdown_picture,
    standings_picture,
)
from bot.pictures.canvas import WIDTH, Canvas
from bot.pictures.lettering import ELLIPSIS, text_width
from bot.text.catalogue import ENGLISH, Language, speaking
from bot.text.languages import SPOKEN, compiled, load
from bot.text.seats import absence_note, fate_note, label_seats
from domain.seats import Seat
from game.cards import DECK
from tests.bot.pictures.test_panel_and_showdown import position, went_out
from tests.bot.room import NAMES
from tests.bot.text.pseudo import pseudo_catalog


@cache
def stretched():
    return compiled(pseudo_catalog(lambda english: english + "Щ" * (6 + len(english))))


def draw_everything():
    notes = [*map(fate_note, ("left", "removed", "away", "overrode"))]
    notes += [absence_note(Seat("Eve", 1, timeouts=1)), "", "", ""]
    assert None not in notes
    seats = [seat._replace(note=note) for seat, note in zip(label_seats(NAMES), notes, strict=True)]
    for pile, teams in (("", False), ("2c 3c", True)):
        view = position(["5c 6c 7c"] * 8, teams=teams, pile=pile, scores=[-1000] * 8).view(7)
        panel_picture(view, seats, view.hand, drawn=view.hand[0], must_play=view.hand[1])
        over = went_out(8, teams=teams)
        showdown_picture(over.view(None), seats, over.hands)
    hand_picture(())
    rows_picture([], piles=Piles(9, DECK[:3]))
    race_picture([[10] * 8, [20] * 8], seats, view.rules)
    rating_picture([1000, 1020], 1)
    for draw in (standings_picture, podium_picture):
        draw("Cup", "", [StandingsRow(n, seat, 99, ["won"] * 9) for n, seat in enumerate(seats, 1)])


def written_in(language, monkeypatch):
    """Each text, with its canvas, its size and the columns and rows that it covers."""
    texts, write = [], Canvas.text

    def text(canvas, x, middle, text, style, colour, align="left"):
        width, half = text_width(text, style), style.size // 3
        left = x - int(width * {"left": 0, "centre": 0.5, "right": 1}[align])
        spans = range(left, left + width), range(middle - half, middle + half)
        texts.append((text, canvas, style.size, *spans))
        write(canvas, x, middle, text, style, colour, align)

    monkeypatch.setattr(Canvas, "text", text)
    with speaking(Language(language.locale, language.messages)):  # which no cache knows
        draw_everything()
    return [each for each in texts if each[0]]


def meet(one, other):
    return one.start < other.stop and other.start < one.stop


@pytest.mark.parametrize("code", [*SPOKEN, "stretched"])
def test_words_are_apart_and_inside_and_real_ones_are_whole(monkeypatch, code):
    texts = written_in(load(code) if code in SPOKEN else stretched(), monkeypatch)
    assert [text for text, _, _, xs, _ in texts if xs.start < 0 or xs.stop > WIDTH] == []
    assert [
        (one[0], other[0])
        for one, other in combinations(texts, 2)
        if one[1] is other[1] and meet(one[3], other[3]) and meet(one[4], other[4])
    ] == []
    clipped = {text for text, *_ in texts if text.endswith(ELLIPSIS)}
    ours = {text for text in clipped if not any(n.startswith(text[:-1]) for n in NAMES)}
    assert bool(ours) == (code == "stretched"), ours


def test_english_is_never_squeezed(monkeypatch):
    assert [text for text, _, size, *_ in written_in(ENGLISH, monkeypatch) if size < 27] == []
