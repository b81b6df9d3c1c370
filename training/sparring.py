"""How the players at the practice table choose: as `game.ai.turns` does, but on masks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai import masks
from game.ai.evaluation import IMPATIENCE
from game.ai.masks import EVERY_CARD, first_card
from game.ai.network import SUMS, UNITS
from game.ai.normal import DRAW_WORTH, FEED_COST
from game.ai.sight import House
from game.ai.traits import DIG_AT, HAND_AT, TABLE_AT, THREAT_AT
from game.ai.traits.hand import HandTraits, hand_traits, less
from game.ai.traits.pile import NO_DISCARD, Pile, ThreatTraits, dig_traits, threat_traits
from game.ai.traits.setting import Clues, SettingTraits
from game.ai.traits.table import table_traits
from training import melding
from training.melding import ANY_PLAY, LAY_OFFS, RUNS, SETS, Plan

Floats = NDArray[np.float32]

FREE, PLAIN, RULE_OF_THUMB = range(3)
"""A plain player uses the network but holds nothing back. The last also has no network."""
NO_TURN = -1e9


class Mind(NamedTuple):
    """One seat, as it thinks about one turn."""

    style: int
    weights: Floats
    sums: Floats
    """Three rows to work in: for the setting, with the table, and with all."""
    house: House
    may_float: bool
    clues: Clues
    setting: SettingTraits
    quiet_turns: int


class Turn(NamedTuple):
    worth: float
    """Of the best turn found, even if a wobble picked another."""
    regret: float
    plan: Plan
    discard: int
    runner_up: int
    """The next best discard."""


def best_turn(mind: Mind, start: Plan, pile: Pile, dug: int, among: int, wobble: float) -> Turn:
    """From `start`, with `dug` to be played first unless it is 0, and a discard `among` a mask."""
    best = Turn(NO_TURN, 0.0, start, NO_DISCARD, 0)
    top_worth = picked = NO_TURN
    spare = int(mind.house.must_discard_to_go_out and not mind.may_float)
    for kind in (SETS, RUNS, LAY_OFFS):
        plan = melding.next_play(start, dug, kind, mind.house, spare) if dug else start
        more = plan.points > 0 if dug else kind == SETS
        while more:
            longer = melding.next_play(plan, EVERY_CARD, ANY_PLAY, mind.house, spare)
            more = longer.points > plan.points
            if mind.style == FREE or not more:
                turn = _best_discard(mind, plan, pile, among, wobble)
                top_worth = max(top_worth, turn.worth)
                felt = turn.worth - turn.regret + _noise(wobble)
                if felt > picked:
                    best, picked = turn, felt
            plan = longer
    regret = top_worth - best.worth + best.regret
    return Turn(top_worth, regret, best.plan, best.discard, best.runner_up)


def draw_worth(mind: Mind, start: Plan, pile: Pile) -> float:
    """Averaged over the unseen cards. Of those that cannot be played, a few stand for the rest."""
    before = best_turn(mind, start, pile, 0, EVERY_CARD, 0.0)
    if mind.style == RULE_OF_THUMB:
        return before.worth + DRAW_WORTH
    shortlist = max(before.discard, 0) | max(before.runner_up, 0)
    held, clues = start.held, mind.clues
    useful = masks.completing(held.mask, held.twins) | masks.fitting(melding.openings(start.melds))
    total = weight = 0.0
    cards, skipped = clues.unseen, np.random.randint(4)
    while cards:
        card = first_card(cards)
        cards &= ~card
        skipped += card & useful == 0
        if card & useful or skipped % 4 == 0:
            share = (1 if card & useful else 4) * (2 if card & clues.unseen_twins else 1)
            total += share * _worth_with(mind, start, pile, card, shortlist)
            weight += share
    if mind.setting.unseen_jokers:
        total += mind.setting.unseen_jokers * _worth_with(mind, start, pile, 0, shortlist)
        weight += mind.setting.unseen_jokers
    return total / weight if weight else before.worth


def ends_hand(mind: Mind, plan: Plan) -> bool:
    left = melding.size(plan.held)
    return left == 1 or (left == 0 and not mind.may_float)


def quiet_rounds(mind: Mind, plan: Plan) -> int:
    return 0 if plan.points else mind.quiet_turns // (mind.setting.other_seats + 1)


def add_signal(sums: Floats, weights: Floats, first_row: int, traits: Sequence[int]) -> None:
    for place in range(len(traits)):
        if traits[place]:
            trait = np.float32(traits[place])
            for lane in range(SUMS):
                sums[lane] += trait * weights[first_row + place, lane]


def _worth_with(mind: Mind, start: Plan, pile: Pile, card: int, shortlist: int) -> float:
    drawn = Plan(melding.plus(start.held, card), start.melds, 0)
    return best_turn(mind, drawn, pile, 0, shortlist | card, 0.0).worth


def _noise(wobble: float) -> float:
    return wobble * np.random.standard_normal() if wobble else 0.0


def _best_discard(mind: Mind, plan: Plan, pile: Pile, among: int, wobble: float) -> Turn:
    held, openings, clues = plan.held, melding.openings(plan.melds), mind.clues
    cards = held.mask & among or held.mask
    card = first_card(cards) if cards or held.jokers else NO_DISCARD
    if ends_hand(mind, plan):
        return Turn(float(plan.points + mind.setting.catch), 0.0, plan, card, 0)
    gain = plan.points - (0 if plan.points else IMPATIENCE * mind.quiet_turns)
    with_table, sums = mind.sums[1], mind.sums[2]
    _copy(mind.sums[0], with_table)
    table = table_traits(openings, quiet_rounds(mind, plan), clues)
    add_signal(with_table, mind.weights, TABLE_AT, table)
    top_worth = picked = picked_worth = second = NO_TURN
    discard, runner_up = card, 0
    while True:
        kept = held if card == NO_DISCARD else less(held, card)
        hand = hand_traits(kept, openings, mind.house, clues)
        threat = threat_traits(pile, card, openings, clues)
        if mind.style == RULE_OF_THUMB:
            worth = gain + _rule_of_thumb(mind.setting, hand, threat)
        else:
            _copy(with_table, sums)
            add_signal(sums, mind.weights, HAND_AT, hand)
            add_signal(sums, mind.weights, THREAT_AT, threat)
            dig = dig_traits(pile, card, kept.mask, openings, clues)
            add_signal(sums, mind.weights, DIG_AT, dig)
            worth = gain + _points(sums)
        top_worth, felt = max(top_worth, worth), worth + _noise(wobble)
        if felt > picked:
            runner_up, second = discard, picked
            discard, picked, picked_worth = card, felt, worth
        elif felt > second:
            runner_up, second = card, felt
        cards &= ~card
        if card <= 0 or not cards:
            return Turn(top_worth, top_worth - picked_worth, plan, discard, runner_up)
        card = first_card(cards)


def _rule_of_thumb(setting: SettingTraits, hand: HandTraits, threat: ThreatTraits) -> float:
    """Cards in hand are an asset early on and a debt later, and the rival should not be fed."""
    safety = min(1.3 - setting.greatest_haste / 95, setting.rounds_left / 2, 1.0)
    held = hand.loose_points * (1.1 * safety - 1) + 0.3 * safety * hand.near_points
    fed = threat.top_fits_table or threat.top_points * threat.top_chance / 100
    return held + 10 * hand.jokers - FEED_COST * fed


def _copy(source: Floats, target: Floats) -> None:
    for lane in range(SUMS):
        target[lane] = source[lane]


def _points(sums: Floats) -> float:
    total = np.float32(0)
    for unit in range(UNITS):
        total += min(max(sums[unit], np.float32(0)), np.float32(1)) * sums[UNITS + unit]
    return float(total)
