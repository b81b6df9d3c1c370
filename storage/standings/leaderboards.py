"""Reading the boards: a page of standings, and one person's statistics."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.ai import Level
from storage.database import Database
from storage.standings.entries import ENTRY_COLUMNS, BoardEntry
from storage.standings.periods import ALL_TIME

Order = Literal["rating", "wins", "win rate", "best hand"]
PAGE_SIZE, CHARTED_GAMES = 10, 100

_KEYS: dict[Order, str] = {
    "rating": "rating",
    "wins": "wins",
    "win rate": "rate_order",
    "best hand": "hand_order",
}
_LIVE = (
    "(SELECT id FROM boards WHERE guild_id = :guild AND period = :period"
    " AND state != 'retired' AND state = 'live')"
)
# People whose data was deleted keep an unlisted row, on which the others' ratings rest.
_LISTED = f"FROM standings WHERE board_id = {_LIVE} AND +user_id > 0"
_AGAINST = (
    "FROM placings AS mine CROSS JOIN placings AS theirs INDEXED BY {index} USING (table_id)"
    " CROSS JOIN results USING (table_id) WHERE mine.user_id = :user AND theirs.side != mine.side"
    " AND guild_id = :guild AND NOT voided"
)


class Ranked(NamedTuple):
    place: int
    """Equal figures share a place."""
    standing: BoardEntry


class Page(NamedTuple):
    number: int
    pages: int
    rows: list[Ranked]
    own: Ranked | None
    recomputing: bool


class Tally(NamedTuple):
    ahead: int
    behind: int
    level: int


class RatingChange(NamedTuple):
    rating: int
    change: int


class LeaderboardStore:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    async def page(
        self, guild_id: int, period: str, order: Order, number: int, user_id: int
    ) -> Page:
        """The nearest page that exists, with the place of `user_id`."""
        key, board = _KEYS[order], {"guild": guild_id, "period": period}
        ((size, recomputing),) = await self._read(
            "SELECT count(*), EXISTS (SELECT 1 FROM boards WHERE guild_id = :guild"
            f" AND period = :period AND state != 'retired' AND state = 'building') {_LISTED}",
            board,
        )
        pages = max(1, -(-size // PAGE_SIZE))
        number = min(max(number, 1), pages)
        skipped = (number - 1) * PAGE_SIZE
        by = ", ".join(dict.fromkeys([f"{key} DESC", "rating DESC", "user_id"]))
        # The inner query skips along an index alone, so that late pages are quick too.
        rows = await self._read(
            f"SELECT {key}, {ENTRY_COLUMNS} FROM"
            f" (SELECT board_id, user_id {_LISTED} ORDER BY {by} LIMIT {PAGE_SIZE} OFFSET :skipped)"
            f" CROSS JOIN standings USING (board_id, user_id) ORDER BY {by}",
            board | {"skipped": skipped},
        )
        places = {rows[0][0]: await self._place(board, key, rows[0][0])} if rows else {}
        ranked = [
            Ranked(places.setdefault(row[0], position), BoardEntry.from_row(row[1:]))
            for position, row in enumerate(rows, skipped + 1)
        ]
        own = await self.ranked(guild_id, user_id, period, order)
        return Page(number, pages, ranked, own, bool(recomputing))

    async def ranked(
        self, guild_id: int, user_id: int, period: str = ALL_TIME, order: Order = "rating"
    ) -> Ranked | None:
        key, board = _KEYS[order], {"guild": guild_id, "period": period}
        for row in await self._read(
            f"SELECT {key}, {ENTRY_COLUMNS} {_LISTED} AND user_id = :user",
            board | {"user": user_id},
        ):
            return Ranked(await self._place(board, key, row[0]), BoardEntry.from_row(row[1:]))
        return None

    async def recent_ratings(self, guild_id: int, user_id: int) -> list[int]:
        """Oldest first, beginning with the rating before the first of these games."""
        rows = await self._read(
            f"SELECT rating, change FROM ratings WHERE board_id = {_LIVE} AND user_id = :user"
            f" ORDER BY number DESC LIMIT {CHARTED_GAMES}",
            {"guild": guild_id, "period": ALL_TIME, "user": user_id},
        )
        before = [rating - change for rating, change in rows[-1:]]
        return [*before, *(rating for rating, _ in reversed(rows))]

    async def changes(self, guild_id: int, table_id: int) -> dict[int, RatingChange]:
        """By seat, what one game did to all-time ratings."""
        rows = await self._read(
            "SELECT seat, rating, change FROM results JOIN placings USING (table_id)"
            " CROSS JOIN ratings USING (user_id, number)"
            f" WHERE table_id = :table AND board_id = {_LIVE}",
            {"guild": guild_id, "period": ALL_TIME, "table": table_id},
        )
        return {seat: RatingChange(rating, change) for seat, rating, change in rows}

    async def against_person(self, guild_id: int, user_id: int, other_id: int) -> Tally:
        (row,) = await self._read(
            "SELECT total(mine.place < theirs.place), total(mine.place > theirs.place),"
            f" total(mine.place = theirs.place) {_AGAINST.format(index='placings_by_person')}"
            " AND theirs.user_id = :other AND between_people",
            {"guild": guild_id, "user": user_id, "other": other_id},
        )
        return Tally(*map(int, row))

    async def against_computers(self, guild_id: int, user_id: int) -> dict[Level, Tally]:
        """Each game counts once for a level, against the best-placed opponent of that level."""
        rows = await self._read(
            "SELECT level, sum(mine < best), sum(mine > best), sum(mine = best) FROM"
            " (SELECT theirs.level, mine.place AS mine, min(theirs.place) AS best"
            f"  {_AGAINST.format(index='placings_of_computers')} AND theirs.level IS NOT NULL"
            "  GROUP BY table_id, theirs.level) GROUP BY level",
            {"guild": guild_id, "user": user_id},
        )
        return {level: Tally(*counts) for level, *counts in rows}

    async def _place(self, board: dict[str, object], key: str, figure: float) -> int:
        rows = await self._read(
            f"SELECT count(*) + 1 {_LISTED} AND {key} > :figure", board | {"figure": figure}
        )
        return int(rows[0][0])
