"""Moves in words: as offers to choose from, and as the story of the last turns."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from bot.render.text import card_name, card_names, cards_text, counted, listed
from game import Move, View
from game.moves import Call, Discard, Draw, Event, LayOff, NewMeld, Swap, Take
from game.scoring import card_points

_MOST_PLAYS_TOLD = 4


def offer(view: View, move: Move) -> str:
    """A legal move and what it is worth, without its verb: `5♥ 6♥ 7♥ (+18)`."""
    match move:
        case Draw():
            return f"The stock ({counted(view.stock_size, 'card')})"
        case Take(1):
            return f"{card_name(view.pile[-1])} (the top card)"
        case Take(count):
            return f"{card_name(view.pile[-count])} and {counted(count - 1, 'card')} above it"
        case NewMeld(cards):
            return f"{card_names(cards)} (+{view.points_for(move)})"
        case LayOff(cards, number):
            return f"{card_names(cards)} on meld {number} (+{view.points_for(move)})"
        case Swap(card, number):
            return f"{card_name(card)} for the joker in meld {number}"
        case Discard(card):
            return f"{card_name(card)} ({counted(card_points(card, view.rules), 'point')})"
    return "Pass and end the hand"


def order(view: View, move: Move) -> str:
    """A legal move as a whole instruction: `Meld 5♥ 6♥ 7♥ (+18)`."""
    match move:
        case Draw():
            return "Draw from the stock"
        case Discard(card):
            return f"Discard {card_name(card)}"
        case Call(_, number):
            return f"Call Rummy on meld {number}"
    verbs = {Take: "Take ", NewMeld: "Meld ", LayOff: "Lay off ", Swap: "Swap "}
    return verbs.get(type(move), "") + offer(view, move)


def detail(view: View, move: Move) -> str | None:
    """What comes with a dig, or what a meld holds already."""
    match move:
        case Take(count) if count > 1:
            return f"Comes with {card_names(view.pile[1 - count :])}"
        case LayOff(_, int(number)) | Swap(_, int(number)):
            return f"Meld {number} is {card_names(view.melds[number - 1].cards)}"
    return None


def deed(event: Event) -> str:
    """What everyone saw a player do, to follow their name."""
    match event.move:
        case Draw():
            return "drew from the stock"
        case Take():
            return f"took {cards_text(event.taken)} from the pile"
        case NewMeld(cards):
            return f"melded {cards_text(cards)}"
        case LayOff(cards, number):
            return f"laid off {cards_text(cards)} on meld {number}"
        case Swap(card, number):
            return f"swapped {cards_text([card])} for the joker in meld {number}"
        case Discard(card):
            return f"discarded {cards_text([card])}"
        case Call(_, number):
            return f"called Rummy and laid off {cards_text(event.taken)} on meld {number}"
    return "passed"


def story(view: View, names: Sequence[str], turns: int) -> list[str]:
    """A line for each of the last `turns` finished turns, and for the one under way."""
    runs = [list(events) for _, events in groupby(view.log, key=lambda event: event.seat)]
    under_way = view.phase == "play" or bool(view.log and isinstance(view.log[-1].move, Call))
    return [f"{names[run[0].seat]} {_deeds(run)}." for run in runs[-(turns + under_way) :]]


def _deeds(events: list[Event]) -> str:
    deeds = [deed(event) for event in events]
    if len(deeds) > _MOST_PLAYS_TOLD + 2:
        deeds[2:-1] = [f"made {len(deeds) - 3} more plays"]
    return listed(deeds)
