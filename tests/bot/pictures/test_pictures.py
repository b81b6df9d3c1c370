import random
import zlib
from io import BytesIO
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.pictures import hand_picture, race_picture, table_picture
from bot.pictures.palette import COLOURS
from bot.pictures.png import band_of, encode_png
from bot.pictures.surface import Sprite, Surface
from bot.text.seats import label_seats
from game import JOKER, Rules, State
from game.cards import DECK

SEATS = label_seats(["Ann", "Abe"])


def table(seat=None, **position):
    state = State.from_position({"hands": ["2c", "3c"], "stock": "4c", **position})
    return table_picture(state.view(seat), SEATS)


def test_the_chart_shows_the_target_only_where_it_ends_the_game():
    def chart(**rules):
        return race_picture([(40, -10), (95, 60)], SEATS, Rules(**rules))

    assert chart(target=100) != chart(target=500)
    assert chart(target=100, hands=2) == chart(target=500, hands=2)


def test_a_png_reads_back_as_the_picture_that_it_was_made_from():
    surface = Surface(len(COLOURS), 3)
    for index in range(len(COLOURS)):
        surface.fill((index, 0, index + 1, 3), index)
    Image.open(BytesIO(encode_png(band_of(surface)))).verify()
    read = Image.open(BytesIO(encode_png(band_of(surface))))
    assert read.size == surface.size
    assert read.convert("RGB").tobytes() == b"".join(map(bytes, COLOURS)) * 3


@given(st.integers(-30, 30), st.integers(-30, 30), st.lists(st.integers(0, 2), min_size=1))
def test_a_sprite_lands_as_pillows_public_paste_would_put_it(left, top, kinds_of_row):
    rows = [(b"\0" * 11, b"\0\1" * 5 + b"\0", b"\1" * 11)[kind] * 5 for kind in kinds_of_row]
    size = 11, 5 * len(rows)
    mask = Image.frombytes("1", size, b"".join(rows), "raw", "1;8")
    pixels = Image.frombytes("P", size, bytes(1 + n % 200 for n in range(11 * size[1])))
    surface, expected = Surface(20, 25), Image.new("P", (20, 25))
    with patch("bot.pictures.surface._SMALLEST_SOLID_SLICE", 100):
        surface.paste(Sprite(pixels, mask), left, top)
    expected.paste(pixels, (left, top), mask)
    assert Image.open(BytesIO(encode_png(band_of(surface)))).tobytes() == expected.tobytes()


def test_every_card_has_a_face_of_its_own():
    assert len({hand_picture((card,)) for card in (*DECK, JOKER)}) == 53


def test_the_table_shows_nothing_hidden():
    assert table() == table(0) == table(1, hands=["Ks", "Qd"], stock="9h")


def test_the_table_shows_order_owners_and_what_a_joker_stands_for():
    positions = [
        {"pile": "5h 6s"},
        {"pile": "6s 5h"},
        {"melds": [{"cards": "7c 7d 7h", "owners": [0, 0, 1]}]},
        {"melds": [{"cards": "7c 7d 7h", "owners": [0, 1, 0]}]},
        {"melds": [{"cards": "7h jk=8h jk=9h", "owners": [0, 0, 0]}]},
        {"melds": [{"cards": "7h jk=7 jk=7", "owners": [0, 0, 0]}]},
    ]
    assert len({table(**position) for position in positions}) == len(positions)


def test_a_long_hand_grows_downwards_so_that_cards_keep_their_size():
    short, long = (Image.open(BytesIO(hand_picture(DECK[:count]))) for count in (13, 52))
    assert long.width == short.width
    assert long.height > short.height


def test_the_table_shows_how_many_cards_the_stock_has():
    assert len({table(stock="4c " * size) for size in (0, 1, 2, 30, 31)}) == 5


def test_the_scoreboard_shows_each_figure_and_whose_turn_it_is():
    positions = [
        {},
        {"hands": ["2c 2d", "3c"]},
        {"hands": ["2c", "3c 3d"]},
        {"scores": [10, 0]},
        {"scores": [0, 10]},
        {"turn": 1},
        {"hand_number": 2},
        {"rules": {"target": 300}},
    ]
    assert len({table(**position) for position in positions}) == len(positions)


def test_the_scoreboard_shows_names_and_the_points_on_the_table():
    view = State.new(2).view(None)
    assert table_picture(view, SEATS) != table_picture(view, label_seats(["Ann", "Aby"]))
    # The same cards are worth less under the other rule, which nothing else in the picture shows.
    melds = [{"cards": "7c 7d 7h", "owners": [0, 0, 0]}]
    assert table(melds=melds) != table(melds=melds, rules={"values": "five"})


def test_bands_join_into_one_stream_with_a_true_checksum():
    rng, surfaces = random.Random(0), [Surface(300, height) for height in (1, 250, 7, 400)]
    for surface in surfaces:
        for y in range(surface.size[1]):
            surface.fill((rng.randrange(300), y, 300, y + 1), rng.randrange(256))
    png = encode_png(*map(band_of, surfaces))
    stream = png[png.index(b"IDAT") + 4 : png.rindex(b"IEND") - 8]
    assert zlib.decompress(stream) == b"".join(surface.rows for surface in surfaces)
    assert Image.open(BytesIO(png)).size == (300, 658)
