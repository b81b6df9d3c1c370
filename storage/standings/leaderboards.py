"""Reading the boards: a page of standings, and one person's statistics."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.ai import LEVELS, Level
from storage.database import Database
from storage.standings.entries import ENTRY_COLUMNS, BoardEntry
from storage.standings.hiding import HIDDEN
from storage.standings.opponents import PEOPLE, Opponents
from storage.standings.periods import ALL_TIME

Order = Literal["rating", "wins", "win rate", "best hand"]
PAGE_SIZE, CHARTED_GAMES = 10, 100

_KEYS: dict[Order, str] = {
    "rating": "rating",
    "wins": "wins",
    "win rate": "rate_order",
    "best hand": "hand_order",
}
_BOARDS = (
    "SELECT id FROM boards WHERE guild_id = :guild AND period = :period AND against = :against"
    " AND state != 'retired'"
)
_LIVE, _BUILDING = f"({_BOARDS} AND state = 'live')", f"({_BOARDS} AND state = 'building')"
# People whose data was deleted keep an unlisted row, on which the others' ratings rest.
_LISTED = f"FROM standings WHERE board_id = {_LIVE} AND +user_id > 0 AND +user_id NOT IN ({HIDDEN})"
_AGAINST = (
    "FROM placings AS mine CROSS JOIN placings AS theirs INDEXED BY {index} USING (table_id)"
    " CROSS JOIN results USING (table_id) WHERE mine.user_id = :user AND theirs.side != mine.side"
    " AND mine.place IS NOT NULL AND guild_id = :guild AND NOT voided AND stakes != 'casual'"
)
# A forfeit loses to every opponent, even one who has no place or forfeited too.
_TALLY = (
    "total(NOT forfeited AND mine < theirs), total(forfeited OR mine > theirs),"
    " total(NOT forfeited AND mine = theirs)"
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
        self,
        guild_id: int,
        period: str,
        order: Order,
        number: int,
        user_id: int,
        against: Opponents = PEOPLE,
    ) -> Page:
        """The nearest page that exists, with the place of `user_id`."""
        key, board = _KEYS[order], _board(guild_id, period, against)
        ((size, recomputing),) = await self._read(
            f"SELECT count(*), EXISTS {_BUILDING} {_LISTED}", board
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
        own = await self.ranked(guild_id, user_id, period, order, against)
        return Page(number, pages, ranked, own, bool(recomputing))

    async def ranked(
        self,
        guild_id: int,
        user_id: int,
        period: str = ALL_TIME,
        order: Order = "rating",
        against: Opponents = PEOPLE,
    ) -> Ranked | None:
        key, board = _KEYS[order], _board(guild_id, period, against)
        for row in await self._read(
            f"SELECT {key}, {ENTRY_COLUMNS} {_LISTED} AND user_id = :user",
            board | {"user": user_id},
        ):
            return Ranked(await self._place(board, key, row[0]), BoardEntry.from_row(row[1:]))
        return None

    async def is_recomputing(self, guild_id: int) -> bool:
        """Whether the all-time ratings are."""
        return bool((await self._read(f"SELECT EXISTS {_BUILDING}", _board(guild_id)))[0][0])

    async def first_to_show(self, guild_id: int, period: str, user_id: int) -> Opponents:
        """People, unless nobody is rated and a solo board has entries.

        Of those, it is the strongest level that `user_id` is on, or else the strongest.
        """
        if await self._read(f"SELECT 1 {_LISTED} LIMIT 1", _board(guild_id)):
            return PEOPLE
        for whose in ("AND user_id = :user", ""):
            for level in reversed(LEVELS):
                board = _board(guild_id, period, level) | {"user": user_id}
                if await self._read(f"SELECT 1 {_LISTED} {whose} LIMIT 1", board):
                    return level
        return PEOPLE

    async def recent_ratings(self, guild_id: int, user_id: int) -> list[int]:
        """Oldest first, beginning with the rating before the first of these games."""
        rows = await self._read(
            f"SELECT rating, change FROM ratings WHERE board_id = {_LIVE} AND user_id = :user"
            f" ORDER BY number DESC LIMIT {CHARTED_GAMES}",
            _board(guild_id) | {"user": user_id},
        )
        before = [rating - change for rating, change in rows[-1:]]
        return [*before, *(rating for rating, _ in reversed(rows))]

    async def changes(self, guild_id: int, table_id: int) -> dict[int, RatingChange]:
        """By seat, what one game did to all-time ratings."""
        rows = await self._read(
            "SELECT seat, rating, change FROM results JOIN placings USING (table_id)"
            " CROSS JOIN ratings USING (user_id, number)"
            f" WHERE table_id = :table AND board_id = {_LIVE}",
            _board(guild_id) | {"table": table_id},
        )
        return {seat: RatingChange(rating, change) for seat, rating, change in rows}

    async def against_person(self, guild_id: int, user_id: int, other_id: int) -> Tally:
        (row,) = await self._read(
            f"SELECT {_TALLY} FROM"
            " (SELECT mine.forfeited, mine.place AS mine, theirs.place AS theirs"
            f"  {_AGAINST.format(index='placings_by_person')} AND theirs.user_id = :other)",
            {"guild": guild_id, "user": user_id, "other": other_id},
        )
        return Tally(*map(int, row))

    async def against_computers(self, guild_id: int, user_id: int) -> dict[Level, Tally]:
        """Each game counts once for a level, against the best-placed opponent of that level."""
        rows = await self._read(
            f"SELECT level, {_TALLY} FROM"
            " (SELECT theirs.level, mine.forfeited, mine.place AS mine, min(theirs.place) AS theirs"
            f"  {_AGAINST.format(index='placings_of_computers')} AND theirs.level IS NOT NULL"
            "  GROUP BY table_id, theirs.level) GROUP BY level",
            {"guild": guild_id, "user": user_id},
        )
        return {level: Tally(*map(int, counts)) for level, *counts in rows}

    async def _place(self, board: dict[str, object], key: str, figure: float) -> int:
        rows = await self._read(
            f"SELECT count(*) + 1 {_LISTED} AND {key} > :figure", board | {"figure": figure}
        )
        return int(rows[0][0])


def _board(guild_id: int, period: str = ALL_TIME, against: Opponents = PEOPLE) -> dict[str, object]:
    return {"guild": guild_id, "period": period, "against": against}
