"""The moves that are open, and the conditions that `referee` shares with this list."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Literal, Protocol

from game import search
from game.cards import DECK, JOKER, Card, Cards
from game.errors import Reason
from game.melds import MAX_RUN, MIN_MELD, Meld
from game.moves import (
    AnyCall,
    Call,
    Discard,
    Draw,
    LayOff,
    Move,
    NewMeld,
    Pass,
    PileCall,
    Swap,
    Take,
)
from game.rules import Rules

Phase = Literal["draw", "play", "hand_over", "game_over"]
QUIET_ROUNDS = 4

_DRAW, _PASS = Draw(), Pass()
_take = cache(Take)
_DISCARDS = {card: Discard(card) for card in (*DECK, JOKER)}


class Situation(Protocol):
    """All that legality rests on. The state has it, and so has the view of the seat to move."""

    @property
    def rules(self) -> Rules: ...
    @property
    def players(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def turn(self) -> int: ...
    @property
    def hand(self) -> Cards: ...
    @property
    def stock_size(self) -> int: ...
    @property
    def pile(self) -> Cards: ...
    @property
    def melds(self) -> tuple[Meld, ...]: ...
    @property
    def melded(self) -> frozenset[int]: ...
    @property
    def must_play(self) -> Card | None: ...
    @property
    def just_taken(self) -> Card | None: ...
    @property
    def quiet_turns(self) -> int: ...
    @property
    def discarder(self) -> int | None: ...


def legal_moves(now: Situation) -> list[Move]:
    hand = now.hand
    if now.phase == "draw":
        return [_DRAW if now.stock_size else _PASS, *_takes(now)]
    if now.phase != "play":
        return []
    if now.must_play:
        return [*plays_with(now, now.must_play, hand)]
    plays: list[NewMeld | LayOff] = [*search.new_melds(hand, now.rules)]
    if may_lay_off(now, now.turn):
        plays += search.single_layoffs(hand, now.melds, now.rules)
    allowed = [play for play in plays if may_part_with(now, play.cards, hand)]
    return [*allowed, *swaps_and_discards(now)]


def layoffs(now: Situation) -> list[LayOff]:
    """Those among `legal_moves`, once the player has drawn."""
    if now.must_play:
        return [*_layoffs_with(now, now.must_play, now.hand)]
    if not (may_lay_off(now, now.turn) and may_part_with(now, now.hand[:1], now.hand)):
        return []
    return search.single_layoffs(now.hand, now.melds, now.rules)


def swaps_and_discards(now: Situation) -> list[Move]:
    """Those among `legal_moves`, once the player has drawn."""
    if now.must_play:
        return []
    discardable = dict.fromkeys(now.hand)
    if kept := undiscardable(now):
        discardable.pop(kept, None)
    return [*swaps(now), *map(_DISCARDS.__getitem__, discardable)]


def legal_calls(now: Situation) -> list[AnyCall]:
    if now.discarder is None:
        return []
    others = [seat for seat in range(now.players) if seat != now.discarder]
    callers = [seat for seat in others if may_lay_off(now, seat)]
    if now.rules.calls_on_pile:
        counts = _callable_depths(now)
        return [PileCall(seat, count) for seat in callers for count in counts]
    fits = search.single_layoffs(now.pile[-1:], now.melds, now.rules)
    return [Call(seat, fit.meld) for seat in callers for fit in fits]


def _callable_depths(now: Situation) -> list[int]:
    """The counts of pile cards whose deepest could be played with no card from a hand."""
    hopeful = search.within_reach(now.pile, now.melds)
    targets = now.melds if may_lay_off_dug_card(now) else ()
    return [
        count
        for count, card in enumerate(reversed(now.pile), 1)
        if card.is_joker or card.bit & hopeful
        if search.can_meld(card, now.pile[-count:], now.rules)
        or search.layoffs_with(card, now.pile[-count:], targets, now.rules)
    ]


def why_must_play(now: Situation, count: int) -> Reason | None:
    """The rule, if any, by which the deepest of `count` pile cards must be played at once."""
    if count > 1:
        return Reason.CANNOT_PLAY_DUG_CARD
    if now.rules.top_card == "must_play":
        return Reason.TOP_CARD_MUST_BE_PLAYED
    if not now.stock_size:
        return Reason.TOP_CARD_WITH_NO_STOCK
    if now.quiet_turns >= QUIET_ROUNDS * now.players:
        return Reason.TOP_CARD_AFTER_QUIET_ROUNDS
    return None


def may_take(now: Situation, count: int) -> bool:
    if why_must_play(now, count) is None:
        return True
    taken = now.pile[-count:]
    return can_settle(now, taken[0], now.hand + taken)


def can_settle(now: Situation, dug: Card, hand: Cards) -> bool:
    """Whether there are any `plays_with`."""
    return can_meld(now, dug, hand) or any(_layoffs_with(now, dug, hand))


def can_meld(now: Situation, card: Card, hand: Cards) -> bool:
    may_part_with_three = len(hand) > MIN_MELD or may_part_with(now, hand, hand)
    return may_part_with_three and search.can_meld(card, hand, now.rules)


def plays_with(
    now: Situation, dug: Card, hand: Cards, longest: int = MAX_RUN
) -> Iterator[NewMeld | LayOff]:
    """The plays from `hand` that settle a card which must be played at once."""
    for meld in search.new_melds_with(dug, hand, now.rules, longest):
        if may_part_with(now, meld.cards, hand):
            yield meld
    yield from _layoffs_with(now, dug, hand)


def _layoffs_with(now: Situation, dug: Card, hand: Cards) -> Iterator[LayOff]:
    if may_lay_off_dug_card(now) and may_lay_off(now, now.turn):
        for layoff in search.layoffs_with(dug, hand, now.melds, now.rules):
            if may_part_with(now, layoff.cards, hand):
                yield layoff


def may_lay_off(now: Situation, seat: int) -> bool:
    return now.rules.layoff == "any" or seat in now.melded


def may_lay_off_dug_card(now: Situation) -> bool:
    return now.rules.dug_card == "any"


def may_part_with(now: Situation, cards: Cards, hand: Cards) -> bool:
    return len(cards) < len(hand) or now.rules.go_out != "discard"


def may_swap(now: Situation) -> bool:
    return now.rules.joker_swap


def undiscardable(now: Situation) -> Card | None:
    """The top card just taken may not go straight back, unless nothing else could."""
    card = now.just_taken
    return card if card and now.hand.count(card) < len(now.hand) else None


def _takes(now: Situation) -> list[Take]:
    hopeful = search.within_reach(now.hand + now.pile, now.melds)
    return [
        _take(count)
        for count, card in enumerate(reversed(now.pile), 1)
        if (count == 1 or card.is_joker or card.bit & hopeful) and may_take(now, count)
    ]


def swaps(now: Situation) -> list[Swap]:
    if not may_swap(now):
        return []
    return [
        Swap(card, number)
        for number, meld in enumerate(now.melds, 1)
        if any(placed.is_joker for placed in meld.cards)
        for card in dict.fromkeys(now.hand)
        if meld.swapped(card, now.rules)
    ]
