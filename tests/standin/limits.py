"""Discord's rate limits: one for the whole bot, and a bucket for each route in each channel."""

from __future__ import annotations

import time
from dataclasses import dataclass, field


class RateLimited(Exception):
    def __init__(self, retry_after: float, *, is_global: bool = False) -> None:
        self.retry_after, self.is_global = retry_after, is_global


@dataclass
class _Window:
    ends: float = 0
    used: int = 0

    def take(self, size: int, seconds: float, *, is_global: bool = False) -> None:
        now = time.monotonic()
        if now >= self.ends:
            self.ends, self.used = now + seconds, 0
        if self.used >= size:
            raise RateLimited(self.ends - now, is_global=is_global)
        self.used += 1


@dataclass
class Limits:
    """Discord does not publish its buckets' sizes. Five in five seconds is a cautious guess."""

    per_second: int = 50
    per_channel: int = 5
    channel_seconds: float = 5.0
    _global: _Window = field(default_factory=_Window, init=False)
    _buckets: dict[tuple[str, str], _Window] = field(default_factory=dict, init=False)

    @classmethod
    def lifted(cls) -> Limits:
        return cls(per_second=1_000_000, per_channel=1_000_000)

    def admit(self, route: str, channel: str | None) -> dict[str, str]:
        """Count a request. The result is the headers that tell the client what is left."""
        self._global.take(self.per_second, 1, is_global=True)
        if channel is None:
            return {}
        bucket = self._buckets.setdefault((route, channel), _Window())
        bucket.take(self.per_channel, self.channel_seconds)
        return {
            "X-RateLimit-Bucket": route,
            "X-RateLimit-Limit": str(self.per_channel),
            "X-RateLimit-Remaining": str(self.per_channel - bucket.used),
            "X-RateLimit-Reset-After": f"{bucket.ends - time.monotonic() + 0.001:.3f}",
        }
