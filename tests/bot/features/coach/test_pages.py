"""What a review shows, and to whom."""

import pytest
from discord import ui

from bot.coaching import reviewer
from bot.features.coach import coach_button
from bot.pictures import panel_picture
from bot.text.cards import card_name, card_names
from bot.text.seats import label_seats
from bot.text.story import events_of, since_last_turn
from game.ai.coach import report
from game.moves import Discard
from tests.bot.features.coach import judges
from tests.bot.features.coach.games import (
    ask,
    deal,
    finished_game,
    game_with_a_blunder,
    game_with_a_pile_call,
    play_hand,
    play_out,
    standings,
)
from tests.bot.features.traces import delete
from tests.bot.messages import buttons, cards_anywhere, described, hand, pictures, sent, text


async def test_the_real_judge_points_out_a_thrown_game(room):
    before = await game_with_a_blunder(room)
    page = await ask(room, room.ann)

    assert page.ephemeral
    assert "Your costliest decision" in text(page)
    assert f"**You chose**: Discard `{card_name(before.hand[0])}`" in text(page)
    assert "**Better**: Meld" in text(page)
    assert "Cost **about" in text(page)
    assert "I judged 1 move of yours" in text(page)
    assert f"Your hand of 3 cards: {card_names(before.hand)}" in described(page)
    unseen = {*before.hands[1], *before.stock} - {*before.view(0).known_cards(1)}
    assert cards_anywhere(page).isdisjoint(map(card_name, unseen))


async def test_three_mistakes_and_the_best_each_have_a_page(room, reviews):
    (game,) = await finished_game(room)
    page = await ask(room, room.bob)
    own = [(place, event.move) for place, event in enumerate(game.log) if event.seat == 1]
    discards = [(place, move) for place, move in own if isinstance(move, Discard)][::-1]

    for number, title in enumerate(["costliest decision", "second costliest", "third costliest"]):
        place, move = discards[number]
        turn = sum(isinstance(event.move, Discard) for event in game.log[: place + 1])
        assert f"{title}\nCost **about {place + 1} points**\n-# Hand 1 · Turn {turn}\n" in text(
            page
        )
        assert f"**You chose**: Discard `{card_name(move.card)}`" in text(page)
        assert "Because of Bob." in text(page)
        assert ("I judged" in text(page)) is (number == 0)
        await room.tap(room.bob, page, "Next")

    best = max(place for place, move in own if not isinstance(move, Discard))
    assert "Your best decision" in text(page)
    assert f"Gained **about {best + 1} points**" in text(page)
    assert list(buttons(page)) == ["Previous"]
    assert len(reviews) == 1


@pytest.mark.parametrize(("judge", "mark"), [(judges.unkind, "❌"), (judges.kind, "⭐")])
async def test_a_pile_calls_card_is_not_said_to_be_their_choice(room, reviews, judge, mark):
    room.monkeypatch.setattr(reviewer, "judge", judge)
    await game_with_a_pile_call(room)
    page = text(await ask(room, room.ann))
    assert "You chose" not in page
    assert f"{mark} **Played**: Call Rummy on" in page


async def test_the_picture_is_their_own_panel_in_their_own_colours(room, reviews):
    await room.tap(room.ann, await room.say(room.ann, "rummy settings"), "Four-colour deck: off")
    await finished_game(room)
    (picture,) = pictures(await ask(room, room.ann))

    view = report(reviews[0]).costliest[0].view
    assert view.seat == 0
    drawn = view.drawn or view.just_taken
    assert await picture.read() == panel_picture(
        view,
        label_seats(["Ann", "Bob"]),
        view.hand,
        recent=events_of(since_last_turn(view, (), 0)),
        drawn=drawn if drawn in view.hand else None,
        four_colour=True,
    )


async def test_text_only_tells_the_position(room, reviews):
    await room.tap(room.ann, await room.say(room.ann, "rummy settings"), "Text only: off")
    await finished_game(room)
    page = await ask(room, room.ann)

    view = report(reviews[0]).costliest[0].view
    assert not pictures(page)
    assert f"**Pile**, bottom to top: `{card_names(view.pile)}`" in text(page)
    assert hand(page) == card_names(view.hand).split()


