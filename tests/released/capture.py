"""Captures this checkout as a release. pytest runs it only when it is named."""

import re
import shutil
import sqlite3
import tomllib
from contextlib import closing
from functools import partial

from game.moves import Take
from tests.bot.features.tutorial import learner
from tests.bot.messages import buttons, hand, menu, sent, text
from tests.bot.players import others_play_until, plain_turn, play_by_slash, slash_move
from tests.released import HERE, capture_family, capture_tournaments, club
from tests.released.files import write
from tests.released.interfaces import INTERFACES
from tests.released.old_controls import controls
from tests.released.python_names import public_names

HOUR, DAY = 3600, 24 * 3600
STRONGER = ["a Steady", "a Sharp", "a Hard", "an Expert"]


async def test_capture(room, locales, tmp_path):
    project = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    release, draft = HERE / project["version"], tmp_path / "release"
    assert not release.exists(), f"{release.name} is captured already"
    draft.mkdir()

    write(draft, "python", public_names())
    for name, describe in INTERFACES.items():
        write(draft, name, describe())

    await club.furnish(room)
    await first_season(room)
    standings = await second_season(room)
    await walk_outs(room)
    left_open = await game_against_every_level(room) | await capture_tournaments.finished(room)
    left_open |= await capture_family.finished(room) | await daily_deals(room)
    for leave_open in (
        capture_tournaments.playing,
        capture_tournaments.gathering,
        vote_for_hints,
        tutorials,
        slow_game,
        paused_game,
        private_games,
        challenges,
        partial(capture_family.open_call, locales=locales),
        stop_in_mid_dig,
    ):
        left_open |= await leave_open(room)
        # SimCord also fires timers in real time, which would be in the midst of a later step.
        await room.env.advance_time(30)
    left_open |= await open_rematch(room, standings)
    await choose_settings(room)

    room.channel = room.free_channel
    write(draft, "answers", {ask.__name__: await ask(room) for ask in club.QUESTIONS}, indent=1)
    (draft / "record.txt").write_bytes(await club.record(room, club.WITH_COMPUTERS))
    ((games,),) = room.rows("SELECT count(*) FROM results")
    write(draft, "left_open", left_open | {"games": games, "at": room.env.now().isoformat()})
    dump(room.env.bot.settings.database, draft / "database.sql")
    shutil.copytree(draft, release)


async def deal(room, host, *others, computers=(), **options):
    lobby = await room.say(host, "rummy start", **{"target": 100} | options)
    for person in others:
        await room.say(person, "rummy join")
    for level in computers:
        await room.choose(host, lobby, f"Add {level}")
    await room.say(host, "rummy deal")


async def play(room, *people, **options):
    await deal(room, *people, **options)
    await play_by_slash(room)
    await room.env.advance_time(60)


async def first_season(room):
    # A table with no result, so that no game's number is also its table's id.
    await room.say(room.ann, "rummy start")
    await room.say(room.ann, "rummy end")

    zelda = room.people[-1]
    await play(room, room.ann, room.bob, zelda, jokers=True, joker_swap=True)
    await play(room, room.bob, room.cy)
    await play(room, *room.people[:4], preset="partners")

    page = await room.say(zelda, "rummy privacy")
    await room.tap(zelda, page, "Delete my data…")
    await room.tap(zelda, page, "Delete for good")
    await room.tap(room.admin, await room.say(room.admin, "rummy void", game=2), "Void this game")
    await room.env.advance_time(60)


async def second_season(room):
    await room.tap(room.admin, await room.say(room.admin, "rummy season"), "Start season 2")
    await play(room, room.cy, room.ann, preset="kitchen table")
    chosen = {"time_zone": "Asia/Tokyo", "podium": room.podium_channel, "role": room.role}
    await room.say(room.admin, "rummy server", **chosen)
    # So that the month's board is not the season's. It is then February in Tokyo, but not in UTC.
    await room.restart(downtime=30 * DAY + 16 * HOUR)
    await play(room, room.ann, room.bob, computers=["an Easy", "an Easy"], target=200)
    return room.public("Final standings")[-1]


