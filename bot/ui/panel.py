"""A player's private panel, the same in a DM and as an ephemeral message, and its questions."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial

from discord import ButtonStyle

from bot.render import hand
from bot.render.hints import reason_text
from bot.render.moves import order
from bot.render.pictures import hand_picture
from bot.render.scores import sheet_text
from bot.render.text import card_name, cards_text, clip, lines
from bot.tables.lobby import hints_allowed
from bot.ui import offers, players
from bot.ui.controls import Act, Control
from bot.ui.public import table_screen
from bot.ui.screen import FELT, GOLD, GREY, MENU_SIZE, Button, Option, Part, Picture, Screen, menus
from game import Move, View
from game.ai import Advice
from game.melds import MAX_RUN
from game.moves import Discard
from storage.records import Preferences, Table

FINAL = "final"
"""The mark of a panel that will not change again."""
_LONGEST_NOTE = 450


def panel_mark(table: Table, seat: int) -> str:
    """Changes when the seat's own hand or choices do, and not with every move of the others."""
    view, person = table.view(seat), table.seats[seat]
    if not table.is_open or person.left:
        return FINAL
    if person.away:
        return f"away {view.hand_number}"
    if view.to_move:
        return f"step {table.step}"
    own_moves = sum(event.seat == seat for event in view.log)
    return f"waiting {view.hand_number} {own_moves} {view.in_play}"


def finished_hand_screen(table: Table, view: View) -> Screen:
    """What a hand's DM becomes, once that hand has been scored."""
    parts = [
        f"-# {players.where(table)}",
        sheet_text(view, players.labels(table)),
        f"You were left with {cards_text(view.hand)}." if view.hand else None,
    ]
    return Screen(parts, GREY, edition=view.hand_number, mark=FINAL)


class Panel:
    """Everything here is made from one seat's view."""

    def __init__(self, table: Table, seat: int, preferences: Preferences) -> None:
        self.table = table
        self.view = table.view(seat)
        self._person = table.seats[seat]
        self._preferences = preferences
        self._cards = hand.sorted_hand(self.view, by_rank=preferences.sort_by_rank)
        self._mark = panel_mark(table, seat)

    def main(self, note: str | None = None) -> Screen:
        if self.table.status == "closed" or self._person.left:
            ending = "You have left this game." if self._person.left else "This table is closed."
            return self._screen([f"-# {players.where(self.table)}", ending])
        if self.table.status == "finished":
            return finished_hand_screen(self.table, self.view)
        if self._person.away:
            back = Button("I'm back", Control.at(self.table, Act.HAND), ButtonStyle.success)
            held = "You ran out of time twice, so a computer is holding your seat."
            return self._screen([f"-# {players.where(self.table)}", held, [back]])
        first_turn = self.view.to_move and hand.is_first_turn(self.view)
        return self._around_hand(
            lines(
                note and clip(note, _LONGEST_NOTE),
                hand.next_step(self.view),
                hand.FIRST_TURN if first_turn else None,
            ),
            [*offers.move_controls(self.table, self.view), *self._tools()],
            with_table=True,
        )

    def choose(self, readings: Sequence[Move]) -> Screen:
        shown = [f"- {order(self.view, move)}" for move in readings[:MENU_SIZE]]
        return self._around_hand(
            lines("**That could mean more than one thing. Which one?**", *shown),
            [*offers.choices(self.table, self.view, readings, "Choose…"), [self.back("Cancel")]],
        )

    def confirm_discard(self, move: Discard) -> Screen:
        anyway = Control.at(self.table, Act.MOVE, move)
        discard = Button(f"Discard {card_name(move.card)} anyway", anyway, ButtonStyle.danger)
        return self._around_hand(
            f"You could play {cards_text([move.card])} for points. **Discard it anyway?**",
            [[self.back("Keep it"), discard]],
        )

    def hint(self, advice: Advice) -> Screen:
        reason = reason_text(advice, players.labels(self.table))
        return self._around_hand(
            f"💡 **{order(self.view, advice.move)}.** {reason}",
            [[offers.move_button(self.table, self.view, advice.move), self.back()]],
        )

    def picker(self, picked: Collection[int], note: str | None = None) -> Screen:
        """`picked` are places in the view's hand. One menu plays at once; several need a button."""
        bits = f"{sum(1 << place for place in picked):x}"
        options = [
            Option(card_name(card), str(place), chosen=place in picked)
            for place, card in enumerate(self.view.hand)
        ]
        pickers = [
            menu._replace(least=int(len(options) <= MENU_SIZE), most=MAX_RUN)
            for menu in menus("Pick cards…", Control.at(self.table, Act.PICK, bits), options)
        ]
        play = Button(
            "Play these cards", Control.at(self.table, Act.PLAY_PICKED, bits), ButtonStyle.success
        )
        return self._around_hand(
            lines(note, "**Pick the cards of one meld, or of one lay-off.**"),
            [*pickers, [play, self.back()] if picked else [self.back()]],
        )

    def whole_table(self) -> Screen:
        """The public table in the player's own colours, for those who play from a DM."""
        public = table_screen(self.table, four_colour=self._preferences.four_colour)
        hidden = (list, Picture) if self._preferences.text_only else list
        parts = [part for part in public.parts if not isinstance(part, hidden)]
        return self._screen([*parts, [self.back("Back to my hand")]])

    def framing(self, screen: Screen) -> Screen:
        """Another page shown in the panel's place, with a way back."""
        return self._screen([*screen.parts, [self.back("Back to my hand")]])

    def back(self, label: str = "Back") -> Button:
        return Button(label, Control.at(self.table, Act.HAND))

    def _tools(self) -> list[Part]:
        at = partial(Control.at, self.table)
        turn_tools = []
        if self.view.to_move and self.table.checkpoint:
            turn_tools.append(Button("Undo", at(Act.UNDO)))
        if self.view.to_move and hints_allowed(self.table):
            turn_tools.append(Button("Hint", at(Act.HINT)))
        if not self.view.to_move:
            turn_tools.append(self.back("Refresh"))
        other_order = "suit" if self._preferences.sort_by_rank else "rank"
        return [
            [
                *turn_tools,
                Button(f"Sort by {other_order}", at(Act.SORT, other_order)),
                Button("Table", at(Act.TABLE)),
                Button("Settings", at(Act.SETTINGS)),
            ]
        ]

    def _around_hand(self, prompt: str, controls: list[Part], with_table: bool = False) -> Screen:
        draw = partial(
            hand_picture,
            self._cards,
            drawn=hand.new_card(self.view),
            must_play=hand.dug_card(self.view),
            four_colour=self._preferences.four_colour,
        )
        picture = Picture(draw, hand.describe_hand(self._cards))
        heading = f"-# {players.where(self.table)} · hand {self.view.hand_number}"
        return self._screen(
            [
                lines(heading, *(players.facts(self.table, self.view) if with_table else ())),
                None if self._preferences.text_only else picture,
                lines(hand.hand_text(self._cards), prompt),
                *controls,
            ]
        )

    def _screen(self, parts: list[Part]) -> Screen:
        accent = GREY if self._mark == FINAL else GOLD if self.view.to_move else FELT
        return Screen(parts, accent, edition=self.view.hand_number, mark=self._mark)
