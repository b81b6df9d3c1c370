"""What people and servers have chosen."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import UTC, tzinfo
from typing import Any, Literal, TypeVar
from zoneinfo import ZoneInfo

from domain.pace import Pace
from domain.table import Table
from game import Rules
from game.presets import PRESETS
from game.rules import CHOICES, DEPENDS_ON

Pings = Literal["always", "when_slow", "never"]


@dataclass(frozen=True, slots=True)
class Preferences:
    sort_by_rank: bool = False
    four_colour: bool = False
    text_only: bool = False
    dms_off: bool = False
    pings: Pings = "when_slow"
    challenges_off: bool = False
    language: str | None = None
    """The code of one that they chose. With `None` they follow Discord."""
    discord_language: str | None = None
    """As their last interaction gave it, if it is one that the bot is translated into."""


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """What new tables on a server start from, and how it brings people to them."""

    rules: Rules = field(default_factory=Rules)
    pace: Pace = "normal"
    channels: tuple[int, ...] = ()
    """The only channels in which tables may open, with their threads. Empty for all."""
    threads: bool = False
    """Each game opens a thread of its own."""
    role_id: int | None = None
    """Its members have chosen to be called to lobbies."""
    time_zone: str = "UTC"
    """Where its days and months begin."""
    podium_channel_id: int | None = None
    language: str | None = None
    """The code of the one for its shared messages. With `None` they follow Discord."""

    @property
    def zone(self) -> tzinfo:
        return zone_or_utc(self.time_zone)


def zone_or_utc(name: str) -> tzinfo:
    """UTC if this machine's database of zones lacks it."""
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        return UTC


Setup = TypeVar("Setup", Table, ServerSettings)


def adjusted(setup: Setup, **changes: Any) -> Setup:
    """`changes` name a `preset`, a `pace` or options of the rules. `None` changes nothing."""
    options = {name: value for name, value in changes.items() if value is not None}
    pace = options.pop("pace", setup.pace)
    rules = PRESETS[options.pop("preset")] if "preset" in options else setup.rules
    for option, needed in DEPENDS_ON.items():
        default = CHOICES[option][0]
        if options.get(option, default) != default:
            options.setdefault(needed, True)
        if options.get(needed) is False:
            options[option] = default
    # A fixed number of hands would override the target that was asked for.
    if "target" in options:
        options.setdefault("hands", None)
    return replace(setup, rules=replace(rules, **options), pace=pace)
