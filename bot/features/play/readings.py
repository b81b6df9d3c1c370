"""Choosing among the moves that one text could be, where a word has meanings in two languages."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.discord_io.screen import MENU_SIZE
from game.cards import Card, Cards
from game.errors import AmbiguousMove, IllegalMove, Reason
from game.holding import SHORTAGES, could_mean
from game.hurry import expect_work
from game.meanings import in_position
from game.moves import Discard, LayOff, Move, NewMeld, Swap, TakeDownTo, Worded, single_moves
from game.view import View

_ABSENT = (Reason.NOT_HELD, Reason.NOT_IN_PILE)
_FAR_FETCHED = (*SHORTAGES, Reason.NOT_IN_PILE, Reason.PILE_TOO_SHORT, Reason.NO_SUCH_MELD)


class Doubt(AmbiguousMove):
    """The player may also have meant a move that is `forbidden`, so even one reading is asked."""

    def __init__(self, readings: Iterable[Move], forbidden: IllegalMove | None) -> None:
        super().__init__(readings)
        self.forbidden = forbidden


def the_one_meant(view: View, readings: Sequence[Move], *, is_complete: bool) -> Move:
    """The only reading that the player's cards allow, or a `MoveError`.

    Unless `readings` are all that there are, even that one is a `Doubt`.
    """
    if len(readings) == 1 and is_complete:
        return readings[0]
    readings = [*dict.fromkeys(each for move in readings for each in _by_suit(view, move))]
    legal: dict[Move, Move] = {}
    refused: dict[Move, IllegalMove] = {}
    for reading in readings:
        expect_work(1)
        try:
            legal.setdefault(view.resolve(reading), reading)
        except AmbiguousMove as choice:
            legal |= dict.fromkeys(choice.readings, reading)
        except IllegalMove as refusal:
            if refusal.reason is Reason.TOO_MUCH_AT_ONCE:
                raise
            refused[reading] = refusal
    if not legal:
        raise _likeliest([*refused.values()], is_a_meld=_is_a_meld(view, readings[0]))
    if len(legal) > MENU_SIZE:
        raise IllegalMove(Reason.TOO_MUCH_AT_ONCE)
    sizes = {1, *(_size(view, move) for move in legal)}
    # Most readings of a meld mix its suits, and nobody means those.
    rivals = [
        refusal
        for move, refusal in refused.items()
        if refusal.reason not in _FAR_FETCHED
        if not _is_a_meld(view, move) and _size(view, move) in sizes
    ]
    if len(legal) > 1 or rivals or not is_complete:
        raise Doubt(legal, _told_together(rivals) if rivals else None)
    return legal.popitem()[1]


def _by_suit(view: View, move: Move) -> list[Move]:
    """Given a rank alone, the engine would pass over a card that is forbidden."""

    def matches(typed: Card, cards: Cards) -> list[Card]:
        return [card for card in cards if not typed.is_joker and could_mean(typed, card)] or [typed]

    match move:
        case TakeDownTo(card):
            return [TakeDownTo(each) for each in matches(card, view.pile)]
        case Discard(card) | Swap(card):
            return [replace(move, card=each) for each in matches(card, view.hand)]
        case LayOff((card,), meld):
            return [LayOff((each,), meld) for each in matches(card, view.hand)]
    return [move]


def _parts(view: View, move: Move) -> tuple[Move, ...]:
    return single_moves(in_position(move, view)[0] if isinstance(move, Worded) else move)


def _is_a_meld(view: View, move: Move) -> bool:
    return isinstance(_parts(view, move)[0], NewMeld)


def _size(view: View, move: Move) -> int:
    return sum(len(part.cards) if isinstance(part, LayOff) else 1 for part in _parts(view, move))


def _likeliest(refusals: list[IllegalMove], *, is_a_meld: bool) -> IllegalMove:
    """That of cards which are there, or else what the nearest readings lack."""
    held = [each for each in refusals if each.reason not in _FAR_FETCHED]
    too_few = [each for each in refusals if each.reason is Reason.TOO_FEW_HELD]
    if held or too_few:
        return _told_together(held[:1] + too_few[:1] if is_a_meld else held or too_few)
    absent = [each for each in refusals if each.reason in _ABSENT]
    if not absent:
        return refusals[0]
    fewest = min(len(each.cards) for each in absent)
    cards = (card for each in absent if len(each.cards) == fewest for card in each.cards)
    return IllegalMove(absent[0].reason, dict.fromkeys(cards), also=absent[0].also)


def _told_together(refusals: list[IllegalMove]) -> IllegalMove:
    first = refusals[0]
    other = next((each for each in refusals if each.args != first.args), first.also)
    return IllegalMove(first.reason, first.cards, first.number, also=other)
