"""Buttons and menus for the moves that are legal now."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice

from discord import ButtonStyle

from bot.discord_io.screen import MENU_SIZE, Block, Button, MenuOption, menus
from bot.features.play.controls import (
    CallRummy,
    DiscardFromMenu,
    Hint,
    PickCards,
    PlayMove,
    Undo,
    control_for,
)
from bot.features.play.hand import discards_in_order
from bot.features.play.labels import detail, full_label, short_label
from bot.tables import calls
from bot.tables.lobby import hints_allowed
from bot.text.catalogue import _
from domain.table import Table
from domain.tutorial.coaching import suggestion
from game.cards import Cards
from game.choices import all_but_plays
from game.moves import Move, Swap, Take
from game.ranking import ranked_plays
from game.view import View

_MOST_BUTTONS = 2
"""On a phone, each takes a row."""


def move_controls(table: Table, view: View, cards: Cards) -> list[Block]:
    """`cards` are the hand, in the order in which its player sees it."""
    if not view.to_move:
        return [call_button(table, view)]
    moves = all_but_plays(view)
    helps = [Button(_("Undo"), Undo().at(table))] if table.can_undo else []
    if hints_allowed(table):
        helps.append(Button(_("Hint"), Hint().at(table)))
    if view.phase == "draw":
        would_mislead = table.is_tutorial and suggestion(view) != moves[0]
        style = ButtonStyle.secondary if would_mislead else ButtonStyle.primary
        first = move_button(table, view, moves[0], style)
        takes = [
            MenuOption(short_label(view, move), PlayMove(move).at(table), detail(view, move))
            for move in moves
            if isinstance(move, Take)
        ]
        return [[first, *call_button(table, view), *helps], *menus(_("Take from the pile…"), takes)]
    # Any play beyond these is reached by picking its cards.
    plays = [*islice(ranked_plays(view), MENU_SIZE)]
    swaps = [move for move in moves if isinstance(move, Swap)]
    discards = [
        MenuOption(short_label(view, move), DiscardFromMenu(move).at(table))
        for move in discards_in_order(moves, cards)
    ]
    pick = [Button(_("Pick cards…"), PickCards().at(table))] if plays else []
    return [
        *buttons_or_menu(table, view, plays, _("Meld or lay off…")),
        *buttons_or_menu(table, view, swaps, _("Swap for a joker…")),
        *menus(_("Discard to end your turn…"), discards),
        [*pick, *helps],
    ]


def buttons_or_menu(
    table: Table,
    view: View,
    moves: Sequence[Move],
    placeholder: str,
    most: int = _MOST_BUTTONS,
    label: Callable[[View, Move], str] = full_label,
) -> Sequence[Block]:
    """A few moves as buttons, which take one touch, and more as a menu."""
    options = [
        MenuOption(label(view, move), control_for(move).at(table), detail(view, move))
        for move in moves
    ]
    if len(moves) <= most:
        return [[Button(each.label, each.control, ButtonStyle.success) for each in options]]
    return menus(placeholder, options)


def move_button(
    table: Table, view: View, move: Move, style: ButtonStyle = ButtonStyle.success
) -> Button:
    return Button(full_label(view, move), PlayMove(move).at(table), style)


def call_button(table: Table, view: View) -> list[Button]:
    if not calls.are_open(view):
        return []
    # Translators: What a player shouts to claim a discard.
    return [Button(_("Rummy!"), CallRummy().at(table), ButtonStyle.danger)]
