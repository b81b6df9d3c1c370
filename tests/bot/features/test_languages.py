"""Who reads which language. In these made-up ones, each message is English with a mark after it."""

import asyncio
import json
from functools import cache

import discord
import pytest

from bot.discord_io import responder
from bot.pictures.canvas import Canvas
from bot.text import catalogue, languages
from storage import StorageError
from tests.bot.features.coach.games import game_with_a_blunder, warm_up
from tests.bot.features.tournaments.night import Night
from tests.bot.messages import buttons, described, downloaded, menus, sent, text
from tests.bot.text.pseudo import pseudo_catalog

MARKS = {"en": "ᵉ", "de": "ᵈ", "es": "ˢ", "fr": "ᶠ", "pt_BR": "ᵖ", "ru": "ʳ"}
HANDS = "Ks Kc Kd 5h", "2c 9s"


@cache
def marked(code):
    mark = MARKS.get(code, "")
    return languages.compiled(pseudo_catalog(lambda english: english + mark, code))


@pytest.fixture(autouse=True)
def marked_languages(monkeypatch):
    """It comes before `room`, for the commands."""
    monkeypatch.setattr(languages, "_read", marked)
    monkeypatch.setattr(catalogue, "DEFAULT", marked("en"))


@pytest.fixture
async def club(room, locales):
    """A French server, with a German and a Russian in it."""
    locales |= {room.ann.id: "de", room.bob.id: "ru"}
    room.admin = room.add("Admin", manage_guild=True)
    await set_community_language(room, "fr")
    return room


async def set_community_language(room, locale):
    room.env.backend.edit_guild(room.guild.id, {"preferred_locale": locale})
    await room.env.settle()
    await room.env.advance_time(1)


def marks_in(words):
    return {code for code, mark in MARKS.items() if mark in words}


def spoken(*things):
    """The languages of messages, with their controls and their pictures' descriptions."""
    shown = [(text(m), described(m), [c.to_dict() for c in sent(m).components]) for m in things]
    return marks_in(str(shown))


def shared(room):
    return spoken(*(m for place in (room.channel, *room.channel.threads) for m in place.history()))


def private(room, who):
    theirs = [m for m in room.channel.history(viewer=who) if m.flags.ephemeral]
    return spoken(*theirs, *who.user.dm_channel.history())


async def tap(room, who, message, label):
    return await room.tap(who, message, next(b for b in buttons(message) if b.startswith(label)))


async def choose_language(room, who, command, name):
    page = await room.say(who, command)
    await room.choose(who, page, f"🌐 {name}")
    await room.env.advance_time(1)
    return page


def remembered(room):
    rows = room.rows(
        "SELECT user_id, json_extract(preferences, '$.data.discord_language') FROM people"
    )
    return {user_id: code for user_id, code in rows if code}


@pytest.mark.parametrize(
    ("locale", "code"),
    [("es-ES", "es"), ("es-419", "es"), ("pt-BR", "pt_BR"), ("en-GB", "en"), ("xx-YY", "en")],
)
async def test_an_answer_is_in_the_persons_language_or_else_in_english(club, locales, locale, code):
    locales[club.cy.id] = locale
    assert spoken(await club.say(club.cy, "rummy help"), await club.say(club.cy, "draw")) == {code}


async def test_each_reads_their_own_through_a_game_and_the_channel_the_servers(club):
    def check():
        assert shared(club) == {"fr"}
        assert (private(club, club.ann), private(club, club.bob)) == ({"de"}, {"ru"})

    await club.deal_these(*HANDS, stock="7c Kh 4d 2d", scores=[490, 0])
    await club.env.advance_time(16)
    assert club.public("it's your turn")
    await club.say(club.bob, "table")
    check()
    assert marks_in(str(await club.suggestions(club.ann, "draw"))) == {"de"}
    await tap(club, club.ann, club.table_message, "Draw")
    await club.say(club.ann, "meld", cards="KKK")
    await club.say(club.ann, "discard", card="5h")
    await tap(club, club.bob, club.dm(club.bob), "Draw")
    await club.env.advance_time(100)
    check()
    await club.say(club.bob, "rummy end")
    await club.say(club.bob, "discard", card="9s")
    await club.say(club.ann, "draw")
    await club.say(club.ann, "layoff", cards="Kh")
    await club.say(club.ann, "discard", card="2d")
    assert club.public("wants to end the game")
    assert club.public("Final standings")
    check()


