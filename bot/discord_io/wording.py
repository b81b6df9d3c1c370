"""What Discord's command picker says, in each language. Names of commands and options stay."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import discord

from bot.discord_io.handlers import Handlers
from bot.discord_io.registration import Listing
from bot.text.catalogue import Phrase, speaking
from bot.text.languages import TRANSLATED, code_for, load
from bot.text.markup import clip

LONGEST_TEXT = 100

Wording = dict[tuple[str, ...], str]
"""A description or a choice's name, by its path, such as `rummy, start, pace, fast`."""


def command_wording(handlers: Iterable[Handlers], groups: Mapping[str, Phrase]) -> Wording:
    wording: Wording = {(name,): words() for name, words in groups.items()}
    for command in (command for each in handlers for command in each.commands):
        path = tuple(command.path.split())
        wording[path] = command.description()
        for name, option in command.options.items():
            wording[*path, name] = option.description()
            for value, label in (option.choices() if option.choices else {}).items():
                wording[*path, name, str(value)] = label
    return wording


def localised(
    commands: Sequence[Listing], handlers: Sequence[Handlers], groups: Mapping[str, Phrase]
) -> list[Listing]:
    by_code = {}
    for code in TRANSLATED:
        with speaking(load(code)):
            by_code[code] = command_wording(handlers, groups)
    by_locale = {
        each.value: by_code[found] for each in discord.Locale if (found := code_for(each.value))
    }
    return [_localised(command, (), by_locale) for command in commands]


def _localised(item: Listing, above: tuple[str, ...], by_locale: Mapping[str, Wording]) -> Listing:
    is_a_choice = "value" in item
    path = (*above, str(item["value"] if is_a_choice else item["name"]))
    field = "name" if is_a_choice else "description"
    more: dict[str, Any] = {
        key: [_localised(inner, path, by_locale) for inner in item[key]]
        for key in ("options", "choices")
        if key in item
    }
    texts = {  # a choice that is a bare number has no wording
        locale: clip(wording.get(path) or item[field], LONGEST_TEXT)
        for locale, wording in by_locale.items()
    }
    if translated := {locale: text for locale, text in texts.items() if text != item[field]}:
        more[f"{field}_localizations"] = translated
    return {**item, **more}
