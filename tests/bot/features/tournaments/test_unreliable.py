"""Whatever people do, the next round comes."""

import pytest

from bot.features.tournaments import director, herald
from tests.bot.features.traces import delete, own_data, traces_of
from tests.bot.messages import buttons, text

MINUTE = 60


async def last_table(night, **options):
    """The only one that round 1 is still waiting for, and its players."""
    await night.begin(**options)
    *others, last = night.tables
    for table in others:
        await night.win(table)
    return last, *night.players_at(last)


def ending(night, table):
    return text(night.place_of(table).last_message)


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
    answer = await moderator.slash(night.place_of(table), "rummy end")
    assert "needs a result" in text(answer)
    assert not buttons(answer)


async def test_a_moderators_kick_forfeits_the_game(room, night):
    table, kicked, rival = await last_table(night)
    await night.at(table, room.add("Mod", manage_messages=True), "rummy kick", player=kicked)
    assert f"{rival.name} wins by forfeit" in ending(night, table)
    assert (night.round, night.table_of(kicked)) == (2, None)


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


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_thread_is_replaced_once_and_then_done_without(room, night, while_down):
    table, first, _ = await last_table(night)
    if while_down:
        with room.env.time_context():
            await room.env.bot.close()
    room.env.backend.delete_channel(table.channel_id)
    await (room.restart() if while_down else room.env.settle())
    (moved,) = night.tables
    assert (moved.id, moved.game) == (table.id, table.game)
    assert f"<#{moved.channel_id}>" in text(night.board)
    assert "**Pile**" in ending(night, moved)
    assert "goes on here" in text(night.place_of(moved).history()[0])

    room.env.backend.delete_channel(moved.channel_id)
    await room.env.settle()
    (told,) = room.public("has no thread")
    assert "Your hand" in text(await room.tap(first, told, "My hand"))
    await night.win(night.tables[0])
    assert (night.round, room.public("**Pile**")) == (2, [])


async def test_a_locked_thread_does_not_stop_the_clock(room, night):
    table, *_ = await last_table(night)
    with room.env.time_context():
        await room.env.bot.get_channel(table.channel_id).edit(locked=True)
    await room.env.settle()
    (moved,) = night.tables
    assert (moved.locked, moved.is_private) == (False, False)
    assert moved.channel_id != table.channel_id


async def test_without_threads_a_round_is_played_in_private_and_both_see_it_end(room, night):
    table, *_ = await last_table(night)
    await room.deny(create_public_threads=True)
    await night.win(table)
    assert (night.round, len(night.threads)) == (2, 2)
    assert len(night.told("**Create Public Threads**")) == 2
    assert sum(each.path.endswith("/threads") for each in room.env.http_requests) == 2
    table = night.tables[0]
    await night.win(table, night.players_at(table)[1])
    for person in night.players_at(table):
        assert room.seen_by(person, "went out")
        assert room.seen_by(person, "Final standings after 1 hand")
    assert room.public("went out") == []
    await room.deny()
    await night.play_round()
    assert len(night.threads) == 4


async def test_rounds_go_on_while_the_channel_refuses_messages(room, night):
    await night.begin(7)
    await room.deny(send_messages=True)
    before = len(room.env.http_requests)
    await night.play_out()
    await room.env.advance_time(60 * MINUTE)
    asked = [(each.method, each.path) for each in room.env.http_requests[before:]]
    assert ("POST", f"/channels/{room.channel.id}/messages") not in asked
    assert "wins Friday Cup!" in text(night.board)
    assert room.rows("SELECT stage, settled FROM tournaments") == [("finished", 0)]
    await room.deny()
    assert "wins Friday Cup!" in text(room.public()[-1])
    assert room.rows("SELECT settled FROM tournaments") == [(1,)]


async def test_a_server_with_no_room_for_a_thread_plays_that_table_in_private(room, night):
    room.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=1)
    await night.begin(4)
    assert [thread.name for thread in night.threads] == ["Round 1, table 2"]
    assert "Table 1" in text(night.board)
    assert night.told("**Round 1, table 1** has no thread")


async def test_an_outage_only_delays_a_thread(room, night):
    room.env.inject_error("POST", "/channels/*/threads", status=503, code=0, times=2)
    await night.begin(3)
    await room.env.advance_time(10)
    assert [table.is_private for table in night.tables] == [False]


@pytest.mark.parametrize("lost", ["channel", "server"])
async def test_losing_the_channel_ends_it_and_tells_the_players(room, night, lost):
    await night.begin(weekly=True, start="in 2h")
    if lost == "channel":
        room.env.backend.delete_channel(room.channel.id)
    else:
        room.env.backend.remove_guild(room.guild.id)
    await room.env.advance_time(1)
    assert room.rows("SELECT stage, settled FROM tournaments") == [("cancelled", 1)]
    assert night.tables == []
    assert "channel is gone" in text(room.dm(room.ann))


async def test_a_deleted_live_message_comes_back(room, night):
    await night.begin()
    room.env.backend.delete_message(room.channel.id, night.board.id)
    await night.win(night.tables[0])
    assert "Round 1 of 3" in text(night.board)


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


async def test_deleting_ones_data_withdraws_and_leaves_no_trace(room, night):
    zelda = night.people[0] = room.add("Zelda", manage_events=True)
    night.org = zelda
    await night.begin(4, rounds=1)
    await night.play_out()
    await night.begin(4, rounds=2)
    assert [each["organiser"] for each in (await own_data(room, zelda))["tournaments"]] == [
        True
    ] * 2
    assert "still at a table" in text(
        await room.tap(zelda, await room.say(zelda, "rummy privacy"), "Delete my data…")
    )
    await night.win(night.table_of(zelda), zelda)
    await delete(room, zelda)
    assert traces_of(room, zelda) == []
    night.org = room.ann
    await night.play_out()
    assert (await night.points())["Deleted player"] == 2
    assert "Zelda" not in await night.say(room.bob, "standings", number=1)
    assert traces_of(room, zelda) == []


