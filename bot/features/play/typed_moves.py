"""The card options of the move commands: reading what was sent, and suggesting what to send."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from bot.discord_io.request import Refusal, Request
from bot.discord_io.screen import MENU_SIZE
from bot.features.play.controls import ShowHand
from bot.features.play.labels import short_label, typed_form
from bot.features.play.matching import fitting_moves, option_value
from bot.tables.seating import require_player
from bot.tables.side_threads import FOR_MOVES, FOR_PAGES
from bot.text.cards import bare_suits, light_suits
from bot.text.catalogue import _
from game.errors import AmbiguousMove, Misreading, MoveError, UnreadableMove
from game.hurry import expect_work
from game.moves import Discard, Draw, LayOff, Move, NewMeld, Swap, Take, single_moves
from game.notation import read_draw, read_layoffs, read_melds, read_swap
from game.spelling import MAX_TEXT, read_card
from game.targets import aimed_at
from game.view import View

_LONGEST_CHOICE = 100
_HIGHEST_NUMBER = 9999
_ANY_OF_A_SUIT = re.compile(r"a\s+(?:club|diamond|heart|spade)", re.IGNORECASE)
"""The engine would read an ace."""


class TypedMove(NamedTuple):
    kinds: tuple[type[Move], ...]
    reader: Callable[[str], Move]

    async def read(self, text: str, on: int | None = None) -> Move:
        return await FOR_MOVES.run_if_long(self._read, text, on)

    async def suggest(self, request: Request, typed: str) -> dict[str, str]:
        """Legal moves that fit what has been typed so far, what it already means first."""
        table, on = request.find_table(ShowHand()), request.interaction.namespace.on
        view = table.view(require_player(table, request.user_id))
        by_rank = Discard in self.kinds and (await request.preferences()).sort_by_rank
        return await FOR_PAGES.run_if_long(self._suggestions, view, typed, on, by_rank)

    def _read(self, text: str, on: int | None) -> Move:
        if len(text) > MAX_TEXT:
            raise UnreadableMove(Misreading.TOO_LONG)
        # Discord sends a suggestion's label in place of its value once the text has been touched.
        text = typed_form(bare_suits(text).strip())
        if _ANY_OF_A_SUIT.fullmatch(text):
            raise Refusal(_("Which one? Give its rank too, as in `7s`, or `As` for the ace."))
        move = self.reader(text)
        if on is None:
            return move
        if not 0 <= on <= _HIGHEST_NUMBER:
            raise Refusal(_("There's no meld {meld}. Leave `on` out.", meld=on))
        if (aimed := aimed_at(text, on)) is None:
            raise Refusal(_("Your cards name one meld, and `on` another. Leave `on` out."))
        return self.reader(aimed)

    def _suggestions(self, view: View, typed: str, on: int | None, by_rank: bool) -> dict[str, str]:
        moves: dict[Move, None] = {}
        fitting = fitting_moves(view, self.kinds, typed, by_rank=by_rank)
        for move in chain(self._meanings(view, typed, on), fitting):
            if on is None or getattr(move, "meld", on) == on:
                moves[move] = None
            if len(moves) == MENU_SIZE:
                break
        expect_work(sum(len(single_moves(move)) for move in moves))
        labels = {option_value(move): short_label(view, move) for move in moves}
        return {
            value: label
            for value, label in labels.items()
            if max(len(value), len(light_suits(label))) <= _LONGEST_CHOICE
        }

    def _meanings(self, view: View, typed: str, on: int | None) -> tuple[Move, ...]:
        try:
            return (view.resolve(self._read(typed, on)),)
        except AmbiguousMove as choice:
            return choice.readings
        except (MoveError, Refusal):
            return ()


DRAW = TypedMove((Draw, Take), read_draw)
MELD = TypedMove((NewMeld,), read_melds)
LAYOFF = TypedMove((LayOff,), read_layoffs)
SWAP = TypedMove((Swap,), read_swap)
DISCARD = TypedMove((Discard,), lambda text: Discard(read_card(text)))
