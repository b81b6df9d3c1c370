"""Things that go wrong on request."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Kind = int | Literal["reset", "lost reply", "slow", "expired", "twice"]


@dataclass
class Fault:
    """Append one to `StandIn.faults`, and it strikes the next requests on its route.

    A number is the status to reply with. A reset cuts the connection before the request takes
    effect, and a lost reply after. `expired` and `twice` are for the route `interaction`.
    """

    kind: Kind
    route: str
    """A name from `rest.ROUTES`, or `interaction`."""
    times: int = 1
    skip: int = 0
    """How many requests to let pass first."""
    seconds: float = 0.2
    """How slow the reply is, or how long a 429 lasts."""


def strike(faults: list[Fault], route: str) -> Fault | None:
    """Faults on one route take their turns in order, and a spent one leaves the list."""
    fault = next((fault for fault in faults if fault.route == route), None)
    if fault is None:
        return None
    if fault.skip:
        fault.skip -= 1
        return None
    fault.times -= 1
    if not fault.times:
        faults.remove(fault)
    return fault
