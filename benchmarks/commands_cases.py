"""The costliest use of every command, autocomplete and control, in the order of a server's life."""

from __future__ import annotations

import asyncio
import random
import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from benchmarks import commands_scenes as scenes
from benchmarks.leaderboard import GUILD, fill, recompute
from bot.tables import play
from domain.news import Person
from domain.table import Table
from domain.tournaments.tournament import Tournament
from game import State
from game.ai import choose_move
from game.cards import write_cards
from game.choices import all_but_plays
from game.moves import Several
from game.ranking import ranked_plays
from game.spelling import MAX_TEXT

if TYPE_CHECKING:
    from benchmarks.commands import Bench

LONGEST_OPTION = 6000
LONGEST_TITLE = "*_" * 30
_OPTIONS = {"draw": "card", "meld": "cards", "layoff": "cards", "swap": "card", "discard": "card"}
_ANYWHERE = ["j " * (LONGEST_OPTION // 2), "j " * (MAX_TEXT // 2), "ﷺ" * MAX_TEXT]


async def lobby(bench: Bench) -> None:
    host, *guests = bench.people
    await bench.say("rummy help")
    for page in range(1, 7):
        await bench.tap("help", page)
    await bench.say("rummy settings")
    await bench.tap("settings")
    await bench.tap("switch", "four_colour", True)
    await bench.tap("pings", "always")
    await bench.say("rummy server")
    await bench.tap("server", "target")
    await bench.tap("set_default", "jokers", True)
    for control in ("language", "shared_language"):
        for code in ("ru", None):
            await bench.tap(control, code)
    await bench.tap("threads", False)
    await bench.tap("channels", chosen=[bench.room.channel.id])
    await bench.say("rummy start", target=5000, joker_swap=True, pace="relaxed")
    await bench.tap("add_computer", "hard")
    await bench.tap("remove_computer")
    for guest in guests[:-1]:
        await bench.say("rummy join", by=guest)
    await bench.tap("join", by=guests[-1])
    await bench.say("rummy rules")
    await bench.tap("rules", "target")
    await bench.tap("set_rule", "rummy_call", True)
    await bench.tap("set_rule", "teams", True)
    await bench.tap("side", 0, by=host)
    await bench.tap("set_rule", "teams", False)
    await bench.tap("casual", False)
    await bench.tap("hints", True)
    await bench.say("rummy deal")
    await bench.say("rummy doctor")


async def hard_positions(bench: Bench) -> None:
    for name, state in scenes.positions().items():
        async with bench.scene(name, state):
            await _looks(bench)
            await _typed_moves(bench, state)
            await _tapped_moves(bench, state)
            await bench.tap("language", "de")
            await _typed_moves(bench, state)
            await bench.tap("language", None)
    start, state = scenes.after_a_long_turn()
    async with bench.scene(f"{len(state.log)} plays in a turn", state, checkpoint=start):
        await bench.say("undo")
        await bench.tap("undo")
        await bench.say("discard", card=str(state.hand[0]))
    async with bench.scene("a call", scenes.before_a_call().play("discard 5h")):
        await bench.say("call", by=bench.people[3])
        await bench.tap("call", None, by=bench.people[3])


async def long_game(bench: Bench, hands: int) -> None:
    """Its first hand is as long as a hand can be."""
    longest = scenes.longest_hand(scenes.dealt(1))
    late = scenes.dealt(1)
    for event in longest.log[:-1]:
        late = late.play(event.move)
    async with bench.scene(f"move {len(late.log)} of a hand", late):
        mover = bench.people[late.turn]
        await _looks(bench, by=mover)
        await bench.tap("move", str(all_but_plays(late.view(late.turn))[-1]), by=mover)
    await bench.put(late)
    bench.about = f"the end of a hand of {len(longest.log)} moves"
    await bench.tap("pass_anyway", by=mover)
    await bench.tap("details", 1)
    await bench.tap("log", 1)

    rng = random.Random(1)
    for number in range(2, hands):
        await bench.put(scenes.dealt(number))
        await bench.put(scenes.ordinary_hand(scenes.dealt(number), rng))
    last = scenes.dealt(hands, score=6000)
    await bench.put(last)
    *moves, ending = scenes.ordinary_hand(last, rng).log
    for event in moves:
        last = last.play(event.move)
    await bench.put(last)
    bench.about = f"a game of {hands} hands"
    await bench.tap("move", str(ending.move), by=bench.people[last.turn])
    await bench.say("rummy history", game=1)
    for hand in (1, hands // 2, hands):
        await bench.tap("review", hand, -1)
    bench.room.rows("UPDATE moves SET chosen_by = 'person'")  # or the coach would skip them all
    for page in (0, 4):
        await bench.tap("coach", page)
    await bench.tap("record")
    await bench.tap("download_data")


async def going(bench: Bench) -> None:
    bench.about = "a full table"
    host, *guests = bench.people
    await bench.tap("rematch")
    await bench.tap("hints", False)
    for guest in guests:
        await bench.tap("join", by=guest)
    await bench.tap("ask_hints")
    for guest in guests:
        await bench.tap("vote_hints", 1, True, by=guest)
    assert bench.room.table.hint_vote.passed
    await bench.say("rummy pause", days=3)
    await bench.tap("propose_pause", 3, by=guests[0])
    for guest in guests[1:]:
        await bench.tap("pause", 3, by=guest)
    for person in bench.people:
        await bench.tap("resume", by=person)
    await bench.say("rummy kick", player=guests[0])
    await bench.tap("no_override")
    await bench.tap("override", guests[0].id, True)
    await bench.say("rummy leave", by=guests[1])
    await bench.tap("leave", True, by=guests[1])
    await bench.say("rummy end", by=guests[2])
    for person in (*guests[3:], host):
        await bench.tap("end", by=person)


async def finding(bench: Bench) -> None:
    bench.about = "seven people asked"
    room, guests = bench.room, bench.people[1:]
    for typed in ("", *_ANYWHERE):
        await bench.type("rummy server", "time_zone", typed)
    role = room.guild.create_role("Sharks", mentionable=True)
    await bench.say("rummy server", time_zone="Paris", podium=room.channel, role=role)
    await bench.say("rummy start")
    await bench.tap("call_role")
    await bench.tap("turn_off", "role_id")
    await bench.tap("add_computer", "easy")
    await bench.tap("deal")
    named = {f"player{n if n > 1 else ''}": guest for n, guest in enumerate(guests, 1)}
    await bench.say("rummy challenge", **named)
    for guest in guests:
        await bench.tap("accept", by=guest, table_id=_newest(bench))
    await bench.say("rummy challenge", **named)
    await bench.tap("decline", by=guests[0], table_id=_newest(bench))
    await bench.say("rummy start", private=True, computers=7)
    await bench.say("rummy games")


async def daily(bench: Bench, players: int) -> None:
    room, tenth = bench.room, players // 10
    bench.about = f"a daily deal that {tenth:,} played"
    await bench.say("rummy daily", by=bench.people[1])
    table_id, registry = _newest(bench), room.env.bot.services.registry
    with room.env.time_context():
        await registry.change(table_id, _played_out)
    room.rows(
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {tenth})"
        " INSERT INTO daily_entries SELECT -i, 1, i, 'Player', i % 200, NULL FROM n"
    )
    await bench.say("rummy daily", by=bench.people[2])
    await bench.tap("give_up", by=bench.people[2], table_id=_newest(bench))
    await bench.tap("daily", by=bench.people[1])
    room.rows("UPDATE daily_deals SET ends_at = 0")
    await bench.tap("day", 1)
    await bench.tap("review_daily", 1, -1, table_id=table_id)


async def tutorial(bench: Bench) -> None:
    bench.about = "the tutorial"
    learner = bench.room.add("Learner")
    await bench.say("rummy tutorial", by=learner)
    await bench.say("draw", by=learner)
    await bench.tap("tutorial", by=learner)
    await bench.tap("restart_tutorial", by=learner)
    await bench.tap("first_game", by=learner, table_id=_newest(bench))


def _newest(bench: Bench) -> int:
    return bench.room.rows("SELECT max(id) FROM tables")[0][0]


def _played_out(table: Table) -> Table:
    while table.is_open:
        table = play.apply(table, [choose_move(table.view(table.turn), "normal", random.Random(0))])
    return table


async def big_server(bench: Bench, games: int, players: int) -> None:
    """The host becomes its busiest player, and the bot is restarted on its database."""
    room, host = bench.room, bench.people[0]
    path = room.env.bot.settings.database.with_name("big.db")
    await room.restart(database=path)
    await asyncio.to_thread(fill, path, games, players)
    with closing(sqlite3.connect(path)) as db, db:
        for table in ("tables", "results", "boards"):
            db.execute(
                f"UPDATE {table} SET guild_id = ? WHERE guild_id = ?", (room.guild.id, GUILD)
            )
        db.execute("UPDATE placings SET user_id = ? WHERE user_id = 1", (host.id,))
    await recompute(room.env.bot.services.storage)

    bench.about = f"{games:,} games among {players:,} people"
    await bench.say("leaderboard")
    for order in ("rating", "wins", "win rate", "best hand"):
        await bench.tap("board", order, "all", players // 10)
    await bench.say("stats")
    await bench.say("stats", by=bench.people[1], player=host)
    await bench.say("rummy history")
    await bench.tap("history", games // 20)
    for typed in ("", "player", *_ANYWHERE):
        await bench.type("rummy hide", "player", typed)
    await bench.say("rummy hide", player="Player 2")
    await bench.say("rummy hide", player=_ANYWHERE[0])
    await bench.tap("hide", 2, True)
    await bench.say("rummy export")
    await bench.say("rummy season")
    await bench.tap("season", 2)
    await bench.say("rummy void", game=1)
    await bench.tap("void", True, table_id=1)
    await bench.say("rummy privacy")
    for control in ("privacy", "download_data", "ask_deletion", "delete_data"):
        await bench.tap(control)


async def tournaments(bench: Bench, history: int) -> None:
    """On a database of their own. The host organises, and the others are among the entrants."""
    room = bench.room
    await room.restart(database=room.env.bot.settings.database.with_name("tournaments.db"))
    names = ("*_" * 14 + f"@{n}" for n in range(8, 129))  # namesakes, once they are clipped
    users = map(room.env.create_user, names)
    entrants = [*bench.people[1:], *map(room.guild.add_member, users)]
    swiss = await _sign_up(bench, "128 entrants", entrants, rounds=12)
    await _late_rounds(bench, "128 entrants, 12 rounds", swiss, entrants)
    league = await _sign_up(bench, "a league of 32", entrants[:32], format="round_robin")
    await _late_rounds(bench, "a league of 32, 31 rounds", league, entrants)

    bench.about = f"{history} tournaments of 128"
    for _ in range(history):
        await _store(bench, replace(swiss, stage="finished"))
    await room.restart()
    await bench.say("tournament history")
    await bench.tap("t_history", 2)
    await bench.say("tournament standings", number=history)
    await bench.say("stats", by=entrants[0])
    for control in ("download_data", "ask_deletion", "delete_data"):
        await bench.tap(control, by=entrants[0])


async def _sign_up(bench: Bench, about: str, entrants: list[Any], **options: Any) -> Tournament:
    """It is begun and cancelled. The result is what it would have been, had all been played."""
    bench.about, room = about, bench.room
    service, (*early, last) = room.env.bot.services.tournaments, entrants
    await bench.say("tournament create", name=LONGEST_TITLE, start="fri 8 New York", **options)
    created = service.in_channel(room.channel.id)
    with room.env.time_context():
        for each in early:
            await service.join(created.id, Person(each.id, each.user.name))
    await room.env.settle()
    await bench.say("tournament join", by=last)
    await bench.say("tournament leave", by=last)
    await bench.tap("t_join", created.id, by=last)
    for start in ("friday 8:00 CST", "in 2h", *_ANYWHERE):
        await bench.say("tournament schedule", start=start)
    await bench.tap("t_start", created.id, int(created.opened_at.timestamp()) + 600, "UTC")
    await bench.tap("t_join", created.id, by=last)
    await bench.say("tournament standings")
    signed_up = service.get(created.id)
    await bench.say("tournament start")
    await bench.say("tournament cancel")
    return replace(await asyncio.to_thread(scenes.played_through, signed_up), bulletins=())


async def _late_rounds(bench: Bench, about: str, played: Tournament, entrants: list[Any]) -> None:
    """Settling a round's last table pairs and opens the next, or else brings the podium."""
    bench.about, room, last_table = about, bench.room, played.fixtures[-1].number
    stored = await _store(bench, scenes.one_game_short(played, played.rounds - 1))
    await room.restart()
    await bench.say("tournament leave", by=entrants[0])
    await bench.say("tournament join", by=entrants[0])
    await bench.say("tournament settle", table=last_table)
    assert room.env.bot.services.tournaments.get(stored.id).round == played.rounds
    await _standings(bench, stored.id, entrants[0])
    await bench.tap("t_leave", stored.id, False, by=entrants[1])
    await bench.tap("t_leave", stored.id, True, by=entrants[1])
    await bench.tap("t_back", stored.id, by=entrants[1])
    await bench.say("tournament leave", by=entrants[2])
    await bench.say("tournament remove", player=entrants[3])
    await bench.say("tournament settle", winner=entrants[4])
    await bench.say("tournament cancel")

    stored = await _store(bench, scenes.one_game_short(played, played.rounds))
    await room.restart()
    await bench.say("tournament settle", table=last_table)
    assert room.rows(f"SELECT stage FROM tournaments WHERE id = {stored.id}") == [("finished",)]
    await _standings(bench, stored.id, entrants[0])


async def _standings(bench: Bench, tournament_id: int, reader: Any) -> None:
    await bench.say("tournament standings", by=reader)
    for page in (1, 8):
        await bench.tap("t_standings", tournament_id, page, by=reader)
    await bench.tap("t_round", tournament_id, 11, 2)
    await bench.tap("t_export", tournament_id)


async def _store(bench: Bench, tournament: Tournament) -> Tournament:
    """With a stub of a table for each decided fixture, since every change goes through those."""
    room, store = bench.room, bench.room.env.bot.services.storage.tournaments
    first = (_newest(bench) or 0) + 1
    fixtures = tuple(
        replace(each, table_id=first + index) if each.verdict else each
        for index, each in enumerate(tournament.fixtures)
    )
    stored = await store.create(replace(tournament, fixtures=fixtures))
    await store.save(stored, None)
    if stored.is_over:
        await store.settle(stored.id)
    links = [(each.table_id, stored.id, n) for n, each in enumerate(fixtures) if each.table_id]
    with closing(sqlite3.connect(room.env.bot.settings.database)) as db, db:
        stubs = [(table_id, room.guild.id) for table_id, _, _ in links]
        db.executemany("INSERT INTO tables VALUES (?, ?, 1, 'finished', NULL, '', 1)", stubs)
        db.executemany("INSERT INTO tournament_tables VALUES (?, ?, ?)", links)
    return stored


async def _looks(bench: Bench, by: object = None) -> None:
    for command in ("hand", "table", "rummy log", "hint", "pass"):
        await bench.say(command, by=by)
    for control in ("table", "details", "log", "hint"):
        await bench.tap(control, by=by)
    await bench.tap("hand", True, by=by)
    await bench.tap("sort", True, by=by)


async def _typed_moves(bench: Bench, state: State) -> None:
    ranks = " ".join(str(card)[:-1] for card in state.hand if card.suit)
    if state.phase == "draw":
        texts = {"draw": ["", "2", str(state.pile[0]), f"take {len(state.pile)}", "jk", "(+999)"]}
    else:
        many = [write_cards(state.hand[-n:]) for n in (9, 13, 50)] + [ranks[:MAX_TEXT].strip()]
        texts = {
            "meld": ["", "jk jk jk jk", "(+999)", "a-k jk jk", "aces twos threes fours", *many],
            "layoff": ["", "jk jk jk jk", "5 5 9 9 k k jk jk", "5 to 2, " * 24 + "9", *many],
            "swap": ["", "4"],
            "discard": ["", "k"],
        }
    for command, typed in texts.items():
        for text in (*typed, *_ANYWHERE):
            await bench.type(command, _OPTIONS[command], text)
            if text or command == "draw":
                await bench.say(command, **{_OPTIONS[command]: text})


async def _tapped_moves(bench: Bench, state: State) -> None:
    view = state.view(0)
    others, plays = all_but_plays(view), [*islice(ranked_plays(view), 1)]
    for move in (*plays, *others[:1], *others[-1:]):
        await bench.tap("move", str(move))
    await bench.tap("typed", "meld", "jk jk jk jk 5", None)
    if state.phase == "draw":
        return
    await bench.tap("discard", f"discard {state.hand[-1]}")
    await bench.tap("pick", chosen=[0])
    for size in (6, 13):
        last = range(len(state.hand))[-size:]
        await bench.tap("pick", chosen=[*last])
        await bench.tap("play_picked", sum(1 << place for place in last))
    if plays:
        await bench.tap("several", *bench.controls["several"](Several((*plays,))).id.arguments)
