"""Short messages to one player: their ping, and where their hand has gone."""

from __future__ import annotations

from discord import ButtonStyle
from discord.utils import format_dt

from bot.discord_io.screen import GREY, Button, Mentions, Screen
from bot.discord_io.venues import venue_name
from bot.features.play.controls import ShowHand
from bot.tables.assigned import timeout_would_forfeit
from bot.text.catalogue import _
from bot.text.markup import lines, plain, small
from bot.text.seats import labels_of
from domain.table import Table
from storage.deliveries import Place


def ping_screen(table: Table, place: Place) -> Screen:
    name = f"<@{table.mover.user_id}>"
    if table.reminded and timeout_would_forfeit(table):
        text = _(
            "⏰ {name}, your turn ends {when}. If you miss it, you can forfeit the game.",
            name=name,
            when=deadline_text(table),
        )
    elif table.reminded:
        text = _(
            "⏰ {name}, your turn ends {when}. After that I'll finish it for you.",
            name=name,
            when=deadline_text(table),
        )
    else:
        text = _("{name}, it's your turn.", name=name)
    where = small(venue_name(table, plain)) if place == "dm" else None
    # Translators: A verb: open my cards, to take my turn.
    play = Button(_("Play"), ShowHand().at(table), ButtonStyle.primary)
    return Screen(
        [lines(text, where), [play]],
        ping=Mentions([table.mover.user_id or 0]),
        edition=table.notice,
        fingerprint=deadline_text(table) if table.reminded else "",
    )


def no_dm_screen(table: Table, seat: int, will_pass: bool) -> Screen:
    name = plain(labels_of(table.seats)[seat].name)
    if will_pass:
        text = _(
            "{name}, I can't DM you yet: Discord is slowing my DMs. "
            "**My hand** or `/hand` shows your cards to you alone.",
            name=name,
        )
    else:
        text = _(
            "{name}, I can't DM you. You can still play: "
            "**My hand** or `/hand` shows your cards to you alone.",
            name=name,
        )
    return Screen([text, [Button(_("My hand"), ShowHand().at(table))]], GREY)


def panel_moved_screen() -> Screen:
    return Screen([small(_("Your panel has moved below."))], GREY)


def dms_off_screen(table: Table) -> Screen:
    text = _("You chose no DMs. **My hand** or `/hand` shows your cards.")
    return Screen([lines(small(venue_name(table, plain)), text)], GREY)


def deadline_text(table: Table) -> str:
    return format_dt(table.deadline, "R") if table.deadline else ""
