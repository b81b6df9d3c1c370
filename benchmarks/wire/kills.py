"""kill -9 at random moments of play, then audit the database against what players were told.

Target: over 200 kills, no acknowledged move lost or repeated, at least 20 games ended and each
announced once, and no outdated message left behind.
"""

from __future__ import annotations

import argparse
import asyncio
import random
import signal

from benchmarks.wire import company
from bot.discord_io.publishing.messenger import PLACEHOLDER
from tests.standin import BotProcess, Limits, StandIn
from tests.standin.audit import audit, rows
from tests.standin.party import LOBBY, SHOWDOWN, TABLE
from tests.standin.reading import showing

LONGEST_LIFE = 5.0
"""The bot's clocks start two seconds after it connects, and only then are new hands dealt."""
KILLS_A_RESULT = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=12)


async def run(options: argparse.Namespace) -> None:
    rng = random.Random(0)
    async with (
        StandIn(0.05, Limits.lifted()) as discord,
        BotProcess(discord, pause_seconds=0, requests_per_second=10_000) as bot,
    ):
        parties, done = company.gather(discord, options.tables), asyncio.Event()
        playing = asyncio.create_task(company.play_flat_out(parties, done.is_set))
        for _ in range(options.kills):
            await bot.start()
            await asyncio.sleep(rng.uniform(0, LONGEST_LIFE))
            await bot.stop(signal.SIGKILL)
        done.set()
        await playing
        await bot.start()
        await discord.quiet(3)
        await bot.stop()

        faults = await audit(bot.database, parties)
        ((stored,),) = rows(bot.database, "SELECT count(*) FROM moves WHERE move != 'deal'")
        sql = "SELECT count(*) FROM tables WHERE status = 'finished' AND channel_id = ?"
        ended = {party: rows(bot.database, sql, party.channel.id)[0][0] for party in parties}
        ((results,),) = rows(bot.database, "SELECT count(*) FROM results")
        sql = "SELECT count(*) FROM tables WHERE status IN ('lobby', 'playing')"
        ((still_open,),) = rows(bot.database, sql)
        ((hands,),) = rows(bot.database, "SELECT count(*) FROM hands")

    def posted(words: str) -> int:
        return sum(len(showing(party.channel, words)) for party in parties)

    acknowledged = company.moves(parties)
    print(f"{options.kills} kills; {acknowledged} moves acknowledged")
    print(f"{stored - acknowledged} more were stored, but their answer was cut off")
    announced = sum(party.games for party in parties)
    placeholders = sum(
        m.content == PLACEHOLDER for p in parties for m in p.channel.messages.values()
    )
    outdated = posted(TABLE) + posted(LOBBY) + placeholders - still_open
    print(f"{results} results stored, {announced} announced")
    print(f"{hands} hands stored, {posted(SHOWDOWN)} showdowns posted")
    print(f"{outdated} outdated tables and lobbies left behind")
    checks = {
        "too few games ended to tell": results * KILLS_A_RESULT >= options.kills,
        "a result was not announced exactly once": all(p.games == ended[p] for p in parties),
        "a showdown was not posted exactly once": posted(SHOWDOWN) == hands,
        "an open table does not have exactly one message": not outdated,
    }
    faults += [fault for fault, holds in checks.items() if not holds]
    print(*faults or ["no move lost, none applied twice, each result once"], sep="\n")
    if faults:
        raise SystemExit(1)
