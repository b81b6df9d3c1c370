"""A view boiled down to numbers: all that the traits are made from."""

from __future__ import annotations

from collections.abc import MutableSequence
from typing import NamedTuple

from game.ai import masks
from game.ai.inference import Inference, draws_left
from game.ai.masks import Values
from game.cards import JOKER, mask_of
from game.moves import Discard, Draw, PileCall, Take
from game.rules import Rules
from game.view import View


class House(NamedTuple):
    """The rules that the network is told of."""

    values: Values
    teams: bool
    two_decks: bool
    twin_sets: bool
    must_discard_to_go_out: bool
    top_card_is_owed: bool
    rummy_calls: bool

    @classmethod
    def of(cls, rules: Rules, players: int) -> House:
        two_decks = rules.deck_count(players) > 1
        return cls(
            values=masks.values_of(rules),
            teams=rules.teams,
            two_decks=two_decks,
            twin_sets=two_decks and rules.set_suits == "any",
            must_discard_to_go_out=rules.go_out != "any",
            top_card_is_owed=rules.top_card == "must_play",
            rummy_calls=rules.rummy_call,
        )


class Seats(NamedTuple):
    """What everyone has seen in this hand, by seat."""

    hand_sizes: MutableSequence[int]
    scored: MutableSequence[int]
    known: MutableSequence[int]
    """A mask of the cards that it took and still holds."""
    known_jokers: MutableSequence[int]
    discards: MutableSequence[int]
    """A mask of every card that it has let go."""
    last_discard: MutableSequence[int]
    turns: MutableSequence[int]
    takes: MutableSequence[int]
    refusals: MutableSequence[int]
    """The turns in a row, up to its latest, in which it left the pile alone."""
    dug_back: MutableSequence[int]
    """How often it dug down to its own discard, which is what a bait is for."""


class Sight(NamedTuple):
    seat: int
    house: House
    seats: Seats
    unseen: int
    unseen_twins: int
    unseen_jokers: int
    draws_left: int


def sight_of(view: View, inferred: Inference, *, reads_discards: bool) -> Sight:
    seats = Seats(*([0] * view.players for _ in Seats._fields))._replace(
        hand_sizes=list(view.hand_sizes),
        scored=list(view.table_points),
        known=[mask_of(cards) for cards in inferred.known],
        known_jokers=[cards.count(JOKER) for cards in inferred.known],
    )
    for seat, move, taken in view.log:
        if isinstance(move, Discard) and reads_discards:
            note_discard(seats, seat, move.card.bit)
        elif isinstance(move, Draw | Take | PileCall):
            note_opening(seats, seat, len(taken), taken[0].bit if taken else 0)
    return Sight(
        seat=view.turn,
        house=House.of(view.rules, view.players),
        seats=seats,
        unseen=inferred.unseen,
        unseen_twins=masks.twins_of(inferred.unseen_cards),
        unseen_jokers=inferred.unseen_cards.count(JOKER),
        draws_left=draws_left(view),
    )


def note_opening(seats: Seats, seat: int, taken: int, deepest: int) -> None:
    """The seat began a turn by taking that many cards of the pile, or none."""
    seats.turns[seat] += 1
    seats.takes[seat] += taken > 0
    seats.refusals[seat] = 0 if taken else seats.refusals[seat] + 1
    seats.dug_back[seat] += taken > 1 and (deepest & seats.discards[seat]) != 0


def note_discard(seats: Seats, seat: int, card: int) -> None:
    seats.discards[seat] |= card
    seats.last_discard[seat] = card
