"""What the whole channel sees of a game. It is all made from a spectator's view."""

from __future__ import annotations

from functools import partial
from zlib import crc32

from discord import ButtonStyle
from discord.utils import format_dt

from bot.render.hand import FIRST_TURN, is_first_turn
from bot.render.pictures import table_picture
from bot.render.table import describe_table, table_heading
from bot.render.text import card_name, lines, plain
from bot.tables import clock
from bot.ui import players
from bot.ui.controls import Act, Control
from bot.ui.lobby import lobby_mark, lobby_screen
from bot.ui.offers import call_button
from bot.ui.screen import GOLD, GREY, Button, Picture, Screen
from game import View
from game.moves import Draw, Pass, Take
from storage.records import Table


def table_mark(table: Table) -> str:
    """Changes when `table_screen` does, unless a short outage has only nudged the deadline."""
    if table.state is None:
        return lobby_mark(table)
    grain = clock.PACES[table.pace].turn.total_seconds() / 12
    deadline = table.deadline and int(table.deadline.timestamp() / grain)
    names = crc32(ascii([seat.name for seat in table.seats]).encode())
    return f"{table.step} {deadline} {','.join(players.notes(table))} {names}"


def table_screen(table: Table, *, four_colour: bool = False) -> Screen:
    if table.state is None:
        return lobby_screen(table)
    view = table.view()
    draw = partial(table_picture, view, players.labels(table), four_colour=four_colour)
    facts = players.facts(table, view)
    # A phone shows the end of a long message, so the picture goes after the text that it repeats.
    return Screen(
        [
            lines(table_heading(view, table.game.seal), facts.layout),
            Picture(draw, describe_table(view)),
            facts.story,
            _status(table, view),
            _buttons(table, view),
        ],
        ping=_person_to_call(table),
        edition=table.notice,
        mark=table_mark(table),
    )


def reminder_screen(table: Table) -> Screen:
    due = format_dt(table.deadline, "R") if table.deadline else "soon"
    return Screen(
        [f"⏰ {_mover(table)}, your turn ends {due}. After that I'll finish it for you."],
        GOLD,
        ping=_person_to_call(table),
        edition=table.notice,
    )


def closed_dms_screen(table: Table, seat: int) -> Screen:
    text = (
        f"{plain(table.seats[seat].name)}, I can't DM you. You can still play: "
        "**My hand** or `/hand` shows your cards to you alone."
    )
    return Screen([text, [Button("My hand", Control.at(table, Act.HAND))]], GREY)


def _person_to_call(table: Table) -> int | None:
    if clock.waiting_for(table) != "person" or players.is_solo(table):
        return None
    return table.seats[table.game.turn].user_id


def _mover(table: Table) -> str:
    user_id = _person_to_call(table)
    return f"<@{user_id}>" if user_id else plain(table.seats[table.game.turn].name)


def _status(table: Table, view: View) -> str:
    due = format_dt(table.deadline, "R") if table.deadline else ""
    match clock.waiting_for(table):
        case "person":
            doing = "draw or take" if view.phase == "draw" else "meld or discard"
            return lines(
                f"**{_mover(table)}, it's your turn** to {doing}. It ends {due}.",
                FIRST_TURN if is_first_turn(view) else None,
            )
        case "computer":
            held = "" if table.seats[view.turn].level else ", played by a computer"
            return f"It's {_mover(table)}'s turn{held}…"
        case "next_hand":
            return "The hand is over. The next deal is on its way."
        case "resume":
            return f"**Paused**, since nobody is playing. Any player can resume. It closes {due}."
    return "The game is over."


def _buttons(table: Table, view: View) -> list[Button]:
    wait = clock.waiting_for(table)
    if wait == "nothing":
        return []
    if wait == "resume":
        return [Button("Resume", Control.at(table, Act.HAND), ButtonStyle.success)]
    buttons = []
    if wait == "person" and view.phase == "draw":
        label, move = ("Draw", Draw()) if view.stock_size else ("Pass", Pass())
        buttons.append(Button(label, Control.at(table, Act.MOVE, move), ButtonStyle.primary))
        if view.top_card_is_free:
            top = f"Take {card_name(view.pile[-1])}"
            buttons.append(Button(top, Control.at(table, Act.MOVE, Take(1))))
        # Offered whatever the hand holds, or the button itself would give it away.
        if len(view.pile) > view.top_card_is_free:
            buttons.append(Button("Take from pile…", Control.at(table, Act.HAND, "pile")))
    return [*buttons, *call_button(table, view), Button("My hand", Control.at(table, Act.HAND))]
