"""What people and servers have chosen."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from domain.pace import Pace
from domain.table import Table
from game import Rules
from game.presets import PRESETS

Pings = Literal["always", "when_slow", "never"]


@dataclass(frozen=True, slots=True)
class Preferences:
    sort_by_rank: bool = False
    four_colour: bool = False
    text_only: bool = False
    dms_off: bool = False
    pings: Pings = "when_slow"


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """What new tables on a server start from."""

    rules: Rules = field(default_factory=Rules)
    pace: Pace = "normal"
    channels: tuple[int, ...] = ()
    """The only channels in which tables may open, with their threads. Empty for all."""
    threads: bool = False
    """Each game opens a thread of its own."""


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
