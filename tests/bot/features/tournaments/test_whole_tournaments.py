from collections import Counter
from itertools import combinations

from tests.bot.messages import buttons, described, pictures, text
from tests.bot.players import tap_move

MINUTE, DAY = 60, 86400


def pairs_in(rows):
    tables = {}
    for row in rows:
        if row["table"]:
            tables.setdefault((row["round"], row["table"]), set()).add(row["name"])
    return Counter(map(frozenset, tables.values()))


async def test_a_swiss_of_nine_with_a_no_show_a_withdrawal_and_restarts(room, night):
    night.stack_the_deck(junk_at=4)
    await night.create(hands=1, start="in 2h")
    for person in night.people:
        await room.tap(person, night.board, "Join")
    assert "4 rounds" in text(night.board)
    await room.restart()
    await room.env.advance_time(105 * MINUTE)
    (reminder,) = room.public("who hasn't checked in")
    for person in night.people:
        assert "checked in" in text(await room.tap(person, reminder, "Check in"))
    room.forget_pings()
    await room.env.advance_time(15 * MINUTE)

    # Everyone is pinged once, and each table is linked.
    assert sorted(room.pings()) == sorted(person.id for person in night.people)
    assert len(night.threads) == 4
    assert all(f"<#{thread.id}>" in text(night.board) for thread in night.threads)
    assert pictures(night.board)

    # Whoever is to move first at the last table never comes. Their rival does.
    *others, last = night.tables
    no_show, rival = night.players_at(last)
    for table in others:
        await night.win(table)
    await room.restart(downtime=10 * MINUTE)
    assert night.tables == [night.table_of(rival)]
    await night.outlast(no_show, rival)
    assert f"**{rival.name} wins by forfeit.**" in text(night.place_of(last).last_message)
    assert f"<@{no_show.id}>" in night.told("won't be paired")[0]

    assert (night.round, len(night.tables), night.table_of(no_show)) == (2, 4, None)
    leaver = max(night.players_at(night.tables[-1]), key=lambda person: person.id)
    assert "You forfeit" in await night.say(leaver, "leave")
    assert night.told(f"{leaver.name} has left the tournament.")
    await room.restart()
    await night.play_round()
    assert (night.round, len(night.tables)) == (3, 3)
    await night.win(night.tables[0])
    await room.restart()
    await night.play_out()

    rows = await night.export()
    assert max(pairs_in(rows).values()) == 1
    assert len(night.threads) == 4 + 4 + 3 + 3 == len(room.rows("SELECT * FROM results"))
    byes = [row["name"] for row in rows if row["decided"] == "bye"]
    assert len(set(byes)) == len(byes) == 3
    assert sum(int(row["points"]) for row in rows) == 2 * (14 + 3)
    assert [row["status"] for row in rows if row["name"] == no_show.name] == ["absent"]
    champion = next(person for person in night.people if person.name == rows[0]["name"])
    assert f"🥇 {champion.name}" in text(night.board)
    assert described(night.board).startswith(f"Final standings. {champion.name}")
    assert list(buttons(night.board)) == ["Standings"]
    assert "1 title** · Friday Cup" in text(await room.say(champion, "stats"))
    assert "title" not in text(await room.say(no_show, "stats"))
    assert room.rows("SELECT stage, settled FROM tournaments") == [("finished", 1)]


async def test_a_league_over_days(room, night):
    await night.begin(5, format="round_robin")
    assert "takes no new players" in await night.say(room.people[5], "join")
    assert "Join" not in buttons(night.board)
    for number in range(1, 6):
        assert (night.round, len(night.tables)) == (number, 2)
        await room.env.advance_time(DAY / 2)
        await room.restart()
        await night.play_round()

    rows, names = await night.export(), ["Ann", "Bob", "Cy", "Dee", "Eve"]
    assert pairs_in(rows) == Counter(map(frozenset, combinations(names, 2)))
    assert await night.points() == dict(zip(names, [10, 8, 6, 4, 2], strict=True))
    assert Counter(row["name"] for row in rows if row["moved_first"] == "1") == dict.fromkeys(
        names, 2
    )
    assert "Ann wins Friday Cup!" in text(night.board)


async def test_those_who_leave_a_league_forfeit_their_games_without_a_table(room, night):
    await night.begin(4, format="round_robin")
    await night.say(room.dee, "leave")
    await night.play_out()
    assert await night.points() == {"Ann": 6, "Bob": 4, "Cy": 2, "Dee": 0}
    assert len(night.threads) == 4


async def test_real_deals_at_tables_of_three_and_two(room, night):
    await night.begin(5, seats=3, rounds=1)
    assert [len(table.seats) for table in night.tables] == [3, 2]
    movers = {table.mover.name for table in night.tables}
    while night.tables:
        table = night.tables[0]
        who = night.players_at(table)[table.turn]
        panel = await who.slash(night.place_of(table), "hand")
        while night.table_of(who) and night.table_of(who).view(table.turn).to_move:
            panel = await tap_move(room, who, panel)
    rows = await night.export()
    assert {row["name"] for row in rows if row["moved_first"] == "1"} == movers
    for table, points in (("1", ["0", "1", "2"]), ("2", ["0", "2"])):
        by_score = sorted((int(r["score"]), r["points"]) for r in rows if r["table"] == table)
        assert [each for _, each in by_score] == points


async def test_a_weekly_comes_round_below_its_podium_until_it_is_cancelled(room, night):
    await night.begin(3, rounds=1, weekly=True, start="2026-01-02 20:00 Paris")
    await night.play_out()
    podium, sign_up = room.public()[-2:]
    assert "wins Friday Cup!" in text(podium)
    assert "<t:1767985200:F>" in text(sign_up)
    assert "Nobody yet" in text(sign_up)
    await night.say(night.org, "cancel")
    assert night.told("It won't repeat.")
    assert "No tournament is on" in await night.say(room.ann, "join")
