"""A finished game's outcome in a few lines, which name every player."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from discord.utils import format_dt

from bot.discord_io.components import MOST_TEXT
from bot.text.catalogue import _
from bot.text.markup import LONGEST_NAME, SHORT_NAME, bold, dotted, lines, one_line, plain, small
from bot.text.outcomes import counts_text, headline
from bot.text.seats import fate_note, labels_of
from domain.outcome import Outcome, Placing
from storage.standings.results import GameResult

_MENU_DESCRIPTION = 100
_SHORTEST_NAME = 4


def game_name(result: GameResult) -> str:
    return _("Game {number}", number=result.number)


def void_mark(result: GameResult) -> str | None:
    # Translators: Of a game that a manager has annulled.
    return _("**void**") if result.voided else None


def game_title(result: GameResult) -> str:
    return dotted(
        bold(game_name(result)),
        format_dt(result.finished_at, "d"),
        # Translators: Of a game that was stopped early.
        _("cut short") if result.cut_short else None,
        # Translators: Of a game that is not rated.
        _("casual") if result.stakes == "casual" else None,
        void_mark(result),
    )


def game_text(result: GameResult, name_length: int = LONGEST_NAME) -> str:
    names = [plain(name, name_length) for name in _names_by_seat(result)]
    return lines(game_title(result), _players(result.outcome, names))


def games_text(title: str, results: Sequence[GameResult]) -> str:
    return _fitted(
        lambda length: lines(title, *(game_text(result, length) for result in results)), MOST_TEXT
    )


def names_line(result: GameResult) -> str:
    """For the description of a menu's option."""
    names = _names_by_seat(result)
    return _fitted(
        lambda length: ", ".join(one_line(names[part.seat], length) for part in result.parts),
        _MENU_DESCRIPTION,
    )


def result_text(result: GameResult) -> str:
    """For the top of a review."""
    outcome, names = result.outcome, [plain(name, SHORT_NAME) for name in _names_by_seat(result)]
    verdict = _("**Result**: {headline}", headline=headline(outcome, names))
    return lines(verdict, _players(outcome, names), small(counts_text(outcome)))


def _fitted(write: Callable[[int], str], room: int) -> str:
    """Every name gets shorter, so that none has to be left out."""
    attempts = map(write, range(LONGEST_NAME, _SHORTEST_NAME, -1))
    return next((text for text in attempts if len(text) <= room), None) or write(_SHORTEST_NAME)


def _names_by_seat(result: GameResult) -> list[str]:
    """As they were called at the table. Not yet escaped."""
    return [label.name for label in labels_of(sorted(result.parts, key=lambda part: part.seat))]


def _players(outcome: Outcome, names: Sequence[str]) -> str:
    def those(belongs: Callable[[Placing], bool]) -> str:
        return dotted(*(_player(p, names[p.seat]) for p in outcome.placings if belongs(p)))

    placed = those(lambda placing: placing.fate == "finished")
    unplaced = those(lambda placing: placing.place is None)
    forfeited = those(lambda placing: placing.forfeited)
    return lines(
        placed and small(placed),
        unplaced and small(_("No result: {players}", players=unplaced)),
        forfeited and small(_("Forfeited: {players}", players=forfeited)),
    )


def _player(placing: Placing, name: str) -> str:
    # A forfeit is last whatever its seat scored, so the score would only mislead.
    scored = f"{name}{':' * name[-1].isdigit()} {placing.score}"
    text = name if placing.forfeited else "🥇 " * (placing.place == 1) + scored
    return f"{text} ({note})" if (note := fate_note(placing.fate)) else text
