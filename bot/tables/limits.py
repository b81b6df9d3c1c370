"""How much one person may ask for, and where."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.tables.refusals import Grounds, TableRefusal
from domain.settings import ServerSettings
from domain.table import Table

MOST_THREADS_HOSTED = 3
MOST_PRIVATE_TABLES = 3
"""Besides daily deals, of which a server has one a day, and one tutorial."""
MOST_CHALLENGES = 3
ROLE_REST = timedelta(minutes=30)
"""Between two calls of a server's role, whoever makes them."""
FLOOD_LIMIT = 40
FLOOD_LIMIT_FOR_MOVES = 120
"""For the player to move, so that a flood does not cost them their turn."""
FLOOD_LIMIT_FOR_KEYSTROKES = 100
"""Counted apart, so that typing a move does not use up the allowance for making it."""
FLOOD_WINDOW = timedelta(seconds=20)


def check_channel(server: ServerSettings, channel_id: int) -> None:
    """For a table in a thread, `channel_id` is that of the thread's parent."""
    if server.channels and channel_id not in server.channels:
        raise TableRefusal(Grounds.WRONG_CHANNEL, server.channels)


def check_another_thread(hosted: Sequence[Table]) -> None:
    """A channel holds one table, but nothing else would stop a host from opening threads."""
    if waiting := next((table for table in hosted if not table.is_dealt), None):
        raise TableRefusal(Grounds.LOBBY_WAITING, [waiting.channel_id])
    if len(hosted) >= MOST_THREADS_HOSTED:
        raise TableRefusal(Grounds.TOO_MANY_TABLES)


def check_another_aside(new: Table, theirs: Sequence[Table]) -> None:
    """For a table that takes no channel. `theirs` are the open tables at which its host sits."""
    if new.is_a_challenge:
        if sum(t.is_a_challenge and t.host_id == new.host_id for t in theirs) >= MOST_CHALLENGES:
            raise TableRefusal(Grounds.TOO_MANY_CHALLENGES, most=MOST_CHALLENGES)
    elif (new.origin.source_id or new.is_tutorial) and any(t.origin == new.origin for t in theirs):
        raise TableRefusal(Grounds.TABLE_EXISTS)  # a second tap
    elif not new.is_one_hand and sum(map(_is_own_private_game, theirs)) >= MOST_PRIVATE_TABLES:
        raise TableRefusal(Grounds.TOO_MANY_PRIVATE_TABLES, most=MOST_PRIVATE_TABLES)


def _is_own_private_game(table: Table) -> bool:
    return table.is_private and not (table.is_one_hand or table.assignment)


class FloodGuard:
    """Slows a person who sends request after request without playing.

    Counts start afresh for everyone at once, so that nothing accumulates.
    """

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()
        self._keystrokes: Counter[int] = Counter()
        self._until: datetime | None = None

    def admit(self, user_id: int, now: datetime, *, is_own_move: bool) -> bool:
        limit = FLOOD_LIMIT_FOR_MOVES if is_own_move else FLOOD_LIMIT
        return self._count(self._counts, user_id, now) <= limit

    def admit_keystroke(self, user_id: int, now: datetime) -> bool:
        return self._count(self._keystrokes, user_id, now) <= FLOOD_LIMIT_FOR_KEYSTROKES

    def pardon(self, user_id: int) -> None:
        """They have drawn or ended a turn. Taking turns is slow enough to need no guard."""
        self._counts.pop(user_id, None)
        self._keystrokes.pop(user_id, None)

    def _count(self, counts: Counter[int], user_id: int, now: datetime) -> int:
        if self._until is None or now >= self._until:
            self._counts.clear()
            self._keystrokes.clear()
            self._until = now + FLOOD_WINDOW
        counts[user_id] += 1
        return counts[user_id]
