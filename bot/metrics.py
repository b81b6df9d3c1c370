"""What an operator can watch, as Prometheus metrics. None of it names a person or a card."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import aiohttp
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from domain.journal import Journal
from domain.table import Table

_RESPONSE_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._tables = Gauge("rummy_tables", "Open tables", ["status"], registry=registry)
        self._moves = Counter("rummy_moves", "Moves, deals and undos stored", registry=registry)
        self._errors = Counter(
            "rummy_discord_errors",
            "Requests to Discord that failed, by HTTP status or as 'network'",
            ["status"],
            registry=registry,
        )
        self.response_seconds = Histogram(
            "rummy_response_seconds",
            "From receiving a command or tap until Discord has accepted its answer",
            buckets=_RESPONSE_BUCKETS,
            registry=registry,
        )

    def watch_tables(self, tables: Callable[[], Iterable[Table]]) -> None:
        def counting(status: str) -> Callable[[], float]:
            return lambda: sum(table.status == status for table in tables())

        for status in ("lobby", "playing"):
            self._tables.labels(status).set_function(counting(status))

    def count_moves(self, journal: Journal) -> None:
        self._moves.inc(len(journal.moves))

    def trace(self) -> aiohttp.TraceConfig:
        """Sees every request, those that discord.py retries in silence too."""

        async def ended(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
            if request.response.status >= 400:
                self._errors.labels(request.response.status).inc()

        async def broke(*_: object) -> None:
            self._errors.labels("network").inc()

        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(ended)
        trace.on_request_exception.append(broke)
        return trace
