"""A player's private panel, the same in a DM and as an ephemeral message."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from discord import ButtonStyle
from discord.utils import format_dt

from bot.discord_io.request import Request
from bot.discord_io.screen import (
    FELT,
    GOLD,
    GREY,
    Block,
    Button,
    Picture,
    Screen,
    as_preferred,
)
from bot.discord_io.table_screens import FINAL
from bot.discord_io.venues import venue_name
from bot.features.play import guide, hand
from bot.features.play.controls import (
    ShowDetails,
    ShowHand,
    ShowLog,
    ShowTable,
    SortHand,
)
from bot.features.play.fingerprints import panel_fingerprint, spare_fingerprint
from bot.features.play.move_controls import move_controls
from bot.features.play.notices import deadline_text
from bot.features.play.recess import paused_text, recess_votes, resume_button
from bot.features.play.table import table_screen
from bot.features.settings import OpenSettings
from bot.pictures import hand_picture, panel_picture
from bot.tables import calls
from bot.tables.assigned import timeout_would_forfeit
from bot.tables.lobby import hints_allowed
from bot.tables.recess import undecided
from bot.tables.seating import require_player
from bot.text.calls import skipped_text
from bot.text.catalogue import _
from bot.text.markup import clip, lines, plain, sentences, small
from bot.text.seats import SeatLabel, labels_of
from bot.text.story import ToldTurn, events_of, since_last_turn, story_text
from bot.text.table import describe_table, hand_title, table_text
from domain.judging import forfeits
from domain.settings import Preferences
from domain.table import Table
from game.view import View
from storage import StorageError

_LONGEST_NOTE = 450


def as_of(moment: datetime) -> str:
    """For a page that is not kept up to date. Discord counts its age by itself."""
    # Translators: Of the table, at that time.
    return small(_("As it stood {when}", when=format_dt(moment, "R")))


async def panel_for(request: Request, table: Table) -> Panel:
    preferences = Preferences()
    with suppress(StorageError):  # a move just stored must not be answered with "not saved"
        preferences = await request.preferences()
    return Panel(table, require_player(table, request.user_id), preferences)


def panel_drawing(
    view: View, labels: Sequence[SeatLabel], turns: Sequence[ToldTurn], preferences: Preferences
) -> Callable[[], bytes]:
    """The table from the view's seat, with what `turns` put down marked."""
    return partial(
        panel_picture,
        view,
        labels,
        hand.sorted_hand(view, by_rank=preferences.sort_by_rank),
        recent=events_of(turns),
        drawn=hand.new_card(view),
        must_play=hand.dug_card(view),
        four_colour=preferences.four_colour,
    )


