"""Checking a game record, by dealing it again from its keys and playing every move."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game import record, shuffle
from game.errors import MoveError
from game.record_notes import FATES, AbsentSeat, AnnotatedHands, RecordNotes, notes_of
from game.rules import CHOICES, MAX_PLAYERS, Rules, RulesError
from game.state import State

LONGEST_LINE = 100_000
_LONGEST_TO_NORMALISE = 1_000
"""Putting combining marks in order takes quadratic time. A record is written with them in order."""
_HEX = re.compile("[0-9a-f]{64}")
_ENDING_OF_FORMAT_2 = ("Fate of", "Casual:", "Void:", "Result:")


class BadRecord(ValueError):
    """`line` counts from 1, blank lines included."""

    def __init__(self, line: int, fault: str) -> None:
        super().__init__(f"line {line}: {fault}")
        self.line = line


class Replay(NamedTuple):
    about: str
    rules: Rules
    names: list[str]
    hands: list[State]

    @property
    def notes(self) -> RecordNotes | None:
        """None for format 1."""
        return notes_of(self.hands)


def replay(text: str) -> Replay:
    """The game in a record, or `BadRecord` for the first line that cannot be right."""
    lines = _Lines(text)
    is_format_2 = lines.take(record.TITLE_2)
    if not is_format_2:
        lines.expect([record.TITLE], "this is not a record in a format that this version reads")
    about = lines.field("About")
    rules = _rules(lines)
    names = _names(lines, rules)
    hands: list[State] = []
    proxies: dict[tuple[int, int], str] = {}
    ending = _ENDING_OF_FORMAT_2 if is_format_2 else "Result:"
    while not (lines.peek().startswith(ending) or (hands and hands[-1].winners)):
        state = _deal(lines, rules, names, hands[-1] if hands else None)
        while state.in_play:
            if proxy := _proxy(lines.peek()) if is_format_2 else None:
                proxies[state.hand_number, len(state.log)] = proxy
            state = _move(lines, state, names, record.PROXY_MARKS[proxy] if proxy else "")
        lines.expect(record.score_lines(state, names), "the score is wrong")
        hands.append(state)
    if is_format_2:
        hands = AnnotatedHands(hands, _notes(lines, names, hands, proxies))
    else:
        winners = hands[-1].winners if hands else ()
        lines.expect([record.result_line(winners, names)], "the result is wrong")
    if lines.peek() != record.checksum_line(lines.accepted):
        raise lines.bad("the checksum is wrong, so this line or one above it was changed")
    lines.accept()
    if lines.peek():
        raise lines.bad("nothing belongs after the checksum")
    return Replay(about, rules, names, hands)


class _Lines:
    """The lines that are not blank, taken one at a time."""

    def __init__(self, text: str) -> None:
        spaced = enumerate(map(record.respaced, re.split("\r\n?|\n", text)), 1)
        self._lines = [(number, line) for number, line in spaced if line]
        self._lines.append((self._lines[-1][0] + 1 if self._lines else 1, ""))
        self.accepted: list[str] = []
        self._next: str | None = None

    @property
    def number(self) -> int:
        return self._lines[len(self.accepted)][0]

    def peek(self) -> str:
        """Empty at the end."""
        if self._next is None:
            number, line = self._lines[len(self.accepted)]
            if _is_too_long(line):
                raise BadRecord(number, "this line is too long to be part of a record")
            self._next = record.tidy(line)
        return self._next

    def accept(self) -> None:
        self.accepted.append(self.peek())
        self._next = None

    def take(self, line: str) -> bool:
        """Accept this line, if it is the next."""
        if is_next := self.peek() == line:
            self.accept()
        return is_next

    def bad(self, fault: str) -> BadRecord:
        return BadRecord(self.number, fault if self.peek() else "the record stops short")

    def expect(self, lines: Iterable[str], fault: str) -> None:
        for line in lines:
            if self.peek() != line:
                raise self.bad(f"{fault}; expected: {line}")
            self.accept()

    def field(self, name: str, pattern: re.Pattern[str] | None = None) -> str:
        label, _, value = self.peek().partition(": ")
        if label != name or not value:
            raise self.bad(f'expected a line that begins "{name}:"')
        if pattern and not pattern.fullmatch(value):
            raise self.bad(f"the {name.lower()} is damaged")
        self.accept()
        return value


def _is_too_long(line: str) -> bool:
    if len(line) <= _LONGEST_TO_NORMALISE:
        return False
    return len(line) > LONGEST_LINE or not unicodedata.is_normalized("NFC", line)


def _rules(lines: _Lines) -> Rules:
    options: dict[str, Any] = {}
    words = lines.peek().split()[1:]
    try:
        for word in words:
            option, value = word.split("=")
            known = {str(choice).lower(): choice for choice in CHOICES.get(option, ())}
            options[option] = int(value) if option in ("target", "hands") else known[value]
        rules = Rules(**options)
    except (KeyError, ValueError):
        raise lines.bad("the rules cannot be read") from None
    lines.expect([record.rules_line(rules)], "the rules cannot be read")
    return rules


def _names(lines: _Lines, rules: Rules) -> list[str]:
    names: list[str] = []
    while lines.peek().startswith("Seat") and len(names) < MAX_PLAYERS:
        names.append(lines.field(f"Seat {len(names)}"))
    try:
        rules.check_players(len(names))
    except RulesError as error:
        raise lines.bad(f"a seat is missing or extra: {error}") from None
    return names


def _deal(lines: _Lines, rules: Rules, names: Sequence[str], last: State | None) -> State:
    lines.expect([f"Hand {last.hand_number + 1 if last else 1}"], "a hand should begin here")
    hash_line, promised = lines.number, lines.field("Hash", _HEX)
    key_line, key = lines.number, bytes.fromhex(lines.field("Key", _HEX))
    if last:
        state = last.next_hand(key)
    else:
        state = State.deal(rules, key, 1, shuffle.first_dealer(key, len(names)), (0,) * len(names))
    dealt = list(record.deal_lines(state, names))
    if state.seal.hash != promised:
        # A key that deals the cards written down is the true one.
        if lines.peek() == dealt[0]:
            raise BadRecord(hash_line, f"this is not the hash of the key on line {key_line}")
        raise BadRecord(key_line, f"this key does not have the hash on line {hash_line}")
    lines.expect(dealt, "the key, rules and seats above give another deal")
    return state


def _proxy(line: str) -> str | None:
    return next((proxy for proxy, mark in record.PROXY_MARKS.items() if line.endswith(mark)), None)


def _move(lines: _Lines, state: State, names: Sequence[str], mark: str) -> State:
    # A name may hold any character, but neither a move nor a card holds a colon.
    written = lines.peek().rpartition(": ")[2].partition("|")[0]
    try:
        after = state.play(written)
    except MoveError as error:
        raise lines.bad(f"this is not a move that can be played here ({error})") from None
    lines.expect([record.move_line(after, names) + mark], "the player or their cards are wrong")
    return after


def _notes(
    lines: _Lines, names: Sequence[str], hands: Sequence[State], proxies: dict[tuple[int, int], str]
) -> RecordNotes:
    absent = _absent_seats(lines, names)
    casual, void = lines.take(record.CASUAL_LINE), lines.take(record.VOID_LINE)
    cut_short = not (hands and hands[-1].winners)
    winners = () if cut_short else _leaders_among_present(hands[-1].scores, absent)
    notes = RecordNotes(winners, cut_short, absent, casual, void, proxies)
    if not notes.need_format_2:
        raise lines.bad("nothing above calls for format 2")
    lines.expect([record.outcome_line(notes, names)], "the result is wrong")
    return notes


def _absent_seats(lines: _Lines, names: Sequence[str]) -> tuple[AbsentSeat, ...]:
    absent: list[AbsentSeat] = []
    for seat in range(len(names)):
        possible = (AbsentSeat(seat, fate, cost) for fate in FATES for cost in (True, False))
        if told := next((p for p in possible if lines.take(record.fate_line(p, names))), None):
            absent.append(told)
    if lines.peek().startswith("Fate of"):
        raise lines.bad("this fate cannot be read, or is out of order")
    return tuple(absent)


def _leaders_among_present(scores: Sequence[int], absent: Sequence[AbsentSeat]) -> tuple[int, ...]:
    """The only winners that a record can name without contradicting itself."""
    present = [seat for seat in range(len(scores)) if all(seat != gone.seat for gone in absent)]
    best = max((scores[seat] for seat in present), default=None)
    return tuple(seat for seat in present if scores[seat] == best)
