"""What the last players did, as everyone saw it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from bot.text.cards import cards_text
from bot.text.catalogue import _, listed, ngettext, pgettext
from game.moves import Call, Discard, Draw, Event, LayOff, NewMeld, Swap, Take
from game.view import View

_MOST_PLAYS_TOLD = 4


def story(view: View, names: Sequence[str], turns: int) -> list[str]:
    """A line for each of the last `turns` finished turns, and for the one under way."""
    runs = [list(events) for seat, events in groupby(view.log, key=lambda event: event.seat)]
    under_way = view.phase == "play" or bool(view.log and isinstance(view.log[-1].move, Call))
    return [_turn(names[run[0].seat], run) for run in runs[-(turns + under_way) :]]


def _turn(name: str, events: list[Event]) -> str:
    """A turn holds any number of moves, so this one sentence is made from a list of clauses."""
    clauses = [_clause(event) for event in events]
    if len(clauses) > _MOST_PLAYS_TOLD + 2:
        # Translators: a clause of "{name} {moves}."
        more = ngettext("made {count} more play", "made {count} more plays", len(clauses) - 3)
        clauses[2:-1] = [more]
    # Translators: "moves" is a list, such as "drew from the stock and discarded K♠".
    return _("{name} {moves}.", name=name, moves=listed(clauses))


def _clause(event: Event) -> str:
    match event.move:
        case Draw():
            return pgettext("move in a turn", "drew from the stock")
        case Take():
            return pgettext(
                "move in a turn", "took {cards} from the pile", cards=cards_text(event.taken)
            )
        case NewMeld(cards):
            return pgettext("move in a turn", "melded {cards}", cards=cards_text(cards))
        case LayOff(cards, meld):
            return pgettext(
                "move in a turn",
                "laid off {cards} on meld {meld}",
                cards=cards_text(cards),
                meld=meld,
            )
        case Swap(card, meld):
            swapped = cards_text([card])
            return pgettext(
                "move in a turn",
                "swapped {card} for the joker in meld {meld}",
                card=swapped,
                meld=meld,
            )
        case Discard(card):
            return pgettext("move in a turn", "discarded {card}", card=cards_text([card]))
        case Call(meld=meld):
            called = cards_text(event.taken)
            return pgettext(
                "move in a turn",
                "called Rummy and laid off {card} on meld {meld}",
                card=called,
                meld=meld,
            )
    return pgettext("move in a turn", "passed")