class Panel:
    """Everything here is made from one seat's view."""

    def __init__(self, table: Table, seat: int, preferences: Preferences) -> None:
        self.table = table
        self.view = table.view(seat)
        self._seat = seat
        self._person = table.seats[seat]
        self._labels = labels_of(table.seats)
        self.preferences = preferences
        self.cards = hand.sorted_hand(self.view, by_rank=preferences.sort_by_rank)
        self._venue = venue_name(table, plain)
        # The table is left out while they wait, since it would soon be out of date.
        self._shows_table = self.view.to_move or calls.are_open(self.view)

    def main(self, note: str | None = None) -> Screen:
        note = note and clip(note, _LONGEST_NOTE)
        if self.table.is_tutorial and not self.table.is_open:
            parting = lines(note, guide.parting_words(self.view), self._way_back())
            return self._screen([small(self._venue), parting])
        if self._person.left:
            return self._screen([small(self._venue), self._farewell()])
        if self.table.status == "closed" and self.table.is_daily:
            late = _("This deal has closed, with no score. `/rummy daily` has the next.")
            return self._screen([small(self._venue), late])
        if self.table.closing == "walkover" and self._person.is_active:
            return self._screen([small(self._venue), _("You win by forfeit.")])
        if self.table.status == "closed":
            return self._screen([small(self._venue), _("This table is closed.")])
        if self.table.status == "finished":
            over = lines(note, _("The game is over."), self._way_back())
            return self._screen([small(self._venue), over])
        if self._person.away:
            back = Button(_("I'm back"), ShowHand().at(self.table), ButtonStyle.success)
            held = _(
                "You ran out of time twice, so a computer is holding your seat. "
                "If the game is played out without you, you come last."
            )
            return self._screen([small(self._venue), held, [back]])
        if self.table.in_recess:
            return self._during_a_recess(note)
        if self._person.timeouts and not (note or self.view.to_move):
            note = _("⏰ Your time ran out, so I finished your turn.")
        return self.around_hand(
            lines(note, self._prompt()),
            [*move_controls(self.table, self.view, self.cards), self._tools()],
        )

    def spare(self) -> Screen:
        """Only the cards, for the DM of someone who plays on another panel."""
        if not (self.table.is_open and self._person.is_active):
            return self.main()
        blocks: list[Block] = [
            small(self._venue),
            self._hand_picture(),
            hand.hand_text(self.cards),
            [self.back(_("Play here"))],
        ]
        fingerprint = spare_fingerprint(self.table, self._seat)
        return replace(self._screen(blocks), accent=GREY, fingerprint=fingerprint)

    def whole_table(self, now: datetime) -> Screen:
        """The public table in the player's own colours, for those who play from a DM."""
        public = table_screen(self.table, four_colour=self.preferences.four_colour)
        blocks = [block for block in public.blocks if not isinstance(block, list)]
        details = Button(_("Details"), ShowDetails(in_panel=True).at(self.table))
        return self.frame(Screen([*blocks, as_of(now), [details]]))

    def frame(self, page: Screen) -> Screen:
        """Another page shown in the panel's place, with a way back."""
        return self._screen([*page.blocks, [self.back(_("Back to my hand"))]])

    def back(self, label: str) -> Button:
        return Button(label, ShowHand().at(self.table))

    def _during_a_recess(self, note: str | None) -> Screen:
        table = self.table
        status = lines(hand.hand_text(self.cards), note, paused_text(table), recess_votes(table))
        resume = [resume_button(table, in_panel=True)] if self._seat in undecided(table) else []
        return self._screen([small(self._venue), self._hand_picture(), status, resume])

    def _prompt(self) -> str:
        if self.table.is_tutorial and self.view.to_move:
            return guide.guidance(self.view)
        step = hand.next_step(self.view, locked=self.table.locked)
        skipped = skipped_text(self.view, self._labels)
        return lines(skipped or step, self._time_left(), self._advice(), self._way_back())

    def _way_back(self) -> str | None:
        """After a restart the bot cannot edit or follow a panel, and there may be no DM."""
        table = self.table
        is_solo = table.is_private and not table.assignment
        awaits_a_computer = is_solo and table.is_open and not self.view.to_move
        if not (awaits_a_computer or table.ends_on_the_panel_of(self._person.user_id or 0)):
            return None
        if table.is_daily:
            return small(_("If nothing follows, use `/rummy daily`."))
        if table.is_tutorial:
            return small(_("If nothing follows, use `/rummy tutorial`."))
        return small(_("If nothing follows, use `/hand`."))

    def _time_left(self) -> str | None:
        """At a slow pace the panel is also the ping, and the reminder."""
        table = self.table
        if table.expires and self.view.to_move:
            return small(_("This deal closes {when}.", when=deadline_text(table)))
        if not (table.timing.is_slow and self.view.to_move) or table.locked:
            return None
        if table.reminded and timeout_would_forfeit(table):
            return _(
                "⏰ Your turn ends {when}. If you miss it, you can forfeit the game.",
                when=deadline_text(table),
            )
        if table.reminded:
            return _(
                "⏰ Your turn ends {when}. After that I'll finish it for you.",
                when=deadline_text(table),
            )
        return small(_("Your turn ends {when}.", when=deadline_text(table)))

    def _advice(self) -> str | None:
        """A solo game may have had no lobby to say what a hint costs."""
        advice = hand.first_turn_advice(self.view)
        if advice and self.table.is_daily:
            return small(_("One hand, one try. Beat the computer by as much as you can."))
        has_a_price = advice and hints_allowed(self.table) and not self.table.is_casual
        may_learn = advice and not (self.table.timing.has_a_clock or self.table.origin.source_id)
        return sentences(
            advice,
            _("`/rummy tutorial` shows you how.") if may_learn else None,
            _("A hint keeps this game off the board.") if has_a_price else None,
        )

    def _farewell(self) -> str:
        person = self._person
        if self.table.is_daily:
            return _("You gave up this deal, so it has no score.")
        gone = (
            _("You were removed from this game.")
            if person.removed_by
            else _("You have left this game.")
        )
        if self.table.is_casual or not forfeits(self.table, person):
            return sentences(gone, _("It doesn't count for or against you."))
        return sentences(gone, _("It counts as a loss."))

    def _tools(self) -> list[Button]:
        """Three fill a row of a phone, so Settings waits for a panel with room to spare."""
        table = self.table
        both = [
            Button(_("Log"), ShowLog(in_panel=True).at(table)),
            # Translators: A verb: order my cards by rank or by suit.
            Button(_("Sort"), SortHand(not self.preferences.sort_by_rank).at(table)),
        ]
        if self._shows_table:
            return [Button(_("Details"), ShowDetails(in_panel=True).at(table)), *both]
        settings = Button(_("Settings"), OpenSettings().at(table))
        # Translators: A noun: show the card table.
        return [Button(_("Table"), ShowTable().at(table)), *both, settings]

    def around_hand(self, prompt: str, controls: list[Block]) -> Screen:
        """Once they have drawn, the story gives its room to their plays. Its marks stay."""
        proxies = self.table.proxies
        turns = since_last_turn(self.view, proxies, self._seat) if self._shows_table else []
        story = story_text(turns, self._labels) if self.view.phase == "draw" else None
        return self._screen(
            [
                lines(small(self._venue), story),
                self._table_picture(turns) if self._shows_table else self._hand_picture(),
                lines(hand.hand_text(self.cards), prompt),
                *controls,
            ]
        )

    def _table_picture(self, turns: Sequence[ToldTurn]) -> Picture:
        view, labels = self.view, self._labels
        return Picture(
            panel_drawing(view, labels, turns, self.preferences),
            describe_table(view, labels),
            lambda: lines(small(hand_title(view)), table_text(view, labels)),
        )

    def _hand_picture(self) -> Picture:
        draw = partial(hand_picture, self.cards, four_colour=self.preferences.four_colour)
        return Picture(draw, hand.describe_hand(self.cards))

    def _screen(self, blocks: list[Block]) -> Screen:
        fingerprint = panel_fingerprint(self.table, self._seat)
        accent = GREY if fingerprint == FINAL else GOLD if self.view.to_move else FELT
        screen = Screen(blocks, accent, edition=self.view.hand_number, fingerprint=fingerprint)
        return as_preferred(screen, self.preferences)
