"""A player's own hand as text, and what they are to do with it."""

from __future__ import annotations

from collections.abc import Iterable

from bot.text.cards import card_names, cards_text
from bot.text.catalogue import _, ngettext
from bot.text.markup import sentences, small
from game.cards import Card, Cards
from game.moves import Discard, Move
from game.view import View


def sorted_hand(view: View, *, by_rank: bool) -> Cards:
    if by_rank:
        return tuple(sorted(view.hand, key=lambda card: (card.is_joker, card.rank, card)))
    return view.hand


def discards_in_order(moves: Iterable[Move], cards: Cards) -> list[Discard]:
    """The discards among `moves`, in the order in which the player sees their `cards`."""
    discards = (move for move in moves if isinstance(move, Discard))
    return sorted(discards, key=lambda discard: cards.index(discard.card))


def new_card(view: View) -> Card | None:
    """The card that this turn brought, while it is still held."""
    card = view.drawn or (view.just_taken if view.to_move else None)
    return card if card in view.hand else None


def dug_card(view: View) -> Card | None:
    return view.must_play if view.to_move else None


def hand_text(cards: Cards) -> str:
    if not cards:
        return _("**Your hand**: no cards")
    return _("**Your hand**: {cards}", cards=cards_text(cards))


def describe_hand(cards: Cards) -> str:
    return ngettext(
        "Your hand of {count} card: {cards}",
        "Your hand of {count} cards: {cards}",
        len(cards),
        cards=card_names(cards),
    )


def next_step(view: View, *, locked: bool = False) -> str:
    """It gives no deadline, since an outage would then outdate every table's urgent DM at once."""
    if not view.in_play:
        return _("This hand is over.")
    if not view.to_move:
        return _("Waiting for your turn.")
    if view.must_play:
        dug = cards_text([view.must_play])
        return _("**Play {card} now**, since you took it from the pile.", card=dug)
    if view.phase == "play":
        return sentences(arrival(view), _("**Meld or discard.**"))
    return sentences(
        _("**Your turn**, with no clock while the thread is locked.")
        if locked
        else _("**Your turn.**"),
        None
        if view.stock_size
        else _("The stock is empty: take a card that you can play, or pass."),
    )


def first_turn_advice(view: View) -> str | None:
    """While the player has yet to finish a turn in this game."""
    finished = (isinstance(each.move, Discard) and each.seat == view.turn for each in view.log)
    if view.to_move and view.phase == "draw" and view.hand_number == 1 and not any(finished):
        return small(_("New here? Draw a card, put down any sets or runs, then discard one."))
    return None


def arrival(view: View) -> str | None:
    card = new_card(view)
    if card is None:
        return None
    if view.drawn:
        return _("You drew {card}.", card=cards_text([card]))
    return _("You took {card}.", card=cards_text([card]))
