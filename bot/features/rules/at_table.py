"""`/rummy rules`, and a host's editing of their lobby's rules."""

from __future__ import annotations

from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request, WhichTable
from bot.discord_io.screen import Screen
from bot.features.lessons import tables_here
from bot.features.rules.editor import ChooseValue, OpenSetting, editor_blocks
from bot.features.rules.turn import turn_steps
from bot.tables.lobby import may_configure
from bot.text.catalogue import _, lazy
from bot.text.markup import heading, lines
from bot.text.rules import explained, pace_text, rules_summary
from domain.settings import ServerSettings
from domain.table import Table

handlers = Handlers()


@handlers.command("rummy rules", lazy("See the rules in force here"))
async def show_rules(request: Request) -> Answer:
    tables = tables_here(request)
    if len(tables) > 1:
        raise WhichTable(tables, OpenRules())
    if tables:
        return Answer(_page(request.concerns(tables[0]), _("Rules at this table")))
    server = await request.storage.servers.settings(request.interaction.guild_id or 0)
    return Answer(_page(server, _("Rules for new tables")))


class OpenRules(OpenSetting, name="rules"):
    pass


@handlers.on(OpenRules)
async def open_rules(request: Request, tap: OpenRules) -> Answer:
    """Whoever may not edit them gets to read them."""
    table = request.channel_table()
    if may_configure(table, request.user_id):
        return Answer(_editor(table, tap.setting))
    return Answer(_page(table, _("Rules at this table")))


class SetRule(ChooseValue, name="set_rule"):
    pass


@handlers.on(SetRule)
async def set_rule(request: Request, tap: SetRule) -> Answer:
    table = await request.tables.configure(request.channel_table().id, request.actor, **tap.change)
    return Answer(_editor(table))


def _editor(table: Table, opened: str | None = None) -> Screen:
    blocks = editor_blocks(
        table,
        _("Rules at this table"),
        opened,
        lambda setting: OpenRules(setting).at(table),
        lambda setting, value: SetRule(setting, value).at(table),
    )
    return Screen(blocks)


def _page(setup: Table | ServerSettings, title: str) -> Screen:
    is_daily = isinstance(setup, Table) and setup.is_daily
    text = lines(
        heading(title),
        _("One hand, by Classic rules.") if is_daily else rules_summary(setup.rules),
        heading(_("A turn"), 3),
        turn_steps(setup.rules),
        heading(_("As in Classic"), 3),
        *explained(setup.rules, changed=False),
    )
    return Screen([text, None if is_daily else pace_text(setup.pace)])
