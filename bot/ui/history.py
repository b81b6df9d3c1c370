"""Finished games: the list, and one game turn by turn."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from discord.utils import format_dt

from bot.render.pictures import rows_picture, table_picture
from bot.render.pictures.names import drawable_name
from bot.render.table import describe_table, table_text
from bot.render.text import cards_text, lines, one_line, plain
from bot.ui import players
from bot.ui.controls import Act, Control
from bot.ui.pages import pager
from bot.ui.screen import GREY, MENU_SIZE, Button, Menu, Option, Picture, Screen
from game import State
from game.review import turns
from storage.records import Preferences, Table
from storage.results import Result

PAGE_SIZE = 10
_MOST_NAMED, _SHORT_NAME = 4, 16


class Moment(NamedTuple):
    """A point in a game. As text, it is a control's argument."""

    hand: int = 1
    turn: int = 0
    """0 is the deal, and -1 the end."""

    @classmethod
    def parse(cls, text: str) -> Moment:
        return cls(*map(int, text.split()[:2]))

    def __str__(self) -> str:
        return f"{self.hand} {self.turn}"


def game_text(result: Result) -> str:
    named = [
        f"{'🥇 ' * (part.place == 1)}{plain(part.name, _SHORT_NAME)} "
        f"{'forfeited' if part.forfeited else part.score}"
        for part in result.parts[:_MOST_NAMED]
    ]
    others = len(result.parts) - _MOST_NAMED
    return lines(
        f"**Game {result.number}** · {format_dt(result.finished_at, 'd')}"
        + " · **void**" * result.voided,
        f"-# {' · '.join(named)}" + f" · and {others} more" * (others > 0),
    )


def history_screen(newest_first: Sequence[Result], page: int, pages: int) -> Screen:
    if not newest_first:
        return Screen(["No game has finished here yet. `/rummy start` opens a table."], GREY)
    options = [
        Option(
            f"Game {result.number}",
            str(result.table_id),
            ", ".join(one_line(part.name) for part in result.parts),
        )
        for result in newest_first
    ]
    return Screen(
        [
            lines("## Recent games", *map(game_text, newest_first)),
            Menu("Review or download a game…", Control(Act.HISTORY, argument="game"), options),
            pager(Act.HISTORY, page, pages, "page "),
        ],
        GREY,
    )


def review_screen(
    table: Table, result: Result, hands: Sequence[State], at: Moment, preferences: Preferences
) -> Screen:
    """`hands` are all finished, so showing every card gives nothing away."""
    footer = [
        Button("Download the record", Control(Act.RECORD, table.id)),
        Button("All games", Control(Act.HISTORY, argument="page 1")),
    ]
    if not hands:
        return Screen([game_text(result), "It ended before its first hand did.", footer], GREY)
    number = min(max(at.hand, 1), len(hands))
    states = turns(hands[number - 1])
    last = len(states) - 1
    at = Moment(number, last if at.turn < 0 else min(at.turn, last))
    state, labels = states[at.turn], players.labels(table)
    view, held = state.view(None), list(zip(labels, state.hands, strict=True))
    rows = [(f"{drawable_name(label)} holds", cards) for label, cards in held if cards]
    facts = table_text(view, labels, [""] * len(labels), 1)
    colours = {"four_colour": preferences.four_colour}
    pictures = [
        Picture(partial(table_picture, view, labels, **colours), describe_table(view)),
        Picture(partial(rows_picture, rows, **colours), "Every hand, as listed below."),
    ]
    return Screen(
        [
            f"### Game {result.number} · hand {number} of {len(hands)} · {_turn(at.turn, last)}",
            facts.layout,
            lines(*(f"`{s.tag}` holds {cards_text(c) if c else 'no cards'}" for s, c in held)),
            *([] if preferences.text_only else pictures),
            facts.story,
            _steps(table, at, last, len(hands)),
            _jumps(table, at, last),
            footer,
        ],
        GREY,
    )


def _turn(turn: int, last: int) -> str:
    return f"turn {turn} of {last}" if turn else "the deal"


def _steps(table: Table, at: Moment, last: int, hands: int) -> list[Button]:
    hand, turn = at
    targets = {
        "« Hand": Moment(hand - 1),
        "‹ Turn": Moment(hand, turn - 1) if turn else Moment(hand - 1, -1),
        "Turn ›": Moment(hand, turn + 1) if turn < last else Moment(hand + 1),
        "Hand »": Moment(hand + 1),
    }
    # Two buttons can lead to one moment, yet each needs an id of its own.
    return [
        Button(
            label,
            Control(Act.REVIEW, table.id, argument=f"{to} #{index}"),
            disabled=not 1 <= to.hand <= hands,
        )
        for index, (label, to) in enumerate(targets.items())
    ]


def _jumps(table: Table, at: Moment, last: int) -> Menu:
    stops = sorted({round(last * stop / (MENU_SIZE - 1)) for stop in range(MENU_SIZE)})
    options = [Option(_turn(turn, last).capitalize(), str(Moment(at.hand, turn))) for turn in stops]
    return Menu("Jump to…", Control(Act.REVIEW, table.id), options)
