import asyncio
import re

import discord
import pytest

from bot.discord_io import responder
from bot.features.standings.words import OPPONENTS
from game.ai import LEVELS
from tests.bot.messages import buttons, offered, pictures, text
from tests.storage.games import CUT_SHORT, finish


@pytest.fixture
async def admin(room):
    person = room.add("Admin", manage_guild=True)
    await room.env.settle()
    return person


async def stored(room, scores, **how):
    storage = room.env.bot.services.storage
    await finish(storage, scores, guild=room.guild.id, when=room.env.now(), **how)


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
    assert f"**1.** **P{room.ann.id}** · 0% won" in text(mine)
    await room.choose(room.ann, mine, "This month")
    assert "This month (UTC), by win rate\nNo game" in text(mine)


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
    assert "**Streak**: 2 lost · most wins in a row 1" in text(await room.say(room.bob, "stats"))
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
    for command, options in [
        ("season", {}),
        ("void", {"game": 1}),
        ("hide", {"player": "Bob"}),
        ("export", {}),
    ]:
        reply = await room.say(room.ann, f"rummy {command}", **options)
        assert "Manage Server" in text(reply)
        assert not buttons(reply)


async def test_walking_away_loses_a_game_that_the_other_player_then_ends(room):
    await room.deal_these("Ks 9h", "2c 7d", stock="3s 5d 8c Jh 4c Qd")
    await room.env.advance_time(121)
    assert "two other players" in text(await room.say(room.bob, "rummy kick", player=room.ann))
    await room.say(room.bob, "draw")
    await room.say(room.bob, "discard", card="2c")
    await room.env.advance_time(121)
    await room.say(room.bob, "rummy end")
    assert room.rows("SELECT name, place FROM placings") == [("Ann", 2), ("Bob", None)]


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
    assert "🥇 sam 2: 598 · Sam 1: 30" in text(await room.say(first, "rummy history"))


async def test_two_people_and_a_computer_play_a_rated_game(room):
    room.stack_the_deck("Ks Kc Kd", "2c", "3c", phase="play", scores=[490, 100, 0])
    await room.lobby(2)
    await room.choose(room.ann, room.table_message, "Add an Easy")
    await room.say(room.ann, "rummy deal")
    await room.say(room.ann, "meld", cards="KKK")

    stats = text(await room.say(room.bob, "stats", player=room.ann))
    assert "**Rating**: 1063? (all time)" in stats
    assert "**Against Bob**: 1 won, 0 lost" in stats
    assert "the all-time rating went from 1000 to 1063" in stats
    assert await names(room) == ["Ann", "Bob"]


