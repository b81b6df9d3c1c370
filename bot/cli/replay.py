"""`rummy500 replay`: check a downloaded game record, and print the game."""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path

from bot.cli.console import Problem, counted, encoding_of
from game.record import write_record
from game.record_notes import RecordNotes
from game.replay import BadRecord, replay

LARGEST = 5_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a record from /rummy history")


def run(options: argparse.Namespace) -> int:
    try:
        game = replay(_read(options.file))
    except BadRecord as error:
        raise Problem(f"{options.file}, {error}") from None
    moves = sum(len(hand.log) for hand in game.hands)
    print(write_record(*game))
    print(
        f"Checked {counted(len(game.hands), 'hand')} and {counted(moves, 'move')}: "
        "every hash, deal, move and score is right."
    )
    if game.notes:
        print(_beyond_the_cards(game.notes))
    return 0


def _beyond_the_cards(notes: RecordNotes) -> str:
    proxies = Counter(notes.proxies.values())
    claims = {
        f"{counted(proxies['clock'], 'move')} by the clock": proxies["clock"],
        f"{counted(proxies['stand_in'], 'move')} by a stand-in": proxies["stand_in"],
        counted(len(notes.absent), "absent player"): notes.absent,
        "cut short": notes.cut_short,
        "casual": notes.casual,
        "void": notes.void,
    }
    made = ", ".join(claim for claim, holds in claims.items() if holds)
    return f"The record also says what play cannot prove: {made}."


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise Problem(f"cannot read {path}: {error.strerror}.") from None
    if len(data) > LARGEST:
        raise Problem(f"{path} is over 5 MB, which no game record is.")
    return data.decode(encoding_of(data, fallback="utf-8-sig"), errors="replace")
