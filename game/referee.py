"""Judging a move: from what was asked for to the one legal move that it means."""

from __future__ import annotations

from collections.abc import Sequence

from game import legal, meanings, splits
from game.cards import Card, Cards
from game.errors import AmbiguousMove, IllegalMove, Reason
from game.holding import SHORTAGES, check_held, could_mean, ways_to_hold
from game.hurry import expect_work
from game.legal import Situation
from game.melds import Meld, arrangements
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
    Several,
    Swap,
    Take,
    TakeDownTo,
    Worded,
    single_moves,
)
from game.notation import read_move

_FAR_FETCHED = {*SHORTAGES, Reason.NO_SUCH_MELD}
"""Refusals which suggest that the text was meant another way."""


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
    if isinstance(move, Worded):
        return _worded(now, move)
    if isinstance(move, AnyCall):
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
        cards = [card for (card,) in ways_to_hold((move.card,), now.hand)]
        return _discards(now, cards) if isinstance(move, Discard) else _swaps(now, cards, move.meld)
    if isinstance(move, (NewMeld, LayOff, Several)):
        return _plays(now, move)
    raise TypeError(f"not a move: {move!r}")


def _worded(now: Situation, move: Worded) -> Sequence[Move]:
    legal_ones: dict[Move, Sequence[Move]] = {}
    refusals: dict[Move, IllegalMove] = {}
    meant = meanings.in_position(move, now)
    for meaning in meant:
        try:
            legal_ones[meaning] = _readings(now, meaning)
        except IllegalMove as refusal:
            if refusal.reason is Reason.TOO_MUCH_AT_ONCE:
                raise
            refusals[meaning] = refusal.detached()
    named = _melds_named(meant[0])
    if named and all(1 <= number <= len(now.melds) for number in named):
        meant = [meaning for meaning in meant if _melds_named(meaning) == named]
    # If 4h does not fit meld 2, then `4h to 2` is a mistake, and no wish to play three cards.
    wanted = meant if "to" in move.text.lower() else legal_ones
    if any(meaning in legal_ones for meaning in wanted):
        return list(dict.fromkeys(each for found in legal_ones.values() for each in found))
    first, *others = (refusals[meaning] for meaning in meant)
    if move.verb == "draw" and others and others[0].args != first.args:
        raise IllegalMove(first.reason, first.cards, first.number, also=others[0])
    raise min((first, *others), key=lambda refusal: refusal.reason in _FAR_FETCHED)


def _melds_named(move: Move) -> set[int]:
    layoffs = (play for play in single_moves(move) if isinstance(play, LayOff))
    return {play.meld for play in layoffs if play.meld is not None}


def _openings(now: Situation, move: Draw | Take | TakeDownTo | Pass) -> Sequence[Move]:
    if isinstance(move, Take):
        if not 1 <= move.count <= len(now.pile):
            raise IllegalMove(Reason.PILE_TOO_SHORT, number=len(now.pile))
        return _takes(now, [move.count])
    if isinstance(move, TakeDownTo):
        from_top = enumerate(reversed(now.pile), 1)
        counts = [count for count, card in from_top if could_mean(move.card, card)]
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
    if swaps:
        return swaps
    for number, meld in _numbered(now, on):
        if not cards[0].is_joker and Card.of(cards[0].rank, joker=True) in meld.cards:
            raise IllegalMove(Reason.SWAP_MAKES_TWINS, cards[:1], number)
    raise IllegalMove(Reason.NO_JOKER_TO_SWAP, cards[:1], on)


def _plays(now: Situation, move: NewMeld | LayOff | Several) -> Sequence[Move]:
    parts = move.plays if isinstance(move, Several) else (move,)
    typed = tuple(card for part in parts for card in part.cards)
    check_held(typed, now.hand)
    dug = now.must_play
    if dug and not any(could_mean(card, dug) for card in typed):
        raise IllegalMove(Reason.PLAY_DUG_CARD_FIRST, [dug])
    layoffs = [part for part in parts if isinstance(part, LayOff)]
    plays = _layoffs(now, layoffs) if layoffs else _new_melds(now, [part.cards for part in parts])
    if not legal.may_part_with(now, typed, now.hand):
        raise IllegalMove(Reason.KEEP_A_DISCARD)
    return list(dict.fromkeys(plays))


def _new_melds(now: Situation, groups: list[Cards]) -> Sequence[Move]:
    if len(groups) > 1:
        return splits.as_grouped(now, groups)
    melds = [
        NewMeld(cards) for pick in _picks(now, groups[0]) for cards in arrangements(pick, now.rules)
    ]
    return melds or splits.into_melds(now, groups[0])


def _layoffs(now: Situation, parts: list[LayOff]) -> Sequence[Move]:
    if not legal.may_lay_off(now, now.turn):
        raise IllegalMove(Reason.MELD_BEFORE_LAYING_OFF)
    if now.must_play and not legal.may_lay_off_dug_card(now):
        raise IllegalMove(Reason.DUG_CARD_NEEDS_NEW_MELD, [now.must_play])
    targets = [_numbered(now, part.meld) for part in parts]
    picks = _picks(now, parts[0].cards) if len(parts) == 1 else []
    expect_work(len(targets[0]) * len(picks) // 2)
    on_one_meld = [
        LayOff(added, number)
        for number, meld in targets[0]
        for pick in picks
        for added in meld.ways_to_add(pick, now.rules)
        if added
    ]
    return on_one_meld or splits.onto_melds(now, parts)


def _picks(now: Situation, typed: Cards) -> list[Cards]:
    """The cards of the hand that one play could be made of."""
    dug = now.must_play
    picks = ways_to_hold(typed, now.hand)
    return [pick for pick in picks if any(card.held is dug for card in pick)] if dug else picks


def _calls(now: Situation, move: AnyCall) -> list[AnyCall]:
    if not now.rules.rummy_call:
        raise IllegalMove(Reason.CALLS_ARE_OFF)
    is_loose = move == Call(move.seat)
    if isinstance(move, PileCall) and not now.rules.calls_on_pile:
        raise IllegalMove(Reason.CALL_IS_FOR_THE_DISCARD)
    if isinstance(move, Call) and now.rules.calls_on_pile and not is_loose:
        raise IllegalMove(Reason.CALL_TAKES_THE_PILE)
    if not legal.may_lay_off(now, move.seat):
        raise IllegalMove(Reason.MELD_BEFORE_LAYING_OFF)
    calls = [
        call
        for call in legal.legal_calls(now)
        if call.seat == move.seat and (is_loose or call == move)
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
