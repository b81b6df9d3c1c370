"""How often a person may be asked to a game that they do not join."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

REST = timedelta(hours=1)
REMEMBERED = timedelta(days=1)
MOST_UNANSWERED = 3
"""From one sender in a day, and from everyone together in an hour."""


class Invitation(NamedTuple):
    """Accepting one wipes it, with all the others from its sender."""

    sent_at: datetime
    declined: bool
    overtaken: bool
    """Someone else declined the same challenge first."""
    is_theirs: bool
    """It came from the person who now wants to send another."""


def rests_until(received: Sequence[Invitation], now: datetime) -> datetime | None:
    """`None` if the person who `received` these may be asked now."""
    newest_first = sorted(received, reverse=True)
    theirs = [each for each in newest_first if each.is_theirs]
    ends = [each.sent_at + REMEMBERED for each in theirs if each.declined]
    ends += [each.sent_at + REST for each in theirs if not each.overtaken]
    for some, span in ((theirs, REMEMBERED), (newest_first, REST)):
        if len(some) >= MOST_UNANSWERED:
            ends.append(some[MOST_UNANSWERED - 1].sent_at + span)
    return max((end for end in ends if end > now), default=None)
