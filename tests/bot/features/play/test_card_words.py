"""What each language's words for cards are read as, and that every catalogue's can be used."""

import random
import re
from collections import defaultdict
from contextlib import suppress
from functools import cache

import pytest

from bot.discord_io.request import Refusal
from bot.features.play.labels import short_label
from bot.features.play.typed_moves import BY_VERB
from bot.text.cards import SYMBOLS, card_in_symbols
from bot.text.catalogue import speaking
from bot.text.languages import TRANSLATED, load
from bot.text.mistakes import unreadable
from bot.text.typed.parsing import MOST_WAYS, WORD
from bot.text.typed.terms import Role
from bot.text.typed.translation import translate
from bot.text.typed.vocabulary import folded, vocabulary_of, words_of
from bot.text.typed.words import joker_words, other_words, rank_words, suit_words
from game import JOKER, AmbiguousMove, IllegalMove, MoveError, State, UnreadableMove
from game.cards import DECK, RANK_NAMES, write_cards
from game.errors import Misreading, Reason
from game.hurry import LongSearch, briefly
from game.moves import Discard, Draw, Take, single_moves
from game.phrases import RANK_WORDS
from game.spelling import MAX_TEXT
from tests.game.test_spelling import MORE, SPELLINGS

in_every_language = pytest.mark.parametrize("code", TRANSLATED)
MELDS = [{"cards": cards, "owners": [1] * 3} for cards in ("5h jk=6h 7h", "4c 4d 4s", "Qc Qd Qs")]
RULES = {"jokers": True, "joker_swap": True, "decks": 2}


def seeing(hand, phase="play", **position):
    position = {"hands": [hand, "2c"], "phase": phase, "stock": "3s", "rules": RULES, **position}
    return State.from_position(position).view(0)


def read(code, verb, text, view):
    """The one move that is made, or those that are asked about."""
    with speaking(load(code)):
        typed = BY_VERB[verb].typed(text)
    try:
        return view.resolve(typed.plain_move() or typed.move_in(view))
    except AmbiguousMove as question:
        return set(question.readings)


def offered(outcome):
    return outcome if isinstance(outcome, set) else {outcome}


def cards_of(meld):
    return sorted(str(card.held) for play in single_moves(meld) for card in play.cards)


@cache
def words(code):
    found = defaultdict(list)
    for word, term in words_of(load(code)):
        found[term.role, term.english].append(word)
    return dict(found)


def entries():
    return [*rank_words(), joker_words(), *suit_words().values(), *other_words().values()]


def joined(code, parts, between):
    """With a space, if they would run together into some other word."""
    is_a_word = folded(between.join(parts)) in vocabulary_of(load(code))
    return (" " if is_a_word else between).join(parts)


def spellings(code, card):
    """Each of its ranks and each of its suits, in this language and in English."""
    name = next(word for word, rank in RANK_WORDS.items() if rank == card.rank)
    ranks = [*words(code)[Role.RANK, name], name, RANK_NAMES[card.rank]]
    symbol = SYMBOLS[card.suit]
    return ranks, [*words(code)[Role.SUIT_AFTER, symbol], symbol, card.suit.letter]


@in_every_language
def test_a_catalogues_card_words_are_usable(code):
    language = load(code)
    with speaking(language):
        translated = entries()
    assert [
        each for each, english in zip(translated, entries(), strict=True) if each == english
    ] == []
    cards = defaultdict(set)
    for word, term in words_of(language):
        assert WORD.fullmatch(word), f"{word!r} is not one word"
        assert not word.isdigit()
        if term.role in (Role.RANK, Role.PLURAL, Role.SUIT_AFTER, Role.JOKER, Role.JOKERS):
            cards[folded(word)].add(term)
    assert {word: terms for word, terms in cards.items() if len(word) > 1 < len(terms)} == {}
    named = {term.english for word, (term, *others) in cards.items() if not others}
    assert named >= {*RANK_WORDS.keys() - {"deuce"}, *SYMBOLS.values()}


