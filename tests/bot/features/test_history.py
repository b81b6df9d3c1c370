import re
from dataclasses import replace
from hashlib import sha256

import pytest

from bot.pictures import table_picture
from bot.text.cards import card_names
from bot.text.seats import label_seats
from bot.text.story import events_of, turns_of
from domain.journal import Journal
from domain.judging import outcome_of
from domain.seats import Seat, Venue
from domain.table import Table
from game import Rules, State
from game.replay import replay
from tests.bot.features.altering import alter_seat, finish_without_the_leader
from tests.bot.messages import (
    buttons,
    described,
    downloaded,
    menu,
    offered,
    pictures,
    showdowns,
    text,
)
from tests.bot.players import details, play_unseen, tap_move
from tests.storage.games import NOW, finish

HEX = re.compile("[0-9a-f]{64}")


async def test_the_hash_can_be_read_from_the_deal_and_its_key_only_after_the_hand(room):
    await room.deal(2)
    await room.tap(room.ann, room.dm(room.ann), "Play here")
    (promised,) = HEX.findall(await details(room))
    key = room.table.game.key.hex()
    while not showdowns(room.channel):
        await room.env.advance_time(1)  # or so many taps on Details would be a flood
        assert HEX.findall(await details(room)) == [promised]
        shown = [*room.public(), room.dm(room.ann)]
        assert not any(key in text(message) + described(message) for message in shown)
        await tap_move(room, room.mover, room.dm(room.mover))

    assert HEX.findall(await details(room, showdowns(room.channel)[0])) == [promised, key]
    assert sha256(bytes.fromhex(key)).hexdigest() == promised
    assert HEX.findall(await details(room)) not in ([], [promised])
    assert "No game has finished" in text(await room.say(room.ann, "rummy history"))
    assert "no such finished game" in text(await room.say(room.ann, "rummy history", game=1))


async def test_a_finished_game_is_stepped_through_and_downloaded(room):
    await room.deal(2, target=150, jokers=True)
    dealt = room.table.game
    await play_unseen(room)
    await room.restart()

    page = await room.tap(room.cy, room.public("Final standings")[0], "Review the game")
    assert page.ephemeral
    assert all(card_names(hand) in text(page) for hand in dealt.hands)
    assert len(pictures(page)) == 2
    assert not {"« Hand", "‹ Turn"} & buttons(page).keys()
    await room.tap(room.cy, page, "Turn ›")
    assert "turn 1 of" in text(page)
    await room.tap(room.cy, page, "Hand »")
    await room.tap(room.cy, page, "‹ Turn")
    assert re.search(r"hand 1 of \d+ · turn (\d+) of \1\b", text(page))
    await room.choose(room.cy, page, "The deal")
    assert card_names(dealt.hands[0]) in text(page)

    record = (await downloaded(await room.tap(room.cy, page, "Download the record"))).decode()
    scores = room.rows("SELECT score FROM placings ORDER BY seat")
    assert list(zip(replay(record).hands[-1].scores)) == scores
    sealed = " ".join([await details(room, each) for each in showdowns(room.channel)])
    assert set(HEX.findall(record)) == set(HEX.findall(sealed))


async def test_a_review_does_not_say_that_someone_had_left_before_they_did(room):
    await room.deal(3, target=100)
    await room.turn(room.mover, str(room.table.game.hands[room.table.game.turn][0]))
    await room.say(room.bob, "rummy leave")
    await play_unseen(room)

    deal = text(await room.say(room.ann, "rummy history", game=1))
    assert "the deal" in deal
    assert "· left" not in deal


async def test_the_history_is_paged_with_the_newest_first(room):
    for _ in range(12):
        await finish(room.env.bot.services.storage, {1: 500, 2: 0}, guild=room.guild.id)
    page = await room.say(room.ann, "rummy history")
    assert offered(page, "Review") == [f"Game {number}" for number in range(12, 2, -1)]
    await room.tap(room.ann, page, "Next")
    assert offered(page, "Review") == ["Game 2", "Game 1"]


async def test_a_review_of_eight_long_names_fits_a_message(room):
    room.people[:] = [room.add(f"{number}" + "*_" * 15 + "@") for number in range(8)]
    room.ann = room.people[0]
    await room.env.settle()
    await room.deal(8, target=100, jokers=True)
    await play_unseen(room)

    page = await room.say(room.bob, "rummy history")
    await room.choose(room.bob, page, "Game 1")
    await room.choose(room.bob, page, offered(page, "Jump to")[-1])
    assert text(page).count(" holds ") == 8


async def listed(room):
    """The lines of the history, without its heading or the dates."""
    page = text(await room.say(room.dee, "rummy history"))
    return re.sub(r" · <t:\d+:d>", "", page).splitlines()[1:]


async def record_of(room, game=1):
    review = await room.say(room.dee, "rummy history", game=game)
    return (await downloaded(await room.tap(room.dee, review, "Download the record"))).decode()


async def test_a_game_cut_short_names_those_who_stayed_and_gives_no_medal(room):
    await room.say(room.ann, "rummy start", computers=3, level="easy")
    await room.say(room.ann, "rummy leave")

    title, stayed, forfeited = await listed(room)
    assert title == "**Game 1** · cut short"
    assert stayed == "-# No result: Easy Bot 0 · Easy Bot 2: 0 · Easy Bot 3: 0"
    assert forfeited == "-# Forfeited: Ann (left)"
    review = text(await room.say(room.dee, "rummy history", game=1))
    assert f"**Result**: Cut short, with no winner\n{stayed}\n{forfeited}" in review
    assert "Fate of 0 Ann: left, forfeit\nResult: cut short, with no" in await record_of(room)