async def walk_outs(room):
    room.channel = room.free_channel
    others = room.people[4:-1]
    for game in range(club.GAMES - club.PLAYED_OUT):
        pair = others[game : game + 2]
        await deal(room, *pair)
        for person in pair:
            await room.say(person, "rummy leave")


async def game_against_every_level(room):
    room.channel = room.vote_channel
    await deal(room, room.lou, computers=STRONGER)
    while room.table:
        await others_play_until(room, room.lou)
        if room.table:
            await slash_move(room, room.lou)
    await room.env.advance_time(60)
    return {"coach": buttons(room.public("Final standings")[-1])["Review my play"].custom_id}


async def tutorials(room):
    """Pam is in her second turn. Ona has finished, and begun the game that it offers."""
    room.channel = room.free_channel
    panel = await room.say(room.pam, "rummy tutorial")
    for _ in range(3):
        await learner.follow_the_guide(room, room.pam, panel)
    panel = await room.say(room.pam, "rummy tutorial")
    begun = {"hand": hand(panel), "instruction": learner.instruction(panel)}

    await learner.finish(room, room.ona, await room.say(room.ona, "rummy tutorial"))
    (ending,) = room.seen_by(room.ona, learner.ENDING)
    first_game = hand(await room.tap(room.ona, ending, "Play a game"))
    return {
        "tutorial": begun | {"controls": controls(panel)},
        "after the tutorial": {"hand": first_game, "controls": controls(ending)},
    }


async def vote_for_hints(room):
    """Lou has asked and Max has agreed, so it waits for Ned. The stronger computers sit in."""
    room.channel = room.vote_channel
    await deal(room, room.lou, room.max, room.ned, computers=STRONGER, pace="postal")
    await others_play_until(room, room.ned)
    offer = await room.say(room.lou, "hint")
    asking = controls(offer)
    await room.tap(room.lou, offer, "Ask the table")
    (request,) = room.public("asks to turn hints on")
    await room.tap(room.max, request, "Agree")
    return {
        "vote": {"position": room.table.game.position(), "controls": asking | controls(request)}
    }


async def daily_deals(room):
    """Kit finishes yesterday's and today's. Hal stops in the middle of today's."""
    room.channel = room.free_channel
    yesterday = await daily_score(room, room.kit)
    await room.env.advance_time(DAY)
    today = await daily_score(room, room.kit)
    panel = await room.say(room.hal, "rummy daily")
    podium = buttons(room.podium_channel.last_message)
    return {
        "yesterday's daily": yesterday | {"review": podium["Review"].custom_id},
        "today's daily": today | {"play": podium["Play today's deal"].custom_id},
        "unfinished daily": in_mid_turn(await room.tap(room.hal, panel, "Draw from the stock")),
    }


async def daily_score(room, who):
    dealt = hand(await room.say(who, "rummy daily"))
    ranking = text(await club.finish_daily(room, who))
    return {
        "dealt": dealt,
        "margin": re.search(r"Your margin: \*\*(.+?)\*\*", ranking)[1],
        "share": re.search(r"`.+`", ranking)[0],
        "next": re.search(r"Next deal: <.+?>", ranking)[0],
    }


def in_mid_turn(panel):
    discard = menu(panel, "Discard")
    return {"hand": hand(panel), "discard": [discard.custom_id, discard.options[0].value]}


async def slow_game(room):
    """With a pause that only Eve has asked for."""
    room.channel = room.slow_channel
    await deal(room, room.eve, room.fay, pace="postal")
    await plain_turn(room, room.mover)
    await room.say(room.eve, "rummy pause", days=4)
    agree = buttons(room.public("asks to pause")[-1])["Agree"].custom_id
    return {"slow": {"position": room.table.game.position(), "agree": agree}}


