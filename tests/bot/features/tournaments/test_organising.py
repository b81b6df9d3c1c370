"""Removing, settling, cancelling and voiding."""

from tests.bot.features.tournaments.night import ending, last_table
from tests.bot.messages import buttons, text


async def test_an_organiser_removes_a_player_for_good(room, night):
    _, removed, _ = await last_table(night)
    await night.say(night.org, "remove", player=removed)
    assert night.told(f"**Olga** has removed {removed.name} from the tournament.")
    assert "by an organiser, Olga" in text(room.dm(removed))
    assert "were removed" in await night.say(removed, "join")
    assert "aren't in" in await night.say(night.org, "remove", player=removed)
    last = (await night.export())[-1]
    assert (last["name"], last["place"], night.round) == (removed.name, "", 2)


async def test_an_organiser_settles_a_table_once(room, night):
    await night.begin()
    first, second = night.tables
    winner = night.players_at(first)[1]
    assert "Give the `table`" in await night.say(night.org, "settle")
    assert "no table with that" in await night.say(night.org, "settle", table=3)
    assert "still playing there" in await night.say(night.org, "settle", table=2, winner=winner)
    await night.say(night.org, "settle", winner=winner)
    assert "already has its result" in await night.say(night.org, "settle", table=1)
    assert night.told(f"table 1**: **Olga** has given the win to {winner.name}.")
    assert f"Olga, has given the win to {winner.name}" in ending(night, first)

    await night.at(second, night.org, "tournament settle")
    assert "already has its result" in await night.at(second, night.org, "tournament settle")
    assert night.told("table 2**: **Olga** has called it a draw.")
    assert sorted((await night.points()).values()) == [0, 1, 1, 2]
    assert night.round == 2
    assert room.rows("SELECT * FROM results") == []


async def test_an_organiser_who_plays_cannot_decide_their_own_table(room, night):
    night.org = night.people[0] = room.add("Max", manage_guild=True)
    await night.begin()
    org, rival = night.org, night.rival_of(night.org)
    own = night.table_of(org)
    assert "your own game" in await night.say(org, "settle", winner=org)
    assert "your own game" in await night.at(own, org, "tournament settle")
    assert "your own game" in await night.say(org, "remove", player=rival)
    await night.win(own, rival)
    assert "your own game" in text(await room.say(org, "rummy void", game=1))
    await night.at(night.tables[0], org, "tournament settle")
    assert night.told("has called it a draw. Max is also a player.")


async def test_cancelling_closes_every_table_and_says_who_did(room, night):
    await night.begin()
    tables = night.tables
    await night.say(night.org, "cancel")
    assert night.told("**Olga** has cancelled **Friday Cup**.")
    assert all("Olga has cancelled" in ending(night, table) for table in tables)
    assert "Olga has cancelled" in text(room.dm(room.ann))
    assert (night.tables, list(buttons(night.board))) == ([], ["Standings"])
    assert "cancelled" in await night.say(room.ann, "history")


async def test_a_voided_game_scores_nothing_and_a_title_follows(room, night):
    manager = room.add("Max", manage_guild=True)
    await night.begin(4, format="round_robin")
    await night.play_out()
    games = [row["game"] for row in await night.export() if row["name"] == "Ann"]
    await room.restart()
    for game in games[:2]:
        question = await room.say(manager, "rummy void", game=int(game))
        await room.tap(manager, question, "Void this game")
    assert len(night.told("was voided, so it scores nothing")) == 2
    assert "Bob wins Friday Cup!" in text(night.board)
    assert room.rows("SELECT user_id FROM titles") == [(room.bob.id,)]
    await room.tap(manager, question, "Count it again")
    assert night.told("counts again.")
    assert (await night.points())["Ann"] == 4


async def test_settling_gives_nothing_to_those_who_have_left_the_table(room, night):
    await night.begin(4, seats=4)
    (table,) = night.tables
    await night.at(table, room.ann, "rummy leave")
    await night.at(table, room.add("Mod", manage_messages=True), "rummy kick", player=room.bob)
    assert "still playing there" in await night.say(night.org, "settle", winner=room.bob)
    await night.say(night.org, "settle", table=1)
    assert await night.points() == {"Ann": 0, "Bob": 0, "Cy": 3, "Dee": 3}
    assert (bool(night.table_of(room.ann)), night.table_of(room.bob)) == (True, None)