async def test_every_fate_is_told_alike_in_the_list_the_review_and_the_record(room):
    await room.deal(6, target=100, hints=True)
    await room.say(room.bob, "rummy leave")
    await alter_seat(room, 2, left=True, removed_by="vote")
    await alter_seat(room, 3, left=True, removed_by="override")
    await alter_seat(room, 4, overrode=True)
    await alter_seat(room, 5, away=True)
    await play_unseen(room)

    title, *players = await listed(room)
    assert title == "**Game 1** · casual"
    assert re.fullmatch(r"-# 🥇 Ann -?\d+", players[0])
    assert re.fullmatch(r"-# No result: Dee -?\d+ \(removed\)", players[1])
    forfeiters = set(players[2].removeprefix("-# Forfeited: ").split(" · "))
    assert forfeiters == {"Bob (left)", "Cy (removed)", "Eve (override)", "Fay (away)"}
    review = text(await room.say(room.dee, "rummy history", game=1)).splitlines()
    assert review[1:5] == ["**Result**: 🏆 Ann wins!", *players]
    assert "Casual game" in review[5]
    record = await record_of(room)
    assert record.splitlines()[-8:-1] == [
        "Fate of 1 Bob: left, forfeit",
        "Fate of 2 Cy: removed, forfeit",
        "Fate of 3 Dee: removed, no result",
        "Fate of 4 Eve: overrode, forfeit",
        "Fate of 5 Fay: away, forfeit",
        "Casual: the game stays off the leaderboard",
        "Result: won by 0 Ann",
    ]
    assert replay(record).notes.winners == (0,)


async def test_the_review_crowns_the_winner_and_not_a_leaver_who_scored_most(room):
    await room.deal(2, target=100)
    await finish_without_the_leader(room)
    game = replay(await record_of(room))
    end = game.hands[-1].view(None)
    (leaver,) = end.winners
    winner, labels = 1 - leaver, list(label_seats(["Ann", "Bob"]))
    labels[leaver] = labels[leaver]._replace(note="left")

    page = await room.say(room.cy, "rummy history", game=1)
    while "Hand »" in buttons(page):
        await room.tap(room.cy, page, "Hand »")
    await room.choose(room.cy, page, offered(page, "Jump to")[-1])

    assert f"🏆 {labels[winner].name} wins!" in text(page)
    assert described(page).startswith(f"🏆 {labels[winner].name} wins!")
    assert await pictures(page)[0].read() == table_picture(
        replace(end, winners=(winner,)), labels, recent=events_of(turns_of(end, ())[-1:])
    )
    assert game.notes.winners == (winner,)


async def test_turns_played_for_someone_are_told_as_such(room):
    new = State.new
    room.monkeypatch.setattr(State, "new", lambda players, rules, seed: new(players, rules, 1))
    await room.deal(3, target=100)
    slow = room.mover
    await room.env.advance_time(121)
    timed_out = len(room.table.game.log)
    present, seat = room.mover, room.table.turn
    await room.turn(present, str(room.table.game.hands[seat][0]))
    leaver = room.mover
    await room.say(leaver, "rummy leave")
    await room.env.advance_time(1)
    await play_unseen(room)

    page, told = await room.say(room.dee, "rummy history", game=1), []
    for _ in range(3):
        await room.tap(room.dee, page, "Turn ›")
        told.append(text(page).splitlines()[-1].removeprefix("> -# "))
    assert told[0].startswith(f"{slow.name} ran out of time, so the clock ")
    assert told[1].startswith(f"{present.name} drew")
    assert re.fullmatch(f"A computer .* for {leaver.name}.", told[2])
    moves = re.findall(r"^\d .*", await record_of(room), re.MULTILINE)
    marks = [move.partition(" | by ")[2] for move in moves[: timed_out + 3]]
    assert marks == [*["the clock"] * timed_out, "", "", "a stand-in"]


async def test_a_void_game_opens_marked_and_its_record_says_so_until_it_counts_again(room):
    admin = room.add("Admin", manage_guild=True)
    await room.deal(2, target=100)
    await play_unseen(room)
    counted = await record_of(room)

    question = await room.say(admin, "rummy void", game=1)
    await room.tap(admin, question, "Void this game")
    page = await room.say(room.dee, "rummy history", game=1)
    for _ in range(2):
        assert text(page).splitlines()[0].endswith("**void**")
        assert "doesn't count" in text(page)
        await room.tap(room.dee, page, "Turn ›")
    assert replay(await record_of(room)).notes.void

    await room.tap(admin, question, "Count it again")
    assert await record_of(room) == counted


@pytest.mark.parametrize("filler", ["*_", "@<", "ש*", "x"])
@pytest.mark.parametrize("status", ["finished", "closed"])
async def test_ten_games_of_eight_long_names_name_everyone(room, filler, status):
    absences = [{}, {"overrode": True}, *[{"left": True, "removed_by": "override"}] * 6]
    seats = tuple(
        Seat(f"P{number}q{filler * 29}"[:32], number + 1, **absence)
        for number, absence in enumerate(absences)
    )
    state = State.new(8, Rules(), 1)._replace(scores=(5000, *[-1000] * 7))
    venue = Venue(room.guild.id, 1)
    table = Table(venue, 1, seats, status=status, state=state, casual=True)
    storage = room.env.bot.services.storage
    for number in range(1, 11):
        await storage.tables.create(table, Journal(result=outcome_of(table)), NOW)
        await storage.results.set_voided(room.guild.id, number, True)

    page = await room.say(room.dee, "rummy history")
    assert len(text(page)) <= 4000
    assert text(page).count("(removed)") == 60
    for number in range(8):
        assert text(page).count(f"P{number}q") == 10
        assert all(f"P{number}q" in option.description for option in menu(page, "Review").options)