async def test_deleting_is_refused_to_someone_whom_a_round_has_dealt_in_meanwhile(room, night):
    await night.create(4)
    page = await room.say(room.ann, "rummy privacy")
    assert "leave the tournaments" in text(await room.tap(room.ann, page, "Delete my data…"))
    await night.say(night.org, "start")
    assert "still at a table" in text(await room.tap(room.ann, page, "Delete for good"))
    assert night.table_of(room.ann)
    assert "Ann" in await night.points()


async def test_a_server_that_removed_the_bot_loses_its_tournaments_in_time(room, night):
    await night.create(1)
    room.env.backend.remove_guild(room.guild.id)
    await room.env.advance_time(31 * 86400)
    assert room.rows("SELECT * FROM tournaments") == []


async def test_settling_gives_nothing_to_those_who_have_left_the_table(room, night):
    await night.begin(4, seats=4)
    (table,) = night.tables
    await night.at(table, room.ann, "rummy leave")
    await night.at(table, room.add("Mod", manage_messages=True), "rummy kick", player=room.bob)
    assert "still playing there" in await night.say(night.org, "settle", winner=room.bob)
    await night.say(night.org, "settle", table=1)
    assert await night.points() == {"Ann": 0, "Bob": 0, "Cy": 3, "Dee": 3}
    assert (bool(night.table_of(room.ann)), night.table_of(room.bob)) == (True, None)


async def test_at_a_private_table_someone_with_closed_dms_is_pinged_in_the_channel(room, night):
    await night.create(4, format="round_robin")
    await room.deny(create_public_threads=True)
    for person in night.people[:4]:
        room.close_dms(person)
    await night.say(night.org, "start")
    assert sorted(night.told("it's your turn")) == sorted(
        f"<@{table.mover.user_id}>, it's your turn." for table in night.tables
    )
    for _ in range(3):
        assert "Your hand" in text(await room.say(room.ann, "rummy start", private=True))


async def test_those_who_want_no_pings_get_none(room, night):
    await room.choose(room.ann, await room.say(room.ann, "rummy settings"), "Never")
    await night.begin()
    await night.say(night.org, "cancel")
    assert set(room.pings()) == {room.bob.id, room.cy.id, room.dee.id}


async def test_a_bulletin_that_the_servers_filter_blocks_holds_nothing_up(room, night):
    await night.begin()
    path = f"/channels/{room.channel.id}/messages"
    room.env.inject_error("POST", path, status=400, code=200000, times=None)
    await night.say(night.org, "settle", table=1)
    await night.say(night.org, "cancel")
    assert "Cancelled" in text(night.board)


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


async def test_a_table_whose_thread_refuses_the_bot_goes_on_in_private(room, night):
    await night.begin(3, hands=2)
    await room.deny(send_messages_in_threads=True)
    (table,) = night.tables
    for who, command, options in (
        (0, "draw", {}),
        (0, "meld", {"cards": "KKK"}),
        (0, "discard", {"card": "2c"}),
    ):
        await night.players_at(table)[who].user.slash(command, **options)
    assert night.tables[0].is_private
    assert night.told("**Send Messages in Threads**")


async def test_a_private_table_does_not_ping_where_the_bot_may_not_post(room, night):
    await night.create(4, format="round_robin")
    await room.deny(create_public_threads=True, send_messages=True)
    for person in night.people[:4]:
        room.close_dms(person)
    before = len(room.env.http_requests)
    await night.say(night.org, "start")
    asked = [(each.method, each.path) for each in room.env.http_requests[before:]]
    assert len(night.tables) == 2
    assert ("POST", f"/channels/{room.channel.id}/messages") not in asked


async def test_after_a_muted_spell_the_podium_still_comes_before_next_weeks_sign_up(room, night):
    await night.begin(3, rounds=1, weekly=True, start="in 2h")
    await room.deny(send_messages=True)
    await night.play_out()
    await room.deny()
    podium, sign_up = room.public()[-2:]
    assert "🏆" in text(podium)
    assert "Nobody yet" in text(sign_up)


async def test_someone_kicked_in_the_last_round_comes_after_someone_who_played(room, night):
    table, kicked, _ = await last_table(night, rounds=1)
    await night.at(table, room.add("Mod", manage_messages=True), "rummy kick", player=kicked)
    last = (await night.export())[-1]
    assert (last["name"], last["place"], last["status"]) == (kicked.name, "4", "absent")


async def test_a_podium_that_can_never_be_posted_is_given_up_after_a_week(room, night):
    room.monkeypatch.setattr(herald, "MUTED_SECONDS", 2 * 86400)
    await night.begin(3, rounds=1)
    await room.deny(send_messages=True)
    await night.play_out()
    await room.env.advance_time(6 * 86400)
    assert room.rows("SELECT settled FROM tournaments") == [(0,)]
    await room.env.advance_time(2 * 86400)
    assert room.rows("SELECT settled FROM tournaments") == [(1,)]


async def test_a_podium_that_discord_rejects_does_not_hold_up_next_weeks_sign_up(room, night):
    await night.begin(3, rounds=1, weekly=True, start="in 2h")
    path = f"/channels/{room.channel.id}/messages"
    room.env.inject_error("POST", path, status=400, code=200000, times=1)
    room.monkeypatch.setattr(director, "RETRY_SECONDS", (600,))
    await night.play_out()
    assert night.told("Nobody yet")
