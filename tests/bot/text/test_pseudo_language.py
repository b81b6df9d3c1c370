"""Playing in a made-up language, where a Latin word can only have bypassed the catalogue."""

import re

import pytest

from bot.features.play.matching import value_in_symbols
from bot.pictures.canvas import Canvas
from bot.pictures.sketch import Sketch
from bot.text import catalogue
from bot.text.languages import SPOKEN, own_name
from game.ai import LEVELS
from game.notation import read_move
from tests.bot.features.coach.games import game_with_a_blunder, warm_up
from tests.bot.features.tournaments.night import Night
from tests.bot.features.tutorial.learner import guided_move, tutorial_of
from tests.bot.messages import buttons, described, menus, pictures, sent, text
from tests.bot.players import play_by_slash, play_unseen
from tests.bot.room import NAMES
from tests.bot.text.pseudo import disguised, pseudo_language

READ = ("content", "label", "placeholder", "description")
NOT_OURS = re.compile(
    "|".join(
        [
            *NAMES,
            *(re.escape(own_name(code)) for code in SPOKEN),
            "Admin|Olga|Card Club|#cards|UTC",
            r"[AJQK][♣♦♥♠]|=[AJQK]\b",
            r"`[A-Z]`",  # a seat's letter
            r"\b[0-9a-f]{12,}\b",
            r"<t:\d+:\w>",
            r"rummy500-game-\d+\.txt",
        ]
    )
)
RUN = {"cards": "4h 5h jk=6h", "owners": [1, 1, 1]}


def words_in(payload, key=None):
    """All that people read of a request to Discord."""
    if isinstance(payload, dict):
        # A choice's name is read, and so is a thread's. Commands and options keep English names.
        named = "value" in payload or "auto_archive_duration" in payload
        for inner_key, value in payload.items():
            yield from words_in(value, "label" if named and inner_key == "name" else inner_key)
    elif isinstance(payload, list):
        for item in payload:
            yield from words_in(item, key)
    elif isinstance(payload, str) and key in READ:
        yield payload


def latin(texts):
    return sorted({each for each in texts if re.search("[A-Za-z]", NOT_OURS.sub("", each))})


@pytest.fixture(autouse=True)
def drawn(monkeypatch):
    """The words in every picture. It comes before `room`, so the commands are made in it too."""
    monkeypatch.setattr(catalogue, "DEFAULT", pseudo_language())
    texts = []

    def spy(kind, place):
        draw = kind.text

        def text(*arguments, **more):
            texts.append(arguments[place])
            draw(*arguments, **more)

        monkeypatch.setattr(kind, "text", text)

    spy(Canvas, 3)
    spy(Sketch, 2)
    return texts


@pytest.fixture(autouse=True)
def _nothing_in_english(drawn, room):
    yield
    posted = [words for request in room.env.http_requests for words in words_in(request.json)]
    assert latin(posted) == []
    # Ranks and seats' letters are drawn alone, and a name that the font lacks ends in its letter.
    assert latin(re.sub(r"(^| )[A-Z]\b", "", words) for words in drawn) == []
    assert not re.search("J,O,K,E,R", ",".join(drawn))
    assert disguised("Take a seat at this channel's table") in posted


async def tap(room, who, message, label, **blanks):
    return await room.tap(who, message, disguised(label).format(**blanks))


def says(words, message):
    """Whether the words have this message, whatever is in its blanks."""
    parts = re.split(r"\{\w+\}", disguised(message))
    return re.search(".+".join(map(re.escape, parts)), words)


async def choose(room, who, message, *labels):
    return await room.choose(who, message, *map(disguised, labels))


def test_the_check_sees_english_wherever_it_is():
    option = {"label": "a", "value": "x", "description": "b"}
    payload = {"content": "Ann K♠", "components": [{"placeholder": "c", "options": [option]}]}
    choices = {"name": "draw", "choices": [{"name": "d", "value": "x"}]}
    assert latin(words_in([payload, choices])) == ["a", "b", "c", "d"]


async def test_a_game_with_a_computer_and_what_is_kept_of_it(room, drawn):
    lobby = await room.lobby(2, target=100, jokers=True, joker_swap=True)
    for label in ("Add an Easy", "Add an Easy", "Add a Hard", "Remove"):
        await choose(room, room.ann, lobby, label)
    await tap(room, room.ann, lobby, "Deal")
    await play_by_slash(room)

    review = await tap(room, room.cy, room.public()[-1], "Review the game")
    for label in ("Turn ›", "Download the record", "All games"):
        await tap(room, room.cy, review, label)
    await room.say(room.ann, "stats", player=room.bob)
    assert {disguised("Stock"), disguised("total"), disguised("NEW")} <= set(drawn)
    names = room.rows("SELECT name FROM placings ORDER BY seat")
    assert names == [("Ann",), ("Bob",), ("",), ("",)]
    assert not re.search("Bot|[А-я]", str(room.rows("SELECT document FROM tables")))


