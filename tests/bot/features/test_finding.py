"""Bringing people to a lobby, and finding one's way back to a game."""

import discord
import pytest

from tests.bot.messages import buttons, hand, text

MINUTE, HOUR, DAY = 60, 3600, 86_400


@pytest.fixture
def admin(room):
    return room.add("Admin", manage_guild=True)


@pytest.fixture
async def role(room, admin):
    role = room.guild.create_role("Card sharks", mentionable=True)
    assert f"may call {role.mention}" in text(await room.say(admin, "rummy server", role=role))
    return role


def move_to(room, name, **options):
    room.channel = room.guild.create_text_channel(name, **options)
    return room.channel


async def test_a_lobby_of_a_named_size_deals_itself_when_full(room):
    lobby = await room.lobby(2, seats=4, computers=1)
    assert "(3 of 4), dealt when full" in text(lobby)
    await room.restart()
    assert hand(await room.tap(room.cy, lobby, "Join"))
    assert len(room.table.seats) == 4


async def test_a_computer_can_fill_it_too(room):
    await room.choose(room.ann, await room.lobby(2, seats=3), "Add an Easy")
    assert room.table.is_dealt


async def test_a_full_lobby_waits_for_even_teams(room):
    lobby = await room.lobby(1, seats=4, preset="partners")
    for person in (room.bob, room.cy, room.dee):
        await room.tap(person, lobby, "Join Team 1")
    assert "is full" in text(await room.tap(room.people[4], lobby, "Join"))
    for person in (room.cy, room.dee):
        assert not room.table.is_dealt
        await room.tap(person, lobby, "Join Team 2")
    assert room.table.is_dealt


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"seats": 2, "computers": 2}, "has to count you"),
        ({"seats": 3, "preset": "partners"}, "teams take"),
        ({"pace": "untimed"}, "Only a game against computers"),
        ({"seats": 3, "private": True}, "A private game is you against"),
    ],
)
async def test_options_that_cannot_work_open_nothing(room, options, words):
    assert words in text(await room.say(room.ann, "rummy start", **options))
    assert room.rows("SELECT * FROM tables") == []


async def test_the_host_hears_of_each_person_once_and_no_clutter_stays(room):
    await room.lobby(3)
    await room.say(room.bob, "rummy leave")
    await room.restart()
    await room.say(room.bob, "rummy join")
    assert room.pings() == [room.ann.id, room.ann.id]
    (told,) = room.public("joined your table")
    assert "Cy joined" in told.content
    await room.say(room.ann, "rummy deal")
    assert not room.public("joined your table")


async def test_a_host_who_wants_no_pings_gets_none(room):
    await room.choose(room.ann, await room.say(room.ann, "rummy settings"), "Never")
    await room.lobby(2)
    assert len(room.public()) == 1


@pytest.mark.parametrize(
    ("pace", "life"),
    [("fast", 15 * MINUTE), ("unhurried", HOUR), ("relaxed", 3 * DAY), ("postal", 7 * DAY)],
)
async def test_a_lobby_closes_when_it_says(room, pace, life):
    await room.lobby(1, pace=pace)
    await room.restart(downtime=HOUR)
    assert f"closes <t:{int(room.env.now().timestamp()) + life}:R>" in text(room.table_message)
    await room.env.advance_time(life - 1)
    assert room.table
    await room.env.advance_time(2)
    assert room.table is None


async def test_a_host_calls_the_role_and_then_it_rests(room, role):
    lobby = await room.lobby(2)
    assert "Only the host" in text(await room.tap(room.bob, lobby, "Call for players"))
    await room.tap(room.ann, lobby, "Call for players")
    assert "Call for players" not in buttons(lobby)
    await room.tap(room.cy, room.public("is looking for players")[0], "Join")
    assert room.cy.id in room.table.members

    await room.restart(downtime=29 * MINUTE)
    move_to(room, "other")
    second = await room.say(room.dee, "rummy start")
    assert "called lately" in text(await room.tap(room.dee, second, "Call for players"))
    assert room.pings("roles") == [role.id]
    await room.env.advance_time(MINUTE + 1)
    await room.tap(room.dee, second, "Call for players")
    assert room.pings("roles") == [role.id, role.id]


