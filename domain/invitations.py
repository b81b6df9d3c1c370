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

    sender_id: int
    sent_at: datetime
    declined: bool


def may_invite(sender_id: int, received: Sequence[Invitation], now: datetime) -> bool:
    """`received` are all that the person has had in the last `REMEMBERED`."""
    theirs = [each for each in received if each.sender_id == sender_id]
    recent = [each for each in received if now - each.sent_at < REST]
    if any(each.declined or each in recent for each in theirs):
        return False
    return max(len(theirs), len(recent)) < MOST_UNANSWERED
