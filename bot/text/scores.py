"""A showdown in words, for where its picture cannot be seen."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from bot.text.cards import card_names, cards_text
from bot.text.catalogue import _
from bot.text.markup import SHORT_NAME, bold, lines, one_line, plain, sentences, signed
from bot.text.seats import SeatLabel, team_name, with_team
from bot.text.table import describe_melds, melds_text
from domain.showdown import Showdown
from game.cards import Cards


def showdown_text(showdown: Showdown, seats: Sequence[SeatLabel]) -> str:
    names = [plain(seat.name) for seat in seats]
    sums = _sums(showdown, names, cards_text, bold)
    return lines(*sums, melds_text(showdown.view, [plain(seat.name, SHORT_NAME) for seat in seats]))


def describe_showdown(showdown: Showdown, seats: Sequence[SeatLabel]) -> str:
    names = [one_line(seat.name) for seat in seats]
    return sentences(*_sums(showdown, names, card_names, str), describe_melds(showdown.view))


def _sums(
    showdown: Showdown,
    names: Sequence[str],
    write: Callable[[Cards], str],
    stress: Callable[[str], str],
) -> Iterator[str]:
    view = showdown.view
    for seat in sorted(range(view.players), key=lambda seat: -view.scores[seat]):
        line, left = view.sheet[seat], showdown.leftovers[seat]
        facts = {
            "name": with_team(stress(names[seat]), seat, view.rules),
            "melded": line.melded,
            "score": stress(signed(line.score)),
            "total": stress(str(view.scores[seat])),
        }
        if left:
            yield _(
                "{name}: {melded} melded − {held} for {cards} = {score}, total {total}.",
                held=line.in_hand,
                cards=write(left),
                **facts,
            )
        else:
            # Translators: {melded} is a bare number of points.
            yield _("{name}: {melded} melded = {score}, total {total}.", **facts)
    for side in range(2 * view.rules.teams):
        gain = sum(line.score for n, line in enumerate(view.sheet) if view.rules.side(n) == side)
        yield _(
            "{team}: {score}, total {total}.",
            team=stress(team_name(side)),
            score=stress(signed(gain)),
            total=stress(str(view.scores[side])),
        )