@pytest.mark.parametrize("level", LEVELS)
async def test_a_win_against_each_level(room, level):
    room.stack_the_deck("Ks Kc Kd", "2c", phase="play", scores=[490, 0])
    await room.say(room.ann, "rummy start", level=level)
    await room.say(room.ann, "meld", cards="KKK")
    nudged = says(text(room.public()[-1]), "Next level up: {name}.")
    assert bool(nudged) == (level != LEVELS[-1])
    for command in ("leaderboard", "stats"):
        await room.say(room.ann, command)


async def test_a_review_of_ones_play(room):
    warm_up()
    await game_with_a_blunder(room)
    for who, words in [
        (room.ann, "Your costliest decision"),
        (room.bob, "I have no moves of yours to review."),
        (room.cy, "I have no moves of yours from that game"),
    ]:
        assert says(text(await tap(room, who, room.public()[-1], "Review my play")), words)


async def test_every_page_of_the_panel(room):
    room.close_dms(room.bob)
    options = {"joker_swap": True, "hints": True}
    panel = await room.deal_these(
        "7c 7d 6h 3h jk Ks 2d", "2c 9s", pile="7h Qd", melds=[RUN], options=options
    )
    for label in ("Hint", "Back", "Details", "Back to my hand", "Log", "Back to my hand", "Sort"):
        await tap(room, room.ann, panel, label)
    for label in ("Details", "Settings", "Four-colour deck: off", "Back to my hand"):
        await tap(room, room.ann, panel, label)
    await room.say(room.ann, "draw", card="7h")
    waiting = await room.say(room.bob, "hand")
    for label in ("Table", "Details"):
        await tap(room, room.bob, waiting, label)
    await room.say(room.ann, "undo")
    await room.say(room.ann, "draw")
    panel = await room.say(room.ann, "layoff", cards="jk")
    for label in ("Cancel", "Pick cards…"):
        await tap(room, room.ann, panel, label)
    await room.choose(room.ann, panel, "7♣", "K♠", "3♥")
    await tap(room, room.ann, panel, "Back")
    await room.choose(room.ann, panel, "3♥ (3")
    await tap(room, room.ann, panel, "Keep it")
    await room.say(room.ann, "swap", card="6h")
    await room.say(room.ann, "layoff", cards="3h")
    for command, typed in [
        ("meld", "7c Ks 2d"),
        ("meld", "9c 9d 9h"),
        ("meld", "§"),
        ("layoff", "Ks"),
    ]:
        await room.say(room.ann, command, cards=typed)
    for command in ("draw", "pass", "call", "rummy join", "rummy deal", "rummy rules", "table"):
        await room.say(room.ann, command)


async def test_details_the_log_and_each_undo(room):
    await room.deal_these(
        "7c 7d 6h 3h Ks", "2c", pile="7h Qd", melds=[RUN], options={"joker_swap": True}
    )
    await room.say(room.ann, "draw", card="7h")
    await room.say(room.ann, "meld", cards="777")
    await room.say(room.ann, "layoff", cards="3h")
    await room.say(room.ann, "swap", card="6h")
    (table,) = room.public()
    assert says(text(await tap(room, room.cy, table, "Details")), "Shuffle hash `{hash}`")
    assert says(text(await tap(room, room.cy, table, "Log")), "**Known to hold**")
    for told in (
        "You took {card} back from meld {meld}, and returned its joker.",
        "You took {cards} back from meld {meld}.",
        "You took back your meld of {cards}.",
        "You put {cards} back on the pile.",
    ):
        assert says(text(await room.say(room.ann, "undo")), told)
    assert says(text(await room.say(room.cy, "rummy log")), "Nobody has moved yet.")


async def test_pings_their_setting_and_the_spare_dm(room):
    settings = await room.say(room.bob, "rummy settings")
    for label in ("Never ping me", "Ping me when slow", "Ping me always"):
        await choose(room, room.bob, settings, label)
    await room.deal_these("5h Ks", "2c 9s")
    assert list(buttons(room.dm(room.ann))) == [disguised("Play here")]
    await tap(room, room.bob, room.dm(room.bob), "Sort")

    for who, place, card in [
        (room.ann, room.channel, "Ks"),
        (room.bob, room.bob.user.dm_channel, "9s"),
    ]:
        await room.env.advance_time(16)
        assert says(text(place.last_message), "{name}, it's your turn.")
        await room.env.advance_time(80)
        assert says(text(place.last_message), "⏰ {name}, your turn ends {when}.")
        await room.turn(who, card)
    await tap(room, room.bob, await room.say(room.bob, "rummy settings"), "No DMs: off")
    assert says(text(room.dm(room.bob)), "You chose no DMs.")


