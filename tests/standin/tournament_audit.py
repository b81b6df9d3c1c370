"""Checking a finished tournament against its tables, its results, and what Discord was sent."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from domain.table import Table
from domain.tournaments.scoring import standings_of
from domain.tournaments.tournament import Tournament
from tests.standin.audit import audit, opened, rows
from tests.standin.entrants import PODIUM, Entrants, round_pings
from tests.standin.party import ENDING, SHOWDOWN, TABLE
from tests.standin.reading import showing

_WIN = {2: 2, 3: 2, 4: 6}
"""By the seats at a full table."""


async def audit_tournament(database: Path, entrants: Entrants) -> list[str]:
    """What is wrong, once everyone has played every game to its end."""
    channel = entrants.channel
    async with opened(database) as storage:
        tournament = await storage.tournaments.last_in(channel.guild.id, channel.id)
        ids = rows(database, "SELECT id FROM tables WHERE guild_id = ?", channel.guild.id)
        tables = [await storage.tables.get(table_id) for (table_id,) in ids]
    return [
        *_check_rounds(tournament),
        *_check_tables(tournament, tables, entrants),
        *_check_pings(tournament, entrants),
        *_check_messages(database, entrants),
        *_check_points(database, tournament, entrants),
        *await audit(database, entrants.matches),
    ]


def _check_rounds(tournament: Tournament) -> Iterator[str]:
    if (tournament.stage, tournament.round) != ("finished", tournament.rounds):
        yield f"it is {tournament.stage} in round {tournament.round} of {tournament.rounds}"
    for number in range(1, tournament.round + 1):
        paired = sorted(player for each in tournament.in_round(number) for player in each.players)
        if paired != [*range(len(tournament.contestants))]:
            yield f"round {number}: not everyone was paired exactly once"


def _check_tables(
    tournament: Tournament, tables: Sequence[Table], entrants: Entrants
) -> Iterator[str]:
    fixtures = {n: each for n, each in enumerate(tournament.fixtures) if not each.is_a_bye}
    threads = entrants.channel.threads
    if not len(fixtures) == len(tables) == len(threads):
        yield f"{len(fixtures)} fixtures have {len(tables)} tables and {len(threads)} threads"
    for index, fixture in fixtures.items():
        title = f"Round {fixture.round}, table {fixture.number}"
        dealt = [(t.id, t.channel_id) for t in tables if t.assignment.fixture == index]
        named = [thread.id for thread in threads if thread.name == title]
        if dealt != [(fixture.table_id, fixture.thread_id)] or named != [fixture.thread_id]:
            yield f"{title}: has the tables {dealt} and the threads {named}"


def _check_pings(tournament: Tournament, entrants: Entrants) -> Iterator[str]:
    pings = Counter(
        (ping.round, user_id)
        for channel in (entrants.channel, *entrants.channel.threads)
        for ping in round_pings(channel)
        for user_id in ping.user_ids
    )
    for number in range(1, tournament.round + 1):
        for person in entrants.people:
            if (count := pings[number, person.id]) != 1:
                yield f"round {number}: {person.name} was pinged {count} times"


def _check_messages(database: Path, entrants: Entrants) -> Iterator[str]:
    """Beside the podium, the channel keeps only the byes, and Discord's line for each thread."""
    threads = entrants.channel.threads
    thread_ids = {thread.id for thread in threads}
    left = [
        shown.text
        for shown in showing(entrants.channel)
        if shown.message.id not in thread_ids and "no opponent" not in shown.text
    ]
    if len(left) != 1 or PODIUM not in left[0]:
        yield f"the channel is left with {[text[:40] for text in left]}"
    sql = "SELECT count(*) FROM hands JOIN tables ON id = table_id WHERE channel_id = ?"
    for thread in threads:
        ((hands,),) = rows(database, sql, thread.id)  # a tie brings another
        counts = [len(showing(thread, words)) for words in (TABLE, SHOWDOWN, ENDING)]
        if counts != [0, hands, 1]:
            yield f"{thread.name}: {hands} hands left tables, showdowns and endings {counts}"


def _check_points(database: Path, tournament: Tournament, entrants: Entrants) -> Iterator[str]:
    """They are worked out afresh from the games' own results."""
    win, earned = _WIN[tournament.plan.seats], Counter()
    sql = "SELECT name, place, count(*) OVER (PARTITION BY table_id) FROM placings"
    for name, place, size in rows(database, sql):
        earned[name] += win * (size - place) // (size - 1)
    for fixture in tournament.fixtures:
        earned[tournament.contestants[fixture.players[0]].name] += win * fixture.is_a_bye
    names = [each.name for each in tournament.contestants]
    stored = [(names[each.contestant], each.points) for each in standings_of(tournament)]
    podiums = "\n".join(shown.text for shown in showing(entrants.channel, PODIUM))
    shown = [(name, int(n)) for name, n in re.findall(r"(Player \d+) · \*\*(\d+) point", podiums)]
    if not shown:
        yield "no podium shows any points"
    for name, points in (*stored, *shown):
        if points != earned[name]:
            yield f"{name}: has {points} points, and earned {earned[name]}"
