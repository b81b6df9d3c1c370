"""The table in words, for where its picture cannot be seen."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from bot.text.cards import card_names, cards_text
from bot.text.catalogue import _, ngettext
from bot.text.markup import SHORT_NAME, bold, dotted, lines, one_line, plain, sentences, small
from bot.text.seats import SeatLabel, with_team
from game.melds import Meld
from game.view import View

ROOM = 1800
"""Characters that the melds and players may take, before names give way to their tags."""


def hand_title(view: View) -> str:
    if view.only_hand:
        # Translators: A game of a single deal. In a picture. At most 28 characters.
        return _("One hand")
    number, hands = view.hand_number, view.rules.hands
    if hands and number <= hands:
        return _("Hand {number} of {all}", number=number, all=hands)
    return dotted(
        _("Hand {number}", number=number),
        # Translators: Also in a picture. At most 28 characters.
        _("Tie-break") if hands else _("Game to {target}", target=view.rules.target),
    )


def table_text(view: View, seats: Sequence[SeatLabel]) -> str:
    return lines(pile_text(view), all_but_the_pile(view, seats))


def pile_text(view: View) -> str:
    if not view.pile:
        return _("**Pile**, bottom to top: empty")
    return _("**Pile**, bottom to top: {cards}", cards=cards_text(view.pile))


def all_but_the_pile(view: View, seats: Sequence[SeatLabel]) -> str:
    names = [plain(seat.name) for seat in seats]
    text = _text(view, seats, names, names)
    if len(text) <= ROOM:
        return text
    short = [plain(seat.name, SHORT_NAME) for seat in seats]
    return _text(view, seats, short, [seat.tag for seat in seats])


def melds_text(view: View, owners: Sequence[str]) -> str:
    melds = [dotted(f"**{n}**", _meld(meld, owners)) for n, meld in enumerate(view.melds, 1)]
    # Translators: A noun.
    return lines(_("**Melds**") if melds else None, *melds)


def describe_table(view: View, seats: Sequence[SeatLabel]) -> str:
    """The picture's description, for screen readers. Its end is the first to be cut."""
    names = (with_team(one_line(label.name), n, view.rules) for n, label in enumerate(seats))
    players = (
        f"{name}: {dotted(_figures(view, seat), seats[seat].note)}."
        for seat, name in enumerate(names)
    )
    return sentences(
        ngettext(
            "The table, with {count} card in the stock.",
            "The table, with {count} cards in the stock.",
            view.stock_size,
        ),
        _("Pile, bottom to top: {cards}.", cards=card_names(view.pile))
        if view.pile
        else _("The pile is empty."),
        describe_melds(view),
        *players,
        hand_title(view),
    )


def describe_melds(view: View) -> str:
    return sentences(
        *(
            # Translators: A noun.
            _("Meld {number}: {cards}.", number=number, cards=card_names(meld.cards))
            for number, meld in enumerate(view.melds, 1)
        )
    )


def _text(
    view: View, seats: Sequence[SeatLabel], names: Sequence[str], owners: Sequence[str]
) -> str:
    players = (_player(view, seat, label, names[seat]) for seat, label in enumerate(seats))
    return lines(_stock(view), melds_text(view, owners), *players)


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


def _player(view: View, seat: int, label: SeatLabel, name: str) -> str:
    who = with_team(bold(name) if view.in_play and seat == view.turn else name, seat, view.rules)
    return small(dotted(f"`{label.tag}` {who}", _figures(view, seat), label.note))


def _figures(view: View, seat: int) -> str:
    return ngettext(
        "{count} card · {melded} melded · total {total}",
        "{count} cards · {melded} melded · total {total}",
        view.hand_sizes[seat],
        melded=view.table_points[seat],
        total=view.scores[seat],
    )
