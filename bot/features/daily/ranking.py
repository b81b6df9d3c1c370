"""A day's ranking in words. It holds margins and names, and nothing of the cards."""

from __future__ import annotations

from collections.abc import Sequence

from bot.text.catalogue import _, calendar_day, ngettext
from bot.text.markup import bold, dotted, heading, lines, plain, signed, small
from bot.text.seats import medal_or_place, seat_name
from domain.daily import DailyDeal
from domain.seats import Seat
from storage.daily import DailyEntry

MOST_LISTED = 10


def day_title(deal: DailyDeal) -> str:
    return heading(dotted(_("Daily deal"), calendar_day(deal.day)), 3)


def entry_name(entry: DailyEntry) -> str:
    """Not yet escaped."""
    return seat_name(Seat(entry.name, entry.user_id))


def ranking_text(
    entries: Sequence[DailyEntry], reader_id: int | None = None, most: int = MOST_LISTED
) -> str:
    """The best, and the reader wherever they stand."""
    if not entries:
        return _("Nobody has a score.")
    shown = [e for number, e in enumerate(entries) if number < most or e.user_id == reader_id]
    count = ngettext("{count} player in all", "{count} players in all", len(entries))
    return lines(
        *(_row(entry, entry.user_id == reader_id) for entry in shown),
        small(count) if len(shown) < len(entries) else None,
    )


def _row(entry: DailyEntry, is_own: bool) -> str:
    name = plain(entry_name(entry))
    return dotted(
        f"{medal_or_place(entry.place)} {bold(name) if is_own else name}", signed(entry.margin)
    )
