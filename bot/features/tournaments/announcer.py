"""Bringing a tournament's channel up to date: its bulletins, and then its one live message."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from hashlib import sha256

from bot.discord_io.drawing import Urgency
from bot.discord_io.publishing.messenger import Messenger
from bot.discord_io.publishing.outbox import Outbox
from bot.discord_io.publishing.pings import as_people_wish
from bot.discord_io.screen import Picture, Screen
from bot.features.tournaments.board import board_screen
from bot.features.tournaments.bulletins import bulletin_screen
from bot.tables.side_threads import FOR_PAGES
from domain.tournaments.tournament import Tournament
from storage.people import PeopleStore

_PODIUM = -1
"""An edition of the live message. The others are the sign-up, 0, and the rounds."""


class Announcer:
    def __init__(
        self, tournament: Tournament, outbox: Outbox, messenger: Messenger, people: PeopleStore
    ) -> None:
        self._tournament = tournament
        self._outbox = outbox
        self._messenger = messenger
        self._people = people

    async def run(self) -> None:
        stored = self._outbox.stored
        while stored.news < len(self._tournament.bulletins):
            await self._announce(stored.news)
            stored.news += 1
            await self._outbox.save()
        await self._board()
        await self._messenger.empty_trash(self._tournament.channel_id)
        if self._outbox.unsaved:
            await self._outbox.save()

    async def _announce(self, number: int) -> None:
        tournament = self._tournament
        if told := bulletin_screen(tournament, tournament.bulletins[number]):
            screen = await as_people_wish(told, self._people)
            await self._messenger.post(
                tournament.channel_id, lambda: screen, f"bulletin {number}", Urgency.TURN_NOTICE
            )

    async def _board(self) -> None:
        """A round's threads each leave a line in the channel, so it is posted again below them."""
        tournament, posted = self._tournament, self._outbox.stored.table
        may_attach = self._messenger.may_attach(tournament.channel_id)
        screen = await FOR_PAGES.run(_marked_board, tournament, may_attach)
        is_opening = any(not each.table_id for each in tournament.undecided.values())
        if posted and (is_opening or tournament.is_over) and tournament.stage != "finished":
            screen = replace(screen, edition=posted.edition)
        if posted and posted.edition == screen.edition:
            if posted.fingerprint == screen.fingerprint:
                return
            if await self._messenger.edit(posted, lambda: screen, Urgency.HAND_TO_PLAY):
                self._outbox.unsaved = True
                return
        new = await self._messenger.post(
            tournament.channel_id,
            lambda: screen,
            f"board {screen.edition} {posted and posted.message_id}",
            Urgency.TURN_NOTICE,
            goes_stale=True,
        )
        self._outbox.replace_table(new)
        await self._outbox.save()


def _marked_board(tournament: Tournament, may_attach: bool) -> Screen:
    screen = board_screen(tournament)
    content = [
        block.draw.args if isinstance(block, Picture) and isinstance(block.draw, partial) else block
        for block in screen.blocks
    ]
    return replace(
        screen,
        edition=_PODIUM if tournament.stage == "finished" else tournament.round,
        fingerprint=sha256(ascii((content, may_attach)).encode()).hexdigest()[:16],
    )
