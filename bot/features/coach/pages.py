"""A finished review: a page for each decision, and what was left out."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from bot.coaching.reviewer import PlayReview
from bot.discord_io.controls import Control
from bot.discord_io.request import Request
from bot.discord_io.screen import (
    FELT,
    GOLD,
    Block,
    Screen,
    as_preferred,
    nearest_page,
    notice,
    pager,
)
from bot.features.coach.position import moment_text, position_blocks
from bot.features.play import full_label
from bot.text.cards import cards_text
from bot.text.catalogue import _, lazy, ngettext
from bot.text.markup import heading, lines, sentences, small
from bot.text.reasons import reason_text
from bot.text.seats import SeatLabel, label_seats, seat_name
from domain.table import Table
from game.ai.coach import Appraisal
from game.moves import PileCall

_COSTLIEST = (
    lazy("Your costliest decision"),
    lazy("Your second costliest"),
    lazy("Your third costliest"),
)


async def play_review_screen(
    request: Request, table: Table, review: PlayReview, page: int, turn_to: Callable[[int], Control]
) -> Screen:
    costliest, best = review.report
    appraisals = [*costliest, *([best] if best else [])]
    if not appraisals:
        return notice(_nothing_to_show(table, review))
    page, pages = nearest_page(page, len(appraisals), 1)
    appraisal, is_best = appraisals[page - 1], page > len(costliest)
    title = _("Your best decision") if is_best else _COSTLIEST[page - 1]()
    # Without notes such as "left", which tell of the game's end and not of this moment.
    labels = label_seats([*map(seat_name, table.seats)])
    proxies = await request.storage.tables.proxies(table.id, appraisal.view.hand_number)
    preferences = await request.preferences()
    blocks: list[Block] = [
        None if costliest else _("I found no costly decision. Well played!"),
        lines(
            heading(title, 3), _points_text(appraisal.points), small(moment_text(appraisal.view))
        ),
        *position_blocks(appraisal.view, labels, proxies, preferences),
        _comparison(appraisal, labels),
        _small_print(table, review) if page == 1 else None,
        pager(page, pages, turn_to),
    ]
    return as_preferred(Screen(blocks, GOLD if is_best else FELT), preferences)


def _points_text(points: int) -> str:
    if points < 0:
        return ngettext("Cost **about {count} point**", "Cost **about {count} points**", -points)
    return ngettext("Gained **about {count} point**", "Gained **about {count} points**", points)


def _comparison(appraisal: Appraisal, labels: Sequence[SeatLabel]) -> str:
    """The better move comes last, since the reason is about that one."""
    played, other = (
        full_label(appraisal.view, move, cards_text) for move in (appraisal.played, appraisal.other)
    )
    if appraisal.points < 0:
        worse = _("❌ **You chose**: {move}", move=played)
        better = _("✅ **Better**: {move}", move=other)
    else:
        # Translators: The obvious move, which an ordinary player would make.
        worse = _("▫️ **The plain move**: {move}", move=other)
        better = _("⭐ **You chose**: {move}", move=played)
    if isinstance(appraisal.played, PileCall):  # the button may have picked its card
        made = _("**Played**: {move}", move=played)
        worse, better = (f"❌ {made}", better) if appraisal.points < 0 else (worse, f"⭐ {made}")
    return lines(worse, better, reason_text(appraisal.why, labels))


def _nothing_to_show(table: Table, review: PlayReview) -> str:
    if review.moves:
        steady = _("I found no costly decision, and none that stood out. Steady play!")
        return lines(steady, _small_print(table, review))
    # Translators: "None" is no moves.
    reason = _left_out(table, review) or _("You made none yourself in this game.")
    return sentences(_("I have no moves of yours to review."), reason)


def _small_print(table: Table, review: PlayReview) -> str:
    if review.only_latest:
        judged = ngettext(
            "It was a long game, so I judged your last {count} move, by what you could know.",
            "It was a long game, so I judged your last {count} moves, by what you could know.",
            review.moves,
        )
    else:
        judged = ngettext(
            "I judged {count} move of yours, by what you could know.",
            "I judged {count} moves of yours, by what you could know.",
            review.moves,
        )
    return small(sentences(judged, _left_out(table, review)))


def _left_out(table: Table, review: PlayReview) -> str:
    unreadable = ngettext(
        "I left out {count} hand that I can't read.",
        "I left out {count} hands that I can't read.",
        review.unreadable_hands,
    )
    too_old = _("I left out moves from before I noted which ones the clock made.")
    unfinished = _("I left out the hand that was cut short.")
    return sentences(
        unreadable if review.unreadable_hands else None,
        too_old if review.has_old_moves else None,
        unfinished if table.finished_hands < table.hand_number else None,
    )
