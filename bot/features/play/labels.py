"""Legal moves as things to choose from, and what a player is told of the one that they made."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from bot.text.cards import card_name, card_names, cards_text
from bot.text.catalogue import _, cached_per_language, listed, ngettext
from game.cards import Cards
from game.moves import (
    Call,
    Discard,
    Draw,
    Event,
    LayOff,
    Move,
    NewMeld,
    PileCall,
    Several,
    Swap,
    Take,
)
from game.scoring import card_points
from game.view import View

_MOST_CARDS = 108
_BETWEEN_PLAYS = ", "
_SHORT_LABELS: dict[str, Callable[[str, object, int], str]] = {
    "stock": lambda cards, meld, n: ngettext(
        "The stock ({count} card)", "The stock ({count} cards)", n
    ),
    "top": lambda cards, meld, n: _("{card} (the top card)", card=cards),
    "dig": lambda cards, meld, n: ngettext(
        "{card} and {count} card above it", "{card} and {count} cards above it", n, card=cards
    ),
    "meld": lambda cards, meld, n: f"{cards} (+{n})",
    "layoff": lambda cards, meld, n: _(
        "{cards} on meld {meld} (+{points})", cards=cards, meld=meld, points=n
    ),
    "swap": lambda cards, meld, n: _("{card} for the joker in meld {meld}", card=cards, meld=meld),
    "discard": lambda cards, meld, n: ngettext(
        "{card} ({count} point)", "{card} ({count} points)", n, card=cards
    ),
}
"""In one table, so that `typed_form` can read back whatever `short_label` writes."""


def short_label(view: View, move: Move) -> str:
    """A legal move and what it is worth, without its verb: `5♥ 6♥ 7♥ (+18)`."""
    match move:
        case Draw():
            return _SHORT_LABELS["stock"]("", None, view.stock_size)
        case Take(count):
            kind = "dig" if count > 1 else "top"
            return _SHORT_LABELS[kind](card_name(view.pile[-count]), None, count - 1)
        case NewMeld(cards):
            return _SHORT_LABELS["meld"](card_names(cards), None, view.points_for(move))
        case LayOff(cards, meld):
            return _SHORT_LABELS["layoff"](card_names(cards), meld, view.points_for(move))
        case Swap(card, meld):
            return _SHORT_LABELS["swap"](card_name(card), meld, 0)
        case Discard(card):
            return _SHORT_LABELS["discard"](card_name(card), None, card_points(card, view.rules))
        case Several(plays):
            return _BETWEEN_PLAYS.join(short_label(view, play) for play in plays)
    return full_label(view, move)


def typed_form(text: str) -> str:
    """What to type for the move that has this short label. Any other text is left as it is."""
    plays = [_typed_play(label) for label in text.split(_BETWEEN_PLAYS)]
    return _BETWEEN_PLAYS.join(plays) if all(plays) else _typed_play(text) or text


def _typed_play(label: str) -> str:
    for pattern in _short_label_patterns():
        if found := pattern.fullmatch(label):
            cards, meld = found.groupdict().get("cards", "stock"), found.groupdict().get("meld")
            return f"{cards} on {meld}" if meld else cards
    return ""


def full_label(view: View, move: Move, write: Callable[[Cards], str] = card_names) -> str:
    """A legal move as a whole instruction: `Meld 5♥ 6♥ 7♥ (+18)`. `write` names its cards."""
    points = view.points_for(move)
    match move:
        case Draw():
            return _("Draw from the stock")
        case Take(1):
            return _("Take {card} (the top card)", card=write(view.pile[-1:]))
        case Take(count):
            return ngettext(
                "Take {card} and {count} card above it",
                "Take {card} and {count} cards above it",
                count - 1,
                card=write((view.pile[-count],)),
            )
        case NewMeld(cards):
            # Translators: A verb.
            return _("Meld {cards} (+{points})", cards=write(cards), points=points)
        case LayOff(cards, meld):
            return _(
                "Lay off {cards} on meld {meld} (+{points})",
                cards=write(cards),
                meld=meld,
                points=points,
            )
        case Several(plays):
            return _several_label(plays, points, write)
        case Swap(card, meld):
            return _("Swap {card} for the joker in meld {meld}", card=write((card,)), meld=meld)
        case Discard(card):
            return _("Discard {card}", card=write((card,)))
        case Call(meld=meld):
            return _("Call Rummy on meld {meld}", meld=meld)
        case PileCall(count=count):
            return _("Call Rummy on {card}", card=write((view.pile[-count],)))
    return _("Pass and end the hand")


def _several_label(
    plays: Sequence[NewMeld | LayOff], points: int, write: Callable[[Cards], str]
) -> str:
    if isinstance(plays[0], NewMeld):
        return _("Meld {cards} (+{points})", cards=_each(plays, write), points=points)
    return _("Lay off {layoffs} (+{points})", layoffs=_each(plays, write), points=points)


def _each(plays: Sequence[Move], write: Callable[[Cards], str]) -> str:
    named = []
    for play in plays:
        match play:
            case NewMeld(cards):
                named.append(write(cards))
            case LayOff(cards, meld):
                named.append(_("{cards} on meld {meld}", cards=write(cards), meld=meld))
    return listed(named)


def detail(view: View, move: Move) -> str | None:
    """What comes with a dig, or what a meld holds already."""
    match move:
        case Take(count) if count > 1:
            # Translators: The other cards that are taken with it.
            return _("Comes with {cards}", cards=card_names(view.pile[1 - count :]))
        case LayOff(meld=int(meld)) | Swap(meld=int(meld)):
            # Translators: A noun: "meld number 2 is…".
            return _(
                "Meld {meld} is {cards}", meld=meld, cards=card_names(view.melds[meld - 1].cards)
            )
    return None


def confirmation(event: Event) -> str | None:
    """A draw or a take has none, since the panel's next step tells of the card."""
    match event.move:
        case Draw() | Take():
            return None
        case NewMeld(cards):
            return _("You melded {cards}.", cards=cards_text(cards))
        case LayOff(cards, meld):
            return _("You laid off {cards} on meld {meld}.", cards=cards_text(cards), meld=meld)
        case Swap(card, meld):
            return _(
                "You swapped {card} for the joker in meld {meld}.",
                card=cards_text([card]),
                meld=meld,
            )
        case Discard(card):
            return _("You discarded {card}.", card=cards_text([card]))
        case Call(meld=meld):
            return _(
                "You called Rummy and laid off {card} on meld {meld}.",
                card=cards_text(event.taken),
                meld=meld,
            )
        case PileCall():
            return _("You called Rummy and took {cards}.", cards=cards_text(event.taken))
    return _("You passed.")