async def paused_game(room):
    room.channel = room.paused_channel
    await deal(room, room.gus, room.fay, pace="relaxed")
    await plain_turn(room, room.mover)
    await room.say(room.gus, "rummy pause", days=2)
    await room.tap(room.fay, room.public("asks to pause")[-1], "Agree")
    resume = buttons(room.table_message)["Resume"].custom_id
    return {"paused": {"position": room.table.game.position(), "resume": resume}}


async def private_games(room):
    """Ivy's is in a channel that has a table, and Jo's is in the bot's DM."""
    room.channel = room.slow_channel
    ivy = await room.say(room.ivy, "rummy start", private=True, level="easy")
    jo = await room.jo.user.slash("rummy start", level="easy")
    return {
        "private": in_mid_turn(await room.tap(room.ivy, ivy, "Draw from the stock")),
        "in the DM": in_mid_turn(await room.tap(room.jo, jo, "Draw from the stock")),
    }


async def challenges(room):
    """Jo has declined Ivy's, which Dee never answered. Eve's waits for Gus."""
    room.channel = room.free_channel
    declined = await room.say(room.ivy, "rummy challenge", player=room.jo, player2=room.dee)
    told = await room.tap(room.jo, declined, "Decline")
    asked = await room.say(
        room.eve, "rummy challenge", player=room.fay, player2=room.gus, target=250, pace="unhurried"
    )
    await room.tap(room.fay, asked, "Accept")
    controls = {label.lower(): buttons(asked)[label].custom_id for label in ("Accept", "Decline")}
    return {"challenge": controls | {"turn off": buttons(told)["Turn challenges off"].custom_id}}


async def stop_in_mid_dig(room):
    """In the second hand, so that the game has a finished one stored too."""
    room.channel = room.dig_channel
    await deal(room, room.cy, room.dee, target=300)
    while True:
        game = room.table.game
        digs = [move for move in game.legal_moves() if isinstance(move, Take) and move.count > 1]
        if digs and game.hand_number > 1:
            break
        await slash_move(room, room.mover)
    before = await room.tap(room.mover, await room.say(room.mover, "hand"), "Sort")
    hand_before, draw = hand(before), buttons(before)["Draw from the stock"].custom_id
    panel = await room.say(room.mover, "draw", card=str(digs[0]))
    plays = [b for label, b in buttons(panel).items() if label.startswith(("Meld", "Lay off"))]
    return {
        "hand before the dig": hand_before,
        "hand": hand(panel),
        "owed": next(line for line in text(panel).splitlines() if line.startswith("**Play")),
        "position": room.table.game.position(),
        "stale draw": draw,
        "undo": buttons(panel)["Undo"].custom_id,
        "play": plays[0].custom_id,
    }


async def open_rematch(room, standings):
    room.channel = room.lobby_channel
    opened = await room.tap(room.ann, standings, "Rematch")
    lobby = buttons(opened)
    await room.tap(room.ann, opened, "Call for players")
    return {
        "rematch": buttons(standings)["Rematch"].custom_id,
        "join": lobby["Join"].custom_id,
        "deal": lobby["Deal"].custom_id,
    }


async def choose_settings(room):
    room.channel = room.free_channel
    editor = await room.say(room.admin, "rummy server")
    await room.choose(room.admin, editor, "Jokers")
    await room.set_rule(room.admin, editor, "Pace", "Relaxed")
    await room.tap(room.admin, editor, "A thread for each game: off")
    channels = [room.lobby_channel, room.dig_channel, room.free_channel]
    await room.admin.select(sent(editor), channels, custom_id=menu(editor, "Only in").custom_id)

    for who, switch in [
        (room.bob, "Four-colour deck"),
        (room.bob, "Text only"),
        (room.eve, "No DMs"),
        (room.kit, "No challenges"),
    ]:
        await room.tap(who, await room.say(who, "rummy settings"), f"{switch}: off")


def dump(database, file):
    with closing(sqlite3.connect(database)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        lines = [f"PRAGMA user_version = {version};", *db.iterdump()]
    note = "-- Written by the bot, as tests/released/capture.py played it. Never edit it."
    file.write_text("\n".join([note, *lines, ""]), "utf-8")