@in_every_language
def test_cards_in_symbols_mean_only_themselves(code):
    view = seeing(f"{write_cards(DECK)} jk")
    for card in (*DECK, JOKER):
        assert read(code, "discard", card_in_symbols(card), view) == Discard(card)


@in_every_language
def test_every_card_in_every_spelling_is_that_card_or_is_asked_about(code):
    rng, whole_deck = random.Random(code), seeing(f"{write_cards(DECK)} jk")
    for card in DECK:
        ranks, suits = spellings(code, card)
        pairs = [(rank, rng.choice(suits)) for rank in ranks]
        for rank, suit in pairs + [(rng.choice(ranks), suit) for suit in suits]:
            between = rng.choice(["", " ", "-"] if len(suit) > 1 else ["", " "])
            text = joined(code, rng.sample([rank, suit], 2), between)
            text = rng.choice([str, str.upper, str.lower, folded])(text)
            assert Discard(card) in offered(read(code, "discard", text, whole_deck)), text
            assert read(code, "discard", text, seeing(str(card))) == Discard(card), text


@in_every_language
def test_every_meld_in_any_mixture_of_spellings_is_that_meld_or_is_asked_about(code):
    rng = random.Random(code)
    for _ in range(60):
        first = rng.randrange(4) * 13 + rng.randrange(10)
        meld = rng.choice([DECK[first : first + 4], rng.sample(DECK[first % 13 :: 13], 3)])
        order, between = rng.choice([1, -1]), rng.choice(["", " "])
        text = rng.choice([" ", ", "]).join(
            joined(code, [rng.choice(each) for each in spellings(code, card)][::order], between)
            for card in meld
        )
        hand = write_cards({*meld, *rng.sample(DECK, 9)})
        found = offered(read(code, "meld", text, seeing(hand)))
        assert sorted(map(str, meld)) in [cards_of(each) for each in found], text


@in_every_language
def test_every_english_spelling_still_works(code):
    for text, cards in SPELLINGS + MORE:
        if cards:
            view = seeing(f"{cards} 2s", rules={"jokers": True})
            assert read(code, "meld", text, view) == view.resolve(f"meld {text}"), text
        else:
            with pytest.raises(UnreadableMove):
                read(code, "meld", text, seeing("5h 6h 7h"))


@in_every_language
def test_every_suggestion_makes_its_move_with_no_question(code):
    rng, tried = random.Random(code), set()
    for _ in range(2):
        hand = f"{write_cards(rng.sample(DECK, 14))} 6h Kc Kd jk"
        for verb, kind in BY_VERB.items():
            phase, pile = "draw" if verb == "draw" else "play", write_cards(rng.sample(DECK, 9))
            view = seeing(hand, phase, melds=MELDS, pile=pile)
            with speaking(load(code)):
                for value, label in kind.typed("").suggestions(view, by_rank=False).items():
                    move = read(code, verb, value, view)
                    assert short_label(view, move) == label
                    assert read("en", verb, value, view) == move
                    assert move in offered(read(code, verb, label, view))
                    tried.add(verb)
    assert tried == set(BY_VERB)


@in_every_language
def test_the_examples_in_a_refusal_are_in_the_language_and_can_be_typed(code):
    def examples(reason, part):
        with speaking(load(code)):
            return re.findall("`(.+?)`", unreadable(UnreadableMove(reason, part)))

    playing, drawing = seeing("4h 9d", melds=MELDS), seeing("2c 2d", "draw", pile="2h 9s Kd")
    for part in ("", "x"):
        on, take = examples(Misreading.NOT_A_NUMBER, part)
        assert {on, take}.isdisjoint({"on 2", "take 3"})
        assert str(read(code, "layoff", f"4♥ {on}", playing)) == "layoff 4h on 2"
        assert read(code, "draw", take, drawing) == Take(3)
    whole_deck = seeing(f"{write_cards(DECK)} jk")
    cards = [
        read(code, "discard", each, whole_deck) for each in examples(Misreading.NOT_A_CARD, "x")
    ]
    assert [str(move.card) for move in cards] == ["Ah", "10s", "jk"]


