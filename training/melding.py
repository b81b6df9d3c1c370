"""Putting cards on the practice table, which remembers only where a card could be laid off."""

from __future__ import annotations

from typing import NamedTuple

from game.ai import masks
from game.ai.masks import EVERY_CARD, Openings, Values, count, first_card
from game.ai.sight import House
from game.ai.traits.hand import Held, less

SETS, RUNS, LAY_OFFS = 1, 2, 4
ANY_PLAY = SETS | RUNS | LAY_OFFS


class Melds(NamedTuple):
    below_runs: int
    above_runs: int
    sets: int


class Plan(NamedTuple):
    held: Held
    melds: Melds
    points: int


def openings(melds: Melds) -> Openings:
    return Openings(masks.with_both_aces(melds.below_runs | melds.above_runs), melds.sets)


def size(held: Held) -> int:
    return count(held.mask) + count(held.twins) + held.jokers


def held_points(held: Held, values: Values) -> int:
    naturals = masks.points(held.mask, values) + masks.points(held.twins, values)
    return naturals + held.jokers * values.joker


def plus(held: Held, card: int) -> Held:
    return Held(held.mask | card, held.twins | held.mask & card, held.jokers + int(card == 0))


def next_play(plan: Plan, among: int, kinds: int, house: House, spare: int) -> Plan:
    """After the richest play of one of the cards `among` that leaves `spare` cards in hand.

    Jokers wait until natural cards are down. With no such play, it is `plan` itself.
    """
    best, best_rank = plan, -1000
    held = plan.held
    cards = among & held.mask
    if not (held.jokers or held.twins):
        cards &= masks.playable(held.mask, openings(plan.melds))
    while cards:
        card = first_card(cards)
        cards &= ~card
        down, around, up = masks.short_runs(card)
        for kind, after in (
            (SETS, _set(plan, card, house)),
            (RUNS, _run(plan, down, house)),
            (RUNS, _run(plan, around, house)),
            (RUNS, _run(plan, up, house)),
            (LAY_OFFS, _linked_lay_off(plan, card, house)),
        ):
            rank = after.points - 100 * (held.jokers - after.held.jokers)
            is_play = kind & kinds and after.points > plan.points and size(after.held) >= spare
            if is_play and rank > best_rank:
                best, best_rank = after, rank
    if best.points == plan.points and among == EVERY_CARD and held.jokers and size(held) > spare:
        gap = first_card(masks.fitting(openings(plan.melds)))
        return _putting(Plan(held, filled(plan.melds, gap), plan.points), 0, house) if gap else plan
    return best


def filled(melds: Melds, card: int) -> Melds:
    """With a card that fits laid off."""
    below, above, sets = melds
    if card & below:
        return Melds(below & ~card | (below & card) >> 1 & EVERY_CARD, above, sets)
    if card & above:
        return Melds(below, above & ~card | (above & card) << 1 & EVERY_CARD, sets)
    return Melds(below, above, sets & ~masks.whole_ranks(card))


def _putting(plan: Plan, card: int, house: House) -> Plan:
    worth = masks.points(card, house.values) if card else house.values.joker
    return Plan(less(plan.held, card), plan.melds, plan.points + worth)


def _set(plan: Plan, card: int, house: House) -> Plan:
    rank = masks.whole_ranks(card)
    after, allowed = _putting(plan, card, house), rank if house.twin_sets else rank & ~card
    for _ in range(2):
        mate = first_card(after.held.mask & allowed)
        if not (mate or after.held.jokers):
            return plan
        after = _putting(after, mate, house)
        allowed = allowed if house.twin_sets else allowed & ~mate
    below, above, sets = plan.melds
    return Plan(after.held, Melds(below, above, sets | rank), after.points)


def _run(plan: Plan, places: int, house: House) -> Plan:
    if places & ~EVERY_CARD or (places & ~plan.held.mask).bit_count() > plan.held.jokers:
        return plan
    after, lowest = plan, places & -places
    for step in range(3):
        after = _putting(after, masks.with_both_aces(lowest << step) & plan.held.mask, house)
    below, above, sets = plan.melds
    melds = Melds(below | lowest >> 1 & EVERY_CARD, above | lowest << 3 & EVERY_CARD, sets)
    return Plan(after.held, melds, after.points)


def _linked_lay_off(plan: Plan, card: int, house: House) -> Plan:
    """`card` alone, or after the one card that links it to a run."""
    below, above, _ = plan.melds
    if not card & masks.fitting(openings(plan.melds)):
        link = first_card((card << 1 & below | card >> 1 & above) & plan.held.mask)
        if not link:
            return plan
        plan = _putting(Plan(plan.held, filled(plan.melds, link), plan.points), link, house)
    return _putting(Plan(plan.held, filled(plan.melds, card), plan.points), card, house)
