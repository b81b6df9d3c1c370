from io import BytesIO

from PIL import Image

from bot.pictures import hand_picture, table_picture
from bot.pictures.palette import COLOURS, NIGHT, blank
from bot.pictures.png import encode_png
from bot.text.seats import label_seats
from game import JOKER, State
from game.cards import DECK

SEATS = label_seats(["Ann", "Abe"])


def table(seat=None, **position):
    state = State.from_position({"hands": ["2c", "3c"], "stock": "4c", **position})
    return table_picture(state.view(seat), SEATS)


def test_a_png_reads_back_as_the_picture_that_it_was_made_from():
    picture = blank((len(COLOURS), 3), NIGHT)
    picture.frombytes(bytes(range(len(COLOURS))) * 3)
    Image.open(BytesIO(encode_png(picture))).verify()
    read = Image.open(BytesIO(encode_png(picture)))
    assert read.size == picture.size
    assert read.convert("RGB").tobytes() == picture.convert("RGB").tobytes()


def test_every_card_has_a_face_of_its_own():
    assert len({hand_picture((card,)) for card in (*DECK, JOKER)}) == 53


def test_the_drawn_card_and_the_dug_card_are_marked_differently():
    cards = DECK[:5]
    marks = [{}, {"drawn": cards[1]}, {"drawn": cards[2]}, {"must_play": cards[1]}]
    assert len({hand_picture(cards, **mark) for mark in marks}) == len(marks)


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
