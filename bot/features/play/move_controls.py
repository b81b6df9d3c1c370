"""Buttons and menus for the moves that are legal now."""

from __future__ import annotations

from collections.abc import Sequence

from discord import ButtonStyle

from bot.discord_io.screen import MENU_SIZE, Block, Button, MenuOption, menus
from bot.features.play.controls import CallRummy, DiscardFromMenu, PickCards, PlayMove
from bot.features.play.labels import detail, full_label, short_label
from bot.tables import calls
from bot.text.catalogue import _
from domain.table import Table
from game.choices import best_plays
from game.moves import Discard, Move, Swap, Take
from game.view import View

_MOST_BUTTONS = 3


def move_controls(table: Table, view: View) -> list[Block]:
    moves = view.legal_moves()
    if not moves:
        return []
    if view.phase == "draw":
        takes = [
            MenuOption(short_label(view, move), PlayMove(move).at(table), detail(view, move))
            for move in moves
            if isinstance(move, Take)
        ]
        return [
            [move_button(table, view, moves[0], ButtonStyle.primary), *call_button(table, view)],
            *menus(_("Take from the pile…"), takes),
        ]
    # Any play beyond these is reached by picking its cards.
    plays = best_plays(view, moves)[:MENU_SIZE]
    swaps = [move for move in moves if isinstance(move, Swap)]
    discards = [
        MenuOption(short_label(view, move), DiscardFromMenu(move).at(table))
        for move in moves
        if isinstance(move, Discard)
    ]
    return [
        *buttons_or_menu(table, view, plays, _("Meld or lay off…")),
        [Button(_("Pick cards to play…"), PickCards().at(table))] if plays else None,
        *buttons_or_menu(table, view, swaps, _("Swap for a joker…")),
        *menus(_("Discard to end your turn…"), discards),
    ]


def buttons_or_menu(
    table: Table, view: View, moves: Sequence[Move], placeholder: str
) -> Sequence[Block]:
    """A few moves as buttons, which take one touch, and more as a menu."""
    if len(moves) <= _MOST_BUTTONS:
        return [[move_button(table, view, move) for move in moves]]
    options = [
        MenuOption(full_label(view, move), PlayMove(move).at(table), detail(view, move))
        for move in moves
    ]
    return menus(placeholder, options)


def move_button(
    table: Table, view: View, move: Move, style: ButtonStyle = ButtonStyle.success
) -> Button:
    return Button(full_label(view, move), PlayMove(move).at(table), style)


def call_button(table: Table, view: View) -> list[Button]:
    if not calls.are_open(view):
        return []
    return [Button(_("Rummy!"), CallRummy().at(table), ButtonStyle.danger)]
