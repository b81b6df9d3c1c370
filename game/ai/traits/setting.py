"""The traits that no choice of turn can change, and the clues that the others draw on."""

from __future__ import annotations

from typing import NamedTuple

from game.ai import masks
from game.ai.masks import Values
from game.ai.sight import Sight


class Clues(NamedTuple):
    """Masks, but for the first and the last."""

    values: Values
    unseen: int
    unseen_twins: int
    rival_cards: int
    """Those that everyone saw them take."""
    rival_discards: int
    rival_last_discard: int
    rival_outs: int
    """The cards that would make a meld of the rival's known cards."""
    later_outs: int
    """The same for the opponents after the rival."""
    partner_outs: int
    later_cards: int
    partner_cards: int
    rival_chance: float
    """That the rival holds any one unseen card."""


class SettingTraits(NamedTuple):
    """Haste runs from 100, for a hand of one card, down to 0.

    Counts stop at a limit, so that an odd hand still looks like some that the network has met.
    """

    always: int
    other_seats: int
    rival_share: int
    """How much the rival's points count against this seat, in percent."""
    teams: int
    two_decks: int
    must_discard_to_go_out: int
    top_card_is_owed: int
    rummy_calls: int
    unseen_jokers: int
    unseen_points: int
    """Of ten unseen cards."""
    rounds_played: int
    draws_left: int
    rounds_left: int
    place_in_last_round: int
    stock_is_empty: int
    no_turn_left: int
    no_draw_left: int
    one_draw_left: int
    catch: int
    """What this side would gain from the other hands, if the hand ended now."""
    rival_cards: int
    rival_hidden_cards: int
    rival_known_points: int
    rival_known_jokers: int
    rival_holds_back: int
    """The points of the melds among the rival's known cards."""
    rival_outs: int
    rival_has_scored: int
    rival_takes: int
    rival_refusals: int
    rival_dug_back: int
    rival_haste: int
    greatest_haste: int
    opponents_haste: int
    partners_haste: int
    others_dug_back: int


def clues_of(sight: Sight) -> Clues:
    seats, rival = sight.seats, _rival(sight)
    later_outs = partner_outs = later_cards = partner_cards = 0
    for seat in range(len(seats.known)):
        if seat != sight.seat and seat != rival:
            if _is_partner(sight, seat):
                partner_cards |= seats.known[seat]
                partner_outs |= masks.completing(seats.known[seat], 0)
            else:
                later_cards |= seats.known[seat]
                later_outs |= masks.completing(seats.known[seat], 0)
    return Clues(
        values=sight.house.values,
        unseen=sight.unseen,
        unseen_twins=sight.unseen_twins,
        rival_cards=seats.known[rival],
        rival_discards=seats.discards[rival],
        rival_last_discard=seats.last_discard[rival],
        rival_outs=masks.completing(seats.known[rival], 0),
        later_outs=later_outs,
        partner_outs=partner_outs,
        later_cards=later_cards,
        partner_cards=partner_cards,
        rival_chance=min(_hidden(sight, rival) / max(masks.count(sight.unseen), 1), 1.0),
    )


def setting_of(sight: Sight, left: int) -> SettingTraits:
    """As it will be with `left` cards still to draw."""
    house, seats, rival = sight.house, sight.seats, _rival(sight)
    players, known = len(seats.known), seats.known[rival]
    greatest_haste = opponents_haste = partners_haste = dug_back = 0
    for seat in range(players):
        if seat != sight.seat:
            haste = _haste(seats.hand_sizes[seat])
            greatest_haste = max(greatest_haste, haste)
            dug_back += seats.dug_back[seat]
            if _is_partner(sight, seat):
                partners_haste += haste
            else:
                opponents_haste += haste
    rival_share = 100 if house.teams else 100 // (players - 1)
    return SettingTraits(
        always=1,
        other_seats=players - 1,
        rival_share=rival_share,
        teams=int(house.teams),
        two_decks=int(house.two_decks),
        must_discard_to_go_out=int(house.must_discard_to_go_out),
        top_card_is_owed=int(house.top_card_is_owed),
        rummy_calls=int(house.rummy_calls),
        unseen_jokers=sight.unseen_jokers,
        unseen_points=int(10 * _unseen_average(sight)),
        rounds_played=min(seats.turns[rival], 20),
        draws_left=min(left, 60),
        rounds_left=min(left // players, 6),
        place_in_last_round=100 * (left % players) // players * (left < 4 * players),
        stock_is_empty=int(left == 0),
        no_turn_left=int(left < players - 1),
        no_draw_left=int(left < players),
        one_draw_left=int(left < 2 * players),
        catch=int(catch(sight)),
        rival_cards=min(seats.hand_sizes[rival], 25),
        rival_hidden_cards=_hidden(sight, rival),
        rival_known_points=masks.points(known, house.values),
        rival_known_jokers=seats.known_jokers[rival],
        rival_holds_back=masks.points(masks.melded(known), house.values),
        rival_outs=masks.count(masks.completing(known, 0) & sight.unseen),
        rival_has_scored=min(seats.scored[rival], 300),
        rival_takes=min(seats.takes[rival], 10),
        rival_refusals=min(seats.refusals[rival], 6),
        rival_dug_back=min(seats.dug_back[rival], 4),
        rival_haste=_haste(seats.hand_sizes[rival]),
        greatest_haste=greatest_haste,
        opponents_haste=opponents_haste,
        partners_haste=partners_haste,
        others_dug_back=min(dug_back, 4),
    )


def catch(sight: Sight) -> float:
    seats, values, average = sight.seats, sight.house.values, _unseen_average(sight)
    players, total = len(seats.known), 0.0
    for seat in range(players):
        if seat != sight.seat:
            known = masks.points(seats.known[seat], values)
            held = known + seats.known_jokers[seat] * values.joker + _hidden(sight, seat) * average
            total += -held if _is_partner(sight, seat) else held
    return total if sight.house.teams else total / (players - 1)


def _rival(sight: Sight) -> int:
    return (sight.seat + 1) % len(sight.seats.known)


def _is_partner(sight: Sight, seat: int) -> bool:
    return sight.house.teams and (seat - sight.seat) % 2 == 0


def _hidden(sight: Sight, seat: int) -> int:
    seats = sight.seats
    known = masks.count(seats.known[seat]) + seats.known_jokers[seat]
    return max(seats.hand_sizes[seat] - known, 0)


def _unseen_average(sight: Sight) -> float:
    values, jokers = sight.house.values, sight.unseen_jokers
    total = masks.points(sight.unseen, values) + masks.points(sight.unseen_twins, values)
    cards = masks.count(sight.unseen) + masks.count(sight.unseen_twins) + jokers
    return (total + jokers * values.joker) / max(cards, 1)


def _haste(cards: int) -> int:
    return int(100 * 0.66 ** max(cards - 1, 0))
