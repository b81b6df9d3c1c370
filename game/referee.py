"""Judging a move: from what was asked for to the one legal move that it means."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from game import legal
from game.cards import Card, Cards, Suit, without
from game.errors import AmbiguousMove, IllegalMove, Reason
from game.legal import Situation
from game.melds import MAX_SET, Meld, arrangements, why_no_meld
from game.moves import Call, Discard, Draw, LayOff, Move, NewMeld, Pass, Swap, Take, TakeDownTo
from game.notation import read_move


def resolve(now: Situation, asked: Move | str) -> Move:
    """The legal move that `asked` means, with nothing left loose, or a `MoveError`."""
    move = read_move(asked) if isinstance(asked, str) else asked
    check_in_play(now)
    readings = _readings(now, move)
    if len(readings) > 1:
        raise AmbiguousMove(readings)
    return readings[0]


def check_in_play(now: Situation) -> None:
    if now.phase == "hand_over":
        raise IllegalMove(Reason.HAND_IS_OVER)
    if now.phase == "game_over":
        raise IllegalMove(Reason.GAME_IS_OVER)


def _readings(now: Situation, move: Move) -> Sequence[Move]:
    """Never empty: a move with no legal reading raises the reason."""
    if isinstance(move, Call):
        return _calls(now, move)
    if isinstance(move, (Draw, Take, TakeDownTo, Pass)):
        if now.phase != "draw":
            raise IllegalMove(Reason.ALREADY_DREW)
        return _openings(now, move)
    if now.phase != "play":
        raise IllegalMove(Reason.DRAW_FIRST)
    if isinstance(move, (Discard, Swap)):
        if now.must_play:
            raise IllegalMove(Reason.PLAY_DUG_CARD_FIRST, [now.must_play])
        cards = [card for (card,) in _held((move.card,), now.hand)]
        return _discards(now, cards) if isinstance(move, Discard) else _swaps(now, cards, move.meld)
    if isinstance(move, (NewMeld, LayOff)):
        return _plays(now, move)
    raise TypeError(f"not a move: {move!r}")


def _openings(now: Situation, move: Draw | Take | TakeDownTo | Pass) -> Sequence[Move]:
    if isinstance(move, Take):
        if not 1 <= move.count <= len(now.pile):
            raise IllegalMove(Reason.PILE_TOO_SHORT, number=len(now.pile))
        return _takes(now, [move.count])
    if isinstance(move, TakeDownTo):
        from_top = enumerate(reversed(now.pile), 1)
        counts = [count for count, card in from_top if _could_mean(move.card, card)]
        if not counts:
            raise IllegalMove(Reason.NOT_IN_PILE, [move.card])
        return _takes(now, counts)
    if isinstance(move, Draw) and not now.stock_size:
        raise IllegalMove(Reason.STOCK_IS_EMPTY)
    if isinstance(move, Pass) and now.stock_size:
        raise IllegalMove(Reason.STOCK_IS_NOT_EMPTY)
    return [move]


def _takes(now: Situation, counts: list[int]) -> list[Take]:
    takes = [Take(count) for count in counts if legal.may_take(now, count)]
    if not takes and (reason := legal.why_must_play(now, counts[0])):
        raise IllegalMove(reason, [now.pile[-counts[0]]], counts[0])
    return takes


def _discards(now: Situation, cards: list[Card]) -> list[Discard]:
    kept = legal.undiscardable(now)
    discards = [Discard(card.held) for card in cards if card.held is not kept]
    if not discards:
        raise IllegalMove(Reason.JUST_TAKEN, [cards[0].held])
    return discards


def _swaps(now: Situation, cards: list[Card], on: int | None) -> list[Swap]:
    if not legal.may_swap(now):
        raise IllegalMove(Reason.SWAPS_ARE_OFF)
    swaps = [
        Swap(card, number)
        for number, meld in _numbered(now, on)
        for card in cards
        if meld.swapped(card, now.rules)
    ]
    if not swaps:
        raise IllegalMove(Reason.NO_JOKER_TO_SWAP, cards[:1], on)
    return swaps


def _plays(now: Situation, move: NewMeld | LayOff) -> Sequence[Move]:
    picks = _held(move.cards, now.hand)
    if dug := now.must_play:
        picks = [pick for pick in picks if any(card.held is dug for card in pick)]
        if not picks:
            raise IllegalMove(Reason.PLAY_DUG_CARD_FIRST, [dug])
    plays = _new_melds(now, picks) if isinstance(move, NewMeld) else _layoffs(now, picks, move.meld)
    if not legal.may_part_with(now, move.cards, now.hand):
        raise IllegalMove(Reason.KEEP_A_DISCARD)
    return list(dict.fromkeys(plays))


def _new_melds(now: Situation, picks: list[Cards]) -> list[NewMeld]:
    melds = [NewMeld(cards) for pick in picks for cards in arrangements(pick, now.rules)]
    if not melds:
        raise IllegalMove(why_no_meld(picks[0]), picks[0])
    return melds


def _layoffs(now: Situation, picks: list[Cards], on: int | None) -> list[LayOff]:
    if not legal.may_lay_off(now, now.turn):
        raise IllegalMove(Reason.MELD_BEFORE_LAYING_OFF)
    if now.must_play and not legal.may_lay_off_dug_card(now):
        raise IllegalMove(Reason.DUG_CARD_NEEDS_NEW_MELD, [now.must_play])
    layoffs = [
        LayOff(added, number)
        for number, meld in _numbered(now, on)
        for pick in picks
        for added in meld.ways_to_add(pick, now.rules)
        if added
    ]
    if not layoffs:
        raise IllegalMove(Reason.DOES_NOT_FIT, picks[0], on)
    return layoffs


def _calls(now: Situation, move: Call) -> list[Call]:
    if not now.rules.rummy_call:
        raise IllegalMove(Reason.CALLS_ARE_OFF)
    if not legal.may_lay_off(now, move.seat):
        raise IllegalMove(Reason.MELD_BEFORE_LAYING_OFF)
    calls = [
        call
        for call in legal.legal_calls(now)
        if call.seat == move.seat and move.meld in (None, call.meld)
    ]
    if not calls:
        raise IllegalMove(Reason.NOTHING_TO_CALL)
    return calls


def _numbered(now: Situation, on: int | None) -> list[tuple[int, Meld]]:
    if on is None:
        return list(enumerate(now.melds, 1))
    if not 1 <= on <= len(now.melds):
        raise IllegalMove(Reason.NO_SUCH_MELD, number=on)
    return [(on, now.melds[on - 1])]


def _could_mean(typed: Card, card: Card) -> bool:
    return typed.held is card or (_lacks_suit(typed) and typed.rank == card.rank)


def _lacks_suit(card: Card) -> bool:
    return card.suit is None and not card.is_joker


def _held(typed: Cards, hand: Cards) -> list[Cards]:
    """Each way to find the typed cards in the hand, filling in suits that were left out."""
    if len(typed) == 1 and typed[0] in hand:
        return [typed]
    picks = []
    for pick in _with_suits(typed, hand):
        with suppress(ValueError):
            without(hand, pick)
            picks.append(pick)
    if not picks:
        raise IllegalMove(Reason.NOT_HELD, _missing(typed, hand) or typed)
    return picks


def _with_suits(typed: Cards, hand: Cards) -> Iterator[Cards]:
    loose = [card for card in typed if _lacks_suit(card)]
    if not loose:
        yield typed
    elif len(set(loose)) == 1 and len(typed) <= MAX_SET + 1:
        exact = [card for card in typed if not _lacks_suit(card)]
        matching = [card for card in hand if _could_mean(loose[0], card)]
        if len(loose) == 1:  # in place, because the order typed can matter
            yield from (_in_suit(typed, card.suit) for card in dict.fromkeys(matching))
        else:
            yield from (
                (*exact, *pick) for pick in dict.fromkeys(combinations(matching, len(loose)))
            )
    else:
        yield from (_in_suit(typed, suit) for suit in Suit)


def _in_suit(typed: Cards, suit: Suit | None) -> Cards:
    return tuple(Card.of(card.rank, suit) if _lacks_suit(card) else card for card in typed)


def _missing(typed: Cards, hand: Cards) -> Cards:
    exact = Counter(hand)
    by_rank = Counter(Card.of(card.rank) for card in hand if card.rank)
    return tuple((Counter(card.held for card in typed) - exact - by_rank).elements())