MELDED = {
    "5h 6h 7h": {
        "es": "5 6 7 de corazones|del 5 al 7 de copas|5c 6c 7c|5-7c|escalera de cinco a siete de "
        "corazón|cinco de copas, seis de copas y siete de copas|567c|5 to 7 de corazones",
        "pt_BR": "5 6 7 de copas|5 a 7 de copas|do cinco ao sete de copas|5, 6 e 7 de copas",
        "fr": "5 6 7 de cœur|du 5 au 7 de coeur|cinq six sept de CŒUR|5 jusqu’au 7 de cœur|5c6c7c",
        "de": "Herz 5 6 7|Herz 5 bis 7|Herz-5 bis Herz-7|Herz 5, 6 und 7|fuenf sechs sieben Herz|"
        "Herzfünf Herzsechs Herzsieben|5 Herz 6 Herz 7 Herz|Herz 5-7|Herz 567",
        "ru": "5 6 7 червей|от пятёрки до семерки червей|5ч 6ч 7ч|черви 5-7|с 5 по 7 черви",
    },
    "Qc Qd Qh": {
        "es": "tres reinas|damas|trío de damas|DDD|tres Q|las Q|three reinas",
        "pt_BR": "três damas|tres damas|trinca de damas|Dp Do Dc|as damas",
        "fr": "trois dames|brelan de dames|les dames|Dt Dc Dc|les trois Q",
        "de": "drei Damen|alle Damen|DDD|Herz Dame Karo Dame Kreuz Dame|Dk Dk Dh|drei queens",
        "ru": "три дамы|ДДД|все дамы|Дт Дб Дч|червовая дама, бубновая дама и дама треф",
    },
    "Ac Ad As": {"fr": "trois as|les as|as as as", "ru": "три туза|тузы|ТТТ|ААА|Тт Тб Тп"},
    "7c 7d jk": {
        "es": "dos sietes y un comodín|par de 7 con comodin|7t 7d comodín=7",
        "pt_BR": "dois setes e um curinga|setes com coringa",
        "fr": "deux sept et un joker|une paire de 7 avec un joker|7t 7c jk",
        "de": "zwei 7er und ein Joker|ein Paar Siebener mit Joker|7s und Joker",
        "ru": "две семёрки и джокер|пара семерок с джокером|7с 7б джокер",
    },
    "Jh Qh Kh": {"fr": "V♥ D♥ R♥|VDR♥", "de": "BDK♥|Herz Bube bis König", "ru": "В♥ Д♥ К♥|B-K♥"},
    "5h 6h jk": {"fr": "5c 6c joker=7c", "de": "5♥ 6♥ Joker = Herz 7"},
}


@pytest.mark.parametrize("cards", MELDED)
def test_a_spelling_melds_the_cards_it_means(cards):
    view = seeing(f"{cards} 9s")
    for code, texts in MELDED[cards].items():
        for text in texts.split("|"):
            found = offered(read(code, "meld", text, view))
            assert {" ".join(cards_of(meld)) for meld in found} == {" ".join(sorted(cards.split()))}


