"""What the whole channel sees of a game. It is all made from a spectator's view."""

from __future__ import annotations

from functools import partial

from discord import ButtonStyle

from bot.discord_io.screen import Button, Picture, Screen
from bot.features.play.controls import PlayMove, ShowDetails, ShowHand, ShowLog
from bot.features.play.fingerprints import table_fingerprint
from bot.features.play.hint_votes import hint_votes_text
from bot.features.play.labels import full_label
from bot.features.play.move_controls import call_button
from bot.features.play.notices import deadline_text
from bot.features.play.recess import paused_text, recess_votes, resume_button
from bot.pictures import table_picture
from bot.tables import clock
from bot.text.cards import card_name
from bot.text.catalogue import _, listed, ngettext, pgettext
from bot.text.markup import dotted, lines, plain, small
from bot.text.seats import labels_of
from bot.text.story import events_of, since_last_turn, story_text
from bot.text.table import all_but_the_pile, describe_table, hand_title, pile_text
from domain.judging import forfeiters_if_ended
from domain.table import Table
from game.moves import Draw, Pass, Take
from game.view import View


def table_screen(table: Table, *, four_colour: bool = False) -> Screen:
    view, labels = table.view(), labels_of(table.seats)
    turns = since_last_turn(view, table.proxies, view.turn)
    draw = partial(table_picture, view, labels, recent=events_of(turns), four_colour=four_colour)
    return Screen(
        [
            story_text(turns, labels),
            Picture(
                draw,
                describe_table(view, labels),
                lambda: lines(small(hand_title(view)), all_but_the_pile(view, labels)),
            ),
            lines(
                pile_text(view),
                _status(table),
                _away(table),
                _votes(table),
                recess_votes(table),
                hint_votes_text(table),
            ),
            _move_buttons(table, view),
            _looks(table),
        ],
        edition=table.notice,
        fingerprint=table_fingerprint(table),
    )


def _status(table: Table) -> str:
    name, when = plain(labels_of(table.seats)[table.turn].name), deadline_text(table)
    match clock.waiting_for(table):
        case "person" if not table.timing.has_a_clock:
            return _("**It's {name}'s turn.**", name=name)
        case "recess":
            return paused_text(table)
        case "person":
            return _("**It's {name}'s turn.** It ends {when}.", name=name, when=when)
        case "computer" if table.mover.level:
            return _("It's {name}'s turn…", name=name)
        case "computer":
            return _("It's {name}'s turn, played by a computer…", name=name)
        case "next_hand":
            return _("The hand is over. The next deal is on its way.")
        case "resume":
            return _(
                "**Paused**, since nobody is playing. Any player can resume. It closes {when}.",
                when=when,
            )
        case "unlock":
            return _("The clock is stopped while the thread is locked.")
    return _("The game is over.")


def _away(table: Table) -> str | None:
    seats = zip(table.seats, labels_of(table.seats), strict=True)
    away = [plain(label.name) for seat, label in seats if seat.is_member and seat.away]
    if not away or not table.is_open or table.is_paused:
        return None
    return small(
        ngettext(
            "Away: {names}. Tap **My hand** to return, or you'll come last.",
            "Away: {names}. Tap **My hand** to return, or you'll come last.",
            len(away),
            names=listed(away),
        )
    )


def _votes(table: Table) -> str | None:
    voting = [n for n, seat in enumerate(table.seats) if seat.wants_end and seat.is_active]
    if not (voting and table.is_open):
        return None
    names = [plain(label.name) for label in labels_of(table.seats)]
    voters = [names[seat] for seat in voting]
    losers = [names[seat] for seat in forfeiters_if_ended(table)]
    cost = _("a loss for {names}", names=listed(losers)) if losers and not table.is_casual else None
    return small(dotted(_("Voting to end the game: {names}", names=listed(voters)), cost))


def _move_buttons(table: Table, view: View) -> list[Button]:
    wait = clock.waiting_for(table)
    if wait == "nothing":
        return []
    if wait == "resume":
        return [Button(_("Resume"), ShowHand().at(table), ButtonStyle.success)]
    if wait == "recess":
        return [resume_button(table)]
    buttons = []
    if wait == "person" and view.phase == "draw":
        move = Draw() if view.stock_size else Pass()
        label = pgettext("from the stock", "Draw") if view.stock_size else full_label(view, move)
        buttons.append(Button(label, PlayMove(move).at(table), ButtonStyle.primary))
        if view.top_card_is_free:
            top = _("Take {card}", card=card_name(view.pile[-1]))
            buttons.append(Button(top, PlayMove(Take(1)).at(table)))
        # Offered whatever the hand holds, or the button itself would give it away.
        if len(view.pile) > view.top_card_is_free:
            buttons.append(Button(_("Take from pile…"), ShowHand(for_pile=True).at(table)))
    return [*buttons, *call_button(table, view)]


def _looks(table: Table) -> list[Button]:
    if not table.is_open:
        return []
    return [
        Button(_("My hand"), ShowHand().at(table)),
        Button(_("Details"), ShowDetails().at(table)),
        Button(_("Log"), ShowLog().at(table)),
    ]
