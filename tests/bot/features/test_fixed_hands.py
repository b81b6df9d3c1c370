"""Tables that play a fixed number of hands, and have no target."""

import pytest

from bot.text.refusals import unplayable
from domain.settings import ServerSettings, adjusted
from game import Rules, RulesError
from game.replay import replay
from storage.servers import SETTINGS
from tests.bot.features.test_lessons import read_on
from tests.bot.messages import described, downloaded, menu, offered, showdowns, text
from tests.bot.players import details, play_unseen


async def fix_hands(room, hands):
    servers = room.env.bot.services.storage.servers
    await servers.change_settings(room.guild.id, lambda usual: adjusted(usual, hands=hands))


async def play_to_the_end(room):
    await play_unseen(room)
    await room.restart()  # for the channel to catch up


async def test_a_game_of_two_hands_is_told_as_one_from_the_deal_to_the_record(room):
    await fix_hands(room, 2)
    await room.deal_these("3s 3d 3h", "2c", phase="play", scores=[600, 0])
    await room.restart()
    assert "Hand 1 of 2" in described(room.table_message)
    assert "Hand 1 of 2" in await details(room)
    rules = text(await room.say(room.cy, "rummy rules"))
    assert "Highest total after **2** hands." in rules
    lessons = await read_on(room, room.cy, await room.say(room.cy, "rummy help"))
    assert "most points after 2 hands" in lessons
    assert "After 2 hands, the highest total wins." in lessons
    assert "500" not in rules + lessons.replace("Rummy 500", "")

    await room.say(room.ann, "meld", cards="333")
    assert "lead is shared" not in text(showdowns(room.channel)[0])
    assert "Hand 2 of 2" in described(room.table_message)
    await play_to_the_end(room)
    assert "Ann wins" in text(room.public("Final standings after 2 hands")[0])


async def test_the_review_and_the_record_give_the_number_of_hands(room):
    await fix_hands(room, 2)
    await room.deal(2)
    await play_to_the_end(room)

    page = await room.tap(room.cy, room.public("Final standings")[0], "Review the game")
    assert "Hand 1 of 2" in described(page)
    record = (await downloaded(await room.tap(room.cy, page, "Download the record"))).decode()
    assert "Rules: target=500 hands=2" in record
    assert replay(record).hands[-1].winners


async def test_a_shared_lead_after_the_last_hand_brings_a_tie_break(room):
    await fix_hands(room, 1)
    await room.deal_these("3s 3d 3h", "2c", phase="play", scores=[0, 11])
    await room.say(room.ann, "meld", cards="333")

    assert "The lead is shared, so there is another hand." in text(showdowns(room.channel)[0])
    assert "Hand 2 · Tie-break" in described(room.table_message)
    await play_to_the_end(room)
    assert room.public("Final standings")


async def test_a_rematch_keeps_the_hands_until_its_host_chooses_a_target(room):
    await fix_hands(room, 1)
    await room.quick_game(room.ann, room.bob)
    await fix_hands(room, 5)
    lobby = await room.tap(room.bob, room.public("Final standings")[0], "Rematch")
    assert "Highest total after **1** hand." in text(lobby)

    editor = await room.tap(room.bob, lobby, "Rules…")
    assert "Target: none, 1 hand" in offered(editor, "Change one rule")
    await room.choose(room.bob, editor, "Target")
    assert not any(option.default for option in menu(editor, "Choose").options)
    await room.choose(room.bob, editor, "500 points")
    assert "First to **500** points." in text(editor)
    assert room.table.rules == Rules()


def test_other_changes_keep_the_hands():
    fixed = adjusted(ServerSettings(), hands=3)
    assert adjusted(fixed, jokers=True, target=None).rules == Rules(jokers=True, hands=3)


def test_the_number_of_hands_is_stored_only_if_there_is_one():
    fixed = ServerSettings(Rules(hands=3))
    assert SETTINGS.load(SETTINGS.dump(fixed)) == fixed
    assert "hands" not in SETTINGS.dump(ServerSettings())


def test_too_many_hands_are_refused_with_the_range():
    with pytest.raises(RulesError) as refusal:
        Rules(hands=11)
    assert "hands must be from 1 to 10" in unplayable(refusal.value)
