import csv
from io import StringIO

import pytest

from tests.bot.features.altering import alter_seat, alter_table
from tests.bot.messages import downloaded


@pytest.fixture
async def admin(room):
    person = room.add("Admin", manage_guild=True)
    await room.env.settle()
    return person


async def exported(room, admin, columns):
    content = await downloaded(await room.say(admin, "rummy export"))
    rows = csv.DictReader(StringIO(content.decode("utf-8-sig")))
    return [",".join(row[column] for column in columns.split()) for row in rows]


async def test_a_game_cut_short_has_a_row_for_every_seat(room, admin):
    await room.deal(4)
    await room.say(room.bob, "rummy leave")
    await alter_seat(room, 2, left=True, removed_by="override")
    await alter_seat(room, 3, overrode=True)
    await alter_table(room, status="closed", closing="ended")

    assert await exported(room, admin, "name place forfeited fate cut_short stakes") == [
        "Ann,,0,stayed,1,rated",
        "Cy,,0,removed,1,rated",
        "Bob,4,1,left,1,rated",
        "Dee,4,1,overrode,1,rated",
    ]


async def test_the_stakes_of_each_game(room, admin):
    await room.quick_game(room.ann, room.bob)
    await room.quick_game(room.ann, room.bob, hints=True)
    await room.say(room.ann, "rummy start", computers=1)
    await room.say(room.ann, "meld", cards="KKK")

    assert await exported(room, admin, "game between_people place fate cut_short stakes") == [
        "1,1,1,finished,0,rated",
        "1,1,2,finished,0,rated",
        "2,1,1,finished,0,casual",
        "2,1,2,finished,0,casual",
        "3,0,1,finished,0,solo",
        "3,0,2,finished,0,solo",
    ]


async def test_names_and_ids_stay_text_in_a_spreadsheet(room, admin):
    written = {
        '=1+1,"x"': '\'=1+1,"x"',
        "@SUM(A1)": "'@SUM(A1)",
        "-2": "'-2",
        "007": "'007",
        "＝1": "'＝1",
        "a;=B": "a;'=B",
        "Zoë 李": "Zoë 李",
    }
    people = [room.add(name) for name in written]
    await room.env.settle()
    await room.quick_game(*people)

    content = await downloaded(await room.say(admin, "rummy export"))
    rows = list(csv.DictReader(StringIO(content.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == list(written.values())
    assert [row["user_id"] for row in rows] == [f"'{person.id}" for person in people]
    assert [rows[0][column] for column in ("place", "score", "best_hand")] == ["1", "520", "30"]
    assert rows[0]["deepest_dig"] == "0"


async def test_the_export_adds_no_direction_marks_to_a_name(room, admin):
    sara = room.add("שרה")
    await room.env.settle()
    await room.quick_game(sara, room.bob)
    assert ",שרה,".encode() in await downloaded(await room.say(admin, "rummy export"))
