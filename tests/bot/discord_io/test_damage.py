"""A damaged row costs only what it held, and is never quoted."""

import re

import pytest

from tests.bot.messages import buttons, downloaded, text
from tests.bot.players import play_unseen

WITH_A_BAD_BYTE = "substr({0}, 1, 1) || CAST(x'ff' AS TEXT) || substr({0}, 2)"


def damage(room, kind, column, value=WITH_A_BAD_BYTE, where="TRUE"):
    sql = f"UPDATE {kind} SET {column} = {value.format(column)} WHERE {where} RETURNING 1"
    assert room.rows(sql)


@pytest.mark.parametrize(
    ("kind", "column", "value", "where"),
    [
        ("tables", "document", WITH_A_BAD_BYTE, "id = 2"),
        ("tables", "deadline", "1e999", "id = 2"),
        ("tables", "document", "json_set(document, '$.data.state.turn', 9)", "id = 2"),
        ("deliveries", "document", WITH_A_BAD_BYTE, "table_id = 2"),
        ("people", "preferences", "CAST(x'ff' AS TEXT)", "TRUE"),
        ("placings", "name", WITH_A_BAD_BYTE, "TRUE"),
        ("standings", "name", WITH_A_BAD_BYTE, "TRUE"),
        ("moves", "move", WITH_A_BAD_BYTE, "TRUE"),
        ("hands", "document", WITH_A_BAD_BYTE, "TRUE"),
    ],
)
async def test_the_bot_starts_and_other_games_go_on(room, caplog, kind, column, value, where):
    await room.quick_game(room.ann, room.bob)
    await room.deal_these("5h Qs", "2c")
    room.channel = room.guild.create_text_channel("other")
    await room.deal_these("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    damage(room, kind, column, value, where)
    await room.restart()

    await room.say(room.ann, "meld", cards="KKK")
    assert room.public("Final standings")
    assert "Bob" in text(await room.say(room.ann, "leaderboard"))
    assert "ob 98" in text(await room.say(room.ann, "rummy history"))
    assert not [secret for secret in ("Ann", "Bob", "Qs") if secret in caplog.text]
    caplog.clear()


@pytest.mark.parametrize("harm", ["UPDATE hands SET document = 'x'", "DELETE FROM hands"])
async def test_a_lost_hand_does_not_keep_the_standings_back(room, harm):
    await room.deal_these("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    room.rows(f"CREATE TRIGGER harm AFTER INSERT ON hands BEGIN {harm}; END")
    await room.say(room.ann, "meld", cards="KKK")

    (ending,) = room.public("Final standings")
    assert "Ann wins!" in text(ending)
    assert not room.public("**Pile**")
    (dm,) = room.bob.user.dm_channel.history()
    assert "Final standings" in text(dm)
    assert "Ann" in text(await room.say(room.bob, "leaderboard"))
    assert room.rows("SELECT * FROM deliveries") == []

    assert "Review the game" in buttons(ending)
    assert "wrong" not in text(await room.tap(room.bob, ending, "Review the game"))


@pytest.mark.parametrize(
    "value", [WITH_A_BAD_BYTE, "(SELECT document FROM hands WHERE number = 2)"]
)
async def test_the_other_hands_of_a_game_can_still_be_reviewed_and_downloaded(room, value):
    await room.deal(2, target=500)
    await play_unseen(room)
    damage(room, "hands", "document", value, "number = 1")

    page = await room.say(room.ann, "rummy history", game=1)
    assert "can't read what I stored of this hand" in text(page)
    await room.tap(room.ann, page, "Hand »")
    assert "hand 2 of" in text(page)
    assert " holds " in text(page)

    download = await room.tap(room.ann, page, "Download the record")
    assert "I can't read hand 1. The record leaves it out" in text(download)
    record = (await downloaded(download)).decode()
    assert "incomplete (unreadable hands: 1)" in record
    assert re.findall(r"^hand (\d+)", record, re.MULTILINE | re.IGNORECASE)[0] == "2"
