"""Typing cards in one's own language, through the real client."""

import pytest

from bot.text.cards import cards_text
from bot.text.catalogue import _, speaking
from bot.text.languages import load
from game.spelling import read_cards
from tests.bot.features.play.test_typed_moves import logged, melds
from tests.bot.messages import as_read, buttons, text


@pytest.fixture
def speak(room, locales):
    """Gives Ann a language, and returns what a message is in it."""

    def speak(code):
        locales[room.ann.id] = code

        def words(message, **blanks):
            with speaking(load(code)):
                return as_read(_(message, **blanks))

        return words

    return speak


def shown(cards):
    return cards_text(read_cards(cards))


async def test_a_whole_turn_in_german(room, speak):
    table = melds("5h jk=6h 7h", "4c 4d 4s")
    await room.deal_these(
        "Qc Qd 4h 6h As 9d", "2c", pile="Qh Kd", melds=table, options={"joker_swap": True}
    )
    speak("de")
    await room.say(room.ann, "draw", card="Herzdame")
    await room.say(room.ann, "meld", cards="drei Damen")
    await room.say(room.ann, "layoff", cards="Herz Vier", on=2)
    await room.say(room.ann, "swap", card="Sechs Herz an 1")
    await room.say(room.ann, "discard", card="Pik-Ass")
    assert logged(room) == [
        "take 2",
        "meld Qc Qd Qh",
        "layoff 4h on 2",
        "swap 6h on 1",
        "discard As",
    ]


async def test_a_letter_for_two_held_cards_is_asked_about(room, speak):
    await room.deal_these("5c 5h 9d", "2c", phase="play")
    words = speak("es")
    question = await room.say(room.ann, "discard", card="5c")
    assert logged(room) == []
    assert words("Discard {card}", card="5♥") in buttons(question)
    await room.restart()
    await room.tap(room.ann, question, words("Discard {card}", card="5♣"))
    assert logged(room) == ["discard 5c"]


async def test_a_forbidden_card_does_not_make_the_other_one_meant(room, speak):
    await room.deal_these("5c 8c 8h As", "2c", pile="5h", melds=melds("9h 10h Jh"))
    words = speak("fr")
    await room.say(room.ann, "draw", card="5c")
    question = await room.say(room.ann, "layoff", cards="8c")
    assert words("{cards} doesn't fit any meld.", cards=shown("8c")) in text(question)
    question = await room.say(room.ann, "discard", card="5c")
    why = words("You just took {cards} from the pile. Discard another card.", cards=shown("5h"))
    assert why in text(question)
    assert logged(room) == ["take 1"]
    await room.tap(room.ann, question, words("Discard {card}", card="5♣"))
    assert logged(room) == ["take 1", "discard 5c"]


async def test_a_refusal_names_each_card_that_was_understood(room, speak):
    await room.deal_these("5h 6h 9d", "2c", pile="Ks")
    words = speak("es")
    absent = words("None of {cards} is in the pile.", cards=shown("7c 7h"))
    assert absent in text(await room.say(room.ann, "draw", card="7c"))
    await room.say(room.ann, "draw", card="mazo")
    unheld = words("You don't hold {cards}. `/hand` shows your cards.", cards=shown("7c 7h"))
    assert unheld in text(await room.say(room.ann, "meld", cards="5c 6c 7c"))


async def test_suggestions_follow_the_words_and_their_values_need_no_question(room, speak):
    await room.deal_these("5c 5h Qh Ks", "2c", phase="play")
    speak("fr")
    assert [*(await room.suggestions(room.ann, "discard", "dame")).values()] == ["Q♥"]
    clubs, hearts = (await room.suggestions(room.ann, "discard", "5c")).values()
    assert (clubs, hearts) == ("5♣", "5♥")
    await room.say(room.ann, "discard", card=clubs)
    assert logged(room) == ["discard 5c"]


async def test_part_of_a_meld_is_completed(room, speak):
    await room.deal_these("Qc Qd Qh 5s 6s 7s 9d", "2c", phase="play")
    speak("ru")
    assert [*(await room.suggestions(room.ann, "meld", "дама")).values()] == ["Q♣ Q♦ Q♥"]


async def test_doubtful_text_is_read_at_the_table_that_is_chosen(room, speak):
    await room.deal_these("5c 9d", "2c", phase="play")
    room.channel = room.guild.create_text_channel("other")
    await room.deal_these("5h 9d", "2c", phase="play")
    speak("es")
    question = await room.ann.user.slash("discard", card="5c")
    await room.tap(room.ann, question, "Card Club › #other")
    assert logged(room) == ["discard 5h"]


@pytest.mark.parametrize(
    ("discord", "chosen", "made"), [("de", "English", []), ("en-US", "Deutsch", ["discard Qh"])]
)
async def test_a_chosen_language_is_typed_in_place_of_discords(room, speak, discord, chosen, made):
    await room.deal_these("Qh 9d", "2c", phase="play")
    speak(discord)
    await room.choose(room.ann, await room.say(room.ann, "rummy settings"), f"🌐 {chosen}")
    assert len(await room.suggestions(room.ann, "discard", "Herz Dame")) == len(made)
    await room.say(room.ann, "discard", card="Herz Dame")
    assert logged(room) == made
