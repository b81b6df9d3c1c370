"""The positions and games that cost most: eight players, two decks and four jokers."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.pairing import with_results
from bot.tournaments.rounds import advance
from domain.tournaments.pairing import rounds_for
from domain.tournaments.tournament import Tournament
from game import Rules, State
from game.cards import DECK, JOKER, Card, Cards, Suit, without, write_cards
from game.choices import all_but_plays
from game.moves import Discard, Take
from game.ranking import ranked_plays
from game.shuffle import full_pack, hand_key

PLAYERS = 8
RULES = Rules(5000, jokers=True, joker_swap=True, rummy_call=True, empty_stock="reshuffle")
_JOKERS = (JOKER,) * 4


def positions() -> dict[str, State]:
    """Seat 0 is to move in each."""
    short_runs = _runs((2, 6, 10)) * 2
    joker_runs = [(*run[:2], Card.of(run[2].rank, run[2].suit, joker=True)) for run in _runs((2,))]
    return {
        "16 cards": _position(16, _JOKERS[:2], phase="play"),
        "25 cards": _position(25, (*DECK[:13], *_JOKERS), phase="play"),
        "71 cards, 8 melds": _position(71, _JOKERS, _runs((5,)) * 2, phase="play"),
        "99 cards": _position(99, _JOKERS, phase="play"),
        "99 cards, dug joker": _position(99, _JOKERS, phase="play", must_play="jk"),
        "dug ace, 8 melds": _position(
            75, (*_JOKERS, DECK[0]), _runs((6,)) * 2, phase="play", must_play=str(DECK[0])
        ),
        "24 melds": _position(27, _JOKERS, short_runs, phase="play"),
        "jokers to swap": _position(87, (), joker_runs, phase="play"),
        "pile of 96": _position(4, _JOKERS[:2]),
        "pile of 75, 8 melds": _position(1, (), _runs((6,)) * 2),
        "pile of 27, 24 melds": _position(1, (), short_runs),
        "no stock": _position(40, _JOKERS, _runs((6,)), stock=0),
    }


def after_a_long_turn() -> tuple[State, State]:
    """Its start, and the position after some fifty plays that can all be undone."""
    start = state = _position(99, _JOKERS, phase="play")
    while len(state.hand) > 6 and (plays := [*_short_plays(state)]):
        state = state.play(min(plays, key=lambda play: len(play.cards)))
    return start, state


def before_a_call() -> State:
    """Seat 0 can discard a five, which fits several melds."""
    return _position(27, (Card.of(5, Suit.HEARTS),), _runs((2, 6, 10)) * 2, phase="play")


def longest_hand(start: State) -> State:
    """Everyone takes the top card whenever they may, so that the stock lasts. It is then over."""
    state = start
    while state.in_play:
        if state.phase == "play":
            state = state.play(Discard(next(c for c in state.hand if c is not state.just_taken)))
        elif state.view(None).top_card_is_free:
            state = state.play(Take(1))
        else:
            state = state.play("draw" if state.stock else "pass")
    return state


def ordinary_hand(start: State, rng: random.Random) -> State:
    state = start
    while state.in_play:
        view = state.view(state.turn)
        if state.phase == "draw":
            state = state.play("draw" if state.stock else "pass")
        else:
            state = state.play(next(ranked_plays(view), None) or rng.choice(all_but_plays(view)))
    return state


def dealt(number: int, score: int = 0) -> State:
    """Seat 0 moves first. Scores start afresh, so that a game can be of any length."""
    scores = (score, *[0] * (PLAYERS - 1))
    return State.deal(RULES, hand_key(0, number), number, PLAYERS - 1, scores)


def played_through(signed_up: Tournament) -> Tournament:
    """Every round has its results, though no fixture has a table."""
    rng, rounds = random.Random(0), rounds_for(signed_up.plan, len(signed_up.contestants))
    tournament = replace(signed_up, stage="playing", rounds=rounds)
    for _ in range(rounds):
        tournament = with_results(advance(tournament, rng), rng)
    return tournament


def one_game_short(played: Tournament, round_number: int) -> Tournament:
    """Of the end of that round."""
    *decided, last = (each for each in played.fixtures if each.round <= round_number)
    return replace(played, fixtures=(*decided, replace(last, verdict=None)))


def _short_plays(state: State) -> Iterator:
    plays = ranked_plays(state.view(0))
    return (play for play in plays if not any(card.is_joker for card in play.cards))


def _runs(lows: tuple[int, ...]) -> list[Cards]:
    return [tuple(Card.of(low + n, suit) for n in range(3)) for suit in Suit for low in lows]


def _position(size: int, held: Cards, melds: list[Cards] = (), stock: int = 1, **more) -> State:
    """Seat 0 has `size` cards, with `held` among them. Others have one, the pile the rest."""
    rest = list(without(full_pack(RULES, PLAYERS), (*held, *(c for meld in melds for c in meld))))
    random.Random(size).shuffle(rest)

    def take(count: int) -> Cards:
        return tuple(rest.pop() for _ in range(count))

    hands = [held + take(size - len(held)), *(take(1) for _ in range(PLAYERS - 1))]
    position = {
        "rules": {"decks": 2, "jokers": True},
        "hands": [*map(write_cards, hands)],
        "melds": [{"cards": write_cards(meld), "owners": [0, 3, 7]} for meld in melds],
        "stock": write_cards(take(stock)),
        "pile": write_cards(rest),
    }
    return State.from_position(position | more)._replace(rules=RULES)
