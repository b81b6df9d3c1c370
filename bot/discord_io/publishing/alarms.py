"""Moments at which a table's messages need another look, though nothing has changed."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import datetime

import discord


@dataclass(slots=True)
class _Alarm:
    moment: datetime
    timer: asyncio.TimerHandle | None = None
    """`None` once it has rung."""


class Alarms:
    __slots__ = ("_alarms", "ring")

    def __init__(self, ring: Callable[[], None]) -> None:
        self.ring = ring
        self._alarms: dict[Hashable, _Alarm] = {}

    def has_come(self, name: Hashable, moment: datetime) -> bool:
        """If not, it rings then. The timer has the last word, since two clocks can disagree."""
        alarm = self._alarms.get(name)
        if alarm and alarm.moment == moment:
            return alarm.timer is None
        self.cancel(name)
        seconds = (moment - discord.utils.utcnow()).total_seconds()
        if seconds > 0:
            alarm = self._alarms[name] = _Alarm(moment)
            alarm.timer = asyncio.get_running_loop().call_later(seconds, self._ring, alarm)
        return seconds <= 0

    def cancel(self, name: Hashable) -> None:
        if (alarm := self._alarms.pop(name, None)) and alarm.timer:
            alarm.timer.cancel()

    def cancel_all(self) -> None:
        for name in list(self._alarms):
            self.cancel(name)

    def _ring(self, alarm: _Alarm) -> None:
        alarm.timer = None
        self.ring()
