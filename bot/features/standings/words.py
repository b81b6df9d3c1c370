"""What the leaderboard and the statistics both say."""

from __future__ import annotations

from typing import NamedTuple

from bot.text.catalogue import Phrase, _, lazy, ngettext
from storage.standings.entries import SETTLED_GAMES, BoardEntry
from storage.standings.opponents import Opponents


class OpponentWords(NamedTuple):
    name: Phrase
    board: Phrase


OPPONENTS: dict[Opponents, OpponentWords] = {
    "people": OpponentWords(lazy("People"), lazy("Rated games")),
    "easy": OpponentWords(lazy("Easy computers"), lazy("Solo against Easy computers")),
    "normal": OpponentWords(lazy("Normal computers"), lazy("Solo against Normal computers")),
    "hard": OpponentWords(lazy("Hard computers"), lazy("Solo against Hard computers")),
}
"""A line here is all that a new level's boards need."""


def rating_text(entry: BoardEntry) -> str:
    return f"{entry.skill.rating}{'?' if entry.is_provisional else ''}"


def provisional_note() -> str:
    return ngettext(
        "? marks a rating that rests on fewer than {count} game.",
        "? marks a rating that rests on fewer than {count} games.",
        SETTLED_GAMES,
    )


def recomputing_note() -> str:
    return _("The standings are being recomputed. Look again in a minute.")
