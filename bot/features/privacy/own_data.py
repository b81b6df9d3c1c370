"""`/rummy privacy`: seeing, downloading and deleting one's own data."""

from __future__ import annotations

import asyncio
import logging

from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Download, Refusal, Request
from bot.discord_io.screen import GREY, Button, Screen, notice
from bot.features.privacy.readable import readable_json
from bot.text.catalogue import _, duration, lazy
from bot.text.markup import heading, lines, sentences
from bot.upkeep import KEPT_AFTER_REMOVAL
from storage import StorageError
from storage.personal import new_alias

log = logging.getLogger(__name__)

handlers = Handlers()


class ShowPrivacy(Control, name="privacy"):
    pass


@handlers.command("rummy privacy", lazy("See, download or delete what is stored about you"))
@handlers.on_plain(ShowPrivacy)
async def show_privacy(request: Request) -> Answer:
    stored = _(
        "I store:\n"
        "- your Discord user id, and your display name at each table you sat at\n"
        "- your games: cards, moves, scores, results and ratings\n"
        "- the tournaments that you entered or organised\n"
        "- your daily deals, and for a day, invitations that weren't taken up\n"
        "- your tutorial, only until it ends\n"
        "- your `/rummy settings`, your Discord language, and the id of our DM channel\n\n"
        "I never read your messages. Members of a server can see its results and review its "
        "finished games. A server's data is deleted {time} after I'm removed from it.",
        time=duration(KEPT_AFTER_REMOVAL),
    )
    choices = [
        Button(_("Download my data"), DownloadData()),
        Button(_("Delete my data…"), AskDeletion()),
    ]
    return Answer(Screen([lines(heading(_("Your data")), stored), choices], GREY))


class DownloadData(Control, name="download_data"):
    pass


@handlers.on_plain(DownloadData)
async def download_data(request: Request) -> Answer:
    user_id = request.user_id
    unseen = [table for table in request.tables.awaiting_a_panel(user_id) if table.is_tutorial]
    open_tables = [
        {"guild_id": table.guild_id, "channel_id": table.channel_id, "name": name}
        for table in (*request.tables.naming(user_id), *unseen)
        for name in sorted(table.names_of(user_id))
    ]
    stored = await request.storage.personal.export(user_id)
    data = {"user_id": user_id, **stored, "open_tables": open_tables}
    return Answer(await asyncio.to_thread(_as_file, data))


class AskDeletion(Control, name="ask_deletion"):
    pass


@handlers.on_plain(AskDeletion)
async def ask_deletion(request: Request) -> Answer:
    request.tables.check_no_seat(request.actor)
    warning = _(
        "**Delete your data on every server?** Your name, ratings, statistics and settings go for "
        "good. Games that you played stay for the other players, with “{name}” in your seat.",
        name=_("Deleted player"),
    )
    if any(each.awaits(request.user_id) for each in request.tournaments.all()):
        warning = sentences(warning, _("You'll also leave the tournaments that you're in."))
    choices = [
        Button(_("Keep my data"), ShowPrivacy()),
        Button(_("Delete for good"), DeleteData(), ButtonStyle.danger),
    ]
    return Answer(Screen([warning, choices], GREY))


class DeleteData(Control, name="delete_data"):
    pass


@handlers.on_plain(DeleteData)
async def delete_data(request: Request) -> Answer:
    request.tables.check_no_seat(request.actor)
    await request.tables.close_tutorial(request.actor)
    alias = new_alias()
    try:
        async with request.tournaments.forgetting(request.user_id, alias):
            await request.tables.anonymise(request.actor, alias)
            await request.forget_messages(request.user_id)
            is_wiped = await request.storage.personal.erase(request.user_id, alias)
    except StorageError as error:  # it goes in steps, so the usual "nothing changed" may be untrue
        log.error("could not finish a deletion: %s", error)
        raise Refusal(_("I couldn't finish deleting your data. Please try again.")) from error
    finally:
        request.coach.forget(request.user_id)
        request.upkeep.wipe()
    done = _("Your data is deleted, except from any backups that my operator keeps.")
    pending = None if is_wiped else _("I'll wipe its last traces from my disk as soon as I can.")
    return Answer(notice(sentences(done, pending)))


def _as_file(data: object) -> Download:
    note = _(
        "This is what I store about you. `/rummy history` has each game's cards and moves, "
        "and `/rummy daily` those of earlier days."
    )
    text = readable_json(data)
    return Download.of_text(note, "rummy500-my-data.json", text)
