"""The card options of the move commands: reading what was sent, and suggesting what to send."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.discord_io.request import Refusal, Request
from bot.discord_io.screen import MENU_SIZE
from bot.features.play.controls import ShowHand
from bot.features.play.hand import discards_in_order, sorted_hand
from bot.features.play.labels import short_label, typed_form
from bot.tables.seating import require_player
from bot.text.cards import bare_suits, light_suits
from bot.text.catalogue import _
from game.cards import Cards
from game.choices import best_plays
from game.errors import AmbiguousMove, Misreading, MoveError, UnreadableMove
from game.moves import Discard, Draw, LayOff, Move, NewMeld, Swap, Take
from game.notation import read_draw, read_layoffs, read_melds, read_swap
from game.spelling import MAX_TEXT, read_card, read_cards
from game.targets import aimed_at
from game.view import View

_LONGEST_CHOICE = 100
_HIGHEST_NUMBER = 9999
_ANY_OF_A_SUIT = re.compile(r"a\s+(?:club|diamond|heart|spade)", re.IGNORECASE)
"""The engine would read an ace."""


class TypedMove(NamedTuple):
    kinds: tuple[type[Move], ...]
    reader: Callable[[str], Move]

    def read(self, text: str, on: int | None = None) -> Move:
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

    async def suggest(self, request: Request, typed: str) -> dict[str, str]:
        """Legal moves that fit what has been typed so far, what it already means first."""
        table, on = request.find_table(ShowHand()), request.interaction.namespace.on
        view = table.view(require_player(table, request.user_id))
        legal = [move for move in view.legal_moves() if isinstance(move, self.kinds)]
        legal = [*best_plays(view, legal)] or legal
        if Discard in self.kinds:
            by_rank = (await request.preferences()).sort_by_rank
            legal = [*discards_in_order(legal, sorted_hand(view, by_rank=by_rank))]
        fitting = [*self._meanings(view, typed, on), *_matching(view, legal, typed)]
        moves = [m for m in dict.fromkeys(fitting) if on is None or getattr(m, "meld", on) == on]
        labels = {_value(move): short_label(view, move) for move in moves[:MENU_SIZE]}
        return {
            value: label
            for value, label in labels.items()
            if max(len(value), len(light_suits(label))) <= _LONGEST_CHOICE
        }

    def _meanings(self, view: View, typed: str, on: int | None) -> tuple[Move, ...]:
        try:
            return (view.resolve(self.read(typed, on)),)
        except AmbiguousMove as choice:
            return choice.readings
        except (MoveError, Refusal):
            return ()


def _value(move: Move) -> str:
    if isinstance(move, Draw):
        return "stock"
    return str(move) if isinstance(move, Take) else str(move).partition(" ")[2]


def _matching(view: View, moves: list[Move], typed: str) -> list[Move]:
    with suppress(UnreadableMove):
        wanted = Counter(card.held for card in read_cards(typed))
        if found := [move for move in moves if wanted <= _faces(view, move)]:
            return found
    words = bare_suits(typed).lower().split()
    return [
        move
        for move in moves
        if all(word in f"{_value(move)} {short_label(view, move)}".lower() for word in words)
    ]


def _faces(view: View, move: Move) -> Counter[object]:
    """The cards that a move is about, each also by its rank alone."""
    cards: Cards = ()
    match move:
        case Take(count):
            cards = (view.pile[-count],)
        case NewMeld() | LayOff():
            cards = move.cards
        case Swap(card) | Discard(card):
            cards = (card,)
    ranks = [card.of(card.rank) for card in cards if not card.is_joker]
    return Counter([*(card.held for card in cards), *ranks])


DRAW = TypedMove((Draw, Take), read_draw)
MELD = TypedMove((NewMeld,), read_melds)
LAYOFF = TypedMove((LayOff,), read_layoffs)
SWAP = TypedMove((Swap,), read_swap)
DISCARD = TypedMove((Discard,), lambda text: Discard(read_card(text)))
