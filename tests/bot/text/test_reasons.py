from dataclasses import replace

import pytest

from bot.text.reasons import reason_text
from bot.text.seats import label_seats
from game.ai import Advice, Why
from game.cards import BY_NAME
from game.moves import Draw

SEATS = label_seats(["Ann", "*Bo*"])


def cards(text):
    return tuple(BY_NAME[name] for name in text.split())


def advice(reason, held="", **facts):
    return Advice(Draw(), reason, cards(held), **facts)


def in_words(advice):
    return reason_text(advice, SEATS).replace("\N{VARIATION SELECTOR-15}", "")


def test_every_reason_has_words_of_its_own():
    texts = {in_words(advice(reason, "Kc 4d", points=9, seat=1, meld=2)) for reason in Why}
    assert len(texts) == len(Why)


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (advice(Why.TAKE_TO_MELD, "7s 8s 9s", points=24), "It makes `7♠ 8♠ 9♠` for +24."),
        (
            advice(Why.TAKE_TO_LAY_OFF, "7h 8h", points=15, meld=1),
            "You can lay off `7♥ 8♥` on meld 1 for +15.",
        ),
        (
            advice(Why.BAIT, "Qd Qc Qs"),
            "`Q♦` melds with your `Q♣ Q♠`, so you can dig for it later.",
        ),
        (
            advice(Why.KEEPS_FROM_OPPONENT, "Kh Kc", seat=1),
            "\\*Bo\\* took `K♥`, so keep `K♣` away from them.",
        ),
        (advice(Why.SAFER, "2c Kd", seat=0), "Ann is less likely to meld `2♣` than `K♦`."),
        (advice(Why.GIVES_LESS, "2c Kd"), "If it's picked up, `2♣` gives away less than `K♦`."),
        (
            advice(Why.KEEPS_HIGHER_CARD, "2c Kd"),
            "There's still time for `K♦` to meld, and it scores more than `2♣`.",
        ),
        (
            advice(Why.SHEDS_POINTS, "Kd 2c", points=10),
            "If you're caught, `K♦` costs 10, which is more than `2♣`.",
        ),
        (
            advice(Why.TOO_MUCH_TO_CARRY, "2h Kc Qd"),
            "Digging for `2♥` would leave you holding `K♣ Q♦` as well.",
        ),
    ],
)
def test_each_fact_is_in_its_place(given, text):
    assert in_words(given) == text


def test_holding_back_has_its_own_reason_unless_it_is_the_same():
    dig = advice(Why.KEEPS_A_DIG, "4h")
    held = replace(dig, held_back=cards("4c 4d 4s"))
    first = "That way you can dig for `4♥` next turn, if it's still there.\nHold `4♣ 4♦ 4♠` back."
    assert in_words(replace(held, holding=dig)) == first
    assert in_words(replace(held, holding=advice(Why.STAYS_IN))) == (
        f"{first} You could go out, but playing on promises more."
    )
