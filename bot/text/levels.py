"""All that is said of each computer level."""

from __future__ import annotations

from typing import NamedTuple

from bot.text.catalogue import Phrase, lazy, pgettext
from game.ai import Level


class LevelWords(NamedTuple):
    """Whole phrases, since a level's name is an adjective, which other languages inflect."""

    style: Phrase
    """How it plays, for someone who is choosing a level."""
    name: Phrase
    player: Phrase
    add: Phrase
    opponents: Phrase
    board: Phrase
    stakes: Phrase


LEVEL_WORDS: dict[Level, LevelWords] = {
    "easy": LevelWords(
        style=lazy("Misses digs and discards carelessly"),
        name=lambda: pgettext("level", "Easy"),
        player=lazy("Easy Bot"),
        add=lazy("Add an Easy computer"),
        opponents=lazy("Easy computers"),
        board=lazy("Solo against Easy computers"),
        stakes=lazy("Counts on the board against Easy computers."),
    ),
    "normal": LevelWords(
        style=lazy("Melds at once and keeps near-melds"),
        name=lambda: pgettext("level", "Normal"),
        player=lazy("Normal Bot"),
        add=lazy("Add a Normal computer"),
        opponents=lazy("Normal computers"),
        board=lazy("Solo against Normal computers"),
        stakes=lazy("Counts on the board against Normal computers."),
    ),
    "steady": LevelWords(
        style=lazy("Scores early, but forgets what you take"),
        name=lambda: pgettext("level", "Steady"),
        player=lazy("Steady Bot"),
        add=lazy("Add a Steady computer"),
        opponents=lazy("Steady computers"),
        board=lazy("Solo against Steady computers"),
        stakes=lazy("Counts on the board against Steady computers."),
    ),
    "sharp": LevelWords(
        style=lazy("Remembers what you take, and hides a meld"),
        name=lambda: pgettext("level", "Sharp"),
        player=lazy("Sharp Bot"),
        add=lazy("Add a Sharp computer"),
        opponents=lazy("Sharp computers"),
        board=lazy("Solo against Sharp computers"),
        stakes=lazy("Counts on the board against Sharp computers."),
    ),
    "hard": LevelWords(
        style=lazy("Hoards its melds and baits the pile"),
        name=lambda: pgettext("level", "Hard"),
        player=lazy("Hard Bot"),
        add=lazy("Add a Hard computer"),
        opponents=lazy("Hard computers"),
        board=lazy("Solo against Hard computers"),
        stakes=lazy("Counts on the board against Hard computers."),
    ),
    "expert": LevelWords(
        style=lazy("Reads your baits, and collects for later"),
        name=lambda: pgettext("level", "Expert"),
        player=lazy("Expert Bot"),
        add=lazy("Add an Expert computer"),
        opponents=lazy("Expert computers"),
        board=lazy("Solo against Expert computers"),
        stakes=lazy("Counts on the board against Expert computers."),
    ),
}
