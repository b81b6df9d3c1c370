"""A tournament and its tables are stored apart, and a crash can come between any two writes."""

import pytest

from storage import StorageError
from storage.tournaments import TournamentStore
from tests.bot.messages import text


@pytest.mark.parametrize("writes", range(1, 7))
async def test_it_goes_on_from_any_write_with_nothing_done_twice(room, night, writes, caplog):
    """The tournament's own writes stop after so many, as if the process had died."""
    await night.create(4, hands=1, rounds=2)
    night.stack_the_deck()
    save, left = TournamentStore.save, [writes]

    async def until_the_crash(*arguments):
        left[0] -= 1
        if left[0] < 0:
            raise StorageError("gone")
        return await save(*arguments)

    room.monkeypatch.setattr(TournamentStore, "save", until_the_crash)
    await night.say(night.org, "start")
    while night.tables and left[0] >= 0:
        await night.win(night.tables[0])
    assert left[0] < 0
    with room.env.time_context():
        await room.env.bot.close()
    room.monkeypatch.setattr(TournamentStore, "save", save)
    await room.restart()
    await night.play_out()

    assert len(night.threads) == len(room.rows("SELECT * FROM tables")) == 4
    assert sorted((await night.points()).values()) == [0, 2, 2, 4]
    assert sorted(room.pings()) == sorted(2 * [person.id for person in night.people[:4]])
    assert [text(message)[:4] for message in room.public("## ")] == ["## 🏆"]


async def test_a_table_that_cannot_be_read_is_a_draw(room, night, caplog):
    await night.begin()
    first, second = night.tables
    await night.win(first)
    room.rows(f"UPDATE tables SET document = 'x' WHERE id = {second.id}")
    await room.restart()
    assert "set aside" in caplog.text
    caplog.clear()
    assert sorted((await night.points()).values()) == [0, 1, 1, 2]
    assert night.round == 2


async def test_a_tournament_that_cannot_be_read_frees_its_channel_and_its_games_go_on(
    room, night, caplog
):
    await night.begin()
    room.rows("UPDATE tournaments SET document = 'x'")
    await room.restart()
    assert "set aside" in caplog.text
    caplog.clear()
    await night.play_round()
    assert len(room.rows("SELECT * FROM results")) == 2
    assert "Sign-up is open" in await night.create()
    assert "**2.** Friday Cup" in await night.say(room.ann, "history")


async def test_a_void_reaches_a_tournament_that_was_let_go(room, night):
    await night.begin(3, rounds=1)
    await night.play_out()
    await room.env.bot.services.storage.results.set_voided(room.guild.id, 1, True)
    await room.restart()
    assert night.told("was voided")


async def test_a_thread_whose_reply_was_lost_is_used(room, night):
    await night.create(3)
    room.env.backend.create_thread(room.channel.id, "Round 1, table 1", room.env.bot.user.id)
    await room.restart()
    await night.say(night.org, "start")
    assert [thread.id for thread in night.threads] == [night.tables[0].channel_id]


async def test_old_news_of_a_lost_thread_does_not_cost_the_table_its_new_one(room, night):
    await night.begin(3)
    (old,) = night.tables
    room.env.backend.delete_channel(old.channel_id)
    await room.env.settle()
    await room.env.bot.services.tables.venue_lost(old)
    assert not night.tables[0].is_private
