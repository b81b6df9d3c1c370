"""The score sheet of a hand."""

from __future__ import annotations

from collections.abc import Sequence

from bot.text.cards import cards_text
from bot.text.catalogue import _, lazy
from bot.text.markup import bold, heading, lines, plain, signed
from bot.text.seats import SeatLabel, team_name, with_team
from game.moves import Discard, LayOff, NewMeld
from game.view import View

_WENT_OUT = {
    NewMeld: lazy("{name} melded {cards} and went out."),
    LayOff: lazy("{name} laid off {cards} on meld {meld} and went out."),
    Discard: lazy("{name} discarded {cards} and went out."),
}
_STOCK_RAN_OUT = {
    NewMeld: lazy("{name} melded {cards} and ended the hand, with the stock empty."),
    LayOff: lazy(
        "{name} laid off {cards} on meld {meld} and ended the hand, with the stock empty."
    ),
    Discard: lazy("{name} discarded {cards} and ended the hand, with the stock empty."),
}


def sheet_text(view: View, seats: Sequence[SeatLabel]) -> str:
    """The score of a hand that is over."""
    names = [plain(seat.name) for seat in seats]
    best_first = sorted(range(view.players), key=lambda seat: -view.scores[seat])
    tied = not view.winners and max(view.scores) >= view.rules.target
    return lines(
        heading(_("Hand {number} score sheet", number=view.hand_number), 3),
        _last_move(view, names) if view.log else None,
        *(_player_line(view, seat, names[seat]) for seat in best_first),
        *(_team_line(view, side) for side in range(2 * view.rules.teams)),
        _("The lead is shared, so there is another hand.") if tied else None,
    )


def _player_line(view: View, seat: int, name: str) -> str:
    line = view.sheet[seat]
    return _(
        "{name}: {melded} melded, {held} left in hand → **{score}** · total **{total}**",
        name=with_team(bold(name), seat, view.rules),
        melded=line.melded,
        held=line.in_hand,
        score=signed(line.score),
        total=view.scores[seat],
    )


def _team_line(view: View, side: int) -> str:
    gain = sum(line.score for seat, line in enumerate(view.sheet) if view.rules.side(seat) == side)
    return _(
        "**{team}**: **{score}** · total **{total}**",
        team=team_name(side),
        score=signed(gain),
        total=view.scores[side],
    )


def _last_move(view: View, names: Sequence[str]) -> str:
    move, name = view.log[-1].move, names[view.log[-1].seat]
    if not isinstance(move, (NewMeld, LayOff, Discard)):
        return _("{name} passed and ended the hand, with the stock empty.", name=name)
    cards = (move.card,) if isinstance(move, Discard) else move.cards
    meld = move.meld if isinstance(move, LayOff) else None
    endings = _STOCK_RAN_OUT if view.went_out is None else _WENT_OUT
    return endings[type(move)](name=name, cards=cards_text(cards), meld=meld)
