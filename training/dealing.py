"""Where the cards are at the practice table, and what each seat has seen of them."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai import masks
from game.ai.sight import House, Seats, Sight, note_discard, note_opening
from game.ai.traits.hand import Held, less
from game.ai.traits.pile import NO_DISCARD
from training import melding
from training.melding import Melds, Plan
from training.sparring import Turn

Ints = NDArray[np.int64]


class Deal(NamedTuple):
    house: House
    may_float: bool
    pack: Ints
    """Shuffled."""
    hand_sizes: Ints
    shown: int
    """How many cards of each hand everyone knows."""
    pile_size: int
    styles: Ints
    networks: Ints
    """Which of the networks each seat plays by."""


class Cards(NamedTuple):
    hands: Ints
    """A `Held` for each seat."""
    stock: Ints
    pile: Any
    """From the top down. An array too, which the traits take as a sequence."""
    melds: Melds


def dealt(deal: Deal) -> tuple[Cards, Seats]:
    players, in_hands = len(deal.styles), deal.hand_sizes.sum()
    rest = deal.pack[in_hands:]
    pile, stock = rest[: deal.pile_size], rest[deal.pile_size :]
    cards = Cards(np.zeros((players, 3), np.int64), stock, pile, Melds(0, 0, 0))
    seats, place = _new_seats(players), 0
    for seat, size in enumerate(deal.hand_sizes):
        seats.hand_sizes[seat] = size
        for number in range(size):
            _give(cards, seats, seat, deal.pack[place], number < deal.shown)
            place += 1
    return cards, seats


def _new_seats(players: int) -> Seats:
    rows: Any = np.zeros((10, players), np.int64)
    sizes, scored, known, jokers, discards, last, turns, takes, refusals, dug_back = rows
    return Seats(sizes, scored, known, jokers, discards, last, turns, takes, refusals, dug_back)


def _give(cards: Cards, seats: Seats, seat: int, card: int, is_seen: bool) -> None:
    cards.hands[seat] = melding.plus(held_by(cards, seat), card)
    if is_seen:
        seats.known[seat] |= card
        seats.known_jokers[seat] += card == 0


def held_by(cards: Cards, seat: int) -> Held:
    return Held(cards.hands[seat, 0], cards.hands[seat, 1], cards.hands[seat, 2])


def start_of(cards: Cards, seat: int) -> Plan:
    return Plan(held_by(cards, seat), cards.melds, 0)


def sight_of(deal: Deal, cards: Cards, seats: Seats, seat: int) -> Sight:
    unseen = Held(0, 0, 0)
    for card in cards.stock:
        unseen = melding.plus(unseen, card)
    mask, twins, jokers = unseen
    for other in range(len(deal.styles)):
        if other != seat:
            held, known = held_by(cards, other), seats.known[other]
            hidden = held.mask & ~known | held.twins
            twins |= mask & hidden | held.twins & ~known
            mask |= hidden
            jokers += held.jokers - seats.known_jokers[other]
    return Sight(seat, deal.house, seats, mask, twins, jokers, len(cards.stock))


def pick_up(cards: Cards, seats: Seats, seat: int, taken: int) -> Cards:
    note_opening(seats, seat, taken, cards.pile[taken - 1] if taken else 0)
    for card in cards.pile[:taken] if taken else cards.stock[:1]:
        _give(cards, seats, seat, card, taken > 0)
    return Cards(cards.hands, cards.stock[0 if taken else 1 :], cards.pile[taken:], cards.melds)


def put_down(cards: Cards, seats: Seats, seat: int, turn: Turn) -> Cards:
    before, held, pile = held_by(cards, seat), turn.plan.held, cards.pile
    if turn.discard != NO_DISCARD:
        held, pile = less(held, turn.discard), np.append(turn.discard, pile)
        note_discard(seats, seat, turn.discard)
    cards.hands[seat] = held
    seats.hand_sizes[seat] = melding.size(held)
    seats.scored[seat] += turn.plan.points
    seats.known[seat] &= held.mask & ~(before.twins & ~held.twins)
    seats.known_jokers[seat] = max(seats.known_jokers[seat] - before.jokers + held.jokers, 0)
    return Cards(cards.hands, cards.stock, pile, turn.plan.melds)


def after_calls(deal: Deal, cards: Cards, seats: Seats, seat: int, discard: int) -> Cards:
    """Someone calls Rummy on a discard that fits, if the rules allow it."""
    if not (
        deal.house.rummy_calls and max(discard, 0) & masks.fitting(melding.openings(cards.melds))
    ):
        return cards
    players = len(deal.styles)
    seats.scored[(seat + np.random.randint(1, players)) % players] += masks.points(
        discard, deal.house.values
    )
    return Cards(cards.hands, cards.stock, cards.pile[1:], melding.filled(cards.melds, discard))
