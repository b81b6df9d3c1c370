"""Whatever people do, the next round comes."""

import pytest

from bot.tables.refusals import TableRefusal
from bot.tables.service import Actor
from tests.bot.features.tournaments.night import ending, last_table
from tests.bot.messages import buttons, text

MINUTE = 60


async def test_a_no_show_is_warned_forfeits_and_sits_out_until_they_are_back(room, night):
    table, no_show, rival = await last_table(night, players=6, junk_at=3)
    await night.outlast(no_show, rival)
    assert any("you can forfeit" in str(request.json) for request in room.env.http_requests)
    assert f"It counts as a loss for {no_show.name}." in ending(night, table)
    assert "wins by forfeit" in text(room.dm(no_show))
    assert night.table_of(no_show) is None
    (told,) = room.public("won't be paired")
    assert "aren't in" in text(await room.tap(night.org, told, "I'm back"))
    assert "from round 3" in text(await room.tap(no_show, told, "I'm back"))
    await night.play_round()
    assert night.table_of(no_show)


async def test_one_no_show_does_not_beat_another(room, night):
    table, *absent = await last_table(night, junk_at=2)
    await room.env.advance_time(8 * MINUTE)
    assert "nobody scores" in ending(night, table)
    points = await night.points()
    assert [points[person.name] for person in absent] == [0, 0]
    assert (night.round, len(night.tables)) == (2, 1)


async def test_someone_who_was_late_wins_by_forfeit_as_soon_as_they_move(room, night):
    table, _, late = await last_table(night, junk_at=2)
    await room.env.advance_time(6 * MINUTE)
    assert night.round == 1
    assert "You win by forfeit." in await night.at(table, late, "draw")
    assert night.round == 2


async def test_a_night_to_which_nobody_comes_has_no_champion(room, night):
    await night.begin(3, junk_at=1)
    await room.env.advance_time(8 * MINUTE)
    assert night.told("no game had a winner")
    assert room.rows("SELECT * FROM titles") == []


async def test_giving_up_a_game_is_not_leaving_the_tournament(room, night):
    table, quitter, rival = await last_table(night)
    assert "`/tournament leave`" in await night.at(table, quitter, "rummy leave")
    assert (await night.points())[rival.name] == 2
    assert night.table_of(quitter).assignment.round == 2


async def test_the_leave_button_asks_before_it_costs_a_game(room, night):
    _, leaver, _ = await last_table(night)
    question = await room.tap(leaver, night.board, "Leave")
    assert night.round == 1
    await room.tap(leaver, question, "Forfeit and leave")
    assert (night.round, night.table_of(leaver)) == (2, None)
    for _ in range(2):
        await night.say(leaver, "join")
        assert "forfeit" not in await night.say(leaver, "leave")
    assert len(night.told("has left the tournament")) == 2  # once in each round


async def test_players_cannot_pause_end_or_override_their_way_out(room, night):
    moderator = room.add("Mod", manage_messages=True)
    night.people[0] = moderator
    await night.begin()
    table = night.table_of(moderator)
    assert "can't be paused" in await night.at(table, moderator, "rummy pause")
    assert "no hints" in await night.at(table, moderator, "hint")
    with room.env.time_context(), pytest.raises(TableRefusal, match="NO_HINTS_IN_A_TOURNAMENT"):
        await room.env.bot.services.tables.ask_for_hints(table.id, Actor(moderator.id))
    answer = await moderator.slash(night.place_of(table), "rummy end")
    assert "needs a result" in text(answer)
    assert not buttons(answer)


async def test_a_moderators_kick_forfeits_the_game(room, night):
    table, kicked, rival = await last_table(night)
    await night.at(table, room.add("Mod", manage_messages=True), "rummy kick", player=kicked)
    assert f"{rival.name} wins by forfeit" in ending(night, table)
    assert (night.round, night.table_of(kicked)) == (2, None)


async def test_those_who_want_no_pings_get_none(room, night):
    await room.choose(room.ann, await room.say(room.ann, "rummy settings"), "Never")
    await night.begin()
    await night.say(night.org, "cancel")
    assert set(room.pings()) == {room.bob.id, room.cy.id, room.dee.id}


async def test_a_night_that_runs_out_of_players_says_so_and_goes_to_whoever_stayed(room, night):
    await night.begin(3)
    leaver, stayer = night.players_at(night.tables[0])
    (idle,) = {*night.people[:3]} - {leaver, stayer}
    assert "brings you back" in await night.say(idle, "leave")
    assert "brings you back" not in await night.say(leaver, "leave")
    assert f"🏆 {stayer.name} wins" in text(night.board)
    assert "after round 1 of 3, since too few players were left" in text(night.board)


async def test_someone_who_is_absent_from_a_league_is_told_the_cost_and_can_withdraw(room, night):
    table, kicked, _ = await last_table(night, format="round_robin")
    await night.at(table, room.add("Mod", manage_messages=True), "rummy kick", player=kicked)
    assert night.told("you forfeit each round until you're back")
    assert "You've left" in await night.say(kicked, "leave")


async def test_leaving_after_ones_last_game_costs_nothing(room, night):
    await night.begin(rounds=1)
    await night.win(night.table_of(room.ann))
    assert "free to go" in await night.say(room.ann, "leave")
    await night.play_out()
    assert "🥇 Ann" in text(night.board)


async def test_someone_kicked_in_the_last_round_comes_after_someone_who_played(room, night):
    table, kicked, _ = await last_table(night, rounds=1)
    await night.at(table, room.add("Mod", manage_messages=True), "rummy kick", player=kicked)
    last = (await night.export())[-1]
    assert (last["name"], last["place"], last["status"]) == (kicked.name, "4", "absent")
