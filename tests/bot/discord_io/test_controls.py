"""Declaring commands and controls, and what becomes of their ids."""

from typing import Literal

import discord
import pytest

from bot import Settings, create_bot, features
from bot.discord_io.controls import Control, ControlId
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal
from bot.discord_io.screen import Button, Menu, MenuOption, Screen
from bot.discord_io.taps import TapRouter
from bot.features.play.controls import PickCards, PlayMove, as_bits
from game.notation import read_move
from tests.bot.messages import text

handlers = Handlers()


class Cheer(Control, name="cheer"):
    mood: Literal["glad", "proud"]
    words: str
    times: int = 1


@handlers.command("rummy cheer", lambda: "Cheer", words=CommandOption(lambda: "What to say"))
async def offer_cheers(request, words: str = "Yay"):
    if not words.strip("!"):
        raise Refusal("Say something.")
    same = Button("Again", Cheer("glad", words))
    menu = Menu("Cheer…", [MenuOption("Twice", Cheer("proud", words, 2))])
    return Answer(Screen([[Button("Once", Cheer("glad", words)), same], menu]))


@handlers.on(Cheer)
async def cheer(request, tap):
    return Answer(f"{tap.mood} {tap.words * tap.times}")


async def test_a_command_with_controls_and_a_refusal_needs_only_its_own_declarations(room):
    room.monkeypatch.setattr(features, "HANDLERS", [*features.HANDLERS, handlers])
    await room.restart()
    refusal = await room.say(room.ann, "rummy cheer", words="!")
    assert (refusal.ephemeral, text(refusal)) == (True, "Say something.")

    page = await room.say(room.ann, "rummy cheer", words='|#=:"é')
    await room.restart()
    assert text(await room.tap(room.ann, page, "Again")) == 'glad |#=:"é'
    assert text(await room.choose(room.ann, page, "Twice")) == 'proud |#=:"é|#=:"é'


def test_two_controls_cannot_share_a_name():
    with pytest.raises(TypeError, match="Cheer needs a name of its own"):
        TapRouter([handlers, handlers], features.read_r5_id)


def test_an_id_from_before_a_field_was_added_still_loads():
    older = ControlId.parse('r6:cheer:3:4:0:["glad","Hi"]')
    assert Cheer.load(older, []) == Cheer("glad", "Hi", 1, table_id=3, step=4)


def test_the_longest_controls_fit_an_id():
    run = "meld 2h 3h 4h 5h 6h 7h 8h 9h jk=10h jk=Jh jk=Qh jk=Kh Ah"
    assert PlayMove(read_move(run)).fits_an_id
    assert PickCards(as_bits(range(108))).fits_an_id
    assert not PlayMove(read_move("meld " + "10h " * 30)).fits_an_id


async def test_an_id_that_we_never_sent_is_answered_and_changes_nothing(room):
    await room.lobby(2)
    before = room.table
    ids = [
        "r6:gone:1:0:0:[]",
        "r6:menu:1:0:0:[0]",
        "r6:hints:1:0:0:[]",
        "r6:hints:1:0:0:[oops]",
        'r6:add_computer:1:0:0:["genius"]',
        'r6:set_rule:1:0:0:["pace","warp"]',
        'r6:set_rule:1:0:0:["host_id",1]',
        'r6:rules:1:0:0:["nonsense"]',
        'r6:move:1:0:0:["dance"]',
        "r6:move:1:0:0:[7]",
        "r5:board:0:0:rating",
        "r5:pick:1:0:zz#0",
    ]
    view = discord.ui.View()
    for number, custom_id in enumerate(ids):
        view.add_item(discord.ui.Button(label=str(number), custom_id=custom_id))
    view.stop()
    message = await room.env.bot.get_channel(room.channel.id).send(view=view)
    for number, custom_id in enumerate(ids):
        assert "no longer works" in text(await room.tap(room.ann, message, str(number))), custom_id
    assert room.table is before


def test_every_control_has_a_handler():
    def family(kind):
        return set(kind.__subclasses__()).union(*map(family, kind.__subclasses__()))

    named = {kind for kind in family(Control) if kind.name and kind.__module__.startswith("bot.")}
    assert named == {kind for each in features.HANDLERS for kind, _ in each.controls}


def test_discord_is_given_the_description_of_every_option():
    tree = create_bot(Settings.model_construct()).tree
    given = {
        (command.qualified_name, option.name): option.description
        for command in tree.walk_commands()
        for option in getattr(command, "parameters", ())
    }
    assert given["rummy start", "jokers"] == "Play with jokers, which stand for any card"
    assert given == {
        (command.path, name): option.description()
        for each in features.HANDLERS
        for command in each.commands
        for name, option in command.options.items()
    }


@pytest.mark.parametrize(
    ("path", "option", "complaint"),
    [
        ("wave", None, "/wave needs.*words"),
        ("wave", "wrods", "wrods"),
        ("club wave", "words", "group"),
    ],
)
def test_a_slip_in_declaring_a_command_stops_the_start(monkeypatch, path, option, complaint):
    slip = Handlers()
    options = {option: CommandOption(lambda: "What to say")} if option else {}
    slip.command(path, lambda: "Wave", **options)(offer_cheers)
    monkeypatch.setattr(features, "HANDLERS", [slip])
    with pytest.raises(TypeError, match=complaint):
        create_bot(Settings.model_construct())
