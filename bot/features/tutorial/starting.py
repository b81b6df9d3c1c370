"""`/rummy tutorial`: dealing the guided hand, coming back to it, and starting again."""

from __future__ import annotations

from dataclasses import replace

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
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
    table = request.concerns(await request.tables.tutorial(request.actor, request.venue))
    panel = await panel_for(request, table)
    screen = panel.main()
    again = [Button(_("Start again"), RestartTutorial())] if panel.view.log else []
    return Answer(replace(screen, blocks=[*screen.blocks, again]))


class RestartTutorial(Control, name="restart_tutorial"):
    pass


@handlers.on_plain(RestartTutorial)
async def restart(request: Request) -> Answer:
    table = await request.tables.restart_tutorial(request.actor, request.venue)
    return Answer((await panel_for(request, request.concerns(table))).main())
