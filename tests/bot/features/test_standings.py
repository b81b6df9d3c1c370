import csv
import re
from io import StringIO

import pytest

from tests.bot.messages import buttons, downloaded, offered, pictures, text
from tests.storage.games import finish


@pytest.fixture
async def admin(room):
    person = room.add("Admin", manage_guild=True)
    await room.env.settle()
    return person


async def names(room, **options):
    board = text(await room.say(room.dee, "leaderboard", **options))
    return re.findall(r"\*\*(\w+)\*\* ·", board)


async def test_the_final_standings_show_rating_changes_and_the_race(room):
    await room.quick_game(room.ann, room.bob)
    (ending,) = room.public("Final standings")
    assert "**Ann** · 520 · rating 1063 (+63)" in text(ending)
    assert "**Bob** · 98 · rating 958 (-42)" in text(ending)
    assert "Ann: 520. Bob: 98." in pictures(ending)[0].description
    assert "**Ann** · rating 1063?" in text(await room.say(room.cy, "leaderboard"))


async def test_the_leaderboard_is_paged_sorted_and_shows_the_callers_own_place(room):
    for number in range(1, 12):
        scores = {number: 500, room.ann.id: 0}
        await finish(room.env.bot.services.storage, scores, guild=room.guild.id)
    board = await room.say(room.ann, "leaderboard")
    assert not board.ephemeral
    assert "Your place:\n**12.**" in text(board)

    mine = await room.tap(room.ann, board, "Next")
    assert mine.ephemeral
    assert "your place is **12**" in text(mine)
    assert "Page 1 of 2" in text(board)
    await room.choose(room.ann, mine, "By win rate")
    assert f"🥇 **P{room.ann.id}** · 0% won" in text(mine)
    await room.choose(room.ann, mine, "This month")
    assert "This month, by win rate\nNo game" in text(mine)


async def test_another_server_sees_nothing_of_this_one(room):
    await room.quick_game(room.ann, room.bob)
    guild = room.env.create_guild("Other")
    room.channel, ann = guild.create_text_channel("cards"), guild.add_member(room.ann.user)
    await room.env.settle()
    assert "No game" in text(await room.say(ann, "leaderboard"))
    assert "No finished game" in text(await room.say(ann, "stats"))
    assert "no such finished game" in text(await room.say(ann, "rummy history", game=1))
    assert "not in a DM" in text(await ann.user.slash("leaderboard"))


