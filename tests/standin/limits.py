"""Discord's rate limits: for the whole bot, each route in each channel, and each token."""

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

    def headers(self, bucket: str, size: int) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(size),
            "X-RateLimit-Remaining": str(size - self.used),
            "X-RateLimit-Reset-After": f"{self.ends - time.monotonic() + 0.001:.3f}",
        }


@dataclass
class Limits:
    """Discord does not publish its buckets' sizes. Five in five seconds is a cautious guess."""

    per_second: int = 50
    per_channel: int = 5
    channel_seconds: float = 5.0
    threads_per_channel: int | None = None
    """In `channel_seconds`, if creating them is not limited like any other route."""
    per_token: int = 5
    token_seconds: float = 2.0
    all_tokens_per_minute: int | None = None
    """Other bots' authors have measured 30."""
    tokens_blocked_for: float = 0
    """While it is set, every request through a token gets a 429 of this many seconds."""
    _all_tokens: _Window = field(default_factory=_Window, init=False)
    _global: _Window = field(default_factory=_Window, init=False)
    _buckets: dict[tuple[str, str], _Window] = field(default_factory=dict, init=False)

    @classmethod
    def lifted(cls) -> Limits:
        return cls(per_second=1_000_000, per_channel=1_000_000, per_token=1_000_000)

    def admit(self, route: str, channel: str | None) -> dict[str, str]:
        """Count a request. The result is the headers that tell the client what is left."""
        self._global.take(self.per_second, 1, is_global=True)
        if channel is None:
            return {}
        bucket = self._buckets.setdefault((route, channel), _Window())
        size = (route == "create_thread" and self.threads_per_channel) or self.per_channel
        bucket.take(size, self.channel_seconds)
        return bucket.headers(route, size)

    def admit_token(self, token: str) -> dict[str, str]:
        """The same for a follow-up, an edit or a deletion. A first response is never limited."""
        if self.tokens_blocked_for:
            raise RateLimited(self.tokens_blocked_for)
        bucket = self._buckets.setdefault(("webhook", token), _Window())
        bucket.take(self.per_token, self.token_seconds)
        if self.all_tokens_per_minute:
            self._all_tokens.take(self.all_tokens_per_minute, 60)
        return bucket.headers("webhook", self.per_token)
