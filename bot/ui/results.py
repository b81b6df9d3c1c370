"""What stays in the channel: each hand's score sheet, and how the game ended."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from discord import ButtonStyle

from bot.render.pictures import race_picture
from bot.render.scores import describe_race, rating_change, seal_text, sheet_text, standings_text
from bot.render.text import listed, plain
from bot.tables.journal import placings, quitters
from bot.ui import players
from bot.ui.controls import Act, Control
from bot.ui.screen import GOLD, GREY, Button, Picture, Screen
from game import State
from storage.leaderboards import RatingChange
from storage.records import Table

_CLOSINGS = {
    "ended": "The table was closed, with no winner.",
    "empty": "Everyone has left, so the table is closed.",
    "idle": "Nobody came back, so the table is closed, with no winner.",
    "unreachable": "The table's channel is gone, so the game is over, with no winner.",
}


def sheet_screen(table: Table, finished_hand: State) -> Screen:
    sheet = sheet_text(finished_hand.view(None), players.labels(table))
    return Screen([sheet, seal_text(finished_hand.seal)], GOLD)


def closing_screen(table: Table) -> Screen:
    leavers = [plain(table.seats[seat].name) for seat in quitters(table)]
    lost = f" It counts as a loss for {listed(leavers)}." if leavers else ""
    closing = _CLOSINGS[table.closing or "ended"]
    return Screen([f"{closing}{lost} `/rummy start` opens another."], GREY)


def standings_screen(
    table: Table, hands: Sequence[State], changes: Mapping[int, RatingChange]
) -> Screen:
    places = [(placing.seat, placing.place) for placing in placings(table)]
    notes = [
        note + (f" · rating {rating_change(*changes[seat])}" if seat in changes else "")
        for seat, note in enumerate(players.notes(table))
    ]
    labels, totals = players.labels(table), [hand.scores for hand in hands]
    race = partial(race_picture, totals, labels, table.rules.target)
    return Screen(
        [
            standings_text(table.view(), labels, places, notes),
            Picture(race, describe_race(totals, labels)) if totals else None,
            [
                Button("Rematch", Control.at(table, Act.REMATCH), ButtonStyle.success),
                Button("Review the game", Control(Act.REVIEW, table.id)),
            ],
        ],
        GOLD,
    )
