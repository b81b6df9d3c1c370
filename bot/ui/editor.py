"""The rules editor, for a lobby and for a server's defaults.

A choice is `name`, which opens that setting, or `name=value`, which changes it.
"""

from __future__ import annotations

from bot.render import rules as words
from bot.render.refusals import channel_list
from bot.render.text import lines
from bot.ui.controls import Act, Control
from bot.ui.screen import Button, ChannelMenu, Menu, Option, Part, Screen
from game.presets import PRESETS
from storage.records import ServerSettings, Table

_SETTINGS = {"target": words.TARGET, "pace": words.PACE, **words.OPTIONS}


def read_change(choice: str) -> dict[str, words.Value]:
    name, _, text = choice.partition("=")
    values = PRESETS if name == "preset" else _SETTINGS[name].values if text else ()
    by_text: dict[str, words.Value] = {str(value): value for value in values}
    return {name: by_text[text]} if text in by_text else {}


def lobby_editor(table: Table, choice: str) -> Screen:
    return Screen(_editor(table, Control.at(table, Act.RULES), choice, "Rules at this table"))


def server_editor(settings: ServerSettings, choice: str) -> Screen:
    parts = _editor(settings, Control(Act.SERVER), choice, "Rules for new tables on this server")
    if choice in _SETTINGS:
        return Screen(parts)
    where = channel_list(settings.channels) or "any channel"
    threads = ", each in a thread of its own" if settings.threads else ""
    switch = Control(Act.THREADS, argument=str(int(not settings.threads)))
    return Screen(
        [
            *parts,
            f"Games can start in {where}{threads}.\n-# Running games stay as they are.",
            ChannelMenu("Only in these channels…", Control(Act.CHANNELS), settings.channels),
            [Button(f"A thread for each game: {'on' if settings.threads else 'off'}", switch)],
        ]
    )


def _editor(setup: Table | ServerSettings, home: Control, choice: str, title: str) -> list[Part]:
    if choice in _SETTINGS:
        return _one_setting(setup, home, choice)
    presets = [
        Option(name.capitalize(), f"preset={name}", words.preset_text(name)) for name in PRESETS
    ]
    settings = []
    for name, setting in _SETTINGS.items():
        value = _value(setup, name)
        short, sentence = setting.values.get(value, (f"{value} points", None))
        settings.append(Option(f"{setting.title}: {short}", name, sentence))
    return [
        lines(f"### {title}", words.rules_summary(setup.rules)),
        words.pace_text(setup.pace),
        Menu("Start from a preset…", home._replace(argument="presets"), presets),
        Menu("Change one rule…", home._replace(argument="settings"), settings),
    ]


def _one_setting(setup: Table | ServerSettings, home: Control, name: str) -> list[Part]:
    setting, current = _SETTINGS[name], _value(setup, name)
    options = [
        Option(short, f"{name}={value}", sentence, chosen=value == current)
        for value, (short, sentence) in setting.values.items()
    ]
    return [
        lines(f"### {setting.title}", *(f"- **{o.label}.** {o.description}" for o in options)),
        Menu("Choose…", home._replace(argument="values"), options),
        [Button("Back", home)],
    ]


def _value(setup: Table | ServerSettings, name: str) -> words.Value:
    value: words.Value = getattr(setup if name == "pace" else setup.rules, name)
    return value
