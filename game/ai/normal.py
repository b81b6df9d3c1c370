"""Normal: melds all that it can, and weighs digs and discards by rules of thumb."""

from __future__ import annotations

from math import prod
from random import Random

from game.ai import masks, plans
from game.ai.inference import Inference, draws_left
from game.ai.masks import Openings
from game.ai.plans import Plan
from game.cards import Card, Cards, mask_of, without
from game.moves import Discard, Move, Take
from game.view import View

SEARCH_WIDTH = 2
SAFE_HAND, SAFE_ROUNDS = 4, 2
"""The end is far off while every other hand has this many cards and the stock this many rounds."""
HOPE, HOPE_PER_OUT, MOST_OUTS = 1.1, 0.15, 4
"""What a held card may yet earn, in multiples of its points, against the one that it may cost."""
DRAW_WORTH = 4
"""The points that an unknown card from the stock is taken to be worth."""
FEED_COST = 3
"""A card that the next player can use brings about this many like it to the table."""


def choose(view: View, rng: Random) -> Move | None:
    if call := plans.best_call(view):
        return call
    if not view.to_move:
        return None
    inferred = Inference.of(view)
    if view.phase == "draw":
        return _open_turn(view, inferred)
    if swap := plans.joker_swap(view):
        return swap
    plan = _plan(view, inferred)
    return plan.first_move() if plan.plays else Discard(_discard(view, inferred, plan, rng))


def turn_worth(view: View, inferred: Inference, start: Plan) -> float:
    plan = plans.richest(start, view.rules, SEARCH_WIDTH)
    return plan.points + _held_worth(view, inferred, plan.hand, inferred.unseen)


def _open_turn(view: View, inferred: Inference) -> Move:
    if view.stock_size:
        leaving = turn_worth(view, inferred, Plan.start(view)) + DRAW_WORTH
    else:  # a pass melds nothing
        leaving = _held_worth(view, inferred, view.hand, inferred.unseen)
    options = {plans.leave_pile(view): leaving}
    for count in plans.takes_to_weigh(view):
        options[Take(count)] = turn_worth(view, inferred, Plan.after_taking(view, count))
    return max(options, key=options.__getitem__)


def _plan(view: View, inferred: Inference) -> Plan:
    found = list(plans.explore(Plan.start(view), view.rules, SEARCH_WIDTH))
    if inferred.should_stay_in:
        found = plans.staying_in(found)
    elif view.rules.go_out == "float":
        # Only a discard goes out.
        found = [plan for plan in found if len(plan.hand) == 1] or found
    return plans.fullest(found)


def _discard(view: View, inferred: Inference, plan: Plan, rng: Random) -> Card:
    within_reach = inferred.unseen | mask_of(view.pile)

    def worth(card: Card) -> float:
        kept = _held_worth(view, inferred, without(plan.hand, [card]), within_reach)
        return kept - FEED_COST * inferred.points[card] * _feed_chance(view, inferred, card)

    cards = plan.discards
    rng.shuffle(cards)
    return max(cards, key=worth)


def _held_worth(view: View, inferred: Inference, hand: Cards, live: int) -> float:
    """Cards in hand are an asset early on, near-melds most, and a debt as the end nears."""
    stock_safety = draws_left(view) / (SAFE_ROUNDS * view.players)
    safety = min(inferred.shortest_hand / SAFE_HAND, stock_safety, 1)
    mask, worth = mask_of(hand), 0.0
    for card in hand:
        outs = min(masks.count(masks.outs(card, mask) & live), MOST_OUTS)
        worth += inferred.points[card] * (safety * (HOPE + HOPE_PER_OUT * outs) - 1)
    return worth


def _feed_chance(view: View, inferred: Inference, card: Card) -> float:
    """The chance that the next player could use `card`, with their hand and the pile."""
    if card.bit & masks.fitting(Openings.of(view.melds, view.rules)) and inferred.rival_may_lay_off:
        return 1
    at_hand = inferred.rival_cards | mask_of(view.pile)
    lacking = [pair & ~at_hand for pair in masks.MATES[card]]
    return 1 - prod(
        1 - inferred.rival_chance ** masks.count(cards)
        for cards in lacking
        if not cards & ~inferred.unseen
    )
