"""The rules editor. Whoever shows it brings their own subclasses of its two controls."""

from __future__ import annotations

from collections.abc import Callable

from bot.discord_io.controls import Control
from bot.discord_io.screen import Block, Button, Menu, MenuOption
from bot.text.catalogue import _, cached_per_language, ngettext
from bot.text.markup import heading, lines
from bot.text.rules import (
    Setting,
    Value,
    bullet,
    in_force,
    pace_names,
    pace_text,
    preset_names,
    rule_options,
    rules_summary,
    turn_lengths,
)
from domain.settings import ServerSettings
from domain.table import Table
from game.presets import PRESETS
from game.rules import Rules

_TARGETS = (100, 200, 300, 500, 750, 1000, 2000, 5000)


class OpenSetting(Control):
    setting: str | None = None
    """`None` for the editor's first page."""

    def __post_init__(self) -> None:
        if self.setting not in (None, *_settings()):
            raise ValueError("no such setting")


class ChooseValue(Control):
    setting: str
    value: Value

    def __post_init__(self) -> None:
        offered = PRESETS if self.setting == "preset" else _settings()[self.setting].values
        if self.value not in offered:
            raise ValueError("no such value")

    @property
    def change(self) -> dict[str, Value]:
        return {self.setting: self.value}


def editor_blocks(
    setup: Table | ServerSettings,
    title: str,
    opened: str | None,
    open_: Callable[[str | None], Control],
    choose: Callable[[str, Value], Control],
) -> list[Block]:
    """The first page, or the values of the setting that is `opened`."""
    if opened:
        setting = _settings(setup.rules.ace)[opened]
        values = [
            MenuOption(name, choose(opened, value), sentence, value == _value(setup, opened))
            for value, (name, sentence) in setting.values.items()
        ]
        return [
            lines(
                heading(setting.title, 3), *(bullet(*words) for words in setting.values.values())
            ),
            Menu(_("Choose…"), values),
            [Button(_("Back"), open_(None))],
        ]
    presets = [
        MenuOption(name, choose("preset", preset), _preset_summary(preset))
        for preset, name in preset_names().items()
    ]
    settings = []
    for key, setting in _settings(setup.rules.ace).items():
        name, sentence = setting.values.get(_value(setup, key), (_other_end(setup.rules), None))
        settings.append(MenuOption(f"{setting.title}: {name}", open_(key), sentence))
    return [
        lines(heading(title, 3), rules_summary(setup.rules)),
        pace_text(setup.pace),
        Menu(_("Start from a preset…"), presets),
        Menu(_("Change one rule…"), settings),
    ]


@cached_per_language(16)
def _settings(ace: int = Rules().ace) -> dict[str, Setting]:
    targets: dict[Value, tuple[str, str]] = {
        target: (
            _points(target),
            # Translators: {target} is a total. At most 100 characters.
            _("The game ends after a hand in which someone has {target}.", target=target),
        )
        for target in _TARGETS
    }
    paces: dict[Value, tuple[str, str]] = {
        # Translators: Under a choice in a menu. At most 100 characters.
        pace: (pace_names()[pace], _("{time} a turn.", time=time))
        for pace, time in turn_lengths().items()
    }
    return {
        # Translators: The total that ends the game.
        "target": Setting(_("Target"), targets),
        # Translators: How long a turn may take.
        "pace": Setting(_("Pace"), paces),
        **rule_options(ace),
    }


def _points(target: int) -> str:
    return ngettext("{target} point", "{target} points", target, target=target)


def _other_end(rules: Rules) -> str:
    """In place of a target on offer: one given to `/rummy start`, or a number of hands."""
    if rules.hands:
        return ngettext("none, {count} hand", "none, {count} hands", rules.hands)
    return _points(rules.target)


def _preset_summary(preset: str) -> str:
    """What sets it apart, in a few words."""
    rules = PRESETS[preset]
    changed = [name for name, sentence in in_force(rules, changed=True)]
    # Translators: A game that is played up to this total.
    return ", ".join([_("To {target}", target=rules.target), *changed])


def _value(setup: Table | ServerSettings, setting: str) -> Value:
    if setting == "target" and setup.rules.hands:
        return 0  # none is in force, so that any can be chosen
    value: Value = getattr(setup if setting == "pace" else setup.rules, setting)
    return value
