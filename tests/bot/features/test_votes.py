"""Leaving, voting to remove or to end, and what everyone is told of it."""

import pytest

from tests.bot.messages import buttons, text
from tests.bot.players import go_away, time_out
from tests.bot.room import outcome


def dms(who, containing):
    return [message for message in who.user.dm_channel.history() if containing in text(message)]


async def test_a_leave_is_announced_once_in_the_channel_and_to_those_who_play_by_dm(room):
    await room.deal(3)
    await room.tap(room.bob, room.dm(room.bob), "Log")
    await room.cy.user.slash("rummy leave")
    await room.restart()

    told = "Cy left the game. It counts as a loss for Cy. A computer plays Cy's cards."
    assert len(room.public(told)) == len(dms(room.bob, told)) == 1
    assert not dms(room.ann, told)
    assert "You have left this game. It counts as a loss." in text(room.dm(room.cy))


async def test_news_that_could_not_be_posted_is_posted_after_a_restart(room):
    await room.deal(3)
    await room.deny(send_messages=True)
    await room.say(room.cy, "rummy leave")
    assert not room.public("Cy left")
    await room.restart()
    await room.deny()
    assert len(room.public("Cy left")) == 1


async def test_a_removed_player_is_told_by_whom_and_that_it_is_a_loss(room):
    await room.deal(3)
    answer = await room.say(room.add("Mod", manage_messages=True), "rummy kick", player=room.bob)

    assert answer.ephemeral
    told = "Bob was removed by a moderator, Mod. It counts as a loss for Bob."
    assert len(room.public(told)) == len(dms(room.bob, told)) == 1
    assert dms(room.bob, "You were removed from this game. It counts as a loss.")
    assert not dms(room.bob, "left")
    assert "You were removed" in text(await room.say(room.bob, "hand"))


async def test_someone_removed_from_a_lobby_stays_out_of_it_but_not_out_of_the_next(room):
    lobby = await room.lobby(2, preset="partners")
    await room.say(room.ann, "rummy kick", player=room.bob)
    await room.restart()

    assert [text(m) for m in room.public("removed")] == ["Bob was removed by the host, Ann."]
    for label in ("Join", "Join Team 1"):
        assert "You were removed" in text(await room.tap(room.bob, lobby, label))
    await room.say(room.ann, "rummy end")
    assert room.public("Ann closed the table.")
    await room.lobby(2)
    assert room.bob.id in room.table.members


async def test_removing_takes_two_votes_against_someone_who_timed_out(room):
    await room.deal(4)

    async def kick(who):
        return text(await room.say(who, "rummy kick", player=room.ann))

    assert "run out of time" in await kick(room.bob)
    await time_out(room, room.ann)
    assert "aren't playing" in await kick(room.people[6])
    assert "vote is counted" in await kick(room.bob)
    assert "already voted" in await kick(room.bob)
    assert len(room.public("Bob votes to remove Ann. That would be a loss for Ann.")) == 1

    await kick(room.cy)
    assert room.public("Ann was removed, by the votes of Bob and Cy.")
    assert room.table.members == [room.bob.id, room.cy.id, room.dee.id]
    assert room.table.host_id == room.bob.id


async def test_a_vote_to_remove_goes_with_its_voter(room):
    await room.deal(4)
    await time_out(room, room.ann)
    await room.say(room.bob, "rummy kick", player=room.ann)
    await room.say(room.bob, "rummy leave")
    await room.say(room.cy, "rummy kick", player=room.ann)
    assert room.ann.id in room.table.members


async def test_ending_takes_a_majority_posts_each_vote_once_and_records_nothing(room):
    await room.deal(4)
    await room.say(room.ann, "rummy end")
    assert "already voted" in text(await room.say(room.ann, "rummy end"))
    (vote,) = room.public("Ann wants to end the game with no winner (1 of 3 votes).")
    assert "costs nobody anything" in text(vote)
    for outsider in (room.people[5], room.add("Mod", manage_messages=True)):
        assert "aren't playing" in text(await room.tap(outsider, vote, "Vote to end"))
    await room.tap(room.bob, vote, "Vote to end")
    assert room.table

    await room.cy.user.slash("rummy end")
    assert len(room.public("Ann, Bob and Cy closed the table, with no winner.")) == 1
    assert not room.public("**Pile**")
    assert "closed the table" in text(room.dm(room.dee))
    assert room.rows("SELECT * FROM results") == []


