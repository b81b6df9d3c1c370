"""Score sheets and final standings."""

from __future__ import annotations

from collections.abc import Sequence

from bot.render.moves import deed
from bot.render.seats import SeatLabel, team_name
from bot.render.text import counted, lines, listed, one_line, plain
from game import View
from game.shuffle import Seal

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"**{place}.**")


def sheet_text(view: View, seats: Sequence[SeatLabel]) -> str:
    """The score of a hand that is over."""
    names = [plain(seat.name) for seat in seats]
    rows = [
        f"**{names[seat]}**{_team(view, seat)}: {line.melded} melded, {line.in_hand} left in hand "
        f"→ **{line.score:+}** · total **{view.scores[seat]}**"
        for seat, line in sorted(enumerate(view.sheet), key=lambda row: -view.scores[row[0]])
    ]
    tied = not view.winners and max(view.scores) >= view.rules.target
    return lines(
        f"### Hand {view.hand_number} score sheet",
        _ending(view, names),
        *rows,
        *(_team_line(view, side) for side in range(2 * view.rules.teams)),
        "The lead is shared, so there is another hand." if tied else None,
    )


def standings_text(
    view: View,
    seats: Sequence[SeatLabel],
    places: Sequence[tuple[int, int]],
    notes: Sequence[str],
) -> str:
    """`places` pairs each seat with its place, best first."""
    names = [plain(seat.name) for seat in seats]
    winners = [names[seat] for seat, place in places if place == 1]
    rows = [
        f"{place_mark(place)} **{names[seat]}**{_team(view, seat)} · "
        f"{view.scores[seat]}{notes[seat]}"
        for seat, place in places
    ]
    headline = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"
    return lines(
        f"## 🏆 {headline}" if winners else "## Game over",
        f"Final standings after {counted(view.hand_number, 'hand')}:",
        *rows,
    )


def seal_text(seal: Seal) -> str:
    return f"-# Shuffle key `{seal.key}`\n-# Its hash, shown at the deal: `{seal.hash}`"


def rating_change(rating: int, change: int) -> str:
    return f"{rating} ({change:+})"


def describe_race(totals: Sequence[Sequence[int]], seats: Sequence[SeatLabel]) -> str:
    races = (
        f"{one_line(label.name)}: {', '.join(str(hand[seat]) for hand in totals)}."
        for seat, label in enumerate(seats)
    )
    return f"A chart of the totals on each score sheet. {' '.join(races)}"


def _team(view: View, seat: int) -> str:
    return f" ({team_name(view.rules.side(seat))})" if view.rules.teams else ""


def _team_line(view: View, side: int) -> str:
    gain = sum(line.score for seat, line in enumerate(view.sheet) if view.rules.side(seat) == side)
    return f"**{team_name(side)}**: **{gain:+}** · total **{view.scores[side]}**"


def _ending(view: View, names: Sequence[str]) -> str | None:
    if not view.log:
        return None
    last = view.log[-1]
    outcome = "went out" if view.went_out is not None else "ended the hand, with the stock empty"
    return f"{names[last.seat]} {deed(last)} and {outcome}."
