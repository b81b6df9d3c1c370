"""A stored game as the file of its record."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from bot.discord_io.request import Download
from bot.features.history.stored import replayed
from bot.text.catalogue import ENGLISH, _, listed, ngettext, speaking
from bot.text.seats import seat_name
from domain.outcome import Outcome
from domain.seats import Proxies
from domain.table import Table
from game.record import write_record
from game.record_notes import FATES, AbsentSeat, AnnotatedHands, RecordNotes
from game.state import State
from storage.standings.results import GameResult

_MOST_NAMED = 20


def record_file(
    table: Table, result: GameResult, stored: Sequence[State], proxies: Mapping[int, Proxies]
) -> Download | None:
    """Of the hands that can be replayed. `None` if it had hands, and none can."""
    hands = [hand for hand in stored if replayed(hand)]
    lost = sorted({*range(1, table.finished_hands + 1)} - {hand.hand_number for hand in hands})
    if lost and not hands:
        return None
    about = f"game {result.number}, finished {result.finished_at:%Y-%m-%d %H:%M} UTC"
    if lost:
        about += f", incomplete (unreadable hands: {', '.join(map(str, lost))})"
    annotated = AnnotatedHands(hands, record_notes(result.outcome, proxies))
    with speaking(ENGLISH):  # a record is the same, whoever asks for it
        text = write_record(about, table.rules, [*map(seat_name, table.seats)], annotated)
    filename = f"rummy500-game-{result.number}.txt"
    return Download.of_text(_note(filename, lost), filename, text)


def _note(filename: str, lost: Sequence[int]) -> str:
    if not lost:
        return _("Anyone can check it with `rummy500 replay {file}`.", file=filename)
    return ngettext(
        "I can't read hand {hands}. The record leaves it out, so `rummy500 replay` can't check it.",
        "I can't read hands {hands}. The record leaves them out, "
        "so `rummy500 replay` can't check it.",
        len(lost),
        hands=listed([*map(str, lost[:_MOST_NAMED]), *["…"] * (len(lost) > _MOST_NAMED)]),
    )


def record_notes(outcome: Outcome, proxies: Mapping[int, Proxies]) -> RecordNotes:
    """`proxies` are by the number of their hand."""
    absent = (AbsentSeat(p.seat, p.fate, p.forfeited) for p in outcome.placings if p.fate in FATES)
    return RecordNotes(
        winners=tuple(sorted(outcome.winners)),
        cut_short=outcome.cut_short,
        absent=tuple(sorted(absent)),
        casual=outcome.stakes == "casual",
        void=outcome.void,
        proxies={(hand, place): by for hand, moves in proxies.items() for place, by in moves},
    )