def confirmation_since(view: View, step_count: int) -> str | None:
    """For the last command, which made at most `step_count` moves."""
    last = view.log[-1]
    if last.seat != view.seat:  # the tutorial's opponent has replied, which the story tells
        return None
    alike = takewhile(
        lambda event: event.seat == last.seat and type(event.move) is type(last.move),
        reversed(view.log[-step_count:]),
    )
    plays = [event.move for event in alike][::-1]
    if len(plays) > 1 and isinstance(last.move, NewMeld):
        return _("You melded {cards}.", cards=_each(plays, cards_text))
    if len(plays) > 1 and isinstance(last.move, LayOff):
        return _("You laid off {layoffs}.", layoffs=_each(plays, cards_text))
    return confirmation(last)


def undone(event: Event) -> str:
    match event.move:
        case NewMeld(cards):
            return _("You took back your meld of {cards}.", cards=cards_text(cards))
        case LayOff(cards, meld):
            return _("You took {cards} back from meld {meld}.", cards=cards_text(cards), meld=meld)
        case Swap(card, meld):
            return _(
                "You took {card} back from meld {meld}, and returned its joker.",
                card=cards_text([card]),
                meld=meld,
            )
    return _("You put {cards} back on the pile.", cards=cards_text(event.taken))


@cached_per_language(8)
def _short_label_patterns() -> list[re.Pattern[str]]:
    """One for each plural form of each label. The longest, which says the most, is first."""
    shapes = {
        re.sub(r"\d+", r"\\d+", re.escape(label("\x01", "\x02", count)))
        for label in _SHORT_LABELS.values()
        for count in range(_MOST_CARDS)
    }
    return [
        re.compile(
            shape.replace("\x01", "(?P<cards>.+)").replace("\x02", r"(?P<meld>\d+)"), re.IGNORECASE
        )
        for shape in sorted(shapes, key=lambda shape: (-len(shape), shape))
    ]
