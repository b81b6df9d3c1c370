from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageFont

from bot.pictures import lettering
from bot.pictures.lettering import BOLD, Style, can_draw, clip, drawable_name, text_mask, text_width
from bot.text.seats import SeatLabel
from bot.text.tags import tags_for

STYLE = Style(32)


def ink(name, style=STYLE):
    return text_mask(drawable_name(SeatLabel(name, "C")), style).tobytes()


def forget_glyphs():
    for cached in (lettering._font, lettering._advance, lettering._glyph):
        cached.cache_clear()


@pytest.mark.parametrize(
    ("name", "folded"),
    [
        ("José", "Jose"),
        ("Łukasz", "Lukasz"),
        ("Иван", "Ivan"),
        ("Σοφία", "Σοφια"),
        ("Nguyễn", "Nguyên"),
        ("Ẹ́mi", "Ẹmi"),
    ],
)
def test_a_name_is_drawn_as_written(name, folded):
    assert drawable_name(SeatLabel(name, "C")) == name
    assert ink(name) != ink(folded)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Jose\u0301", "José"),
        ("Zoë 🌹\ufe0f", "Zoë"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Ann ツ", "Ann"),
        ("007", "007"),
        ("李雷 2", "Player C"),
        ("שרה", "Player C"),
        ("प्रिया", "Player C"),
        ("🃏", "Player C"),
    ],
)
def test_what_the_typeface_lacks_is_never_drawn(name, drawn):
    assert drawable_name(SeatLabel(name, "C")) == drawn


def test_every_tag_can_be_drawn():
    letters = filter(str.isalpha, map(chr, range(0x3000)))
    tags = {tag for letter in letters for tag in tags_for([letter, f"S{letter}", "S"])}
    assert [char for char in set("".join(tags)) if not can_draw(char)] == []


def test_clipping_spares_a_namesakes_number():
    clipped = clip("Bartholomew 2", STYLE, 120)
    assert clipped.endswith("… 2")
    assert text_width(clipped, STYLE) <= 120


def test_bold_is_heavier():
    assert sum(ink("Ann", Style(32, BOLD))) > 1.1 * sum(ink("Ann"))


def test_a_pillow_without_raqm_draws_the_same(monkeypatch):
    usual = ink("Ẹ́mi Wolff")
    monkeypatch.setattr(ImageFont.core, "HAVE_RAQM", False)
    forget_glyphs()
    assert ink("Ẹ́mi Wolff") == usual


def test_two_threads_draw_what_one_does():
    styles = [Style(size, weight) for size in range(20, 40) for weight in (500, BOLD)]
    alone = [ink("Иван José", style) for style in styles]
    forget_glyphs()
    with ThreadPoolExecutor(2) as threads:
        assert [*threads.map(lambda style: ink("Иван José", style), styles)] == alone