async def test_stats(room):
    for winner, loser in [(room.bob, room.ann), (room.ann, room.bob), (room.ann, room.bob)]:
        await room.quick_game(winner, loser)
    room.stack_the_deck("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    await room.say(room.ann, "rummy start", computers=1, level="hard")
    await room.say(room.ann, "meld", cards="KKK")

    stats = await room.say(room.bob, "stats", player=room.ann)
    for line in (
        "**Games**: 3 · 2 wins (67%)",
        "**Streak**: 2 won · best 2",
        "**Hand score**: average 19 · best 30",
        "**Went out**: 2 of 3 hands",
        "**Against Bob**: 2 won, 1 lost",
        "**Against Hard computers**: 1 won, 0 lost",
    ):
        assert line in text(stats)
    assert "low of 958" in pictures(stats)[0].description


@pytest.mark.parametrize(("command", "losers"), [("rummy end", 1), ("rummy leave", 2)])
async def test_a_leaver_loses_even_if_the_game_is_then_cut_short(room, command, losers):
    await room.deal(2)
    await room.say(room.bob, "rummy leave")
    await room.say(room.ann, command)

    assert room.public("It counts as a loss for")
    board = text(await room.say(room.cy, "leaderboard"))
    assert "**Bob** · rating 958?" in board
    assert board.count("0 wins · 1 game") == board.count("rating 9") == losers
    assert "before its first hand" in text(await room.say(room.cy, "rummy history", game=1))


async def test_a_new_season_starts_afresh_and_the_old_one_stays_readable(room, admin):
    await room.quick_game(room.ann, room.bob)
    questions = [await room.say(admin, "rummy season") for _ in range(2)]
    for question in questions:
        assert "Season 2 has begun" in text(await room.tap(admin, question, "Start season 2"))
    await room.quick_game(room.cy, room.bob)

    assert await names(room, period="this season") == ["Cy", "Bob"]
    assert await names(room, season=1) == ["Ann", "Bob"]
    assert await names(room) == ["Ann", "Cy", "Bob"]
    assert "Season 1" in offered(await room.say(room.ann, "leaderboard"), "Period")
    assert "no such season" in text(await room.say(room.ann, "leaderboard", season=3))


async def test_a_void_game_leaves_the_ratings_and_can_come_back(room, admin):
    await room.quick_game(room.ann, room.bob)
    await room.quick_game(room.bob, room.cy)
    before = text(await room.say(room.dee, "leaderboard"))

    question = await room.say(admin, "rummy void", game=1)
    await room.tap(admin, question, "Void this game")
    assert await names(room) == ["Bob", "Cy"]
    assert "**Bob** · rating 1063?" in text(await room.say(room.dee, "leaderboard"))
    assert "**void**" in text(await room.say(room.dee, "rummy history"))

    await room.tap(admin, question, "Count it again")
    assert text(await room.say(room.dee, "leaderboard")) == before
    assert "no such finished game" in text(await room.say(admin, "rummy void", game=3))


async def test_only_managers_manage(room):
    await room.quick_game(room.ann, room.bob)
    for command, options in [("season", {}), ("void", {"game": 1}), ("export", {})]:
        reply = await room.say(room.ann, f"rummy {command}", **options)
        assert "Manage Server" in text(reply)
        assert not buttons(reply)


async def test_names_and_ids_stay_text_in_a_spreadsheet(room, admin):
    written = {
        '=1+1,"x"': '\'=1+1,"x"',
        "@SUM(A1)": "'@SUM(A1)",
        "-2": "'-2",
        "007": "'007",
        "＝1": "'＝1",
        "a;=B": "a;'=B",
        "Zoë 李": "Zoë 李",
    }
    people = [room.add(name) for name in written]
    await room.env.settle()
    await room.quick_game(*people)

    content = await downloaded(await room.say(admin, "rummy export"))
    rows = list(csv.DictReader(StringIO(content.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == list(written.values())
    assert [row["user_id"] for row in rows] == [f"'{person.id}" for person in people]
    assert [rows[0][column] for column in ("place", "score", "best_hand")] == ["1", "520", "30"]
    assert rows[0]["deepest_dig"] == "0"


async def test_walking_away_loses_a_game_that_the_other_player_then_ends(room):
    await room.deal_these("Ks 9h", "2c 7d", stock="3s 5d 8c Jh 4c Qd")
    await room.env.advance_time(121)
    assert "two other players" in text(await room.say(room.bob, "rummy kick", player=room.ann))
    await room.say(room.bob, "draw")
    await room.say(room.bob, "discard", card="2c")
    await room.env.advance_time(121)
    await room.say(room.bob, "rummy end")
    assert room.rows("SELECT name, place FROM placings") == [("Ann", 2)]


async def test_two_people_of_one_name_are_told_apart(room):
    first, second = (
        room.guild.add_member(room.env.create_user(username), nick="Sam")
        for username in ("sam.one", "sam.two")
    )
    await room.env.settle()
    await room.quick_game(first, second)
    await room.quick_game(room.ann, room.bob)

    board = text(await room.say(room.cy, "leaderboard"))
    assert f"**Sam** <@{first.id}> ·" in board
    assert f"**Sam** <@{second.id}> ·" in board
    assert "**Ann** ·" in board
    stats = text(await room.say(second, "stats", player=first))
    assert "## Sam (sam.one)" in stats
    assert "**Against Sam (sam.two)**: 1 won" in stats


async def test_history_numbers_namesakes_by_seat_and_not_by_place(room):
    first, second = room.add("Sam"), room.add("sam")
    await room.env.settle()
    room.stack_the_deck("Ks Kc Kd", "2c", phase="play", scores=[0, 600])
    await room.say(first, "rummy start")
    await room.say(second, "rummy join")
    await room.say(first, "rummy deal")
    await room.say(first, "meld", cards="KKK")
    assert "🥇 sam 2 598 · Sam 1 30" in text(await room.say(first, "rummy history"))


async def test_the_export_adds_no_direction_marks_to_a_name(room, admin):
    sara = room.add("שרה")
    await room.env.settle()
    await room.quick_game(sara, room.bob)
    assert ",שרה,".encode() in await downloaded(await room.say(admin, "rummy export"))
