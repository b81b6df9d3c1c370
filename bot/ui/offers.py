"""Controls for the moves that are legal now."""

from __future__ import annotations

from collections.abc import Sequence

from discord import ButtonStyle

from bot.render.moves import detail, offer, order
from bot.tables import calls
from bot.ui.controls import Act, Control
from bot.ui.screen import MENU_SIZE, Button, Option, Part, menus
from game import Move, View
from game.choices import best_plays
from game.moves import Discard, Swap, Take
from storage.records import Table

_MOST_BUTTONS = 3


def move_controls(table: Table, view: View) -> list[Part]:
    moves = view.legal_moves()
    if not moves:
        return []
    if view.phase == "draw":
        takes = [_option(view, move, offer(view, move)) for move in moves if isinstance(move, Take)]
        return [
            [move_button(table, view, moves[0], ButtonStyle.primary), *call_button(table, view)],
            *menus("Take from the pile…", Control.at(table, Act.MOVE), takes),
        ]
    # Any play beyond these is reached by picking its cards.
    plays = best_plays(view, moves)[:MENU_SIZE]
    swaps = [move for move in moves if isinstance(move, Swap)]
    discards = [_option(view, m, offer(view, m)) for m in moves if isinstance(m, Discard)]
    return [
        *choices(table, view, plays, "Meld or lay off…"),
        [Button("Pick cards to play…", Control.at(table, Act.PICK))] if plays else None,
        *choices(table, view, swaps, "Swap for a joker…", key="swap"),
        *menus("Discard to end your turn…", Control.at(table, Act.DISCARD), discards),
    ]


def choices(
    table: Table, view: View, moves: Sequence[Move], placeholder: str, key: str = "play"
) -> list[Part]:
    """A few moves as buttons, which take one touch, and more as a menu."""
    if len(moves) <= _MOST_BUTTONS:
        return [[move_button(table, view, move) for move in moves]]
    options = [_option(view, move, order(view, move)) for move in moves]
    return [*menus(placeholder, Control.at(table, Act.MOVE, key), options)]


def move_button(
    table: Table, view: View, move: Move, style: ButtonStyle = ButtonStyle.success
) -> Button:
    return Button(order(view, move), Control.at(table, Act.MOVE, move), style)


def call_button(table: Table, view: View) -> list[Button]:
    button = Button("Rummy!", Control.at(table, Act.CALL), ButtonStyle.danger)
    return [button] if calls.are_open(view) else []


def _option(view: View, move: Move, label: str) -> Option:
    return Option(label, str(move), detail(view, move))
