"""What a move does to the state, once the referee has accepted it."""

from __future__ import annotations

from functools import reduce
from typing import TypeVar

from game import legal, scoring
from game.cards import JOKER, Cards, without
from game.melds import Meld
from game.moves import (
    Call,
    Discard,
    Draw,
    Event,
    LayOff,
    Move,
    NewMeld,
    Pass,
    PileCall,
    Several,
    Swap,
    Take,
)
from game.shuffle import shuffled
from game.snapshot import Snapshot

S = TypeVar("S", bound=Snapshot)
T = TypeVar("T")


def apply(state: S, move: Move) -> S:
    match move:
        case Discard():
            return _discard(state, move)
        case Draw():
            return _draw(state, move)
        case Take(count):
            return _take(state, move, owed=legal.why_must_play(state, count) is not None)
        case PileCall(seat):
            return _take(state._replace(turn=seat), move, owed=True)
        case NewMeld(cards):
            melds = (*state.melds, Meld(cards, (state.turn,) * len(cards)))
            state = state._replace(melded=state.melded | {state.turn})
            return _put_down(state, move, cards, melds)
        case LayOff(cards, int(number)):
            return _put_down(state, move, cards, _extend(state, number, cards, state.turn))
        case Swap(card, int(number)) if meld := state.melds[number - 1].swapped(card, state.rules):
            state = state._replace(hands=_with_hand(state, (*state.hand, JOKER)))
            return _put_down(state, move, (card,), _replaced(state.melds, number - 1, meld))
        case Call(seat, int(number)):
            called = state.pile[-1:]
            return state._replace(
                pile=state.pile[:-1],
                melds=_extend(state, number, called, seat),
                quiet_turns=0,
                discarder=None,
                log=(*state.log, Event(seat, move, called)),
            )
        case Several(plays):
            return reduce(apply, plays, state)
        case Pass():
            return _end_hand(state._replace(log=(*state.log, Event(state.turn, move))))
    raise TypeError(f"not a resolved move: {move!r}")


def _draw(state: S, move: Draw) -> S:
    card = state.stock[-1]
    return state._replace(
        phase="play",
        hands=_with_hand(state, (*state.hand, card)),
        stock=state.stock[:-1],
        drawn=card,
        quiet_turns=0,
        discarder=None,
        log=(*state.log, Event(state.turn, move)),
    )


def _take(state: S, move: Take | PileCall, *, owed: bool) -> S:
    taken = state.pile[-move.count :]
    return state._replace(
        phase="play",
        hands=_with_hand(state, state.hand + taken),
        pile=state.pile[: -move.count],
        must_play=taken[0] if owed else None,
        just_taken=None if owed else taken[0],
        quiet_turns=state.quiet_turns + 1,
        discarder=None,
        log=(*state.log, Event(state.turn, move, taken)),
    )


def _put_down(state: S, move: Move, cards: Cards, melds: tuple[Meld, ...]) -> S:
    played_taken_card = any(card.held is state.just_taken for card in cards)
    state = state._replace(
        hands=_with_hand(state, without(state.hand, cards)),
        melds=melds,
        must_play=None,
        just_taken=None if played_taken_card else state.just_taken,
        quiet_turns=0,
        log=(*state.log, Event(state.turn, move)),
    )
    if state.hand:
        return state
    return _next_turn(state, None) if state.rules.go_out == "float" else _end_hand(state)


def _discard(state: S, move: Discard) -> S:
    state = state._replace(
        hands=_with_hand(state, without(state.hand, (move.card,))),
        pile=(*state.pile, move.card),
        log=(*state.log, Event(state.turn, move)),
    )
    if not state.hand:
        return _end_hand(state)
    rules = state.rules
    open_to_calls = rules.calls_on_pile or (rules.rummy_call and not move.card.is_joker)
    return _next_turn(state, state.turn if open_to_calls else None)


def _next_turn(state: S, discarder: int | None) -> S:
    if not state.stock:
        if state.rules.empty_stock == "end":
            return _end_hand(state)
        if state.rules.empty_stock == "reshuffle" and not state.reshuffled:
            stock = shuffled(state.pile[:-1], state.key, "reshuffle")
            state = state._replace(stock=stock, pile=state.pile[-1:], reshuffled=True)
    return state._replace(
        phase="draw",
        turn=(state.turn + 1) % state.players,
        drawn=None,
        just_taken=None,
        discarder=discarder,
    )


def _end_hand(state: S) -> S:
    sheet = scoring.score_sheet(state.hands, state.melds, state.rules)
    scores = scoring.add_sheet(state.scores, sheet, state.rules)
    winners = scoring.winners(scores, state.rules, state.hand_number)
    return state._replace(
        phase="game_over" if winners else "hand_over",
        scores=scores,
        drawn=None,
        just_taken=None,
        discarder=None,
    )


def _extend(state: Snapshot, number: int, cards: Cards, seat: int) -> tuple[Meld, ...]:
    return _replaced(state.melds, number - 1, state.melds[number - 1].extended(cards, seat))


def _with_hand(state: Snapshot, hand: Cards) -> tuple[Cards, ...]:
    return _replaced(state.hands, state.turn, tuple(sorted(hand)))


def _replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
