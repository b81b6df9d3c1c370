"""The legal moves that fit what someone has typed so far, best first and only as needed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from bot.features.play.hand import discards_in_order, sorted_hand
from bot.features.play.labels import short_label
from bot.text.cards import bare_suits, card_in_symbols, card_names
from bot.text.catalogue import cached_per_language
from game.cards import BY_NAME, JOKER, Card, Cards, write_cards
from game.choices import all_but_plays
from game.errors import UnreadableMove
from game.hurry import expect_work
from game.moves import Discard, Draw, LayOff, Move, NewMeld, Swap, Take
from game.ranking import ranked_plays
from game.spelling import read_cards
from game.view import View

_MOST_TRIED = 2000
"""Of the many melds that a hand can hold, for text such as `(+999)` that fits none."""
_MOST_READINGS = 6
_PART_OF_POINTS = re.compile(r"\(?\+?[0-9]*\)?")


def fitting_moves(
    view: View,
    kinds: tuple[type[Move], ...],
    typed: str,
    translations: Iterable[str],
    *,
    by_rank: bool,
) -> Iterator[Move]:
    """Those with the cards typed or, if there are none, those with its words in their label."""
    candidates = partial(_candidates, view, kinds, by_rank)
    found = False
    for wanted in islice(_in_sight(view, [typed, *translations]), _MOST_READINGS):
        naturals = Counter({card: count for card, count in wanted.items() if card is not JOKER})
        for move in candidates(partial(_may_hold, naturals=naturals), wanted[JOKER]):
            if wanted <= _faces(_cards_of(view, move)):
                found = True
                yield move
    if found:
        return
    words = set(bare_suits(typed).lower().split())
    names = [word for word in words if not _PART_OF_POINTS.fullmatch(word)]
    for move in candidates(lambda run: all(name in _spellings(run) for name in names), 0):
        text = f"{option_value(move)} {short_label(view, move)}".lower() if words else ""
        if all(word in text for word in words):
            yield move


def option_value(move: Move) -> str:
    """What a command's option holds for this move."""
    if isinstance(move, Draw):
        return "stock"
    return str(move) if isinstance(move, Take) else str(move).partition(" ")[2]


def value_in_symbols(move: Move) -> str:
    """As `option_value`, for someone to whom a suit's letter may mean something else."""
    words = re.split("([ ,])", option_value(move))
    return "".join(card_in_symbols(BY_NAME[word]) if word in BY_NAME else word for word in words)


def _in_sight(view: View, texts: Iterable[str]) -> Iterator[Counter[Card]]:
    """The cards of each text, if they are in the hand or the pile."""
    seen, faces = [], _faces(view.hand + view.pile)
    for text in texts:
        with suppress(UnreadableMove):
            wanted = Counter(card.held for card in read_cards(text))
            if wanted <= faces and wanted not in seen:
                seen.append(wanted)
                yield wanted


def _candidates(
    view: View,
    kinds: tuple[type[Move], ...],
    by_rank: bool,
    worth_trying: Callable[[Cards], bool],
    fewest_jokers: int,
) -> Iterator[Move]:
    moves: Iterable[Move]
    if NewMeld in kinds or LayOff in kinds:
        moves = ranked_plays(view, kinds, fewest_jokers=fewest_jokers, worth_trying=worth_trying)
    elif Discard in kinds:
        moves = discards_in_order(all_but_plays(view), sorted_hand(view, by_rank=by_rank))
    else:
        moves = (move for move in all_but_plays(view) if isinstance(move, kinds))
    for move in islice(moves, _MOST_TRIED):
        expect_work(1)
        yield move


def _may_hold(run: Cards, naturals: Counter[Card]) -> bool:
    ranks = {card.rank for card in run}
    return all(
        count == 1 and (card in run if card.suit else card.rank in ranks)
        for card, count in naturals.items()
    )


@cached_per_language(512)
def _spellings(run: Cards) -> str:
    """Every word that a meld of this run could have for a card, whichever are jokers."""
    cards = (*run, *(Card.of(card.rank, card.suit, joker=True) for card in run))
    return f"{write_cards(cards)} {card_names(cards)}".lower()


def _cards_of(view: View, move: Move) -> Cards:
    match move:
        case Take(count):
            return (view.pile[-count],)
        case NewMeld() | LayOff():
            return move.cards
        case Swap(card) | Discard(card):
            return (card,)
    return ()


def _faces(cards: Cards) -> Counter[Card]:
    """Each card, and each also by its rank alone."""
    ranks = [Card.of(card.rank) for card in cards if not card.is_joker]
    return Counter([*(card.held for card in cards), *ranks])
