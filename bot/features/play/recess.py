"""How a pause by agreement shows: on the table, on a panel and as news."""

from __future__ import annotations

from discord import ButtonStyle

from bot.discord_io.screen import Button
from bot.features.play.controls import AgreeToPause, Resume
from bot.features.play.notices import deadline_text
from bot.tables.recess import undecided
from bot.text.catalogue import _, listed, ngettext
from bot.text.markup import lines, plain, small
from bot.text.seats import labels_of
from domain.news import News
from domain.table import Table


def paused_text(table: Table) -> str:
    return _("**Paused.** The game goes on {when}.", when=deadline_text(table))


def undecided_names(table: Table) -> str:
    labels = labels_of(table.seats)
    return listed([plain(labels[seat].name) for seat in undecided(table)])


def recess_votes(table: Table) -> str | None:
    recess, names = table.recess, undecided_names(table)
    if not (recess and recess.ayes and table.is_open):
        return None
    if recess.begun:
        return small(_("Resuming now waits for {names}.", names=names))
    return small(
        ngettext(
            "A pause of {count} day waits for {names}.",
            "A pause of {count} days waits for {names}.",
            recess.days,
            names=names,
        )
    )


def resume_button(table: Table, *, in_panel: bool = False) -> Button:
    # Translators: A verb: end the pause.
    return Button(_("Resume"), Resume(in_panel).at(table), ButtonStyle.success)


def recess_news(table: Table, news: News, by: str) -> tuple[str, list[Button]] | None:
    """`None` if it has been overtaken. `by` names its people."""
    recess = table.recess
    if table.status != "playing":
        return None
    match news.kind:
        case "vote_to_pause" if recess and not recess.begun:
            proposal = ngettext(
                "{name} asks to pause the game for {count} day.",
                "{name} asks to pause the game for {count} days.",
                recess.days,
                name=by,
            )
            agree = Button(_("Agree"), AgreeToPause(recess.days).at(table), ButtonStyle.success)
            return lines(proposal, small(_("It takes everyone, before the next deal."))), [agree]
        case "paused" if table.in_recess:
            return paused_text(table), []
        case "vote_to_resume" if table.in_recess:
            return _("{name} asks to resume the game now.", name=by), [resume_button(table)]
        case "resumed" if not table.in_recess:
            return _("The pause is over, and the game goes on."), []
    return None
