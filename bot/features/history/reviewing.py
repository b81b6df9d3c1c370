"""A finished game at one turn, with every card shown and the way to the next."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.discord_io.controls import Control
from bot.discord_io.request import Request
from bot.discord_io.screen import (
    GREY,
    MENU_SIZE,
    Block,
    Button,
    Menu,
    MenuOption,
    Picture,
    Screen,
)
from bot.features.history.stored import replayed
from bot.pictures import rows_picture, table_picture
from bot.pictures.lettering import drawable_name
from bot.tables.archive import stored_hand
from bot.tables.side_threads import FOR_PAGES
from bot.text.cards import cards_text
from bot.text.catalogue import _
from bot.text.markup import dotted, heading, lines, one_line
from bot.text.outcomes import headline
from bot.text.seats import SeatLabel, fate_note, label_seats, seat_name
from bot.text.story import events_of, final_turn, story_text
from bot.text.table import describe_table, table_text
from domain.outcome import Outcome
from domain.seats import Proxies
from domain.settings import Preferences
from domain.table import Table
from game.cards import Cards
from game.state import State

_LAST_TURN = -1


class ReviewGame(Control, name="review"):
    hand: int = 1
    turn: int = 0
    """0 is the deal."""


class Subject(NamedTuple):
    """What a review says of its game at every turn."""

    name: str
    summary: str
    outcome: Outcome
    mark: str | None = None


async def review_screen(
    request: Request, table: Table, tap: ReviewGame, subject: Subject, footer: list[Button]
) -> Screen:
    """It shows every card, so the caller must know that they are secret no longer."""
    hands = table.finished_hands
    number = min(max(tap.hand, 1), hands)
    hand = await stored_hand(request.storage, table, number)
    found = await FOR_PAGES.run_if_long(replayed, hand, tap.turn) if hand else None
    state, turn, last = found or (None, 0, 0)
    at = replace(tap, hand=number, turn=turn)
    # Translators: A place in a hand. The deal is before its first turn.
    moment = _("turn {number} of {all}", number=at.turn, all=last) if at.turn else _("the deal")
    title = dotted(
        subject.name,
        _("hand {number} of {all}", number=number, all=hands),
        moment if state else None,
        subject.mark,
    )
    top, steps = lines(heading(title, 3), subject.summary), _steps(at, last, hands)
    if not state:
        lost = _("I can't read what I stored of this hand, so I can't show its cards or moves.")
        return Screen([top, lost, steps, footer], GREY)
    proxies = await request.storage.tables.proxies(table.id, number)
    preferences = await request.preferences()
    position = _position(state, table, subject.outcome, proxies, preferences)
    return Screen([top, *position, steps, _jumps(at, last), footer], GREY)


def _position(
    state: State, table: Table, outcome: Outcome, proxies: Proxies, preferences: Preferences
) -> list[Block]:
    view = table.marking_only_hand(state.view(None))
    labels, verdict = label_seats([*map(seat_name, table.seats)]), None
    # The engine knows only the highest total. Who was absent is known only of the game's end.
    if view.phase == "game_over":
        view = replace(view, winners=tuple(outcome.winners))
        labels = tuple(
            label._replace(note=fate_note(outcome.of(seat).fate) or "")
            for seat, label in enumerate(labels)
        )
        verdict = headline(outcome, [one_line(label.name) for label in labels])
    held = list(zip(labels, state.hands, strict=True))
    # Translators: In a picture, above their cards. At most 30 characters.
    rows = [(_("{name} holds", name=drawable_name(label)), cards) for label, cards in held if cards]
    last_turn = final_turn(view, proxies)
    four_colour = preferences.four_colour
    pictures = [
        Picture(
            partial(
                table_picture, view, labels, recent=events_of(last_turn), four_colour=four_colour
            ),
            lines(verdict, describe_table(view, labels)),
        ),
        Picture(
            partial(rows_picture, rows, four_colour=four_colour),
            # Translators: The cards that each player holds.
            _("Every hand, as listed above."),
        ),
    ]
    hands = lines(*(_holding(label, cards) for label, cards in held))
    shown = [] if preferences.text_only else pictures
    return [table_text(view, labels), hands, *shown, story_text(last_turn, labels)]


def _holding(seat: SeatLabel, cards: Cards) -> str:
    if cards:
        return _("`{letter}` holds {cards}", letter=seat.tag, cards=cards_text(cards))
    return _("`{letter}` holds no cards", letter=seat.tag)


def _steps(at: ReviewGame, last: int, hands: int) -> list[Button]:
    previous_hand, next_hand = (replace(at, hand=at.hand + step, turn=0) for step in (-1, 1))
    back = replace(at, turn=at.turn - 1) if at.turn else replace(previous_hand, turn=_LAST_TURN)
    steps = [
        # Translators: To the previous deal. Four buttons share a row.
        (_("« Hand"), previous_hand),
        # Translators: To the previous player's turn.
        (_("‹ Turn"), back),
        (_("Turn ›"), replace(at, turn=at.turn + 1) if at.turn < last else next_hand),
        (_("Hand »"), next_hand),
    ]
    return [Button(label, to, disabled=not 1 <= to.hand <= hands) for label, to in steps]


def _jumps(at: ReviewGame, last: int) -> Menu:
    stops = sorted({round(last * stop / (MENU_SIZE - 1)) for stop in range(MENU_SIZE)})
    options = [
        MenuOption(
            # Translators: A place in a hand. The deal is before its first turn.
            _("Turn {number} of {all}", number=turn, all=last) if turn else _("The deal"),
            replace(at, turn=turn),
        )
        for turn in stops
    ]
    return Menu(_("Jump to…"), options)
