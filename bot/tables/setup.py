"""Changing the rules and pace of a lobby, or of a server's defaults."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeVar

from game.presets import PRESETS
from storage.records import ServerSettings, Table

Setup = TypeVar("Setup", Table, ServerSettings)


def adjusted(setup: Setup, **changes: Any) -> Setup:
    """`changes` name a `preset`, a `pace` or options of the rules. `None` changes nothing."""
    options = {name: value for name, value in changes.items() if value is not None}
    pace = options.pop("pace", setup.pace)
    rules = PRESETS[options.pop("preset")] if "preset" in options else setup.rules
    # Swaps mean nothing without jokers.
    if options.get("joker_swap"):
        options.setdefault("jokers", True)
    if options.get("jokers") is False:
        options["joker_swap"] = False
    return replace(setup, rules=replace(rules, **options), pace=pace)
