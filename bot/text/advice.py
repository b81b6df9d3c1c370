"""What a refused player can do instead. Each is said only where the view allows it."""

from __future__ import annotations

from bot.text.cards import cards_text
from bot.text.catalogue import _
from game import legal, search
from game.cards import Card, Cards
from game.choices import has_move
from game.moves import LayOff, NewMeld, Swap, Take
from game.view import View


def how_to_draw(view: View) -> str:
    if has_move(view, Take):
        if view.stock_size:
            return _("Draw from the stock, or take a card that `/draw` lists.")
        return _("Take a card that `/draw` lists, or `/pass`.")
    return _("Draw from the stock with `/draw`.") if view.stock_size else _("You can only `/pass`.")


def how_to_go_on(view: View) -> str:
    """For someone who has drawn."""
    if view.must_play:
        return how_to_play_dug_card(view, view.must_play)
    if has_move(view, NewMeld):
        return _("Meld if you like, then `/discard`.")
    if has_move(view, LayOff):
        return _("Lay off if you like, then `/discard`.")
    # Translators: "It" is the turn.
    return _("End it with `/discard`.")


def how_to_play_dug_card(view: View, card: Card) -> str:
    named = cards_text([card])
    if view.has_just_called:  # which cannot be undone
        return _("You called Rummy on {card}, so play it first.", card=named)
    if not has_move(view, LayOff):
        return _("You took {card} from the pile, so meld it first, or `/undo`.", card=named)
    if not has_move(view, NewMeld):
        return _("You took {card} from the pile, so lay it off first, or `/undo`.", card=named)
    return _(
        "You took {card} from the pile, so meld it or lay it off first, or `/undo`.", card=named
    )


def where_layoffs_are(view: View) -> str | None:
    # Translators: Follows "… doesn't fit any meld."
    return _("`/layoff` lists what does.") if has_move(view, LayOff) else None


def where_swaps_are(view: View) -> str | None:
    return _("`/swap` lists your swaps.") if has_move(view, Swap) else None


def how_to_add(view: View, cards: Cards) -> str | None:
    """For cards that are too few for a meld."""
    fits = search.single_layoffs(tuple(card.held for card in cards), view.melds, view.rules)
    if not has_move(view, LayOff) or set(fits).isdisjoint(legal.layoffs(view)):
        return None
    # Translators: "One" is a meld.
    return _("To add to one, use `/layoff`.")
