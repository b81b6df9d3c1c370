"""The showdown, and the end of a game as someone who plays by DM sees it."""

import pytest

from tests.bot.messages import as_read, buttons, pictures, text


async def go_out_by_dm(room, scores, **options):
    await room.deal_these("Ks Kc Kd", "2c 9s", phase="play", scores=scores, options=options)
    await room.tap(room.ann, room.dm(room.ann), "Play here")
    await room.tap(room.ann, room.dm(room.ann), "Meld K♣ K♦ K♠ (+30)")


async def test_a_hand_ends_with_a_showdown_in_the_tables_place_and_in_each_dm(room):
    await go_out_by_dm(room, [10, 100])
    showdown, next_table = room.public()
    assert next_table.id == room.table_message.id
    assert text(showdown) == "### Hand 1: Ann went out\n> -# Ann melded `K♣ K♦ K♠`."
    sums = "Bob: 0 melded − 11 for 2♣ 9♠ = -11, total 89. Ann: 30 melded = +30, total 40."
    for message in (showdown, *(p.user.dm_channel.history()[0] for p in (room.ann, room.bob))):
        assert as_read(pictures(message)[0].description).startswith(sums)
        assert list(buttons(message)) == ["Details", "Log"]


async def test_a_showdowns_buttons_leave_it_as_it_is(room):
    await go_out_by_dm(room, [10, 100])
    showdown = room.bob.user.dm_channel.history()[0]
    assert "11 for `2♣ 9♠`" in text(await room.tap(room.bob, showdown, "Details"))
    assert "1. Ann melded" in text(await room.tap(room.bob, showdown, "Log"))
    assert pictures(room.bob.user.dm_channel.history()[0])


async def test_a_dm_player_gets_the_showdown_the_winner_their_rating_and_rematch(room):
    await go_out_by_dm(room, [490, 100], target=500)
    await room.restart()
    for who in (room.ann, room.bob):
        showdown, ending = who.user.dm_channel.history()
        assert "Ann went out" in text(showdown)
        assert "Ann wins!" in text(ending)
        assert text(ending).count("rating") == 2

    assert f"open in <#{room.channel.id}>" in text(
        await room.tap(room.bob, room.dm(room.bob), "Rematch")
    )
    assert "Ann wins!" in text(room.dm(room.bob))
    ending = room.dm(room.ann)
    assert "are dealt in" in text(await room.tap(room.ann, ending, "Rematch"))
    assert "already in the rematch" in text(await room.tap(room.ann, ending, "Rematch"))
    assert room.table.members == [room.bob.id, room.ann.id]


@pytest.mark.parametrize("obstacle", ["hidden", "taken"])
async def test_a_rematch_from_a_dm_needs_its_channel(room, obstacle):
    await go_out_by_dm(room, [490, 100])
    if obstacle == "hidden":
        await room.deny(view_channel=True)
    else:
        await room.say(room.cy, "rummy start")
    told = text(await room.tap(room.bob, room.dm(room.bob), "Rematch"))
    assert ("can no longer use" if obstacle == "hidden" else "already has another table") in told
    assert not room.table or room.bob.id not in room.table.members


async def test_a_game_that_is_cut_short_is_told_by_dm_to_those_still_in_it(room):
    await room.deal(3)
    await room.say(room.cy, "rummy leave")
    await room.say(room.add("Mod", manage_messages=True), "rummy end")
    assert "Mod, closed the table, with no winner" in text(room.dm(room.bob))
    assert "You have left" in text(room.dm(room.cy))


async def test_rummy_can_be_called_from_a_dm(room):
    melds = [{"cards": "4h 5h 6h", "owners": [0, 0, 0]}]
    room.stack_the_deck("7h Ks", "2c 9s", "3c 4c", melds=melds, phase="play")
    lobby = await room.lobby(3)
    editor = await room.tap(room.ann, lobby, "Rules…")
    await room.set_rule(room.ann, editor, "Calling Rummy", "Calling Rummy")
    await room.say(room.ann, "rummy deal")
    assert "Rummy!" not in buttons(room.dm(room.cy))
    panel = await room.say(room.ann, "discard", card="7h")
    assert "Rummy!" not in buttons(panel)
    assert "Ann discarded `7♥`" in text(room.dm(room.cy))

    await room.tap(room.cy, room.dm(room.cy), "Rummy!")
    assert "You called Rummy and laid off `7♥`" in text(room.dm(room.cy))
    assert "Rummy!" not in buttons(room.dm(room.bob))
