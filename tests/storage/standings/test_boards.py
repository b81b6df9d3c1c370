import random
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from storage import Storage
from storage.personal import new_alias
from storage.standings.periods import month_period
from tests.storage.games import GUILD, NOW, catch_up, finish


async def board(storage, period="all", order="rating", guild=GUILD):
    page = await storage.leaderboards.page(guild, period, order, 1, 0)
    return [row.standing for row in page.rows]


async def places(storage, order, page=1, caller=0):
    page = await storage.leaderboards.page(GUILD, "all", order, page, caller)
    return [(row.place, row.standing.user_id) for row in page.rows], page.own


def random_games(count, seed=1):
    rng = random.Random(seed)
    tables = [rng.sample(range(1, 9), rng.randint(2, 5)) for _ in range(count)]
    return [{who: rng.randrange(600) for who in people} for people in tables]


async def test_each_order_ranks_by_its_own_figure(storage):
    for winner in (1, 1, 1, 2, 2, 2, 2, 1, 1):
        await finish(storage, {winner: 500, 3: 0})
    await finish(storage, {4: 500, 1: 0}, hand="As Ac Ad Ah")

    assert (await places(storage, "wins"))[0] == [(1, 1), (2, 2), (3, 4), (4, 3)]
    assert (await places(storage, "best hand"))[0][0] == (1, 4)
    # Two players have won every game, but too few to come first.
    assert (await places(storage, "win rate"))[0] == [(1, 1), (2, 3), (3, 2), (3, 4)]
    ratings = [standing.skill.rating for standing in await board(storage)]
    assert ratings == sorted(ratings, reverse=True)


async def test_equal_figures_share_a_place_across_pages(storage):
    for pair in range(12):
        await finish(storage, {2 * pair + 1: 500, 2 * pair + 2: 0})
    rows, own = await places(storage, "rating", page=2, caller=24)
    assert [place for place, _ in rows] == [1, 1] + [13] * 8
    assert own.place == 13
    assert len((await places(storage, "rating", page=99))[0]) == 4


async def test_servers_months_and_seasons_each_count_their_own_games(storage):
    await finish(storage, {1: 500, 2: 0}, when=NOW - timedelta(days=15, seconds=1))
    await finish(storage, {1: 0, 2: 500})
    for _ in range(2):
        await storage.results.start_season(GUILD, 2, NOW)
    await finish(storage, {1: 0, 3: 500})
    await finish(storage, {1: 500, 9: 0}, guild=8)

    async def games(period):
        return {standing.user_id: standing.games for standing in await board(storage, period)}

    assert await storage.results.season(GUILD) == 2
    assert await games("all") == {1: 3, 2: 2, 3: 1}
    assert await games(month_period(NOW)) == {1: 2, 2: 1, 3: 1}
    assert await games("season 1") == {1: 2, 2: 2}
    assert await games("season 2") == {1: 1, 3: 1}
    assert (await storage.results.get(8, 1)).season == 1


async def test_streaks(storage):
    for score in (500, 500, 500, 0, 500, 0, 0):
        await finish(storage, {1: score, 2: 250})
    streaks = {s.user_id: (s.streak, s.best_streak) for s in await board(storage)}
    assert streaks == {1: (-2, 3), 2: (2, 2)}


async def test_computers_are_tallied_by_level_and_stay_off_the_board(storage):
    await finish(storage, {1: 300, "easy": 100, "hard": 500})
    await finish(storage, {1: 500, "easy": 0, "hard": 500, 2: 0}, teams=True)
    assert await storage.leaderboards.against_computers(GUILD, 1) == {
        "easy": (2, 0, 0),
        "hard": (0, 1, 0),
    }
    assert await storage.leaderboards.against_person(GUILD, 1, 2) == (0, 0, 0)
    assert await board(storage) == []


@pytest.mark.parametrize("period", ["all", "season 1", month_period(NOW)])
async def test_a_voided_game_leaves_the_standings_of_a_server_that_never_played_it(storage, period):
    games = random_games(36)
    for scores in games[:34]:
        await finish(storage, scores)
    before = await board(storage, period)
    await storage.results.set_voided(GUILD, 3, True)
    await storage.boards.tend()
    assert await board(storage, period) == before

    # Part of the way through: another game, another void, a restart, and one more game.
    await finish(storage, games[34])
    await storage.results.set_voided(GUILD, 1, True)
    await storage.boards.tend()
    await storage.open()
    await finish(storage, games[35])
    await catch_up(storage)

    for scores in [games[1], *games[3:]]:
        await finish(storage, scores, guild=8)
    assert await board(storage, period) == await board(storage, period, guild=8)
    histories = [await storage.leaderboards.recent_ratings(guild, 1) for guild in (GUILD, 8)]
    assert histories[0] == histories[1]
    assert await storage.database.read("SELECT count(*) FROM boards") == [(6,)]


async def test_deleting_a_person_changes_nobody_elses_figures_even_when_recomputed(storage):
    for scores in random_games(20):
        await finish(storage, scores)
    others = [standing for standing in await board(storage) if standing.user_id != 4]
    await storage.personal.erase(4, new_alias())
    assert await board(storage) == others

    for voided in (True, False):
        await storage.results.set_voided(GUILD, 1, voided)
    await catch_up(storage)
    assert await board(storage) == others
    assert not any((await storage.personal.export(4)).values())


async def test_games_of_the_first_format_count(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((Path(__file__).parents[1] / "formats" / "1.sql").read_text("utf-8"))
        ((guild,),) = db.execute("SELECT DISTINCT guild_id FROM results")
    storage = Storage(path)
    await storage.open()
    try:
        await catch_up(storage)
        standings = await board(storage, guild=guild)
        assert [(s.name, s.games, s.wins, s.points) for s in standings] == [
            ("Ann", 2, 2, 398),
            ("Cy", 1, 0, 111),
            ("Bob", 2, 0, 333),
        ]
        assert all(standing.feats.hand_points == standing.points for standing in standings)
        assert await board(storage, "season 1", guild=guild) == standings
    finally:
        await storage.database.close()