async def test_a_role_that_was_turned_off_is_not_called(room, admin, role):
    lobby = await room.lobby(1)
    await room.tap(admin, await room.say(admin, "rummy server"), "No role")
    assert "no longer has a role" in text(await room.tap(room.ann, lobby, "Call for players"))
    move_to(room, "other")
    assert "Call for players" not in buttons(await room.say(room.bob, "rummy start"))


async def test_only_a_manager_names_a_role_and_only_one_that_can_be_called(room, admin):
    quiet = room.guild.create_role("Quiet")
    await room.deny(mention_everyone=True)
    assert "Manage Server" in text(await room.say(room.ann, "rummy server", role=quiet))
    assert "I can't ping" in text(await room.say(admin, "rummy server", role=quiet))
    everyone = room.guild.default_role
    assert "want to be called" in text(await room.say(admin, "rummy server", role=everyone))


async def test_games_lists_what_waits_for_you_first_and_then_open_seats(room):
    theirs = room.channel
    await room.deal_these("5h Ks", "2c 9s")
    yours = move_to(room, "yours")
    await room.deal_these("5h Ks", "2c 9s", turn=1, options={"pace": "relaxed"})
    asked = move_to(room, "asked")
    await room.say(room.cy, "rummy challenge", player=room.bob)
    hidden = {room.bob: discord.PermissionOverwrite(view_channel=False)}
    move_to(room, "staff", overwrites=hidden)
    await room.say(room.dee, "rummy start")
    seats = move_to(room, "seats")
    await room.say(room.cy, "rummy start", seats=3)

    room.channel, now = theirs, int(room.env.now().timestamp())
    listing = await room.say(room.bob, "rummy games")
    own = [
        "### Your games",
        f"- {asked.mention} · **Cy invites you**, closes <t:{now + 15 * MINUTE}:R>",
        f"- {yours.mention} · **your turn**, ends <t:{now + DAY}:R>",
        f"- {theirs.mention} · Ann's turn, ends <t:{now + 2 * MINUTE}:R>",
    ]
    open_seat = f"- {seats.mention} · Cy · 2 seats · Normal · closes <t:{now + 15 * MINUTE}:R>"
    assert listing.ephemeral
    assert text(listing).splitlines() == [*own, "### Open seats", open_seat]
    assert text(await room.bob.user.slash("rummy games")).splitlines() == own
    await room.choose(room.bob, listing, "Card Club › #yours")
    assert "Draw from the stock" in buttons(listing)


async def test_games_says_how_to_get_one(room):
    assert "You have no games" in text(await room.say(room.ann, "rummy games"))


@pytest.mark.parametrize("has_a_table", [False, True])
async def test_hand_in_the_wrong_channel_points_to_the_right_one(room, has_a_table):
    await room.deal(2)
    right = room.channel
    move_to(room, "wrong")
    if has_a_table:
        await room.say(room.cy, "rummy start", computers=1)
    told = text(await room.say(room.bob, "hand"))
    assert right.mention in told
    assert "/rummy games" in told


async def test_the_host_hears_of_the_join_that_deals(room):
    await room.lobby(2, seats=2)
    assert room.public("Bob is in, and the cards are dealt")
    assert room.pings() == [room.ann.id]
    await room.say(room.ann, "hand")
    assert not room.public("the cards are dealt")


async def test_a_lobby_that_waits_for_a_second_person_is_no_solo_game(room):
    lobby = text(await room.lobby(1, seats=3, computers=1))
    assert "Normal pace" in lobby
    assert "Rated game" in lobby