@pytest.mark.parametrize("command", ["rummy end", "rummy kick"])
async def test_voting_counts_as_being_back(room, command):
    await room.deal(3)
    await go_away(room, room.ann)
    if command == "rummy kick":
        await time_out(room, room.bob)
    await room.say(room.ann, command, **{"player": room.bob} if command == "rummy kick" else {})
    assert "Away" not in text(room.table_message)

    for voter in (room.bob, room.cy):
        await room.say(voter, "rummy end")
    assert room.table is None
    assert room.rows("SELECT * FROM results") == []


async def test_a_vote_says_whom_it_would_cost_a_loss(room):
    await room.deal(4)
    await go_away(room, room.ann)
    await room.say(room.dee, "rummy leave")
    await room.say(room.bob, "rummy end")
    assert "(1 of 2 votes). That would be a loss for Ann and Dee." in text(room.public("wants")[0])
    await room.say(room.cy, "rummy end")
    assert outcome(room) == {
        "Ann": (4, "away"),
        "Bob": (None, "stayed"),
        "Cy": (None, "stayed"),
        "Dee": (4, "left"),
    }


async def test_the_votes_are_counted_again_when_someone_goes_away(room):
    await room.deal(2)
    await room.say(room.bob, "rummy end")
    await go_away(room, room.ann)
    assert room.public("Bob closed the table, with no winner. It counts as a loss for Ann.")


async def test_a_voter_who_goes_away_takes_their_vote_with_them(room):
    await room.deal(3)
    await room.say(room.ann, "rummy end")
    await go_away(room, room.ann)
    assert "Voting" not in text(room.table_message)
    await room.say(room.bob, "rummy end")
    assert room.public("Bob wants to end the game with no winner (1 of 2 votes).")


async def test_a_solo_game_that_is_walked_out_of_gives_the_computers_nothing(room):
    await room.say(room.ann, "rummy start", computers=3)
    await room.say(room.ann, "rummy leave")
    (ending,) = room.public("No players are left")
    assert "It counts as a loss for Ann" in text(ending)
    assert "🥇" not in text(ending)
    assert not buttons(ending)
    assert room.rows("SELECT count(*) FROM placings WHERE place IS NULL") == [(3,)]


async def test_nobody_is_told_of_a_loss_in_a_casual_game(room):
    await room.deal(4, casual=True)
    answer = await room.say(room.dee, "rummy leave")
    await room.say(room.add("Mod", manage_messages=True), "rummy kick", player=room.cy)
    await room.say(room.ann, "rummy end")
    await room.say(room.bob, "rummy end")

    assert "no loss is counted" in text(answer)
    everything = [*room.public(), *dms(room.cy, ""), *dms(room.dee, "")]
    assert not [text(m) for m in everything if "loss" in text(m) or "loses" in text(m)]
    assert room.public("Casual game")


async def test_a_vote_to_end_shows_and_lapses_with_its_hand(room):
    await room.deal_these("Ks Kc Kd", "2c", phase="play")
    await room.say(room.ann, "rummy end")
    assert "Voting to end the game: Ann" in text(room.table_message)
    await room.say(room.ann, "meld", cards="KKK")
    await room.env.advance_time(1)
    assert "Voting" not in text(room.table_message)
    await room.say(room.bob, "rummy end")
    assert room.public("Bob wants to end the game with no winner (1 of 2 votes)")


async def test_a_leaver_can_leave_a_majority_for_ending_behind(room):
    await room.deal(4)
    for person, command in [(room.ann, "end"), (room.bob, "end"), (room.cy, "leave")]:
        await room.say(person, f"rummy {command}")
    assert room.table is None


async def test_the_first_one_back_to_a_paused_game_cannot_hand_out_a_loss_by_ending_it(room):
    await room.deal(2)
    while not room.table.is_paused:
        await room.env.advance_time(120)
    await room.tap(room.ann, room.table_message, "Resume")
    await room.say(room.ann, "rummy end")
    assert room.table is None
    assert room.rows("SELECT * FROM results") == []


async def test_the_table_keeps_the_cost_of_a_vote_up_to_date(room):
    await room.deal(3)
    await room.say(room.ann, "rummy end")
    await go_away(room, room.cy)
    assert "Voting to end the game: Ann · a loss for Cy" in text(room.table_message)
