"""The card options of the move commands: reading what was sent, and suggesting what to send."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from bot.discord_io.request import Refusal, Request
from bot.discord_io.screen import MENU_SIZE
from bot.features.play.controls import ShowHand
from bot.features.play.labels import short_label, typed_form
from bot.features.play.matching import fitting_moves, option_value, value_in_symbols
from bot.features.play.readings import the_one_meant
from bot.tables.seating import require_player
from bot.tables.side_threads import FOR_PAGES
from bot.text.cards import bare_suits, cards_text, light_suits
from bot.text.catalogue import _, language, listed
from bot.text.mistakes import TOO_MUCH
from bot.text.typed.parsing import WORD
from bot.text.typed.terms import Verb
from bot.text.typed.translation import Translation, translate
from bot.text.typed.vocabulary import Vocabulary, vocabulary_of
from game.errors import AmbiguousMove, Misreading, MoveError, UnreadableMove
from game.holding import could_mean
from game.hurry import expect_work
from game.moves import Discard, Draw, LayOff, Move, NewMeld, Swap, Take, TakeDownTo, single_moves
from game.notation import read_draw, read_layoffs, read_melds, read_swap
from game.spelling import MAX_TEXT, read_card
from game.targets import aimed_at
from game.view import View

_LONGEST_CHOICE = 100
_HIGHEST_NUMBER = 9999
_ANY_OF_A_SUIT = re.compile(r"a\s+(?:club|diamond|heart|spade)", re.IGNORECASE)
"""The engine would read an ace."""


class TypedMove(NamedTuple):
    verb: Verb
    kinds: tuple[type[Move], ...]
    reader: Callable[[str], Move]

    def typed(self, text: str, on: int | None = None) -> TypedText:
        """As the person who is being answered means it."""
        return TypedText(self, text, on, vocabulary_of(language()))

    async def suggest(self, request: Request, typed: str) -> dict[str, str]:
        """Legal moves that fit what has been typed so far, what it already means first."""
        table, on = request.find_table(ShowHand()), request.interaction.namespace.on
        view = table.view(require_player(table, request.user_id))
        by_rank = Discard in self.kinds and (await request.preferences()).sort_by_rank
        return await FOR_PAGES.run_if_long(self.typed(typed, on).suggestions, view, by_rank)


class TypedText(NamedTuple):
    kind: TypedMove
    text: str
    on: int | None
    vocabulary: Vocabulary

    def plain_move(self) -> Move | None:
        """`None` if the text could be several moves, so that it depends on the cards."""
        translation = self._translation(None)
        if not translation.is_complete:
            return None
        first, *others = islice(self._readings(translation), 2)
        return None if others else first

    def move_in(self, view: View) -> Move:
        return self._chosen(view, self._translation(view))

    def card_in_pile(self, view: View) -> Move:
        """For a call, where which of the cards is legal must not settle what was meant."""
        readings = [*self._readings(self._translation(view))]
        named = [move.card for move in readings if isinstance(move, TakeDownTo)]
        meant = [card for card in named if any(could_mean(card, each) for each in view.pile)]
        if len(meant) > 1:
            cards = listed([cards_text([card]) for card in meant], "or")
            raise Refusal(_("That could be {cards}. Type its rank and suit in words.", cards=cards))
        return TakeDownTo((meant or named)[0])

    def suggestions(self, view: View, by_rank: bool) -> dict[str, str]:
        moves: dict[Move, None] = {}
        translation = self._translation(view)
        fitting = fitting_moves(
            view, self.kind.kinds, self.text, translation.texts, by_rank=by_rank
        )
        for move in chain(self._meanings(view, translation), fitting):
            if self.on is None or getattr(move, "meld", self.on) == self.on:
                moves[move] = None
            if len(moves) == MENU_SIZE:
                break
        expect_work(sum(len(single_moves(move)) for move in moves))
        value_of = value_in_symbols if self.vocabulary else option_value
        labels = {value_of(move): short_label(view, move) for move in moves}
        return {
            value: label
            for value, label in labels.items()
            if max(len(value), len(light_suits(label))) <= _LONGEST_CHOICE
        }

    def _chosen(self, view: View, translation: Translation) -> Move:
        readings = [*self._readings(translation)]
        return the_one_meant(view, readings, is_complete=translation.is_complete)

    def _meanings(self, view: View, translation: Translation) -> tuple[Move, ...]:
        try:
            return (view.resolve(self._chosen(view, translation)),)
        except AmbiguousMove as choice:
            return choice.readings
        except (MoveError, Refusal):
            return ()

    @property
    def _cards(self) -> str:
        # Discord sends a suggestion's label in place of its value once the text has been touched.
        return typed_form(bare_suits(self.text).strip())

    def _translation(self, view: View | None) -> Translation:
        if len(self.text) > MAX_TEXT:
            raise UnreadableMove(Misreading.TOO_LONG)
        within = (view.pile if self.kind.verb == "draw" else view.hand) if view else None
        return translate(self._cards, self.vocabulary, self.kind.verb, within)

    def _readings(self, translation: Translation) -> Iterator[Move]:
        """Each once, the English one first. If there is none, it raises the reason."""
        moves: set[Move] = set()
        faults: list[UnreadableMove | Refusal] = []
        for english in (self._cards, *translation.texts):
            try:
                move = self._read(english)
            except (UnreadableMove, Refusal) as fault:
                faults.append(fault)
                continue
            if move not in moves:
                moves.add(move)
                yield move
        if moves:
            return
        if not translation.is_complete:
            raise Refusal(TOO_MUCH())
        is_foreign = translation.texts or translation.has_foreign_words
        raise self._as_typed(faults[1:]) if is_foreign else faults[0]

    def _as_typed(self, faults: list[UnreadableMove | Refusal]) -> UnreadableMove | Refusal:
        """The fault of a translation, which must not quote English that nobody typed."""
        for fault in faults:
            if isinstance(fault, Refusal):
                return fault
            if fault.reason is Misreading.TOO_LONG:
                return Refusal(TOO_MUCH())
            if fault.reason is Misreading.NOT_ONE_CARD:
                return UnreadableMove(fault.reason, self._cards)
            if fault.part.lower() in WORD.findall(self._cards.lower()):
                return fault
        return UnreadableMove(Misreading.NOT_A_CARD, self._cards)

    def _read(self, english: str) -> Move:
        if _ANY_OF_A_SUIT.fullmatch(english):
            # Translators: the examples are typed, and are the 7 and the ace of spades. Use words
            # or letters from the "typed" entries.
            raise Refusal(_("Which one? Give its rank too, as in `7s`, or `As` for the ace."))
        move = self.kind.reader(english)
        if self.on is None:
            return move
        if not 0 <= self.on <= _HIGHEST_NUMBER:
            # Translators: `on` is the option's name, which stays English.
            raise Refusal(_("There's no meld {meld}. Leave `on` out.", meld=self.on))
        if (aimed := aimed_at(english, self.on)) is None:
            # Translators: `on` is the option's name, which stays English.
            raise Refusal(_("Your cards name one meld, and `on` another. Leave `on` out."))
        return self.kind.reader(aimed)


DRAW = TypedMove("draw", (Draw, Take), read_draw)
MELD = TypedMove("meld", (NewMeld,), read_melds)
LAYOFF = TypedMove("layoff", (LayOff,), read_layoffs)
SWAP = TypedMove("swap", (Swap,), read_swap)
DISCARD = TypedMove("discard", (Discard,), lambda text: Discard(read_card(text)))
BY_VERB = {kind.verb: kind for kind in (DRAW, MELD, LAYOFF, SWAP, DISCARD)}
CALL = TypedMove("draw", (), lambda text: TakeDownTo(read_card(text)))
"""It suggests nothing, since spotting a call is the game."""
