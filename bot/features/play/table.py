"""What the whole channel sees of a game. It is all made from a spectator's view."""

from __future__ import annotations

from functools import partial
from zlib import crc32

from discord import ButtonStyle
from discord.utils import format_dt

from bot.discord_io.screen import GOLD, GREY, Button, Picture, Screen
from bot.features.play.controls import PlayMove, ShowHand
from bot.features.play.hand import first_turn_advice
from bot.features.play.move_controls import call_button
from bot.pictures import table_picture
from bot.tables import clock
from bot.text.cards import card_name
from bot.text.catalogue import _
from bot.text.markup import dotted, lines, plain, small
from bot.text.seats import labels_of, seat_name
from bot.text.table import describe_table, live_table_text
from domain.pace import PACES
from domain.table import Table
from game.moves import Discard, Draw, Pass, Take
from game.shuffle import Seal
from game.view import View

_SHORT_HASH = 12
_DEADLINES_A_TURN = 12


def table_fingerprint(table: Table) -> str:
    """Changes when `table_screen` does, unless a short outage has only nudged the deadline."""
    grain = PACES[table.pace].turn.total_seconds() / _DEADLINES_A_TURN
    deadline = table.deadline and int(table.deadline.timestamp() / grain)
    seats = [(s.name, s.left, s.away, s.timeouts > 0, s.wants_end) for s in table.seats]
    return f"{table.step} {deadline} {crc32(ascii(seats).encode())}"


def table_screen(table: Table, *, four_colour: bool = False) -> Screen:
    view = table.view()
    draw = partial(table_picture, view, labels_of(table.seats), four_colour=four_colour)
    text = live_table_text(view, table.seats, is_open=table.is_open)
    # A phone shows the end of a long message, so the picture goes after the text that it repeats.
    return Screen(
        [
            lines(_heading(view, table.seal), text.layout),
            Picture(draw, describe_table(view)),
            text.story,
            _status(table, view),
            _buttons(table, view),
        ],
        ping=_person_to_call(table),
        edition=table.notice,
        fingerprint=table_fingerprint(table),
    )


def reminder_screen(table: Table) -> Screen:
    text = _(
        "⏰ {name}, your turn ends {when}. After that I'll finish it for you.",
        name=_mover(table),
        when=_deadline(table),
    )
    return Screen([text], GOLD, ping=_person_to_call(table), edition=table.notice)


def closed_dms_screen(table: Table, seat: int) -> Screen:
    text = _(
        "{name}, I can't DM you. You can still play: "
        "**My hand** or `/hand` shows your cards to you alone.",
        name=plain(seat_name(table.seats[seat])),
    )
    return Screen([text, [Button(_("My hand"), ShowHand().at(table))]], GREY)


def _heading(view: View, seal: Seal) -> str:
    """The shuffle's hash is shown whole until everyone has had a turn, and then by its start."""
    hand = _("Hand {number} · to {target}", number=view.hand_number, target=view.rules.target)
    if sum(isinstance(event.move, Discard) for event in view.log) < view.players:
        return lines(small(hand), small(_("Shuffle hash `{hash}`", hash=seal.hash)))
    return small(dotted(hand, _("shuffle {hash}", hash=seal.hash[:_SHORT_HASH])))


def _person_to_call(table: Table) -> int | None:
    if clock.waiting_for(table) != "person" or len(table.members) == 1:
        return None
    return table.mover.user_id


def _mover(table: Table) -> str:
    user_id = _person_to_call(table)
    return f"<@{user_id}>" if user_id else plain(seat_name(table.mover))


def _deadline(table: Table) -> str:
    return format_dt(table.deadline, "R") if table.deadline else ""


def _status(table: Table, view: View) -> str:
    name, when = _mover(table), _deadline(table)
    match clock.waiting_for(table):
        case "person" if view.phase == "draw":
            call = _(
                "**{name}, it's your turn** to draw or take. It ends {when}.", name=name, when=when
            )
            return lines(call, first_turn_advice(view))
        case "person":
            call = _(
                "**{name}, it's your turn** to meld or discard. It ends {when}.",
                name=name,
                when=when,
            )
            return lines(call, first_turn_advice(view))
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
    return _("The game is over.")


def _buttons(table: Table, view: View) -> list[Button]:
    wait = clock.waiting_for(table)
    if wait == "nothing":
        return []
    if wait == "resume":
        return [Button(_("Resume"), ShowHand().at(table), ButtonStyle.success)]
    buttons = []
    if wait == "person" and view.phase == "draw":
        label, move = (_("Draw"), Draw()) if view.stock_size else (_("Pass"), Pass())
        buttons.append(Button(label, PlayMove(move).at(table), ButtonStyle.primary))
        if view.top_card_is_free:
            top = _("Take {card}", card=card_name(view.pile[-1]))
            buttons.append(Button(top, PlayMove(Take(1)).at(table)))
        # Offered whatever the hand holds, or the button itself would give it away.
        if len(view.pile) > view.top_card_is_free:
            buttons.append(Button(_("Take from pile…"), ShowHand(for_pile=True).at(table)))
    return [*buttons, *call_button(table, view), Button(_("My hand"), ShowHand().at(table))]
