"""A player's private panel, the same in a DM and as an ephemeral message, and its questions."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial, wraps
from typing import Concatenate, ParamSpec

from discord import ButtonStyle

from bot.discord_io.explain import words_for
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import (
    FELT,
    GOLD,
    GREY,
    MENU_SIZE,
    Block,
    Button,
    Checklist,
    Picture,
    Screen,
    split_into_menus,
)
from bot.discord_io.table_screens import FINAL
from bot.features.play import hand
from bot.features.play.controls import (
    Hint,
    PickCards,
    PlayMove,
    PlayPicked,
    ShowHand,
    ShowTable,
    SortHand,
    Undo,
    as_bits,
)
from bot.features.play.hints import reason_text
from bot.features.play.labels import full_label
from bot.features.play.move_controls import buttons_or_menu, move_button, move_controls
from bot.features.play.table import table_screen
from bot.features.settings import OpenSettings
from bot.pictures import hand_picture
from bot.tables.lobby import hints_allowed
from bot.tables.refusals import TableRefusal
from bot.tables.seating import require_player
from bot.text.cards import card_name, cards_text
from bot.text.catalogue import _
from bot.text.markup import clip, dotted, lines, plain, small
from bot.text.scores import sheet_text
from bot.text.seats import labels_of, venue_name
from bot.text.table import live_table_text
from domain.settings import Preferences
from domain.table import Table
from game.ai import Advice
from game.errors import AmbiguousMove, IllegalMove
from game.melds import MAX_RUN
from game.moves import Discard, Move
from game.view import View
from storage import StorageError

_LONGEST_NOTE = 450

P = ParamSpec("P")
_Handler = Callable[Concatenate[Request, P], Awaitable[Answer]]


def panel_fingerprint(table: Table, seat: int) -> str:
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
    blocks = [
        small(venue_name(table.venue, plain)),
        sheet_text(view, labels_of(table.seats)),
        _("You were left with {cards}.", cards=cards_text(view.hand)) if view.hand else None,
    ]
    return Screen(blocks, GREY, edition=view.hand_number, fingerprint=FINAL)


async def panel_for(request: Request, table: Table) -> Panel:
    preferences = Preferences()
    with suppress(StorageError):  # a move just stored must not be answered with "not saved"
        preferences = await request.preferences()
    return Panel(table, require_player(table, request.user_id), preferences)


def mistakes_on_the_panel(handler: _Handler[P]) -> _Handler[P]:
    """A player's refused tap gets their panel with the reason on it, so that they can go on."""

    @wraps(handler)
    async def guarded(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> Answer:
        try:
            return await handler(request, *args, **kwargs)
        except AmbiguousMove as choice:
            if request.table is None:
                raise
            return Answer((await panel_for(request, request.table)).choose(choice.readings))
        except (IllegalMove, TableRefusal) as mistake:
            table = request.table
            playing = table and table.status == "playing" and request.user_id in table.members
            if not (table and playing and request.control):
                raise
            reason = words_for(request, mistake)
            return Answer((await panel_for(request, table)).main(f"⚠️ {reason}"))

    return guarded


class Panel:
    """Everything here is made from one seat's view."""

    def __init__(self, table: Table, seat: int, preferences: Preferences) -> None:
        self.table = table
        self.view = table.view(seat)
        self._person = table.seats[seat]
        self._preferences = preferences
        self._cards = hand.sorted_hand(self.view, by_rank=preferences.sort_by_rank)
        self._fingerprint = panel_fingerprint(table, seat)
        self._venue = venue_name(table.venue, plain)

    def main(self, note: str | None = None) -> Screen:
        if self._person.left:
            return self._screen([small(self._venue), _("You have left this game.")])
        if self.table.status == "closed":
            return self._screen([small(self._venue), _("This table is closed.")])
        if self.table.status == "finished":
            return finished_hand_screen(self.table, self.view)
        if self._person.away:
            back = Button(_("I'm back"), ShowHand().at(self.table), ButtonStyle.success)
            held = _("You ran out of time twice, so a computer is holding your seat.")
            return self._screen([small(self._venue), held, [back]])
        return self._around_hand(
            lines(
                note and clip(note, _LONGEST_NOTE),
                hand.next_step(self.view),
                hand.first_turn_advice(self.view) if self.view.to_move else None,
            ),
            [*move_controls(self.table, self.view), self._tools()],
            with_table=True,
        )

    def choose(self, readings: Sequence[Move]) -> Screen:
        shown = [f"- {full_label(self.view, move)}" for move in readings[:MENU_SIZE]]
        choices = buttons_or_menu(self.table, self.view, readings, _("Choose…"))
        return self._around_hand(
            lines(_("**That could mean more than one thing. Which one?**"), *shown),
            [*choices, [self._back(_("Cancel"))]],
        )

    def confirm_discard(self, move: Discard) -> Screen:
        label = _("Discard {card} anyway", card=card_name(move.card))
        anyway = Button(label, PlayMove(move).at(self.table), ButtonStyle.danger)
        return self._around_hand(
            _(
                "You could play {card} for points. **Discard it anyway?**",
                card=cards_text([move.card]),
            ),
            [[self._back(_("Keep it")), anyway]],
        )

    def hint(self, advice: Advice) -> Screen:
        reason = reason_text(advice, labels_of(self.table.seats))
        return self._around_hand(
            f"💡 **{full_label(self.view, advice.move)}.** {reason}",
            [[move_button(self.table, self.view, advice.move), self._back(_("Back"))]],
        )

    def picker(self, picked: Collection[int], note: str | None = None) -> Screen:
        """`picked` are places in the view's hand. One menu plays at once; several need a button."""
        cards = self.view.hand
        checklists = [
            Checklist(
                placeholder,
                PickCards(as_bits(set(picked) - set(places))).at(self.table),
                {place: card_name(cards[place]) for place in places},
                [*picked],
                least=int(len(cards) <= MENU_SIZE),
                most=MAX_RUN,
            )
            for placeholder, places in split_into_menus(_("Pick cards…"), range(len(cards)))
        ]
        these = PlayPicked(as_bits(picked)).at(self.table)
        play = [Button(_("Play these cards"), these, ButtonStyle.success)] if picked else []
        return self._around_hand(
            lines(note, _("**Pick the cards of one meld, or of one lay-off.**")),
            [*checklists, [*play, self._back(_("Back"))]],
        )

    def whole_table(self) -> Screen:
        """The public table in the player's own colours, for those who play from a DM."""
        public = table_screen(self.table, four_colour=self._preferences.four_colour)
        hidden = (list, Picture) if self._preferences.text_only else list
        return self.frame(Screen([each for each in public.blocks if not isinstance(each, hidden)]))

    def frame(self, page: Screen) -> Screen:
        """Another page shown in the panel's place, with a way back."""
        return self._screen([*page.blocks, [self._back(_("Back to my hand"))]])

    def _back(self, label: str) -> Button:
        return Button(label, ShowHand().at(self.table))

    def _tools(self) -> list[Button]:
        table, by_rank = self.table, self._preferences.sort_by_rank
        turn_tools = []
        if self.view.to_move and table.can_undo:
            turn_tools.append(Button(_("Undo"), Undo().at(table)))
        if self.view.to_move and hints_allowed(table):
            turn_tools.append(Button(_("Hint"), Hint().at(table)))
        if not self.view.to_move:
            turn_tools.append(self._back(_("Refresh")))
        other_order = _("Sort by suit") if by_rank else _("Sort by rank")
        return [
            *turn_tools,
            Button(other_order, SortHand(not by_rank).at(table)),
            Button(_("Table"), ShowTable().at(table)),
            Button(_("Settings"), OpenSettings().at(table)),
        ]

    def _around_hand(self, prompt: str, controls: list[Block], with_table: bool = False) -> Screen:
        draw = partial(
            hand_picture,
            self._cards,
            drawn=hand.new_card(self.view),
            must_play=hand.dug_card(self.view),
            four_colour=self._preferences.four_colour,
        )
        picture = Picture(draw, hand.describe_hand(self._cards))
        heading = small(dotted(self._venue, _("hand {number}", number=self.view.hand_number)))
        table = live_table_text(self.view, self.table.seats) if with_table else ()
        return self._screen(
            [
                lines(heading, *table),
                None if self._preferences.text_only else picture,
                lines(hand.hand_text(self._cards), prompt),
                *controls,
            ]
        )

    def _screen(self, blocks: list[Block]) -> Screen:
        accent = GREY if self._fingerprint == FINAL else GOLD if self.view.to_move else FELT
        return Screen(blocks, accent, edition=self.view.hand_number, fingerprint=self._fingerprint)
