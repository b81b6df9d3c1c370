"""What the players did, as everyone saw it: one line a turn."""

from __future__ import annotations

from collections.abc import Sequence

from bot.text.cards import cards_text
from bot.text.catalogue import _, listed, pgettext
from bot.text.markup import lines, plain, small
from bot.text.seats import SeatLabel
from game.moves import Call, Discard, Draw, Event, LayOff, NewMeld, Swap, Take
from game.view import View

ToldTurn = list[Event]
"""A call of Rummy counts as one."""


def turns_of(view: View) -> list[ToldTurn]:
    turns: list[ToldTurn] = []
    for event in view.log:
        last = turns[-1][-1] if turns else None
        if last and last.seat == event.seat and not isinstance(last.move, (Discard, Call)):
            turns[-1].append(event)
        else:
            turns.append([event])
    return turns


def since_last_turn(view: View, seat: int) -> list[ToldTurn]:
    """Every turn since that seat last finished one, with any that is under way."""
    turns = turns_of(view)
    finished = turns[:-1] if view.phase == "play" else turns
    own = (
        number
        for number, turn in enumerate(finished)
        if turn[0].seat == seat and not isinstance(turn[0].move, Call)
    )
    return turns[max(own, default=-1) + 1 :]


def events_of(turns: Sequence[ToldTurn]) -> tuple[Event, ...]:
    return tuple(event for turn in turns for event in turn)


def story_text(turns: Sequence[ToldTurn], seats: Sequence[SeatLabel]) -> str:
    return lines(*(f"> {small(turn_text(turn, seats))}" for turn in turns))


def turn_text(turn: ToldTurn, seats: Sequence[SeatLabel]) -> str:
    """A turn holds any number of moves, so this one sentence is made from a list of clauses."""
    name = plain(seats[turn[0].seat].name)
    # Translators: "moves" is a list, such as "drew and discarded K♠".
    return _("{name} {moves}.", name=name, moves=listed([_clause(event) for event in turn]))


def _clause(event: Event) -> str:
    match event.move:
        case Draw():
            return pgettext("move in a turn", "drew")
        case Take():
            return pgettext("move in a turn", "took {cards}", cards=cards_text(event.taken))
        case NewMeld(cards):
            return pgettext("move in a turn", "melded {cards}", cards=cards_text(cards))
        case LayOff(cards, meld):
            return pgettext(
                "move in a turn", "laid off {cards} on {meld}", cards=cards_text(cards), meld=meld
            )
        case Swap(card, meld):
            swapped = cards_text([card])
            return pgettext(
                "move in a turn", "swapped {card} for the joker in {meld}", card=swapped, meld=meld
            )
        case Discard(card):
            return pgettext("move in a turn", "discarded {card}", card=cards_text([card]))
        case Call(meld=meld):
            called = cards_text(event.taken)
            return pgettext(
                "move in a turn",
                "called Rummy and laid off {card} on {meld}",
                card=called,
                meld=meld,
            )
    return pgettext("move in a turn", "passed")
