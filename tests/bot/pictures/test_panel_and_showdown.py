from io import BytesIO

import pytest
from PIL import Image

from bot.pictures import hand_picture, panel_picture, showdown_picture, table_picture
from bot.pictures.canvas import Canvas
from bot.text.seats import label_seats
from game import State
from game.cards import DECK, write_cards
from tests.bot.room import NAMES

SEATS = label_seats(NAMES)
PHONE_WIDTH = 265
"""What a picture gets of a 390 px screen."""
MELDS = [
    *("Ac 2c 3c 4c", "7d 7h 7s", "Jh Qh Kh Ah", "9c 9d 9s 9h", "4s 5s jk=6s"),
    *("10d Jd Qd", "2d 2h 2s", "Kc Kd Ks", "5h 6h 7h 8h 9h", "Qc Qs jk=Q"),
]


def position(hands, melds=MELDS, teams=False, **more):
    owned = [{"cards": cards, "owners": [0] * len(cards.split())} for cards in melds]
    rules = {"jokers": True, "decks": 2, "teams": teams}
    return State.from_position(
        {"rules": rules, "hands": hands, "melds": owned, "stock": "4c", **more}
    )


def panel(state, seat=0, **flags):
    view = state.view(seat)
    return panel_picture(view, SEATS[: view.players], view.hand, **flags)


def showdown(state, **more):
    return showdown_picture(state.view(None), SEATS[: state.players], state.hands, **more)


def phone_height(png):
    picture = Image.open(BytesIO(png))
    return picture.height * PHONE_WIDTH / picture.width


@pytest.fixture
def words(monkeypatch):
    """All that is written on a canvas, in order."""
    written, write = [], Canvas.text

    def text(canvas, x, middle, text, *style):
        written.append(text)
        write(canvas, x, middle, text, *style)

    monkeypatch.setattr(Canvas, "text", text)
    return written


def test_a_panel_shows_its_own_cards_and_nobody_elses():
    usual = panel(position(["2c 5d", "3c"]))
    assert panel(position(["2c 5d", "Ks"], stock="9h")) == usual
    assert panel(position(["2c 6d", "3c"])) != usual


def test_a_panel_keeps_the_order_given_and_flags_cards():
    view = position(["2c 5d", "3c"]).view(0)
    flags = [{}, {"drawn": view.hand[0]}, {"must_play": view.hand[0]}, {"four_colour": True}]
    flags.append({"drawn": view.hand[1]})
    hands = [view.hand, view.hand[::-1]]
    assert len({panel_picture(view, SEATS[:2], h, **flag) for h in hands for flag in flags}) == 10


def test_only_the_panel_calls_its_viewer_you(words):
    state = position(["2c", "3c"])
    table_picture(state.view(1), SEATS[:2])
    assert {"Ann", "Bob", "You"} & set(words) == {"Ann", "Bob"}
    words.clear()
    panel(state, 1)
    assert {"Ann", "Bob", "You"} & set(words) == {"Ann", "You"}


def test_the_scoreboard_says_who_is_away(words):
    table_picture(position(["2c", "3c"]).view(None), [SEATS[0], SEATS[1]._replace(note="away")])
    assert words[words.index("Bob") + 1] == "away"


def test_a_late_panel_for_four_fits_a_phone():
    state = position([write_cards(DECK[:12])] * 4, pile=write_cards(DECK[20:32]))
    assert phone_height(panel(state, drawn=DECK[3], must_play=DECK[4])) <= 330


def test_a_waiting_hand_is_one_low_row():
    assert phone_height(hand_picture(DECK[:17])) <= phone_height(hand_picture(DECK[:7])) <= 62


def test_every_card_of_an_extreme_position_shows():
    cards = [*DECK, *DECK]

    def drawn(hand, pile):
        hands = [write_cards(hand), *[""] * 7]
        return panel(position(hands, MELDS * 3, pile=write_cards(pile)))

    pictures = [drawn(cards[:70], cards[:60]), drawn([*cards[:69], DECK[-1]], cards[:60])]
    pictures += [drawn(cards[:70], [*cards[:at], DECK[40], *cards[at + 1 : 60]]) for at in (0, 59)]
    assert len(set(pictures)) == 4


def went_out(players, **more):
    hands = ["5c", *["Kd 3s"] * (players - 1)]
    return position(hands, MELDS[1:2], phase="play", **more).play("discard 5c")


def test_the_showdown_gives_each_sum_best_first(words):
    showdown(went_out(2, scores=[0, 100]))
    sheet = words[words.index("total") + 1 :][:9]
    assert sheet == ["87", "Bob", "0 − 13 =", "−13", "21", "Ann", "21 − 0 =", "+21", "went out"]


def test_the_showdown_sums_up_teams(words):
    showdown(went_out(4, teams=True, scores=[0, 600, 0, 600]))
    assert words[words.index("Team 2") - 1 :][:4] == ["574", "Team 2", "0 − 26 =", "−26"]
    assert words[words.index("Team 1") - 1 :][:4] == ["8", "Team 1", "21 − 13 =", "+8"]


def test_the_showdown_shows_leftovers_and_the_last_turn():
    state = went_out(2)
    same_points = state._replace(hands=((), (DECK[2], DECK[9])))
    assert len({showdown(state), showdown(same_points), showdown(state, recent=state.log)}) == 3


def test_a_hand_can_end_with_nothing_melded(words):
    showdown(position(["2c", "3c"], [], stock="").play("pass"))
    assert "0 − 2 =" in words
    assert "went out" not in words