async def test_the_pass_question_the_showdown_and_the_ending_by_dm(room):
    await tap(room, room.bob, await room.say(room.bob, "rummy settings"), "Text only: off")
    panel = await room.deal_these(
        "Kc 2d",
        "2c",
        stock="",
        pile="3h 9c",
        melds=[RUN],
        scores=[0, 499],
        options={"jokers": True},
    )
    for label in ("Pass and end the hand", "Keep playing", "Pass and end the hand", "Pass anyway"):
        await tap(room, room.ann, panel, label)

    sums = "{name}: {melded} melded − {held} for {cards} = {score}, total {total}."
    for who, place in [
        (room.cy, room.channel),
        (room.ann, room.ann.user.dm_channel),
        (room.bob, room.bob.user.dm_channel),
    ]:
        showdown, ending = place.history()
        assert bool(pictures(showdown)) is (who is not room.bob)
        assert says(described(showdown) or text(showdown), sums)
        assert says(text(await tap(room, who, showdown, "Details")), "Shuffle key `{key}`")
        assert says(text(await tap(room, who, showdown, "Log")), "Hand {number}, turn by turn")
        assert says(text(ending), "🏆 {names} wins!")
    rematch = await tap(room, room.bob, room.dm(room.bob), "Rematch")
    assert says(text(rematch), "The rematch is open in {channel}.")


@pytest.mark.parametrize(
    ("command", "phase", "made"),
    [
        ("draw", "draw", "take 2"),
        ("layoff", "play", "layoff 3h on 1"),
        ("swap", "play", "swap 6h on 1"),
        ("discard", "play", "discard 2d"),
    ],
)
async def test_a_suggestions_label_is_understood_in_place_of_its_value(room, command, phase, made):
    await room.deal_these(
        "7c 7d 6h 3h 2d", "2c", pile="7h Qd", melds=[RUN], phase=phase, options={"joker_swap": True}
    )
    suggested = await room.suggestions(room.ann, command)
    label = next(
        label for label, value in suggested.items() if value == value_in_symbols(read_move(made))
    )
    await room.say(room.ann, command, **{"cards" if command == "layoff" else "card": label})
    assert str(room.table.game.log[-1].move) == made


async def test_absences_votes_and_a_closing(room):
    await room.deal(4, preset="kitchen table")
    await room.say(room.dee, "rummy leave")
    await room.env.advance_time(121)
    (late,) = [
        who for who, seat in zip(room.people, room.table.seats, strict=False) if seat.timeouts
    ]
    voter = next(who for who in room.people[:3] if who is not late)
    await room.say(voter, "call")
    await room.say(voter, "rummy kick", player=late)
    await room.say(voter, "rummy end")
    while room.table:
        await room.env.advance_time(121)
    await room.say(room.ann, "rummy history")


async def test_a_pause_that_runs_out_and_an_override(room):
    await room.deal(2)
    while not room.table.is_paused:
        await room.env.advance_time(121)
    await room.env.advance_time(86_400)

    room.ann = moderator = room.add("Ann", manage_messages=True)
    await room.deal(3)
    answer = await room.say(moderator, "rummy kick", player=room.bob)
    for label in ("Override…", "Forfeit and remove them"):
        await tap(room, moderator, answer, label)
    answer = await room.say(moderator, "rummy end")
    for label in ("Override…", "Forfeit and end it"):
        await tap(room, moderator, answer, label)
    assert room.table is None


async def test_asking_for_hints_until_everyone_agrees(room):
    async def ask():
        await tap(room, room.ann, await room.say(room.ann, "hint"), "Ask the table")
        return room.public()[-1]

    await room.deal_these("Ks Kc Kd", "2c", phase="play")
    await ask()
    await room.say(room.ann, "meld", cards="KKK")
    request = await ask()
    for label in ("Keep hints off", "Agree"):
        await tap(room, room.bob, request, label)
    await room.say(room.ann, "hint")
    await room.say(room.ann, "rummy leave")
    await room.say(room.bob, "hint")
    assert room.public(disguised("The request for hints has lapsed, so they stay off."))
    await room.say(room.bob, "rummy leave")

    await room.deal(2)
    request = await ask()
    for _ in range(2):
        await tap(room, room.bob, request, "Agree")
    assert room.public(disguised("Everyone agreed: hints are on, and this game is casual."))


