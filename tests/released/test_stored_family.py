"""The languages that a release stored, and its games with pile calls, big sets and dear aces."""

import pytest

from bot.text.languages import load
from game import Rules, State
from game.moves import PileCall
from game.replay import replay
from tests.bot.messages import buttons
from tests.bot.players import plain_turn
from tests.released import club, since
from tests.released.old_controls import tap

HOUSE_RULES = Rules(
    target=100,
    low_ace=1,
    decks=2,
    jokers=True,
    deck_jokers=1,
    rummy_call=True,
    call_scope="pile",
    set_size="any",
    ace=25,
)
DRAW, DAY = "Draw from the stock", 24 * 3600

pytestmark = pytest.mark.parametrize("release", since(0, 5), ids=lambda folder: folder.name)


async def test_the_finished_game_replays_under_its_rules(room, left_open):
    room.channel, played = room.free_channel, left_open["by house rules"]
    game = replay((await club.record(room, played["number"])).decode())
    end = game.hands[-1]
    assert end.rules == HOUSE_RULES
    assert dict(zip(game.names, end.scores, strict=True)) == played["scores"]
    assert any(isinstance(event.move, PileCall) for hand in game.hands for event in hand.log)


async def test_the_buried_card_is_called(room, left_open):
    room.channel, left = room.family_channel, left_open["open call"]
    assert room.table.game == State.from_position(left["position"])
    assert room.table.game.rules == HOUSE_RULES
    await tap(room, room.sue, left["controls"]["Rummy!"])
    assert room.public("Sue called Rummy and took")
    assert len(room.table.game.log[-1].taken) > 1


@pytest.mark.usefixtures("left_open")
async def test_dms_are_in_the_chosen_language_or_else_the_remembered_one(room):
    """Their turns come by the clock, so that neither has spoken to the bot since."""
    room.channel = room.family_channel
    waiting = {room.quin: "ru", room.ray: "de"}
    await room.env.advance_time(3 * DAY + 60)
    while waiting:
        if code := waiting.pop(room.mover, None):
            assert load(code).messages.gettext(DRAW) in buttons(room.dm(room.mover))
        await plain_turn(room, room.mover)
        await room.env.advance_time(60)


@pytest.mark.usefixtures("left_open")
async def test_the_servers_chosen_language_outranks_its_discord_one(room):
    room.channel = room.free_channel
    room.env.backend.edit_guild(room.guild.id, {"preferred_locale": "fr"})
    await room.env.settle()
    await room.say(room.sue, "rummy start")
    (room.channel,) = room.free_channel.threads
    assert "Join" in buttons(room.table_message)
