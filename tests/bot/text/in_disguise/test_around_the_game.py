"""Votes, standings, settings, tournaments and the other ways to play."""

from tests.bot.features.coach.games import game_with_a_blunder, warm_up
from tests.bot.features.tournaments.night import Night
from tests.bot.features.tutorial.learner import guided_move, tutorial_of
from tests.bot.messages import buttons, menus, pictures, sent, text
from tests.bot.players import play_unseen
from tests.bot.text.in_disguise.labels import choose, says, tap
from tests.bot.text.pseudo import disguised


async def test_a_review_of_ones_play(room):
    warm_up()
    await game_with_a_blunder(room)
    for who, words in [
        (room.ann, "Your costliest decision"),
        (room.bob, "I have no moves of yours to review."),
        (room.cy, "I have no moves of yours from that game"),
    ]:
        assert says(text(await tap(room, who, room.public()[-1], "Review my play")), words)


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
