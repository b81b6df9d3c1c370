"""Games against computers that take no channel."""

import asyncio

import pytest

from bot.discord_io import responder
from bot.discord_io.publishing import publisher
from tests.bot.features.traces import delete, own_data, traces_of
from tests.bot.messages import buttons, hand, sent, text

DAY = 86_400


def about_to_go_out(room, score=490):
    room.stack_the_deck("Ks Kc Kd", "2c", phase="play", scores=[score, 100])


def slow_answers(room, publisher_waits=0.01):
    put = responder._put

    async def slowly(*arguments):
        await asyncio.sleep(0.2)
        return await put(*arguments)

    room.monkeypatch.setattr(publisher, "LONGEST_WAIT_FOR_AN_ANSWER", publisher_waits)
    room.monkeypatch.setattr(responder, "_put", slowly)


async def go_out(room, who, panel):
    label = next(label for label in buttons(panel) if label.startswith("Meld"))
    await room.tap(who, panel, label)


async def test_a_game_in_the_dm_needs_no_server(room):
    user = room.env.create_user("Nomad")
    about_to_go_out(room)
    panel = await user.slash("rummy start", computers=1)
    assert [message.id for message in user.dm_channel.history(viewer=user)] == [sent(panel).id]
    assert not panel.ephemeral
    await room.restart()
    await user.slash("meld", cards="KKK")

    showdown, ending = user.dm_channel.history()
    assert "Nomad went out" in text(showdown)
    assert "Nomad wins!" in text(ending)
    assert "off the leaderboard" in text(ending)
    rematch = buttons(ending)["Rematch"].custom_id
    assert hand(await user.click(ending, custom_id=rematch))
    assert "already dealt" in text(await user.click(ending, custom_id=rematch))
    assert "Nomad wins!" in text(user.dm_channel.history()[1])
    assert room.public() == []


async def test_a_game_in_the_dm_is_not_taken_for_a_lost_servers(room):
    await room.ann.user.slash("rummy start", pace="postal")
    await room.ann.user.slash("rummy pause", days=14)
    await room.restart()
    assert room.rows("SELECT * FROM servers") == []
    await room.env.advance_time(13 * DAY)
    assert "Paused" in text(await room.ann.user.slash("hand"))


async def test_many_play_privately_in_one_channel_beside_its_table(room):
    await room.deal(2)
    public = [message.id for message in room.public()]
    people = room.people[2:5]
    hands = [hand(await room.say(who, "rummy start", private=True)) for who in people]
    await room.restart()
    for who, held in zip(people, hands, strict=True):
        assert hand(await room.say(who, "hand")) == held
        assert "You drew" in text(await room.say(who, "draw"))
    await room.env.advance_time(60)
    assert [message.id for message in room.public() if not message.content] == public
    assert len({tuple(held) for held in hands}) == len(people)


@pytest.mark.parametrize("dms", ["open", "closed"])
async def test_showdowns_and_the_ending_come_privately_and_the_game_counts(room, dms):
    if dms == "closed":
        room.close_dms(room.ann)
    await room.deny(send_messages=True)
    about_to_go_out(room)
    panel = await room.say(room.ann, "rummy start", private=True, level="easy")
    await go_out(room, room.ann, panel)

    _, showdown, ending = room.seen_by(room.ann, "")
    assert "Ann went out" in text(showdown)
    assert "Ann wins!" in text(ending)
    assert room.public() == room.rings(room.ann) == []
    assert "Ann" in text(await room.say(room.bob, "leaderboard", against="easy"))
    assert hand(await room.tap(room.ann, ending, "Rematch"))
    assert room.table is None


async def test_the_next_hand_comes_below_the_showdown(room):
    about_to_go_out(room, score=0)
    await go_out(room, room.ann, await room.say(room.ann, "rummy start", private=True))
    await room.env.advance_time(1)
    *_, showdown, panel = room.seen_by(room.ann, "")
    assert "Hand 1: Ann went out" in text(showdown)
    assert "Draw from the stock" in buttons(panel)


async def test_each_person_can_have_three_wherever_they_are(room):
    await room.ann.user.slash("rummy start")
    for _ in range(2):
        await room.say(room.ann, "rummy start", private=True)
    assert "You can have 3 private games" in text(await room.ann.user.slash("rummy start"))
    assert hand(await room.say(room.ann, "rummy daily"))

    question = await room.say(room.ann, "rummy end")
    assert [*buttons(question)] == [
        f"Card Club › {name}" for name in ("Private game 2", "Private game 3", "Daily deal")
    ]
    await room.tap(room.ann, question, "Card Club › Private game 2")
    assert hand(await room.ann.user.slash("rummy start"))


async def test_a_typed_move_means_the_game_in_hand_unless_people_wait_at_another(room):
    await room.say(room.ann, "rummy start", private=True)
    await room.deal_these("5h Ks", "2c 9s", options={"pace": "relaxed"})
    assert "#cards" in text(await room.say(room.ann, "draw"))
    assert "Which table" in text(await room.say(room.ann, "rummy leave"))
    await room.say(room.ann, "discard", card="Ks")

    await room.say(room.ann, "rummy daily")
    assert "Daily deal" in text(await room.say(room.ann, "draw"))
    await room.turn(room.bob, "9s")
    assert "Which table" in text(await room.say(room.ann, "draw"))