async def test_one_persons_server_has_a_leaderboard(room):
    room.stack_the_deck("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    await room.say(room.ann, "rummy start", computers=1, level="easy")
    await room.say(room.ann, "meld", cards="KKK")
    await stored(room, {room.bob.id: 500, "hard": 0})

    board = await room.say(room.ann, "leaderboard")
    assert "Solo against Easy computers · All time, by wins\n🥇 **Ann** · 1 win" in text(board)
    assert offered(board, "Sort") == ["By wins", "By best hand"]
    assert "Solo against Hard" in text(await room.say(room.cy, "leaderboard"))
    assert "by rating\nNo game" in text(await room.say(room.ann, "leaderboard", sort="rating"))

    mine = await room.choose(room.ann, board, "By best hand")
    await room.choose(room.ann, mine, "This month")
    assert "This month (UTC), by best hand\n🥇 **Ann** · best hand 30" in text(mine)
    await room.choose(room.ann, mine, "Solo against Normal")
    assert "No game" in text(mine)

    await room.quick_game(room.cy, room.dee)
    assert await names(room) == ["Cy", "Dee"]
    for sort in ("rating", "win rate"):
        solo = text(await room.say(room.ann, "leaderboard", against="easy", sort=sort))
        assert "by wins\n🥇 **Ann**" in solo
        assert not re.search(r"rating|%", solo)


def test_every_level_has_a_board():
    assert [*OPPONENTS] == ["people", *LEVELS]


@pytest.mark.parametrize("sort", ["rating", "wins", "win rate", "best hand"])
async def test_a_medal_takes_a_win(room, sort):
    await stored(room, {1: 400, 2: 0}, left=[1], **CUT_SHORT)
    await stored(room, {3: 300, 4: 0, "hard": 500})
    board = text(await room.say(room.ann, "leaderboard", sort=sort))
    assert "**1.** **P" in board
    assert not re.search("[🥇🥈🥉]", board)


async def test_nobody_is_told_to_get_on_a_board_that_has_closed(room, admin):
    await room.quick_game(room.ann, room.bob)
    await room.tap(admin, await room.say(admin, "rummy season"), "Start season 2")
    assert "A rated game puts you on it" in text(await room.say(room.cy, "leaderboard"))
    closed = text(await room.say(room.cy, "leaderboard", season=1))
    assert "Cy, you aren't on this board.\n" in closed


async def test_nobody_is_said_to_have_no_games_while_they_are_being_counted(room):
    await room.quick_game(room.ann, room.bob)
    room.rows("UPDATE boards SET state = 'building'")
    for command in ("stats", "leaderboard"):
        answer = text(await room.say(room.ann, command))
        assert "being recomputed" in answer
        assert "No " not in answer


@pytest.mark.parametrize(
    ("scores", "how", "effect", "undo"),
    [
        ({1: 500, 2: 0}, {"casual": True}, "on no board", "Remove the mark"),
        ({1: 500, "easy": 0}, {"ousted": [1]}, "on no board", "Remove the mark"),
        ({1: 500, "easy": 0}, {}, "solo board", "Count it again"),
    ],
)
async def test_a_void_promises_no_more_than_it_does(room, admin, scores, how, effect, undo):
    await stored(room, scores, **how)
    question = await room.say(admin, "rummy void", game=1)
    said = [text(question)]
    said += [text(await room.tap(admin, question, label)) for label in ("Void this game", undo)]
    assert all(effect in each and "rating" not in each for each in said)


@pytest.mark.parametrize("deferred", [False, True])
async def test_a_season_is_announced_once(room, monkeypatch, deferred):
    admin = room.add("@everyone *Max*", manage_guild=True)
    await room.env.settle()
    questions = [await room.say(admin, "rummy season") for _ in range(2)]
    if deferred:
        send = discord.abc.Messageable.send

        async def slow_send(*args, **kwargs):
            await asyncio.sleep(0.05)
            return await send(*args, **kwargs)

        monkeypatch.setattr(responder, "PATIENCE_SECONDS", 0.01)
        monkeypatch.setattr(discord.abc.Messageable, "send", slow_send)
    for question in questions:
        await room.tap(admin, question, "Start season 2")
        assert text(question) == "Season 2 has begun."
    (news,) = room.public()
    assert "**@\u200beveryone \\*Max\\*** has started **season 2**" in text(news)
    assert news.webhook_id is None
    assert room.pings() == []


async def test_a_manager_is_told_when_the_season_could_not_be_announced(room, admin):
    room.env.inject_error("POST", "/channels/*/messages", status=503)
    unsure = await room.tap(admin, await room.say(admin, "rummy season"), "Start season 2")
    assert "Season 2 has begun. I couldn't confirm" in text(unsure)

    await room.deny(send_messages=True)
    refused = await room.tap(admin, await room.say(admin, "rummy season"), "Start season 3")
    assert "Season 3 has begun. I couldn't announce it" in text(refused)
    assert "**Send Messages**" in text(refused)
    assert room.public() == []


async def offered_to_hide(room, who, typed=""):
    choices = await who.autocomplete(room.channel, "rummy hide", "player", typed)
    return {choice["name"]: choice["value"] for choice in choices}


async def test_someone_who_left_is_hidden_from_every_board_and_shown_again(room, admin):
    await room.quick_game(room.ann, room.bob)
    await stored(room, {room.ann.id: 500, "easy": 0})
    before = text(await room.say(room.dee, "leaderboard"))
    room.guild.remove_member(room.ann)
    assert await offered_to_hide(room, admin, "aN") == {"Ann": str(room.ann.id)}
    assert await offered_to_hide(room, room.bob) == {}

    question = await room.say(admin, "rummy hide", player=str(room.ann.id))
    await room.tap(admin, question, "Hide them")
    for options in ({}, {"period": "this month"}, {"season": 1}):
        assert await names(room, **options) == ["Bob"]
    assert await names(room, against="easy") == []
    assert "958? (all time) · place 1" in text(await room.say(room.bob, "stats"))
    assert [*await offered_to_hide(room, admin)] == ["Ann · hidden", "Bob"]

    await room.tap(admin, await room.say(admin, "rummy hide", player="ann"), "Show them again")
    assert text(await room.say(room.dee, "leaderboard")) == before


async def test_a_member_cannot_be_hidden(room, admin):
    await room.quick_game(room.ann, room.bob)
    assert "still on this server" in text(await room.say(admin, "rummy hide", player="Ann"))
    for typed in ("Nobody", "9" * 30, "-1", room.cy.mention):
        assert "can't find them" in text(await room.say(admin, "rummy hide", player=typed))

    room.guild.remove_member(room.ann)
    question = await room.say(admin, "rummy hide", player=room.ann.mention)
    room.env.inject_error("GET", "/guilds/*/members/*", status=503)
    assert "couldn't check" in text(await room.tap(admin, question, "Hide them"))
    room.guild.add_member(room.ann.user)
    assert "still on this server" in text(await room.tap(admin, question, "Hide them"))
    assert await names(room) == ["Ann", "Bob"]


async def test_namesakes_are_told_apart_before_one_is_hidden(room, admin):
    sams = [room.add("Sam"), room.add("sam")]
    await room.env.settle()
    await room.quick_game(*sams)
    assert "Several players" in text(await room.say(admin, "rummy hide", player="Sam"))
    offers = await offered_to_hide(room, admin)
    assert len(offers) == 2
    assert all(user_id in name for name, user_id in offers.items())


async def test_someone_hidden_who_returns_is_shown_after_their_next_game(room, admin):
    await room.quick_game(room.ann, room.bob)
    room.guild.remove_member(room.ann)
    await room.tap(admin, await room.say(admin, "rummy hide", player="Ann"), "Hide them")
    ann = room.guild.add_member(room.ann.user)
    await room.env.settle()
    stats = text(await room.say(ann, "stats"))
    assert "has hidden this player" in stats
    assert "No finished game" not in stats

    await room.quick_game(ann, room.bob)
    assert "2 wins · 2 games" in text(await room.say(ann, "leaderboard"))
