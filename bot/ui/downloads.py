"""Files for people to keep."""

from __future__ import annotations

import csv
import json
import unicodedata
from collections.abc import Iterable
from io import BytesIO, StringIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from bot.render.text import one_line
from storage.results import Result

LARGEST_UNPACKED = 8_000_000
"""Discord takes 10 MB."""
CSV_HEADER = (
    "game,season,finished_utc,between_people,void,seat,user_id,name,computer,side,place,score,"
    "forfeited,hands,best_hand,went_out,deepest_dig\r\n"
)


class Download(NamedTuple):
    note: str
    filename: str
    content: bytes


def download(note: str, filename: str, text: str, encoding: str = "utf-8") -> Download:
    content = text.encode(encoding, errors="replace")
    if len(content) <= LARGEST_UNPACKED:
        return Download(note, filename, content)
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(filename, content)
    return Download(note, f"{filename}.zip", packed.getvalue())


def personal_download(data: object) -> Download:
    note = "This is what I store about you. `/rummy history` has each game's cards and moves."
    return download(note, "rummy500-my-data.json", json.dumps(data, ensure_ascii=False, indent=1))


def results_download(games: Iterable[str]) -> Download:
    """`games` come from `csv_rows`. The byte-order mark tells Excel that this is UTF-8."""
    text = "".join([CSV_HEADER, *games])
    return download(
        "One row for each player of each game.", "rummy500-results.csv", text, "utf-8-sig"
    )


def csv_rows(result: Result) -> str:
    rows = StringIO()
    finished = f"{result.finished_at:%Y-%m-%d %H:%M:%S}"
    game = (result.number, result.season, finished, int(result.between_people), int(result.voided))
    for part in result.parts:
        user_id = str(part.user_id) if part.user_id and part.user_id > 0 else ""
        who = (part.seat, _as_text(user_id), _as_text(one_line(part.name, 100)), part.level)
        outcome = (part.side, part.place, part.score, int(part.forfeited))
        feats = part.feats
        hands = (feats.hands, feats.best_hand, feats.went_out, feats.deepest_dig)
        csv.writer(rows).writerow([*game, *who, *outcome, *hands])
    return rows.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run `=1+1`, round a long id, and read `May 5` or `TRUE` as a value.

    Where it splits columns at semicolons, a formula could also begin after one.
    """
    folded = unicodedata.normalize("NFKC", cell)
    is_word = folded[:1].isalpha() and not any(map(str.isdigit, folded))
    keeps = not cell or (is_word and folded.upper() not in ("TRUE", "FALSE"))
    return ("" if keeps else "'") + cell.replace(";", ";'")
