"""The server whose database is captured: who is in it, and what they ask of the bot."""

import re
from datetime import datetime
from hashlib import sha256

from tests.bot.features.tournaments.night import Night
from tests.bot.messages import buttons, downloaded, offered, text
from tests.bot.players import tap_move
from tests.bot.room import SNOWFLAKE
from tests.released import history_since, standings_since
from tests.released.files import read

GAMES = 11
"""Those that every release has. A later one has more, and says how many in `left_open`."""
PLAYED_OUT = 5
"""The first games. The others were walked out of, and fill a second page of history."""
WITH_COMPUTERS = 5
STAGES = ("finished", "playing", "check-in", "sign-up")
CORRECTED = "0.1.0"
"""The release that `history_since` and `standings_since` speak of. Others were not corrected."""


async def furnish(room):
    """Always in this order, since the stored ids are those that SimCord counted out here.

    So anything new goes last.
    """
    room.people += [room.add(name) for name in ("Ivy", "Jo", "Kit", "Zelda")]
    room.admin = room.add("Admin", manage_guild=True)
    room.lobby_channel = room.channel
    room.dig_channel = room.guild.create_text_channel("dig")
    room.free_channel = room.guild.create_text_channel("free")
    room.dm_channels = [person.user.dm_channel for person in room.people]
    room.slow_channel = room.guild.create_text_channel("slow")
    room.paused_channel = room.guild.create_text_channel("paused")
    room.podium_channel = room.guild.create_text_channel("podium")
    room.role = room.guild.create_role("Card sharks", mentionable=True)
    room.eve, room.fay, room.gus, room.hal, room.ivy, room.jo, room.kit = room.people[4:-1]

    room.newcomers = [room.add(name) for name in ("Lou", "Max", "Ned", "Ona", "Pam")]
    room.lou, room.max, room.ned, room.ona, room.pam = room.newcomers
    room.people[-1:-1] = room.newcomers
    room.dm_channels += [person.user.dm_channel for person in room.newcomers]
    room.vote_channel = room.guild.create_text_channel("vote")
    room.tournament_channels = {name: room.guild.create_text_channel(name) for name in STAGES}
    room.night = Night(room)
    room.night.people = room.newcomers

    room.quin, room.ray, room.sue = family = [room.add(name) for name in ("Quin", "Ray", "Sue")]
    room.people[-1:-1] = family
    room.dm_channels += [person.user.dm_channel for person in family]
    room.family_channel = room.guild.create_text_channel("family")
    await room.env.settle()


async def reopen(room, release):
    """Start the current bot on a release's database, moments after that release stopped."""
    await furnish(room)
    left_open = read(release, "left_open")
    script = _tickets_moved(room, (release / "database.sql").read_text("utf-8"))
    stopped = datetime.fromisoformat(left_open["at"])
    room.env.backend.advance_clock((stopped - room.env.now()).total_seconds() + 5)
    dump = room.env.bot.settings.database.with_name("released.sql")
    dump.write_text(_threads_reopened(room, script, left_open.get("threads", {})), "utf-8")
    await room.restore(dump)


def _threads_reopened(room, script, threads):
    """Discord would still have them. Each new id is given as `restore` expects it, unshifted."""
    for name, (old_id, old_guild) in threads.items():
        parent = room.tournament_channels["playing"]
        thread = room.env.backend.create_thread(parent.id, name, room.env.bot.user.id)
        script = script.replace(str(old_id), str(thread.id - room.guild.id + old_guild))
    return script


def _tickets_moved(room, script):
    """`restore` shifts the ids to today's, but cannot reach those in a daily entry's hash."""
    for guild, seed in re.findall(r"daily_deals. VALUES\(\d+,(\d+),'.+?',.+?,'(\w+)'", script):
        for person in room.people:
            then, now = (
                sha256(f"{int(seed, 16)} {id_}".encode()).hexdigest()
                for id_ in (person.id - room.guild.id + int(guild), person.id)
            )
            script = script.replace(then, now)
    return script


def captured_answers(release):
    """What the release answered, with the rewordings and corrections made since."""
    answers = read(release, "answers")
    if release.name == CORRECTED:
        answers = standings_since.as_now(answers) | history_since.as_now(answers)
    for lines in answers["stats"].values():
        lines[:] = [line.replace(" lost · best ", " lost · most wins in a row ") for line in lines]
    return answers


def as_written_by(release, game, record):
    """Today's record of a game, as that release wrote it."""
    return history_since.record_as_then(game, record) if release.name == CORRECTED else record


async def record(room, game):
    review = await room.say(room.bob, "rummy history", game=game)
    return await downloaded(await room.tap(room.bob, review, "Download the record"))


async def finish_daily(room, who):
    """Play the hand out, and return the day's ranking."""
    panel = await room.say(who, "rummy daily")
    told = len(room.seen_by(who, "Your margin"))
    for _ in range(500):
        await tap_move(room, who, panel)
        if rankings := room.seen_by(who, "Your margin")[told:]:
            return rankings[-1]
    raise AssertionError("the hand did not end")


async def leaderboards(room):
    asked = [{}, {"page": 2}, {"season": 1}, {"season": 2}, {"period": "this month"}]
    asked += [{"sort": sort} for sort in ("wins", "win rate", "best hand")]
    return {
        _typed("leaderboard", options): _lines(await room.say(room.ann, "leaderboard", **options))
        for options in asked
    }


async def stats(room):
    people = {"Ann": room.ann, "Bob": room.bob, "Cy": room.cy, "Zelda": room.people[-1]}
    return {
        f"/stats player:{name}": _lines(await room.say(room.ann, "stats", player=person))
        for name, person in people.items()
    }


async def history(room):
    page = await room.say(room.cy, "rummy history")
    answers = {"/rummy history": _lines(page)}
    await room.tap(room.cy, page, "Next")
    return answers | {"/rummy history, page 2": _lines(page)}


async def reviews(room, as_captured=lambda game, record: record):
    answers = {}
    for game in (*range(1, PLAYED_OUT + 1), GAMES):
        page = await room.say(room.bob, "rummy history", game=game)
        answers[f"game {game}, the deal"] = _lines(page)
        if turns := offered(page, "Jump to"):
            await room.choose(room.bob, page, turns[-1])
            answers[f"game {game}, the end of hand 1"] = _lines(page)
        if "Hand »" in buttons(page):
            await room.tap(room.bob, page, "Hand »")
            answers[f"game {game}, the second deal"] = _lines(page)
        file = await downloaded(await room.tap(room.bob, page, "Download the record"))
        answers[f"game {game}, the record's SHA-256"] = sha256(as_captured(game, file)).hexdigest()
    return answers


async def export(room):
    csv = (await downloaded(await room.say(room.admin, "rummy export"))).decode()
    # Each new slash command shifts SimCord's ids.
    people = {str(person.id): f"<person {n}>" for n, person in enumerate(room.people)}
    return {"/rummy export": re.sub(SNOWFLAKE, lambda id_: people[id_[0]], csv).split("\r\n")}


STANDINGS, HISTORY = (leaderboards, stats), (history, reviews, export)
QUESTIONS = (*STANDINGS, *HISTORY)


def _typed(command, options):
    return " ".join([f"/{command}", *(f"{name}:{value}" for name, value in options.items())])


def _lines(message):
    return text(message).splitlines()