async def test_partners_standings_and_a_deleted_player(room):
    admin = room.add("Admin", manage_guild=True)
    await room.lobby(3, preset="partners", target=100)
    await room.say(room.ann, "rummy deal")
    await room.say(room.dee, "rummy join")
    await room.say(room.ann, "rummy deal")
    await play_unseen(room)
    await room.restart()

    page = await room.say(room.dee, "rummy privacy")
    for label in ("Download my data", "Delete my data…", "Delete for good"):
        await tap(room, room.dee, page, label)
    assert disguised("Deleted player") in text(await room.say(room.ann, "rummy history"))
    await tap(room, admin, await room.say(admin, "rummy season"), "Start season {number}", number=2)
    await room.say(room.ann, "stats", player=room.bob)
    for options in (
        {"sort": "win rate"},
        {"sort": "best hand", "season": 1},
        {"period": "this season"},
    ):
        await room.say(admin, "leaderboard", **options)
    question = await room.say(admin, "rummy void", game=1)
    for label in ("Void this game", "Count it again"):
        await tap(room, admin, question, label)
    for who in (admin, room.ann):
        await room.say(who, "rummy export")


async def test_help_the_editors_threads_and_permissions(room):
    page = await room.say(room.ann, "rummy help")
    while disguised("Next") in buttons(page):
        await tap(room, room.ann, page, "Next")

    admin = room.add("Admin", manage_guild=True)
    editor = await room.say(admin, "rummy server")
    for setting in menus(editor)[1].options:
        await room.choose(admin, editor, setting.label)
        await tap(room, admin, editor, "Back")
        await room.env.advance_time(2)  # no person taps fast enough to count as a flood
    await room.env.advance_time(30)
    await choose(room, admin, editor, "Strict")
    await tap(room, admin, editor, "A thread for each game: off")
    await admin.select(sent(editor), [room.channel], custom_id=menus(editor)[2].custom_id)
    for _ in range(2):
        await room.say(room.ann, "rummy start")

    await room.deny(create_public_threads=True, attach_files=True)
    await room.say(room.bob, "rummy start", computers=1)
    await room.say(admin, "rummy export")
    await room.bob.user.slash("rummy start")
    room.channel = room.guild.create_text_channel("other")
    await room.say(room.cy, "rummy start")


async def test_a_challenge_a_pause_the_list_of_games_and_the_daily_deal(room):
    await room.say(room.add("Admin", manage_guild=True), "rummy server", podium=room.channel)
    asked = await room.say(room.ann, "rummy challenge", player=room.bob, pace="postal")
    await room.say(room.bob, "rummy games")
    await tap(room, room.bob, asked, "Accept")
    for person in (room.ann, room.bob):
        await room.say(person, "rummy pause")
    await tap(room, room.cy, await room.say(room.ann, "rummy challenge", player=room.cy), "Decline")

    room.stack_the_deck("Ks Kc Kd", "2c", phase="play")
    await room.say(room.dee, "rummy daily")
    await room.say(room.dee, "rummy games")
    await room.say(room.dee, "meld", cards="KKK")
    await room.env.advance_time(24 * 3600)
    (podium,) = room.public(disguised("Daily deal"))
    assert menus(await tap(room, room.cy, podium, "Review"))


async def test_the_tutorial_and_the_game_that_it_offers(room):
    panel = await room.say(room.ann, "rummy tutorial")
    for label in ("Draw from the stock", "Details"):
        await tap(room, room.ann, panel, label)
    await tap(room, room.ann, await room.say(room.ann, "rummy tutorial"), "Start again")
    await room.say(room.ann, "rummy leave")
    await room.say(room.ann, "rummy tutorial")
    while tutorial_of(room, room.ann):
        command, options = guided_move(room, room.ann)
        await room.say(room.ann, command, **options)
    (ending,) = room.seen_by(room.ann, disguised("You're ready to play"))
    assert says(text(await tap(room, room.ann, ending, "Play a game")), "Private game {number}")


async def test_a_tournament_from_its_question_to_its_podium(room):
    night = Night(room)
    await night.create(6, name="2026", hands=1, rounds=2, start="friday 8", weekly=True)
    await night.say(night.org, "schedule", start="in 20m")
    await room.env.advance_time(5 * 60)
    for person in night.people[:5]:
        await night.say(person, "join")
    night.stack_the_deck()
    await room.env.advance_time(15 * 60)
    first, second = night.tables
    await night.say(night.org, "remove", player=night.players_at(first)[0])
    await night.say(night.org, "settle", table=second.assignment.number)
    await night.play_out()
    await night.say(room.ann, "history")
    standings = await room.say(room.ann, "tournament standings", number=1)
    assert pictures(standings)
    await room.choose(room.ann, standings, menus(standings)[0].options[1].label)
    await night.say(night.org, "cancel")
    for person in night.people[:5]:
        await room.say(person, "stats")