async def test_a_public_answer_and_its_picture_are_the_servers_but_its_pages_ones_own(club):
    for _ in range(2):
        await club.quick_game(club.ann, club.bob)
    drawn, draw = [], Canvas.text
    club.monkeypatch.setattr(Canvas, "text", lambda *given: drawn.append(given[3]) or draw(*given))
    assert spoken(await club.say(club.ann, "stats")) == marks_in(str(drawn)) == {"fr"}
    board = await club.say(club.ann, "leaderboard")
    assert spoken(await club.choose(club.bob, board, "By wins")) == {"ru"}
    assert spoken(board) == {"fr"}


async def test_a_public_answer_that_is_late_and_so_private_is_in_ones_own(club):
    results = club.env.bot.services.storage.results
    season = results.season

    async def slow(guild_id):
        await asyncio.sleep(0.05)
        return await season(guild_id)

    club.monkeypatch.setattr(responder, "PATIENCE_SECONDS", 0)
    club.monkeypatch.setattr(results, "season", slow)
    await club.say(club.ann, "leaderboard")
    assert (shared(club), private(club, club.ann)) == (set(), {"de"})


async def test_what_a_managers_tap_tells_everyone_is_the_servers(club):
    await club.quick_game(club.ann, club.bob)
    await tap(club, club.admin, await club.say(club.admin, "rummy void", game=1), "Void")
    await tap(club, club.admin, await club.say(club.admin, "rummy season"), "Start")
    assert club.public("has voided")
    assert club.public("has started")
    assert (shared(club), private(club, club.admin)) == ({"fr"}, {"en"})


async def test_the_doctors_test_messages_are_in_their_readers_languages(club):
    since = len(club.env.http_requests)
    await club.say(club.admin, "rummy doctor")
    requests, dm = club.env.http_requests[since:], str(club.admin.user.dm_channel.id)
    posts = [r for r in requests if r.path.startswith("/channels/")]
    assert marks_in(str([r.json for r in posts if dm not in r.path])) == {"fr"}
    assert marks_in(str([r.json for r in requests if r not in posts or dm in r.path])) == {"en"}


async def test_a_thread_and_the_pointer_to_it_are_the_servers(club):
    await tap(club, club.admin, await club.say(club.admin, "rummy server"), "A thread")
    await club.say(club.ann, "rummy start")
    (thread,) = club.channel.threads
    assert marks_in(thread.name) == shared(club) == {"fr"}


async def test_closed_dms_are_told_of_in_the_language_of_where_that_is(club):
    await club.lobby()
    await club.restart()  # which leaves no token to tell Bob by
    for person in (club.ann, club.bob):
        club.close_dms(person)
    await club.say(club.ann, "rummy deal")
    assert spoken(*club.public("I can't DM")) == {"fr"}
    assert spoken(*club.seen_by(club.ann, "I can't DM")) == {"fr", "de"}


async def test_a_tournament_and_a_podium_are_the_servers_whoever_sets_them_going(club):
    night = Night(club)
    await club.say(club.admin, "rummy server", podium=club.channel)
    await night.begin()
    assert marks_in(night.threads[0].name) == shared(club) == {"fr"}
    await choose_language(club, club.admin, "rummy server", "Español")
    assert spoken(night.board) == {"es"}
    await night.play_out()

    club.stack_the_deck("Ks Kc Kd", "2c", phase="play")
    await club.say(club.ann, "rummy daily")
    await club.say(club.ann, "meld", cards="KKK")
    await club.env.advance_time(24 * 3600)
    assert spoken(*club.public("Daily deal")) == {"es"}
    assert spoken(*club.seen_by(club.ann, "Your margin")) == {"de"}


async def test_a_review_that_comes_later_is_in_the_askers_language(club):
    warm_up()
    await game_with_a_blunder(club)
    review = await tap(club, club.ann, club.public()[-1], "Review my play")
    assert "costliest" in text(review)
    assert spoken(review) == {"de"}