@pytest.mark.parametrize(
    ("judge", "words"),
    [(judges.kind, "Your best decision"), (judges.silent, "none that stood out")],
)
async def test_a_game_without_mistakes(room, reviews, judge, words):
    room.monkeypatch.setattr(reviewer, "judge", judge)
    await finished_game(room)
    page = await ask(room, room.ann)
    assert "I found no costly decision" in text(page)
    assert words in text(page)
    assert not buttons(page)


async def test_it_opens_beside_the_standings_in_a_dm(room, reviews):
    await finished_game(room)
    ending = room.dm(room.bob)
    page = await room.tap(room.bob, ending, "Review my play")
    assert "Your costliest decision" in text(page)
    assert sent(page).id != ending.id


async def test_the_history_offers_it_to_players_even_of_a_void_game(room, reviews):
    await finished_game(room)
    admin = room.add("Admin", manage_guild=True)
    await room.tap(admin, await room.say(admin, "rummy void", game=1), "Void this game")

    assert "Review my play" not in buttons(await room.say(room.cy, "rummy history", game=1))
    game = await room.say(room.ann, "rummy history", game=1)
    assert "Your costliest decision" in text(await room.tap(room.ann, game, "Review my play"))
    assert "**void**" in text(game)


async def test_a_spectator_gets_no_review(room, reviews):
    await finished_game(room)
    answer = await ask(room, room.cy)
    assert answer.ephemeral
    assert "no moves of yours from that game" in text(answer)
    assert not reviews


async def test_deleted_data_is_in_no_review(room, reviews):
    await finished_game(room)
    own, others = await ask(room, room.bob), await ask(room, room.ann)
    await delete(room, room.bob)

    assert "no moves of yours from that game" in text(await room.tap(room.bob, own, "Next"))
    assert list(room.env.bot.services.coach._kept) == [(room.ann.id, 1)]
    await room.tap(room.ann, others, "Next")
    assert "Because of Deleted player." in text(others)


async def tap_elsewhere(room, who, channel):
    """The bot itself offers no such button."""
    custom_id, view = coach_button(1).control.id_text(0), ui.View(timeout=None)
    view.add_item(ui.Button(label="Review", custom_id=custom_id)).stop()
    message = await room.env.bot.get_channel(channel.id).send(view=view)
    await room.env.settle()
    return text(await who.click(message, custom_id=custom_id))


async def test_a_game_in_progress_is_never_reviewed(room, reviews):
    await deal(room, hands=2)
    await play_hand(room)
    assert "once the game is over" in await tap_elsewhere(room, room.ann, room.channel)
    assert not reviews


async def test_a_servers_game_is_not_shown_in_another(room, reviews):
    await finished_game(room)
    other = room.env.create_guild("Other")
    channel, ann = other.create_text_channel("cards"), other.add_member(room.ann.user)
    await room.env.settle()
    assert "no longer have that game" in await tap_elsewhere(room, ann, channel)


async def test_a_damaged_table_says_so(room, reviews):
    await finished_game(room)
    room.rows("UPDATE tables SET document = 'x'")
    assert "no longer have that game" in text(await ask(room, room.ann))


async def test_a_daily_deal_is_reviewed_at_once_and_only_for_its_player(room, reviews):
    await room.say(room.ann, "rummy daily")
    await play_hand(room, *room.env.bot.services.tables.games_of(room.ann.id))
    page = await room.tap(room.ann, await room.say(room.ann, "rummy daily"), "Review my play")

    assert page.ephemeral
    assert "\n-# Turn " in text(page)
    assert {(appraisal.view.seat, appraisal.view.only_hand) for appraisal in reviews[0]} == {
        (0, True)
    }
    assert not room.public()


async def test_the_standings_stay_as_they_were(room, reviews):
    await deal(room)
    await play_out(room)
    before = [text(message) for message in room.public()]
    await room.tap(room.ann, await ask(room, room.ann), "Next")
    assert [text(message) for message in room.public()] == before
    assert "Review my play" in buttons(standings(room))
