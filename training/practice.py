"""The practice table: whole hands on masks, a hundred times quicker than the engine.

It leaves out what seldom changes a position's worth: the low ace, joker swaps, digging for a
joker, reshuffles and the limits on laying off. Strength is always measured on the real engine.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from game import scoring
from game.ai import masks
from game.ai.masks import EVERY_CARD
from game.ai.network import SUMS
from game.ai.sight import Seats, Sight
from game.ai.traits import SETTING_AT
from game.ai.traits.pile import Pile, survey
from game.ai.traits.setting import clues_of, setting_of
from game.legal import QUIET_ROUNDS
from training import dealing, experience, melding, sparring
from training.dealing import Cards, Deal
from training.experience import Experience, Ledger
from training.melding import Plan
from training.sparring import FREE, NO_TURN, Floats, Mind, Turn

WOBBLE = 1.0
"""In points. A player picks among moves this close, so that it finds out about each."""
WILD_WOBBLE, WILD_TURNS = 20.0, 0.03
"""A few turns are nearly random, since the coach has to price bad moves too."""
MOST_TURNS = 1000


class Opening(NamedTuple):
    taken: int
    """Cards of the pile. 0 is a draw, or a pass."""
    deepest: int
    is_owed: bool
    """Whether the deepest must be played at once."""


def play_hand(deal: Deal, networks: Floats, record: Experience, row: int) -> int:
    """Writes the hand's positions from `row` on, and returns the next free row.

    A seat is credited as if it had drawn an average card and made no mistake on purpose. So the
    network learns the worth of the best play, from less noise.
    """
    players, teams = len(deal.styles), deal.house.teams
    cards, seats = dealing.dealt(deal)
    ledger = Ledger(record, np.full(players, -1), np.zeros(players))
    quiet = 0
    for number in range(MOST_TURNS):
        seat = number % players
        weights = networks[deal.networks[seat]]
        wobble = WILD_WOBBLE if np.random.random() < WILD_TURNS else WOBBLE
        worths = _worths(deal, weights, dealing.sight_of(deal, cards, seats, seat), cards, quiet)
        taken = int(np.argmax(worths + wobble * np.random.standard_normal(len(worths))))
        if not (taken or len(cards.stock)):
            experience.credit(ledger, seat, worths.max() - worths[0])
            break
        opening = _opening(deal, cards, quiet, taken)
        cards, quiet = dealing.pick_up(cards, seats, seat, taken), quiet + 1 if taken else 0
        sight = dealing.sight_of(deal, cards, seats, seat)
        mind = _mind(deal, weights, sight, len(cards.stock), quiet)
        pile = survey(cards.pile, mind.clues)
        turn = _finish(mind, dealing.start_of(cards, seat), pile, opening, wobble)
        cards, quiet = dealing.put_down(cards, seats, seat, turn), 0 if turn.plan.points else quiet
        experience.credit(ledger, seat, worths.max() - turn.worth + turn.regret)
        if sparring.ends_hand(mind, turn.plan):
            break
        if deal.styles[seat] == FREE:
            experience.settle(ledger, seat, scoring.lead(seats.scored, seat, teams))
            experience.add_position(ledger, seat, row, mind, turn, pile)
            row += 1
        cards = dealing.after_calls(deal, cards, seats, seat, turn.discard)
    _score(deal, cards, seats, ledger)
    return row


def seed(number: int) -> None:
    """Compiled code has a random source of its own, which only compiled code can seed."""
    np.random.seed(number)


def _mind(deal: Deal, weights: Floats, sight: Sight, stock: int, quiet: int) -> Mind:
    sums, setting = np.zeros((3, SUMS), np.float32), setting_of(sight, stock)
    sparring.add_signal(sums[0], weights, SETTING_AT, setting)
    style = deal.styles[sight.seat]
    return Mind(style, weights, sums, deal.house, deal.may_float, clues_of(sight), setting, quiet)


def _opening(deal: Deal, cards: Cards, quiet: int, taken: int) -> Opening:
    if not taken:
        return Opening(0, 0, False)
    is_stalled = quiet >= QUIET_ROUNDS * len(deal.styles)
    is_owed = taken > 1 or is_stalled or deal.house.top_card_is_owed or len(cards.stock) == 0
    return Opening(taken, cards.pile[taken - 1], is_owed)


def _worths(deal: Deal, weights: Floats, sight: Sight, cards: Cards, quiet: int) -> Floats:
    """Of taking each number of cards from the pile."""
    start, stock = dealing.start_of(cards, sight.seat), len(cards.stock)
    mind = _mind(deal, weights, sight, stock, quiet + 1)
    worths = np.full(len(cards.pile) + 1, NO_TURN, np.float32)
    if stock:
        drawing = _mind(deal, weights, sight, stock - 1, 0)
        worths[0] = sparring.draw_worth(drawing, start, survey(cards.pile, mind.clues))
    else:
        worths[0] = mind.setting.catch - melding.held_points(start.held, deal.house.values)
    held, openings = start.held, melding.openings(cards.melds)
    for taken, card in enumerate(cards.pile, 1):
        held, opening = melding.plus(held, card), _opening(deal, cards, quiet, taken)
        hopeful = masks.playable(held.mask, openings) | masks.whole_ranks(held.twins)
        if card & hopeful or (card and held.jokers) or not opening.is_owed:
            pile = survey(cards.pile[taken:], mind.clues)
            worths[taken] = _finish(mind, Plan(held, cards.melds, 0), pile, opening, 0.0).worth
    return worths


def _finish(mind: Mind, start: Plan, pile: Pile, opening: Opening, wobble: float) -> Turn:
    if opening.is_owed:
        return sparring.best_turn(mind, start, pile, opening.deepest, EVERY_CARD, wobble)
    return sparring.best_turn(mind, start, pile, 0, EVERY_CARD & ~opening.deepest, wobble)


def _score(deal: Deal, cards: Cards, seats: Seats, ledger: Ledger) -> None:
    for seat in range(len(deal.styles)):
        seats.scored[seat] -= melding.held_points(dealing.held_by(cards, seat), deal.house.values)
    for seat in range(len(deal.styles)):
        experience.settle(ledger, seat, scoring.lead(seats.scored, seat, deal.house.teams))
