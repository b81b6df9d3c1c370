"""What a refused player can do instead. Each is said only where the view allows it."""

from __future__ import annotations

from bot.text.cards import cards_text
from bot.text.catalogue import _
from game import search
from game.cards import Card, Cards
from game.moves import LayOff, Move, NewMeld, Swap, Take
from game.view import View


def how_to_draw(view: View) -> str:
    if _is_open(view, Take):
        if view.stock_size:
            return _("Draw from the stock, or take a card that `/draw` lists.")
        return _("Take a card that `/draw` lists, or `/pass`.")
    return _("Draw from the stock with `/draw`.") if view.stock_size else _("You can only `/pass`.")


def how_to_go_on(view: View) -> str:
    """For someone who has drawn."""
    if view.must_play:
        return how_to_play_dug_card(view, view.must_play)
    if _is_open(view, NewMeld):
        return _("Meld if you like, then `/discard`.")
    if _is_open(view, LayOff):
        return _("Lay off if you like, then `/discard`.")
    return _("End it with `/discard`.")


def how_to_play_dug_card(view: View, card: Card) -> str:
    named = cards_text([card])
    if not _is_open(view, LayOff):
        return _("You took {card} from the pile, so meld it first, or `/undo`.", card=named)
    if not _is_open(view, NewMeld):
        return _("You took {card} from the pile, so lay it off first, or `/undo`.", card=named)
    return _(
        "You took {card} from the pile, so meld it or lay it off first, or `/undo`.", card=named
    )


def where_layoffs_are(view: View) -> str | None:
    return _("`/layoff` lists what does.") if _is_open(view, LayOff) else None


def where_swaps_are(view: View) -> str | None:
    return _("`/swap` lists your swaps.") if _is_open(view, Swap) else None


def how_to_add(view: View, cards: Cards) -> str | None:
    """For cards that are too few for a meld."""
    fits = search.single_layoffs(tuple(card.held for card in cards), view.melds, view.rules)
    if set(fits).isdisjoint(view.legal_moves()):
        return None
    return _("To add to one, use `/layoff`.")


def _is_open(view: View, kind: type[Move]) -> bool:
    return any(isinstance(move, kind) for move in view.legal_moves())
