"""A damaged row costs only what it held, and is never quoted."""

import pytest

from tests.bot.messages import buttons, text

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