@pytest.mark.parametrize(
    ("code", "text", "move"),
    [
        ("es", "discard rey de picas", "discard Ks"),
        ("es", "discard la dama de copas", "discard Qh"),
        ("es", "layoff 8 de corazones en la 1", "layoff 8h on 1"),
        ("es", "layoff reina de copas sobre el tres", "layoff Qh on 3"),
        ("es", "layoff Q♥ a la n.º 3", "layoff Qh on 3"),
        ("pt_BR", "discard o rei de espadas", "discard Ks"),
        ("pt_BR", "layoff 8c no jogo 1", "layoff 8h on 1"),
        ("fr", "discard l'as de cœur", "discard Ah"),
        ("fr", "discard un roi", "discard Ks"),
        ("fr", "swap 6 de coeur sur la n°1", "swap 6h on 1"),
        ("de", "discard Pik-Ass", "discard As"),
        ("de", "discard Herzdame", "discard Qh"),
        ("de", "layoff Herz Dame 3", "layoff Qh on 3"),
        ("de", "layoff Herz 8 an eins, Herz Dame an Reihe 3", "layoff 8h on 1, Qh on 3"),
        ("de", "layoff Herz 8 Herz Dame", "layoff 8h on 1, Qh on 3"),
        ("ru", "discard пикового короля", "discard Ks"),
        ("ru", "discard К♠", "discard Ks"),
        ("ru", "layoff даму червей на №3", "layoff Qh on 3"),
        ("ru", "layoff 8ч к 1", "layoff 8h on 1"),
    ],
)
def test_a_command_makes_the_move_it_means(code, text, move):
    view = seeing("6h 8h Qh Ks Ah As", melds=MELDS)
    assert read(code, *text.split(" ", 1), view) == view.resolve(move)


DRAWN = {
    Draw(): "es:mazo|es:robar|es:robar una carta del mazo|pt_BR:do monte|fr:la pioche|"
    "de:vom Talon ziehen|es:mazo de robo|ru:из колоды|ru:stock",
    Take(1): "es:la carta de arriba|pt_BR:lixo|fr:la carte du dessus|de:oberste Karte|"
    "de:nimm eins|pt_BR:monte de descarte|de:vom Ablagestapel ziehen|ru:верхнюю карту из сброса",
    Take(2): "es:tomar 2|pt_BR:pegar duas cartas|fr:les 2 du dessus|de:2 nehmen|ru:взять 2|"
    "ru:две карты|fr:take 2|es:el cinco del pozo",
    Take(4): "es:hasta el 2|es:tomar la carta 2|fr:prendre le 2|de:nimm die 2|de:bis Herz Zwei|"
    "ru:до двойки червей",
    frozenset({Take(2), Take(4)}): "es:dos|de:nimm zwei",
    frozenset({Draw(), Take(1)}): "de:Stapel|pt_BR:pilha de compra",
}


@pytest.mark.parametrize("move", DRAWN, ids=["stock", "top", "count", "card", "two", "either"])
def test_the_words_for_a_draw(move):
    view = seeing("2c 2d 5d 5s", "draw", pile="2h 9s 5c Kd")
    for case in DRAWN[move].split("|"):
        code, text = case.split(":")
        assert read(code, "draw", text, view) == move, case


@pytest.mark.parametrize(
    ("code", "text", "cards"),
    [
        ("de", "KD", "Kd Qd Qc"),
        ("de", "5k", "5c 5d"),
        ("de", "jk", "jk Jc Jd"),
        ("es", "5c", "5c 5h"),
        ("es", "R♥", "Qh Kh"),
        ("fr", "5c", "5c 5d 5h"),
        ("fr", "TA", "Ac"),
        ("fr", "as", "Ac Ad Ah As"),
        ("pt_BR", "5 o", "5d"),
        ("pt_BR", "ás", "Ac Ad Ah As"),
        ("ru", "\N{LATIN CAPITAL LETTER T}♥", "10h"),
        ("ru", "\N{CYRILLIC CAPITAL LETTER TE}♥", "Ah"),
        ("ru", "5 с", "5c"),
    ],
)
def test_a_letter_is_every_card_that_it_could_be_and_no_other(code, text, cards):
    found = offered(read(code, "discard", text, seeing(f"{write_cards(DECK)} jk")))
    assert {str(move.card) for move in found} == set(cards.split())


@pytest.mark.parametrize(
    ("code", "text", "part"),
    [
        ("de", "Dame Hertz", "Hertz"),
        ("de", "Dame Herz Pik", "Dame Herz Pik"),
        ("de", "Herz Dame Pik Ass", "Herz Dame Pik Ass"),
        ("de", "Dh,Dx", "Dx"),
        ("de", "ein Herz", "ein Herz"),
        ("fr", "un cœur", "un cœur"),
        ("fr", "6x", "6x"),
        ("es", "12 de copas", "12 de copas"),
        ("es", "Herzdame", "Herzdame"),
        ("ru", "дама на", "на"),
        ("en", "rey", "rey"),
    ],
)
def test_what_cannot_be_read_is_quoted_as_typed(code, text, part):
    with pytest.raises(UnreadableMove) as refusal:
        read(code, "discard", text, seeing("Ah 2h Qh"))
    assert refusal.value.part == part


