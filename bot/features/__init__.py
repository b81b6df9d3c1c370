"""One folder for each thing that a player does, with its commands, controls, screens and words.

A feature may use another only through what that one's `__init__` exports.
"""

from __future__ import annotations

from bot.discord_io.screen import Screen
from bot.discord_io.table_screens import TableScreens
from bot.features import (
    coach,
    daily,
    doctor,
    endings,
    games,
    history,
    lessons,
    lobby,
    play,
    privacy,
    rules,
    settings,
    standings,
    tournaments,
    tutorial,
)
from bot.features.daily import Podiums
from bot.features.r5_ids import read_r5_id
from bot.features.tournaments import Director, TournamentTools
from bot.text.catalogue import lazy
from domain.news import News
from domain.settings import Preferences
from domain.showdown import Showdown
from domain.table import Table
from storage import Storage
from storage.deliveries import Place

__all__ = [
    "GROUPS",
    "HANDLERS",
    "TABLE_SCREENS",
    "Director",
    "Podiums",
    "TournamentTools",
    "read_r5_id",
]

HANDLERS = [
    *lobby.HANDLERS,
    *play.HANDLERS,
    *endings.HANDLERS,
    *games.HANDLERS,
    *daily.HANDLERS,
    *tournaments.HANDLERS,
    *rules.HANDLERS,
    *lessons.HANDLERS,
    *tutorial.HANDLERS,
    *settings.HANDLERS,
    *history.HANDLERS,
    *coach.HANDLERS,
    *standings.HANDLERS,
    *privacy.HANDLERS,
    *doctor.HANDLERS,
]
GROUPS = {"rummy": lazy("Play Rummy 500"), "tournament": lazy("Run or enter a tournament")}


def _table_screen(table: Table) -> Screen:
    if table.is_a_challenge:
        return lobby.challenge_screen(table)
    return play.table_screen(table) if table.is_dealt else lobby.lobby_screen(table)


def _table_fingerprint(table: Table) -> str:
    return play.table_fingerprint(table) if table.is_dealt else lobby.lobby_fingerprint(table)


def _news(table: Table, news: News, place: Place) -> Screen | None:
    if news.kind == "paired":
        return tournaments.paired_screen(table) if place == "channel" else None
    return lobby.news_screen(table, news, place)


def _showdown(table: Table, showdown: Showdown, reader: Preferences | None) -> Screen:
    screen = endings.showdown_screen(table, showdown, reader)
    return tutorial.with_scoring_lesson(screen, table) if table.is_tutorial else screen


async def _ending(table: Table, storage: Storage, reader: Preferences | None) -> Screen:
    if table.is_a_challenge:
        return lobby.challenge_off_screen(table)
    if table.is_daily:
        return await daily.daily_ending_screen(table, storage)
    if table.is_tutorial:
        return tutorial.tutorial_ending_screen(table)
    if table.assignment:
        return await tournaments.fixture_ending_screen(table, storage, reader)
    return await endings.ending_screen(table, storage, reader)


TABLE_SCREENS = TableScreens(
    table=_table_screen,
    table_fingerprint=_table_fingerprint,
    challenge_accepted=lobby.challenge_accepted_screen,
    ping=play.ping_screen,
    news=_news,
    showdown=_showdown,
    ending=_ending,
    panel=lambda table, seat, preferences: play.Panel(table, seat, preferences).main(),
    panel_fingerprint=play.panel_fingerprint,
    lacks_moves=play.lacks_moves,
    spare_hand=lambda table, seat, preferences: play.Panel(table, seat, preferences).spare(),
    spare_fingerprint=play.spare_fingerprint,
    in_panel=lambda table, seat, preferences, page: play.Panel(table, seat, preferences).frame(
        page
    ),
    panel_moved=play.panel_moved_screen,
    dms_off=play.dms_off_screen,
    no_dm=play.no_dm_screen,
)
