"""The table as text. Every fact of the picture is here too."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.text.cards import card_name, cards_text
from bot.text.catalogue import _, ngettext
from bot.text.markup import bold, dotted, lines, plain, small
from bot.text.seats import SeatLabel, labels_of, seat_notes, with_team
from bot.text.story import story
from domain.seats import Seat
from game.melds import Meld
from game.view import View

ROOM = 2800
"""Characters that the table may take, which leaves a message room for a hand and a note."""
_SHORT_NAME = 10


class TableText(NamedTuple):
    layout: str
    story: str
    """What the last players did."""


def live_table_text(view: View, seats: Sequence[Seat], *, is_open: bool = True) -> TableText:
    """Computers move fast, so with them it tells of a whole round."""
    turns = 1 if all(seat.is_active for seat in seats) else view.players - 1
    notes = [seat_notes(seat, is_open=is_open) for seat in seats]
    return table_text(view, labels_of(seats), notes, turns)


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


def describe_table(view: View) -> str:
    """The picture's description, for screen readers."""
    contents = {
        "melds": ngettext("{count} meld", "{count} melds", len(view.melds)),
        "stock": ngettext(
            "{count} card in the stock", "{count} cards in the stock", view.stock_size
        ),
    }
    if not view.pile:
        return _(
            "The table: {melds}, {stock}, and a pile with nothing. "
            "The text below lists everything.",
            **contents,
        )
    return _(
        "The table: {melds}, {stock}, and a pile with {card} on top. "
        "The text below lists everything.",
        card=card_name(view.pile[-1]),
        **contents,
    )


def _text(
    view: View,
    seats: Sequence[SeatLabel],
    notes: Sequence[str],
    names: Sequence[str],
    owners: Sequence[str],
    turns: int,
) -> TableText:
    melds = [dotted(f"**{n}**", _meld(meld, owners)) for n, meld in enumerate(view.melds, 1)]
    players = [_player(view, n, seats[n].tag, names[n], notes[n]) for n in range(view.players)]
    layout = lines(_pile(view), _stock(view), _("**Melds**") if melds else None, *melds, *players)
    return TableText(layout, lines(*(f"> {line}" for line in story(view, names, turns))))


def _pile(view: View) -> str:
    if not view.pile:
        return _("**Pile**, bottom to top: empty")
    return _("**Pile**, bottom to top: {cards}", cards=cards_text(view.pile))


def _stock(view: View) -> str:
    if not view.stock_size:
        return _("**Stock**: empty")
    return ngettext("**Stock**: {count} card", "**Stock**: {count} cards", view.stock_size)


def _meld(meld: Meld, owners: Sequence[str]) -> str:
    stretches = groupby(zip(meld.cards, meld.owners, strict=True), key=lambda placed: placed[1])
    return " ".join(
        f"{cards_text(card for card, owner in stretch)} {owners[seat]}"
        for seat, stretch in stretches
    )


def _player(view: View, seat: int, tag: str, name: str, note: str) -> str:
    who = bold(name) if view.in_play and seat == view.turn else name
    figures = ngettext(
        "{count} card · {melded} melded · total {total}",
        "{count} cards · {melded} melded · total {total}",
        view.hand_sizes[seat],
        melded=view.table_points[seat],
        total=view.scores[seat],
    )
    return small(dotted(f"`{tag}` {with_team(who, seat, view.rules)}", figures, note))
