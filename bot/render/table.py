"""The table as text. Every fact of the picture is here too."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.render.moves import story
from bot.render.seats import SeatLabel, team_name
from bot.render.text import card_name, cards_text, counted, lines, plain
from game import Meld, View
from game.moves import Discard
from game.shuffle import Seal

ROOM = 2800
"""Characters that the table may take, which leaves a message room for a hand and a note."""
_SHORT_NAME, _SHORT_HASH = 10, 12


class TableText(NamedTuple):
    layout: str
    story: str
    """What the last players did."""


def table_text(
    view: View, seats: Sequence[SeatLabel], notes: Sequence[str], turns: int
) -> TableText:
    """`notes` follow each player's line; `turns` is how many past turns to tell."""
    names = [plain(seat.name) for seat in seats]
    text = _text(view, seats, notes, names, names, turns)
    if sum(map(len, text)) > ROOM:
        short, tags = [plain(seat.name, _SHORT_NAME) for seat in seats], [s.tag for s in seats]
        text = _text(view, seats, notes, short, tags, 1)
    return text


def table_heading(view: View, seal: Seal) -> str:
    """The shuffle's hash is shown whole until everyone has had a turn, and then by its start."""
    heading = f"-# Hand {view.hand_number} · to {view.rules.target}"
    if sum(isinstance(event.move, Discard) for event in view.log) < view.players:
        return f"{heading}\n-# Shuffle hash `{seal.hash}`"
    return f"{heading} · shuffle {seal.hash[:_SHORT_HASH]}"


def describe_table(view: View) -> str:
    """The picture's description, for screen readers."""
    top = f"{card_name(view.pile[-1])} on top" if view.pile else "nothing"
    return (
        f"The table: {counted(len(view.melds), 'meld')}, {counted(view.stock_size, 'card')} in "
        f"the stock, and a pile with {top}. The text below lists everything."
    )


def _text(
    view: View,
    seats: Sequence[SeatLabel],
    notes: Sequence[str],
    names: Sequence[str],
    owners: Sequence[str],
    turns: int,
) -> TableText:
    melds = [f"**{n}** · {_meld(meld, owners)}" for n, meld in enumerate(view.melds, 1)]
    players = [_player(view, n, seats[n].tag, names[n]) + notes[n] for n in range(view.players)]
    layout = lines(
        f"**Pile**, bottom to top: {cards_text(view.pile) if view.pile else 'empty'}",
        f"**Stock**: {counted(view.stock_size, 'card') if view.stock_size else 'empty'}",
        "**Melds**" if melds else None,
        *melds,
        *players,
    )
    return TableText(layout, lines(*(f"> {line}" for line in story(view, names, turns))))


def _meld(meld: Meld, owners: Sequence[str]) -> str:
    stretches = groupby(zip(meld.cards, meld.owners, strict=True), key=lambda placed: placed[1])
    return " ".join(
        f"{cards_text(card for card, _ in stretch)} {owners[seat]}" for seat, stretch in stretches
    )


def _player(view: View, seat: int, tag: str, name: str) -> str:
    who = f"**{name}**" if view.in_play and seat == view.turn else name
    team = f" ({team_name(view.rules.side(seat))})" if view.rules.teams else ""
    return (
        f"-# `{tag}` {who}{team} · {counted(view.hand_sizes[seat], 'card')} · "
        f"{view.table_points[seat]} melded · total {view.scores[seat]}"
    )
