"""The options that `/rummy start` and `/rummy challenge` share."""

from __future__ import annotations

from typing import Literal

from discord.app_commands import Range

from bot.discord_io.handlers import CommandOption, OptionGroup
from bot.tables.drafts import Terms
from bot.text.catalogue import _, lazy
from bot.text.levels import LEVEL_WORDS
from bot.text.rules import pace_names, preset_names, turn_lengths
from domain.pace import Pace
from domain.settings import ServerSettings, adjusted
from game.ai import Level
from game.rules import MAX_TARGET, MIN_TARGET


class TableOptions(OptionGroup):
    computers: Range[int, 0, 7] | None = None
    level: Level | None = None
    preset: str | None = None
    target: int | None = None
    jokers: bool | None = None
    joker_swap: bool | None = None
    low_ace: Literal[15, 5, 1] | None = None
    decks: Literal[1, 2] | None = None
    pace: Pace | None = None
    hints: bool = False
    casual: bool = False

    def setup(self, server: ServerSettings) -> ServerSettings:
        return adjusted(
            server,
            preset=self.preset,
            target=self.target,
            jokers=self.jokers,
            joker_swap=self.joker_swap,
            low_ace=self.low_ace,
            decks=self.decks,
        )

    def terms(self, *, solo: bool = False) -> Terms:
        """A level alone asks for one opponent, and so does a game that can only be `solo`."""
        count = (solo or bool(self.level)) if self.computers is None else self.computers
        return Terms([self.level or "normal"] * count, self.pace, self.hints, self.casual)


def _level_names() -> dict[str, str]:
    return {
        level: _("{level}: {style}", level=words.name(), style=words.style())
        for level, words in LEVEL_WORDS.items()
    }


def _timed_paces() -> dict[str, str]:
    return {
        pace: _("{pace}: {time}", pace=pace_names()[pace], time=time)
        for pace, time in turn_lengths().items()
    }


def _paces() -> dict[str, str]:
    return _timed_paces() | {"untimed": pace_names()["untimed"]}


TABLE_OPTIONS = {
    "computers": CommandOption(lazy("How many computers play")),
    "level": CommandOption(lazy("How well the computers play (default: normal)"), _level_names),
    "preset": CommandOption(
        lazy("A named set of rules, in place of this server's usual ones"), preset_names
    ),
    "target": CommandOption(
        lazy(
            "The total that ends the game, from {least} to {most}",
            least=MIN_TARGET,
            most=MAX_TARGET,
        )
    ),
    "jokers": CommandOption(lazy("Play with jokers, which stand for any card")),
    "joker_swap": CommandOption(lazy("Let players swap the real card for a joker on the table")),
    "low_ace": CommandOption(lazy("Points for an ace at the low end of a run")),
    "decks": CommandOption(
        lazy("How many decks (default: one for up to four players, two for more)")
    ),
    "pace": CommandOption(lazy("The time for a turn"), _paces),
    "hints": CommandOption(lazy("Allow hints between people, which makes the game casual")),
    "casual": CommandOption(lazy("Keep the game off the leaderboard")),
}
TIMED_TABLE_OPTIONS = TABLE_OPTIONS | {"pace": TABLE_OPTIONS["pace"]._replace(choices=_timed_paces)}
