"""`/rummy tutorial`: dealing the guided hand, coming back to it, and starting again."""

from __future__ import annotations

from dataclasses import replace

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request, UnseenEnding
from bot.discord_io.screen import Button
from bot.features.play import panel_for
from bot.text.catalogue import _, lazy

handlers = Handlers()


class StartTutorial(Control, name="tutorial"):
    @property
    def turns_the_page(self) -> bool:
        return False


@handlers.command("rummy tutorial", lazy("Learn by playing one guided hand, in private"))
@handlers.on_plain(StartTutorial)
async def tutorial(request: Request) -> Answer:
    _check_for_an_unseen_ending(request)
    table = request.concerns(await request.tables.tutorial(request.actor, request.venue))
    panel = await panel_for(request, table)
    screen = panel.main()
    again = [Button(_("Start again"), RestartTutorial())] if panel.view.log else []
    return Answer(replace(screen, blocks=[*screen.blocks, again]))


def _check_for_an_unseen_ending(request: Request) -> None:
    tables, user_id = request.tables, request.user_id
    theirs = (*tables.tables_of(user_id), *tables.awaiting_a_panel(user_id))
    if (table := next((each for each in theirs if each.is_tutorial), None)) and not table.is_open:
        raise UnseenEnding(table)


class RestartTutorial(Control, name="restart_tutorial"):
    pass


@handlers.on_plain(RestartTutorial)
async def restart(request: Request) -> Answer:
    table = await request.tables.restart_tutorial(request.actor, request.venue)
    return Answer((await panel_for(request, request.concerns(table))).main())