async def test_neither_ones_own_lobby_nor_another_channel_hides_a_private_game(room):
    await room.say(room.ann, "rummy start", private=True)
    await room.say(room.ann, "rummy start")
    assert hand(await room.say(room.ann, "hand"))
    room.channel = room.guild.create_text_channel("other")
    question = await room.say(room.ann, "rummy end")
    assert "closed" in text(await room.tap(room.ann, question, "Card Club › Private game 1"))


async def test_a_showdown_and_an_ending_outlast_an_outage(room):
    about_to_go_out(room)
    panel = await room.say(room.ann, "rummy start", private=True)
    room.env.inject_error("POST", "/webhooks/*", status=503, times=5)
    await go_out(room, room.ann, panel)
    await room.env.advance_time(120)
    assert len(room.seen_by(room.ann, "went out") + room.seen_by(room.ann, "wins!")) == 2


async def test_the_ending_waits_for_an_answer_that_is_slow(room):
    about_to_go_out(room)
    await room.say(room.ann, "rummy start", private=True)
    await room.restart()
    slow_answers(room)
    await room.say(room.ann, "meld", cards="KKK")
    assert room.seen_by(room.ann, "wins!")


async def test_a_slow_first_answer_leaves_one_hand_in_the_dm(room):
    slow_answers(room)
    await room.ann.user.slash("rummy start")
    assert len(room.ann.user.dm_channel.history(viewer=room.ann.user)) == 1


async def test_a_game_in_a_dm_that_refuses_messages_goes_on_through_my_hand(room):
    room.stack_the_deck("5h Ks 9d", "2c 9s", phase="play")
    panel = await room.ann.user.slash("rummy start")
    room.close_dms(room.ann)
    await room.choose(room.ann, panel, "K♠")
    *_, told = room.ann.user.dm_channel.history(viewer=room.ann.user)
    assert "Draw from the stock" in buttons(await room.tap(room.ann, told, "My hand"))


async def test_only_its_player_can_review_a_game_in_a_dm(room):
    about_to_go_out(room)
    await go_out(room, room.ann, await room.ann.user.slash("rummy start"))
    assert "Ann" in text(await room.ann.user.slash("rummy history"))
    assert "Result" in text(await room.tap(room.ann, room.dm(room.ann), "Review the game"))
    assert "No game" in text(await room.bob.user.slash("rummy history"))
    assert "no such game" in text(await room.bob.user.slash("rummy history", game=1))


async def test_calls_of_rummy_stay_open_for_three_seconds_with_no_channel_to_show_them(room):
    admin = room.add("Admin", manage_guild=True)
    await room.set_rule(admin, await room.say(admin, "rummy server"), "Calling", "Calling")
    room.stack_the_deck("5h Ks 9d", "2c 9s Jd", phase="play")
    await room.say(room.ann, "rummy start", private=True)
    await room.say(room.ann, "discard", card="Ks")
    await room.env.advance_time(7)
    assert "You drew" in text(await room.say(room.ann, "draw"))


async def test_a_moderator_with_a_private_game_can_still_end_the_channels(room):
    moderator = room.add("Mod", manage_messages=True)
    await room.say(moderator, "rummy start", private=True)
    await room.deal(2)
    await room.tap(moderator, await room.say(moderator, "rummy end"), "Card Club › #cards")
    assert room.table is None
    assert hand(await room.say(moderator, "hand"))


async def test_a_clock_in_private_calls_by_dm_only(room):
    room.stack_the_deck("5h Ks 9d", "2c 9s")
    await room.say(room.ann, "rummy start", private=True, pace="normal")
    await room.env.advance_time(16)
    assert "it's your turn" in room.dm(room.ann).content
    assert room.public() == []


async def test_games_in_the_dm_are_exported_and_deleted_whole(room):
    zelda = room.add("Zelda")
    about_to_go_out(room)
    await go_out(room, zelda, await zelda.user.slash("rummy start"))
    await zelda.user.slash("rummy start")
    await zelda.user.slash("rummy end")
    data = await own_data(room, zelda)
    assert len(data["games"]) == len(data["tables_cut_short"]) == 1
    await delete(room, zelda)
    assert traces_of(room, zelda) == room.rows("SELECT * FROM tables") == []


async def test_leaving_asks_before_it_takes_a_private_game_that_may_not_be_meant(room):
    await room.say(room.cy, "rummy start", private=True)
    await room.deal(2)
    assert "Which table" in text(await room.say(room.cy, "rummy end"))
    assert not (await room.say(room.cy, "table")).ephemeral
    room.channel = room.guild.create_text_channel("other")
    assert "Which table" in text(await room.say(room.cy, "rummy leave"))


async def test_a_typed_move_follows_the_game_just_opened_into_any_channel(room):
    await room.say(room.ann, "rummy start", private=True)
    first, room.channel = room.channel, room.guild.create_text_channel("other")
    await room.say(room.ann, "rummy daily")
    room.channel = first
    assert "Daily deal" in text(await room.say(room.ann, "draw"))


async def test_the_answer_stays_the_hand_when_the_computer_moves_first(room):
    room.stack_the_deck("5h Ks 9d", "2c 9s Jd", turn=1)
    slow_answers(room, publisher_waits=5)
    panel = await room.ann.user.slash("rummy start")
    assert "Draw from the stock" in buttons(panel)
