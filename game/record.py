"""A game as text. docs/records.md describes the format, and `game.replay` checks it.

A replay writes each line again and compares, so every word here is part of the format.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from hashlib import sha256

from game.cards import write_cards
from game.characters import CONTROLS, DIRECTION_MARKS
from game.record_notes import AbsentSeat, RecordNotes, notes_of
from game.review import opening
from game.rules import Rules
from game.state import State

TITLE = "Rummy 500 game record, format 1"
TITLE_2 = "Rummy 500 game record, format 2"
PROXY_MARKS = {"clock": " | by the clock", "stand_in": " | by a stand-in"}
CASUAL_LINE = "Casual: the game stays off the leaderboard"
VOID_LINE = "Void: the game does not count"
_UNSAFE_TO_SPACES = dict.fromkeys(map(ord, f"{CONTROLS}{DIRECTION_MARKS}\ufeff"), " ")


def write_record(about: str, rules: Rules, names: Sequence[str], hands: Sequence[State]) -> str:
    """`hands` are the finished ones, in order. `about` says which game this is.

    The format is 1, unless they are `AnnotatedHands` with more to say.
    """
    notes = notes_of(hands)
    proxies = notes.proxies if notes else {}
    names = [tidy(name) or "?" for name in names]
    lines = [TITLE_2 if notes else TITLE, f"About: {tidy(about)}", rules_line(rules)]
    lines += [f"Seat {seat}: {name}" for seat, name in enumerate(names)]
    for finished in hands:
        state = opening(finished)
        lines += ["", f"Hand {state.hand_number}", f"Hash: {state.seal.hash}"]
        lines += [f"Key: {state.key.hex()}", *deal_lines(state, names)]
        for place, event in enumerate(finished.log):
            state = state.play(event.move)
            proxy = proxies.get((state.hand_number, place))
            lines.append(move_line(state, names) + (PROXY_MARKS[proxy] if proxy else ""))
        lines += score_lines(state, names)
    if notes:
        lines += ["", *_ending_lines(notes, names)]
    else:
        lines += ["", result_line(hands[-1].winners if hands else (), names)]
    return "\n".join([*lines, checksum_line(lines), ""])


def tidy(text: str) -> str:
    """One line that no editor's habits will change, and that cannot steer a terminal."""
    return respaced(unicodedata.normalize("NFC", text))


def respaced(text: str) -> str:
    """The part of `tidy` that is quick on any text."""
    return " ".join(text.translate(_UNSAFE_TO_SPACES).split())


def rules_line(rules: Rules) -> str:
    defaults = asdict(Rules())
    chosen = [
        f"{option}={str(value).lower()}"
        for option, value in asdict(rules).items()
        if option == "target" or value != defaults[option]
    ]
    return f"Rules: {' '.join(chosen)}"


def who(seat: int, names: Sequence[str]) -> str:
    return f"{seat} {names[seat]}"


def deal_lines(state: State, names: Sequence[str]) -> Iterator[str]:
    for seat, hand in enumerate(state.hands):
        yield f"Dealt to {who(seat, names)}: {write_cards(hand)}"
    yield f"Pile: {write_cards(state.pile)}"


def move_line(after: State, names: Sequence[str]) -> str:
    """The cards held afterwards let a reader follow, and pin an altered move to its own line."""
    seat, move, _ = after.log[-1]
    return f"{who(seat, names)}: {move} | {write_cards(after.hands[seat]) or 'no cards'}"


def score_lines(state: State, names: Sequence[str]) -> Iterator[str]:
    for seat, line in enumerate(state.view(None).sheet):
        yield (
            f"Score of {who(seat, names)}: {line.melded} melded, {line.in_hand} in hand, "
            f"{line.score:+}, total {state.scores[seat]}"
        )


def result_line(winners: Sequence[int], names: Sequence[str]) -> str:
    if not winners:
        return "Result: unfinished"
    return f"Result: highest total for {' and '.join(who(seat, names) for seat in winners)}"


def fate_line(absent: AbsentSeat, names: Sequence[str]) -> str:
    cost = "forfeit" if absent.forfeited else "no result"
    return f"Fate of {who(absent.seat, names)}: {absent.fate}, {cost}"


def outcome_line(notes: RecordNotes, names: Sequence[str]) -> str:
    """Format 2's `result_line`."""
    if notes.winners:
        return f"Result: won by {' and '.join(who(seat, names) for seat in notes.winners)}"
    return "Result: cut short, with no winner" if notes.cut_short else "Result: no winner"


def _ending_lines(notes: RecordNotes, names: Sequence[str]) -> Iterator[str]:
    for absent in notes.absent:
        yield fate_line(absent, names)
    if notes.casual:
        yield CASUAL_LINE
    if notes.void:
        yield VOID_LINE
    yield outcome_line(notes, names)


def checksum_line(lines: Iterable[str]) -> str:
    text = "\n".join(filter(None, lines))
    return f"Checksum: {sha256(text.encode()).hexdigest()[:16]}"
