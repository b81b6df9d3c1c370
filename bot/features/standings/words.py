"""What the leaderboard and the statistics both say."""

from __future__ import annotations

from typing import NamedTuple

from bot.text.catalogue import Phrase, _, lazy, ngettext
from bot.text.levels import LEVEL_WORDS
from storage.standings.entries import SETTLED_GAMES, BoardEntry
from storage.standings.opponents import Opponents


class OpponentWords(NamedTuple):
    name: Phrase
    board: Phrase


OPPONENTS: dict[Opponents, OpponentWords] = {
    # Translators: Of the board of games between people, not against computers.
    "people": OpponentWords(lazy("People"), lazy("Rated games")),
    **{level: OpponentWords(words.opponents, words.board) for level, words in LEVEL_WORDS.items()},
}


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
