"""Bringing a tournament's channel up to date: its bulletins, and then its one live message."""

from __future__ import annotations

import logging
from dataclasses import replace
from functools import partial
from hashlib import sha256

import discord

from bot.discord_io.drawing import Urgency
from bot.discord_io.failures import ErrorCode
from bot.discord_io.publishing.messenger import Messenger
from bot.discord_io.publishing.outbox import Outbox
from bot.discord_io.publishing.pings import as_people_wish
from bot.discord_io.screen import Picture, Screen
from bot.features.tournaments.board import board_screen
from bot.features.tournaments.bulletins import bulletin_screen
from bot.tables.side_threads import FOR_PAGES
from domain.tournaments.tournament import Tournament
from storage.people import PeopleStore

log = logging.getLogger(__name__)

_PODIUM = -1
"""An edition of the live message. The others are the sign-up, 0, and the rounds."""


class Muted(Exception):
    """The bot may not post there. It does not try, since refusals count towards a ban."""


class Announcer:
    def __init__(
        self,
        tournament: Tournament,
        outbox: Outbox,
        messenger: Messenger,
        people: PeopleStore,
        held: discord.Permissions,
    ) -> None:
        self._tournament = tournament
        self._outbox = outbox
        self._messenger = messenger
        self._people = people
        self._held = held

    async def run(self) -> None:
        if not self._held.view_channel:
            raise Muted
        if not self._held.send_messages:
            await self._edit_board(await self._board())
            raise Muted
        stored = self._outbox.stored
        while stored.news < len(self._tournament.bulletins):
            await self._announce(stored.news)
            stored.news += 1
            await self._outbox.save()
        board = await self._board()
        is_in_place = stored.table and stored.table.edition == board.edition
        if not (is_in_place and await self._edit_board(board)):
            await self._post_board(board)
        await self._messenger.empty_trash(self._tournament.channel_id)
        if self._outbox.unsaved:
            await self._outbox.save()

    async def _announce(self, number: int) -> None:
        """One that a server's filter rejects must not hold up the rest."""
        tournament, bulletin = self._tournament, self._tournament.bulletins[number]
        if not (told := await FOR_PAGES.run(bulletin_screen, tournament, bulletin)):
            return
        screen = await as_people_wish(told, self._people)
        try:
            await self._messenger.post(
                tournament.channel_id, lambda: screen, f"bulletin {number}", Urgency.TURN_NOTICE
            )
        except discord.HTTPException as error:
            if error.code != ErrorCode.BLOCKED_BY_AUTOMOD:
                raise
            log.warning("tournament %s: a bulletin was blocked: %s", tournament.id, error)

    async def _board(self) -> Screen:
        """A round's threads each leave a line in the channel, so a new edition follows them."""
        tournament, posted = self._tournament, self._outbox.stored.table
        may_attach = self._messenger.may_attach(tournament.channel_id)
        screen = await FOR_PAGES.run(_marked_board, tournament, may_attach)
        is_opening = any(not each.table_id for each in tournament.undecided.values())
        stays = is_opening or tournament.stage == "cancelled"
        return replace(screen, edition=posted.edition) if posted and stays else screen

    async def _edit_board(self, board: Screen) -> bool:
        """False if there is none to edit."""
        posted = self._outbox.stored.table
        if posted is None or posted.fingerprint == board.fingerprint:
            return posted is not None
        self._outbox.unsaved = True
        return await self._messenger.edit(posted, lambda: board, Urgency.HAND_TO_PLAY)

    async def _post_board(self, board: Screen) -> None:
        old = self._outbox.stored.table
        posted = await self._messenger.post(
            self._tournament.channel_id,
            lambda: board,
            f"board {board.edition} {old and old.message_id}",
            Urgency.TURN_NOTICE,
            goes_stale=True,
        )
        self._outbox.replace_table(posted)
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
