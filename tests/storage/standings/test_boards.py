import random
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from storage import Storage
from storage.personal import new_alias
from storage.standings.periods import month_period
from tests.storage.games import CUT_SHORT, GUILD, NOW, catch_up, finish


async def board(storage, period="all", order="rating", guild=GUILD, against="people"):
    page = await storage.leaderboards.page(guild, period, order, 1, 0, against)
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


async def figures(storage, **which):
    return {s.user_id: (s.skill.rating, s.games, s.wins) for s in await board(storage, **which)}


async def test_computers_are_tallied_by_level(storage):
    await finish(storage, {1: 300, "easy": 100, "hard": 500})
    await finish(storage, {1: 500, "easy": 0, "hard": 500, 2: 0}, teams=True)
    assert await storage.leaderboards.against_computers(GUILD, 1) == {
        "easy": (2, 0, 0),
        "hard": (0, 1, 0),
    }


async def test_people_are_rated_among_themselves_and_only_first_place_is_a_win(storage):
    await finish(storage, {1: 300, "hard": 500, "easy": 200, 2: 100})
    assert await figures(storage) == {1: (1063, 1, 0), 2: (958, 1, 0)}
    assert await storage.leaderboards.against_person(GUILD, 1, 2) == (1, 0, 0)
    assert await board(storage, against="hard") == []


async def test_a_casual_game_counts_nowhere(storage):
    await finish(storage, {1: 500, 2: 0, "easy": 0}, casual=True)
    await finish(storage, {1: 500, "easy": 0}, hinted=True)
    await storage.results.set_voided(GUILD, 1, True)
    assert await storage.database.read("SELECT * FROM boards") == []
    await storage.results.set_voided(GUILD, 1, False)
    assert await storage.leaderboards.against_person(GUILD, 1, 2) == (0, 0, 0)
    assert await storage.leaderboards.against_computers(GUILD, 1) == {}


@pytest.mark.parametrize(("score", "wins"), [(600, 1), (0, 0)])
async def test_the_only_person_placed_keeps_their_rating(storage, score, wins):
    await finish(storage, {1: score, 2: 100, "easy": 500}, ousted=[2])
    assert await figures(storage) == {1: (1000, 1, wins)}
    for pair in ((1, 2), (2, 1)):
        assert await storage.leaderboards.against_person(GUILD, *pair) == (0, 0, 0)
    assert await storage.leaderboards.against_computers(GUILD, 2) == {}


async def test_a_forfeit_in_a_game_cut_short_is_a_loss_and_nobodys_win(storage):
    await finish(storage, {1: 400, 2: 100, 3: 0, "easy": 0}, left=[1, 3], **CUT_SHORT)
    boards = storage.leaderboards
    assert await figures(storage) == {1: (958, 1, 0), 3: (958, 1, 0)}
    tallies = [await boards.against_person(GUILD, *pair) for pair in ((1, 2), (1, 3), (2, 1))]
    assert tallies == [(0, 1, 0), (0, 1, 0), (0, 0, 0)]
    assert await boards.against_computers(GUILD, 1) == {"easy": (0, 1, 0)}
    assert await boards.against_computers(GUILD, 2) == {}


@pytest.mark.parametrize("period", ["all", "season 1", month_period(NOW)])
async def test_each_level_has_an_unrated_board_that_a_void_reaches(storage, period):
    await finish(storage, {1: 500, "easy": 0})
    await finish(storage, {1: 500, "easy": 0, "hard": 100})
    for _ in range(12):
        await finish(storage, {2: 500, "easy": 0})
    await finish(storage, {3: 400, "easy": 0}, **CUT_SHORT)
    await finish(storage, {1: 400, "easy": 0}, left=[1], **CUT_SHORT)
    assert await figures(storage, period=period, against="hard") == {1: (1000, 1, 1)}
    easy = {1: (1000, 2, 1), 2: (1000, 12, 12)}
    assert await figures(storage, period=period, against="easy") == easy

    await storage.results.set_voided(GUILD, 1, True)
    await catch_up(storage)
    assert await figures(storage, period=period, against="easy") == easy | {1: (1000, 1, 0)}
    assert await board(storage, period) == []
    assert await storage.database.read("SELECT * FROM ratings") == []


async def test_someone_hidden_stays_so_until_they_sit_at_a_newer_table(storage):
    await finish(storage, {1: 500, 2: 0})
    await storage.hiding.set_hidden(GUILD, 1, True)
    # As if the next table were already open when they were hidden.
    await storage.database.write("UPDATE hidden SET last_table = last_table + 1")
    await finish(storage, {1: 500, 2: 0})
    await finish(storage, {1: 500, 2: 0}, guild=8)
    await finish(storage, {3: 500, 2: 0})
    await storage.results.set_voided(GUILD, 3, True)
    await catch_up(storage)
    assert (await places(storage, "rating"))[0] == [(1, 2)]
    assert 1 in await figures(storage, guild=8)

    await finish(storage, {1: 500, 2: 0})
    assert (await places(storage, "rating"))[0] == [(1, 1), (2, 2)]


async def test_being_hidden_is_exported_and_deleted_with_the_person_or_the_server(storage):
    await finish(storage, {1: 500, 2: 0})
    await finish(storage, {1: 500, "hard": 0})
    for person in (1, 2):
        await storage.hiding.set_hidden(GUILD, person, True)
    data = await storage.personal.export(1)
    assert data["hidden_from_boards"] == [{"guild_id": GUILD}]
    assert {(row["against"], row["wins"]) for row in data["solo_standings"]} == {("hard", 1)}
    assert {row["rating"] for row in data["standings"]} == {1063}

    await storage.personal.erase(1, new_alias())
    await storage.hiding.set_hidden(GUILD, 1, True)
    assert await storage.database.read("SELECT user_id FROM hidden") == [(2,)]
    await storage.servers.delete(GUILD)
    assert await storage.database.read("SELECT user_id FROM hidden") == []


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
