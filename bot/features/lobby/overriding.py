"""A moderator's way past the vote in their own game. It is asked for apart, and confirmed."""

from __future__ import annotations

from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GREY, Button, Screen, notice
from bot.tables.moderation import has_a_stake, require_overrider, require_target
from bot.text.catalogue import _
from bot.text.markup import lines, plain, sentences, small
from bot.text.seats import labels_of
from domain.table import Table

handlers = Handlers()


class Override(Control, name="override"):
    target_id: int | None
    """Whom to remove, or `None` to end the game."""
    confirmed: bool = False


class KeepPlaying(Control, name="no_override"):
    pass


def may_override(request: Request, target_id: int | None) -> bool:
    table = request.table
    if not (table and table.is_open and request.actor.is_moderator) or table.assignment:
        return False
    has_object = target_id is None or target_id in {*table.members} - {request.user_id}
    return has_object and has_a_stake(table, request.user_id)


def with_override(text: str, table: Table, target_id: int | None) -> Answer:
    why = small(_("In your own game, being a moderator gives you no extra vote."))
    # Translators: A verb: use a moderator's power in place of a vote.
    offer = Button(_("Override…"), Override(target_id).at(table))
    return Answer(Screen([lines(text, why), [offer]], GREY))


@handlers.on(Override)
async def override(request: Request, tap: Override) -> Answer:
    table, actor = request.channel_table(), request.actor
    if tap.confirmed:
        await request.tables.override(table.id, actor, tap.target_id)
        return Answer(notice(_("Done. You've forfeited this game.")))
    require_overrider(table, actor.user_id, moderator=actor.is_moderator)
    if tap.target_id is None:
        question, label = _("**End the game without a vote?**"), _("Forfeit and end it")
    else:
        target = labels_of(table.seats)[require_target(table, actor.user_id, tap.target_id)]
        question = _(
            "**Remove {name} without a vote?** They get no result.", name=plain(target.name)
        )
        label = _("Forfeit and remove them")
    price = sentences(
        _("You come last whatever the score, and everyone is told that you did this."),
        None if table.is_casual else _("It counts as a loss for you."),
        _("The same goes for your team.") if table.rules.teams else None,
    )
    go = Button(label, Override(tap.target_id, confirmed=True).at(table), ButtonStyle.danger)
    return Answer(Screen([lines(question, price), [Button(_("Cancel"), KeepPlaying()), go]], GREY))


@handlers.on_plain(KeepPlaying)
async def keep_playing(request: Request) -> Answer:
    return Answer(notice(_("No override, then.")))