async def test_a_persons_choice_redraws_their_hands_and_outlasts_a_restart(club):
    panel = await club.deal_these(*HANDS)
    page = await choose_language(club, club.ann, "rummy settings", "Español")
    assert spoken(page, panel, club.dm(club.ann)) == {"es"}
    assert [o.label for o in menus(page)[-1].options if o.default] == ["🌐 Español"]
    await club.restart()
    await club.env.advance_time(121)
    assert "Draw" in str([*buttons(club.dm(club.bob))])
    assert (spoken(club.dm(club.ann)), spoken(club.dm(club.bob))) == ({"es"}, {"ru"})
    assert spoken(await choose_language(club, club.ann, "rummy settings", "English")) == {"en"}
    assert spoken(await choose_language(club, club.ann, "rummy settings", "Automatic")) == {"de"}


async def test_a_new_discord_language_redraws_their_hands(club, locales):
    await club.deal_these(*HANDS)
    locales[club.bob.id] = "en-US"
    await club.say(club.bob, "rummy games")
    assert spoken(club.dm(club.bob)) == {"en"}
    assert remembered(club) == {club.ann.id: "de"}


@pytest.mark.parametrize("is_dealt", [False, True])
async def test_a_servers_choice_comes_before_discords_and_redraws_its_tables(club, is_dealt):
    await (club.deal if is_dealt else club.lobby)()
    page = await choose_language(club, club.admin, "rummy server", "Português")
    assert (spoken(page), spoken(club.table_message)) == ({"en"}, {"pt_BR"})
    await club.restart()
    await set_community_language(club, "es-419")
    assert spoken(club.table_message) == {"pt_BR"}
    await choose_language(club, club.admin, "rummy server", "Automatic")
    assert spoken(club.table_message) == {"es"}
    await set_community_language(club, "ja")
    assert spoken(club.table_message) == {"en"}


async def test_a_move_reads_and_writes_nobodys_language(club):
    await club.deal_these(*HANDS)
    database, asked = club.env.bot.services.storage.database, []
    for name in ("read", "write"):
        run = getattr(database, name)
        club.monkeypatch.setattr(database, name, lambda *a, run=run: asked.append(a[0]) or run(*a))
    await club.turn(club.ann, "5h")
    await club.turn(club.bob, "9s")
    assert [sql for sql in asked if "preferences" in sql or "servers" in sql] == []
    await club.say(club.cy, "rummy help")
    assert [sql.split()[0] for sql in asked if "preferences" in sql] == ["SELECT"]


async def test_a_database_that_fails_does_not_change_the_language_of_an_answer(club):
    async def refuse(*arguments):
        raise StorageError("locked")

    club.monkeypatch.setattr(club.env.bot.services.storage.people, "preferences", refuse)
    refusal = await club.say(club.ann, "rummy join")
    assert "no game in this channel" in text(refusal)
    assert spoken(refusal) == {"de"}


async def test_the_remembered_language_is_exported_and_deleted(club):
    page = await club.say(club.ann, "rummy privacy")
    data = json.loads(await downloaded(await tap(club, club.ann, page, "Download")))
    assert data["settings"][0]["preferences"]["discord_language"] == "de"
    for label in ("Delete my data", "Delete for good"):
        await tap(club, club.ann, page, label)
    assert spoken(page) == {"de"}
    assert remembered(club) == {}


async def test_commands_are_described_in_each_language_and_registered_once(club):
    def registrations():
        return [r.json for r in club.env.http_requests if r.method == "PUT"]

    (commands,) = registrations()
    rummy = next(command for command in commands if command["name"] == "rummy")
    start = next(command for command in rummy["options"] if command["name"] == "start")
    pace = next(option for option in start["options"] if option["name"] == "pace")
    for item, field in [(each, "description") for each in (rummy, start, pace)] + [
        (pace["choices"][0], "name")
    ]:
        found = {key: marks_in(words) for key, words in item[f"{field}_localizations"].items()}
        assert found.items() >= {"es-ES": {"es"}, "es-419": {"es"}, "pt-BR": {"pt_BR"}}.items()
        assert found.keys() <= {locale.value for locale in discord.Locale}
    assert not any(each.get("name_localizations") for each in (rummy, start, pace))

    await club.restart()
    assert len(registrations()) == 1
    club.monkeypatch.setattr(languages, "_read", lambda code: marked("ru"))
    await club.restart()
    assert len(registrations()) == 2
