"""A player's own hand as text, and what they are to do with it."""

from __future__ import annotations

from bot.render.text import card_names, cards_text, counted
from game import Card, Cards, View
from game.moves import Discard

FIRST_TURN = "-# New here? Draw a card, put down any sets or runs, then discard one."


def sorted_hand(view: View, *, by_rank: bool) -> Cards:
    if by_rank:
        return tuple(sorted(view.hand, key=lambda card: (card.is_joker, card.rank, card)))
    return view.hand


def new_card(view: View) -> Card | None:
    """The card that this turn brought, while it is still held."""
    card = view.drawn or (view.just_taken if view.to_move else None)
    return card if card in view.hand else None


def dug_card(view: View) -> Card | None:
    return view.must_play if view.to_move else None


def hand_text(cards: Cards) -> str:
    return f"**Your hand** ({len(cards)}): {cards_text(cards) if cards else 'no cards'}"


def describe_hand(cards: Cards) -> str:
    return f"Your hand of {counted(len(cards), 'card')}: {card_names(cards)}"


def next_step(view: View) -> str:
    if not view.in_play:
        return "This hand is over. The next is coming."
    if not view.to_move:
        return "Waiting for your turn."
    if view.must_play:
        return f"**Play {cards_text([view.must_play])} now**, since you took it from the pile."
    if view.phase == "play":
        card = new_card(view)
        arrival = f"You {'drew' if view.drawn else 'took'} {cards_text([card])}. " if card else ""
        return f"{arrival}**Meld if you like, then discard.**"
    if not view.stock_size:
        return "**Your turn.** The stock is empty: take a card that you can play, or pass."
    return "**Your turn.** Draw from the stock, or take from the pile."


def is_first_turn(view: View) -> bool:
    """Whether the player to move has yet to finish a turn in this game."""
    finished = (isinstance(move, Discard) and seat == view.turn for seat, move, _ in view.log)
    return view.in_play and view.hand_number == 1 and not any(finished)
