from io import BytesIO
from itertools import combinations
from typing import get_args

import pytest
from PIL import Image

from bot.pictures import RoundMark, StandingsRow, podium_picture, standings_picture
from bot.pictures.canvas import Canvas
from bot.pictures.palette import GOLD, NIGHT, PLATE
from bot.pictures.standings import _mark_sprite
from bot.pictures.surface import Surface
from bot.text.seats import SeatLabel

MARKS = get_args(RoundMark)
ANN = StandingsRow(1, SeatLabel("Ann", "7"), 9, ["won", "lost"])
both_pictures = pytest.mark.parametrize("draw", [standings_picture, podium_picture])


def placed(*places):
    """They are called A, B, C and so on."""
    return [
        StandingsRow(place, SeatLabel(chr(ord("A") + index), str(index + 1)), 50, ["won"])
        for index, place in enumerate(places)
    ]


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


@pytest.fixture
def written(monkeypatch):
    """Each text with its x and its style, in the order of writing."""
    texts, write = [], Canvas.text

    def text(canvas, x, middle, text, style, *rest):
        texts.append((text, x, style))
        write(canvas, x, middle, text, style, *rest)

    monkeypatch.setattr(Canvas, "text", text)
    return texts


def words_of(written):
    return [text for text, _, _ in written]


@both_pictures
def test_each_fact_changes_the_picture(draw):
    rows = [
        ANN,
        *(ANN._replace(place=place) for place in (2, 3, 4, 128, None)),
        ANN._replace(points=0),
        ANN._replace(label=SeatLabel("Анна", "7")),
        ANN._replace(label=SeatLabel("Ann", "7", "left")),
        *(ANN._replace(label=SeatLabel("山田", tag)) for tag in "78"),
    ]
    pictures = [draw("Cup", "Round 2", [row]) for row in rows]
    pictures += [draw("Cap", "Round 2", [ANN]), draw("Cup", "Round 3", [ANN])]
    assert len(set(pictures)) == len(pictures)


def test_marks_differ_in_shape_and_not_only_in_colour():
    def shape(mark):
        canvas = Canvas(50)
        canvas.paste(_mark_sprite(mark, NIGHT), 0, 0)
        return opened(canvas.png()).convert("L").point(lambda level: 255 * (level > 90)).tobytes()

    for one, other in combinations(map(shape, MARKS), 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > 100


def test_the_latest_rounds_are_shown_under_their_numbers(written):
    def lost_in(number):
        rounds = ["lost" if each == number else "won" for each in range(1, 32)]
        return standings_picture("Cup", "Round 31", [ANN._replace(rounds=rounds)])

    unbeaten = lost_in(None)
    assert words_of(written)[2:10] == [*map(str, range(25, 32)), "points"]
    assert lost_in(24) == unbeaten
    assert len({unbeaten, lost_in(25), lost_in(31)}) == 3


@both_pictures
def test_a_title_keeps_what_can_be_drawn_or_gives_up_its_room(draw):
    plain, untitled = draw("Cup", "Round 2", [ANN]), draw("", "Round 2", [ANN])
    assert draw("🏆 Cup", "Round 2", [ANN]) == plain
    assert draw("山田杯 A", "Round 2", [ANN]) == untitled
    assert opened(untitled).height < opened(plain).height


def test_a_long_title_is_made_smaller_before_it_is_clipped(written):
    title = "The Grand Annual Midwinter Championship of the Old Card Club"
    standings_picture(title, "Round 2", [ANN])
    assert title in words_of(written)


@pytest.mark.parametrize(
    ("places", "on_steps"),
    [
        ((1, 2, 3, 4), "BAC"),
        ((1, 1, 3, 4), "BAC"),
        ((1, 2, 2), "BAC"),
        ((1, 2, 3, 3), "BA"),
        ((1, 2, None), "BA"),
        ((1, 2, 2, 2), "A"),
        ((1,), "A"),
        ((1,) * 8, ""),
        ((None, None), ""),
    ],
)
def test_the_podium_shows_everyone_once_in_their_own_place(written, places, on_steps):
    rows = placed(*places)
    podium_picture("Cup", "Final standings", rows)
    words = words_of(written)
    for row in rows:
        assert words.count(row.label.name) == 1
        at, place = words.index(row.label.name), str(row.place or "–")
        if row.label.name in on_steps:
            assert words[at + 1 : at + 3] == [place, "50 points"]
        else:
            assert words[at - 2 : at] == [place, "50"]
    left_to_right = sorted(written, key=lambda each: each[1])
    assert [word for word in words_of(left_to_right) if word in set(on_steps)] == [*on_steps]


def test_winners_too_many_for_steps_are_gold_but_mere_leaders_are_not():
    def ground_of_last_row(draw, *places):
        picture = opened(draw("Cup", "Final standings", placed(*places)))
        return picture.getpixel((picture.width // 2, picture.height - 30))

    assert ground_of_last_row(podium_picture, 1, 1, 1, 1) == GOLD
    assert ground_of_last_row(podium_picture, 1, 1, 1, 1, 5) == PLATE
    assert ground_of_last_row(standings_picture, 1, 1, 1, 1) == PLATE


@both_pictures
@pytest.mark.parametrize("places", [(1, 2, 3, 128), (1, 1, 1), (1,) * 16, (1, None)])
@pytest.mark.parametrize("rounds", [1, 31])
@pytest.mark.parametrize("note", ["", "removed"])
def test_at_the_extremes_all_is_legible_apart_and_inside(
    monkeypatch, written, draw, places, rounds, note
):
    pasted, paste = [], Surface.paste

    def record(surface, sprite, left, top):
        # Letters and marks, without the narrow ends of boxes, which lie under them.
        if sprite.width > 28:
            rows = top + sprite.slices[0].top, top + sprite.slices[-1].bottom
            pasted.append((surface, range(left + 3, left + sprite.width - 3), range(*rows)))
        paste(surface, sprite, left, top)

    def meet(one, other):
        return one.start < other.stop and other.start < one.stop

    monkeypatch.setattr(Surface, "paste", record)
    label = SeatLabel("Щ" * 32, "128", note)
    draw("W" * 60, "W" * 60, [StandingsRow(each, label, 99, ["won"] * rounds) for each in places])
    assert min(style.size for _, _, style in written) >= 28
    for surface, *spans in pasted:
        for span, size in zip(spans, surface.size, strict=True):
            assert 0 <= span.start < span.stop <= size
    for (surface, xs, ys), (other, other_xs, other_ys) in combinations(pasted, 2):
        assert not (surface is other and meet(xs, other_xs) and meet(ys, other_ys))


@pytest.mark.parametrize(("draw", "most"), [(standings_picture, 1.1), (podium_picture, 1.35)])
def test_sixteen_rows_are_not_much_taller_than_wide(draw, most):
    picture = opened(draw("Cup", "Round 2", placed(*range(1, 17))))
    assert picture.height <= most * picture.width