def test_a_cyrillic_ace_is_not_the_latin_ten_that_it_looks_like():
    with pytest.raises(IllegalMove) as refusal:
        read("ru", "discard", "\N{CYRILLIC CAPITAL LETTER TE}♥", seeing("10h 9d"))
    assert (refusal.value.reason, write_cards(refusal.value.cards)) == (Reason.NOT_HELD, "Ah")


def test_the_s_of_a_plural_is_not_spades():
    with pytest.raises(IllegalMove) as refusal:
        read("es", "layoff", "dos reinas", seeing("2s Qs 9d", melds=MELDS))
    assert refusal.value.reason is Reason.TOO_FEW_HELD


def test_a_long_run_of_doubtful_letters_is_settled_by_the_hand():
    clubs = write_cards(DECK[:13])
    assert str(read("fr", "meld", clubs, seeing(f"{clubs} 9s"))).count("c") == 13
    with pytest.raises(IllegalMove) as refusal:
        read("fr", "meld", clubs, seeing(f"{write_cards(DECK[:12])} 9s"))
    assert (refusal.value.reason, write_cards(refusal.value.cards)) == (Reason.NOT_HELD, "Kc Kd Kh")


def test_text_with_too_many_readings_is_confirmed_first():
    diamonds = write_cards(DECK[14:22])
    view = seeing(f"{diamonds} 9s")
    assert read("de", "meld", diamonds.replace("d", " d"), view) == {
        view.resolve(f"meld {diamonds}")
    }


@pytest.mark.parametrize(
    ("code", "piece"), [("de", "K"), ("de", "D "), ("fr", "5c"), ("ru", "т"), ("pt_BR", "a e ")]
)
def test_long_text_has_few_readings_and_leaves_the_event_loop(code, piece):
    text, vocabulary = (piece * MAX_TEXT)[:MAX_TEXT], vocabulary_of(load(code))
    assert len(translate(text, vocabulary, "layoff", DECK).texts) <= MOST_WAYS
    with pytest.raises(LongSearch):
        briefly(lambda: translate(text, vocabulary, "layoff", DECK))


@in_every_language
def test_any_words_make_a_legal_move_or_are_refused_cleanly(code):
    rng = random.Random(code)
    pieces = [*words(code).values(), *[[*"2345AK-,=#♥*", "10", "on", "to", "of", "'s", "§"]] * 20]
    for _ in range(300):
        verb = rng.choice([*BY_VERB])
        phase = "draw" if verb == "draw" else "play"
        view = seeing("2h 3h 4h 6h Kc Kd As jk", phase, melds=MELDS, pile="Ks 2d")
        chosen = rng.choices(pieces, k=rng.randint(1, 5))
        text = "".join(rng.choice(each) + rng.choice(["", " ", " "]) for each in chosen)
        with suppress(MoveError, Refusal):
            found = offered(read(code, verb, text, view))
            assert {view.resolve(move) for move in found} == found != set()


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("de", "five kings"),
        ("de", "fünf Könige"),
        ("de", "5 Könige"),
        ("es", "cinco reyes"),
        ("fr", "cinq rois"),
        ("pt_BR", "cinco reis"),
        ("ru", "пять королей"),
    ],
)
def test_a_count_past_four_is_not_taken_for_a_card(code, typed):
    view = seeing("Ks Kc Kd Kh Ks 5s 9c", rules={"decks": 2, "set_size": "any"})
    assert cards_of(read(code, "meld", typed, view)) == ["Kc", "Kd", "Kh", "Ks", "Ks"]
