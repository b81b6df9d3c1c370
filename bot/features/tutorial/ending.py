"""After the tutorial's hand: its sums, the five lessons, and a first real game."""

from __future__ import annotations

from dataclasses import replace

from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GOLD, Button, Screen
from bot.features.lobby import open_privately
from bot.features.play import panel_for
from bot.features.tutorial.starting import StartTutorial
from bot.tables.refusals import unless_taken
from bot.text.catalogue import _, ngettext
from bot.text.markup import bold, heading, lines, sentences, signed, small
from domain.table import Table
from domain.tutorial.deal import LEARNER

handlers = Handlers()


def with_scoring_lesson(showdown: Screen, table: Table) -> Screen:
    """In place of its buttons, which would look for a hand that is not kept."""
    line = table.view(LEARNER).sheet[LEARNER]
    lesson = lines(
        _("You score what you put down, less what you still hold."),
        bold(f"{line.melded} − {line.in_hand} = {signed(line.score)}"),
    )
    blocks = [block for block in showdown.blocks if not isinstance(block, list)]
    return replace(showdown, blocks=[*blocks, lesson])


class PlayFirstGame(Control, name="first_game"):
    @property
    def turns_the_page(self) -> bool:
        return False


def tutorial_ending_screen(table: Table) -> Screen:
    """It tells every lesson, since a learner who strayed may not have met them all."""
    lessons = (
        _("**Draw** to start your turn, and discard to end it."),
        _("**Meld** three or more of a rank, or of a suit in order."),
        _("**Lay off** on anyone's meld, and the points are yours."),
        _("**Dig** in the pile for a card that you play at once, and take all above it."),
        _("**Score** what you put down, less what you hold. Aces are 15, face cards 10."),
    )
    recap = (f"- {lesson}" for lesson in lessons)
    aim = ngettext(
        "A game is hand after hand, to {target} point.",
        "A game is hand after hand, to {target} points.",
        table.rules.target,
        target=table.rules.target,
    )
    return Screen(
        [
            lines(heading(_("You're ready to play"), 3), *recap),
            sentences(aim, _("**Play a game** starts one with an Easy computer.")),
            [
                Button(_("Play a game"), PlayFirstGame().at(table), ButtonStyle.primary),
                Button(_("Tutorial again"), StartTutorial()),
            ],
            small(_("To play friends, use `/rummy start` in a channel.")),
        ],
        GOLD,
    )


@handlers.on(PlayFirstGame)
async def play_first_game(request: Request, tap: PlayFirstGame) -> Answer:
    """A second tap shows the game that the first one dealt."""
    draft = request.tables.draft_first_game(request.actor, request.venue, tap.table_id)
    with unless_taken():
        return await open_privately(request, draft)
    dealt = next(t for t in request.tables.games_of(request.user_id) if t.origin == draft.origin)
    return Answer((await panel_for(request, request.concerns(dealt))).main())
