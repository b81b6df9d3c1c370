"""What the players did, as everyone saw it: one line a turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from bot.text.cards import cards_text
from bot.text.catalogue import _, listed, pgettext
from bot.text.markup import lines, plain, sentences, small
from bot.text.seats import SeatLabel
from domain.seats import Chooser, Proxies
from game.moves import Call, Discard, Draw, Event, LayOff, NewMeld, PileCall, Swap, Take
from game.view import View


class ToldTurn(NamedTuple):
    """A call that only lays off the discard counts as one."""

    events: list[Event]
    proxies: list[Chooser | None]
    """For each event, who made it on the player's behalf, if anyone did."""


def turns_of(view: View, proxies: Proxies) -> list[ToldTurn]:
    return [*latest_turns(view, proxies)][::-1]


def latest_turns(view: View, proxies: Proxies) -> Iterator[ToldTurn]:
    """The newest first, so that a screen need not go through a long hand to tell its end."""
    log, chosen_by = view.log, dict(proxies)
    end = len(log)
    for start in reversed(range(end)):
        before = log[start - 1]
        if not start or before.seat != log[start].seat or isinstance(before.move, (Discard, Call)):
            yield ToldTurn([*log[start:end]], [*map(chosen_by.get, range(start, end))])
            end = start


def final_turn(view: View, proxies: Proxies) -> list[ToldTurn]:
    """Empty before the first move."""
    return [*islice(latest_turns(view, proxies), 1)]


def since_last_turn(view: View, proxies: Proxies, seat: int) -> list[ToldTurn]:
    """Every turn since that seat last finished one, with any that is under way.

    If that one was finished for them, it comes first, since they have not seen it either.
    Calls on the pile can skip a seat again and again, so then it is only the last round.
    """
    turns: list[ToldTurn] = []
    most = view.players + 1 if view.rules.calls_on_pile else None
    for turn in islice(latest_turns(view, proxies), most):
        first, under_way = turn.events[0], view.phase == "play" and not turns
        if first.seat == seat and not under_way and not isinstance(first.move, Call):
            turns += [turn] if turn.proxies[-1] else []
            break
        turns.append(turn)
    return turns[::-1]


def events_of(turns: Sequence[ToldTurn]) -> tuple[Event, ...]:
    return tuple(event for turn in turns for event in turn.events)


def story_text(turns: Sequence[ToldTurn], seats: Sequence[SeatLabel]) -> str:
    return lines(*(f"> {small(turn_text(turn, seats))}" for turn in turns))


def turn_text(turn: ToldTurn, seats: Sequence[SeatLabel]) -> str:
    """A turn holds any number of moves, so its sentences are made from lists of clauses."""
    name = plain(seats[turn.events[0].seat].name)
    parts = groupby(zip(turn.events, turn.proxies, strict=True), key=lambda pair: pair[1])
    return sentences(
        *(_sentence(name, [pair[0] for pair in pairs], proxy) for proxy, pairs in parts)
    )


def _sentence(name: str, events: Sequence[Event], proxy: Chooser | None) -> str:
    moves = listed([_clause(event) for event in events])
    if proxy == "clock":
        # Translators: {moves} is a list of the "move in a turn" messages.
        return _("{name} ran out of time, so the clock {moves}.", name=name, moves=moves)
    if proxy:
        # Translators: {moves} is a list of the "move in a turn" messages.
        return _("A computer {moves} for {name}.", name=name, moves=moves)
    # Translators: {moves} is a list, such as "drew and discarded K♠".
    return _("{name} {moves}.", name=name, moves=moves)


# Translators: Joined into a list after any subject: a player of any gender, a computer or the
# clock. The present tense may suit. {meld} is a meld's number.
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
        case PileCall():
            taken = cards_text(event.taken)
            return pgettext("move in a turn", "called Rummy and took {cards}", cards=taken)
    return pgettext("move in a turn", "passed")
