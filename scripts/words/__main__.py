"""Start a language, bring the catalogues up to date, or check them."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import discord
from babel.messages.pofile import PoFileError

from bot.text.languages import FOLDER, compiled, spellings
from scripts.words.checking import Fault, faults_of
from scripts.words.commands import command_faults
from scripts.words.extracting import template
from scripts.words.updating import read, started, updated

MOST_SHOWN = 40
"""Of each kind of fault."""


def main(arguments: Sequence[str] | None = None, folder: Path = FOLDER) -> int:
    parser = argparse.ArgumentParser("python -m scripts.words", description=__doc__)
    parser.add_argument("job", choices=("start", "update", "check"))
    parser.add_argument("code", nargs="?", help="such as it or pt_BR (default: every language)")
    options = parser.parse_args(arguments)
    codes = sorted(file.stem for file in folder.glob("*.po"))
    if options.job == "start":
        known = {code for each in discord.Locale for code in spellings(each.value)}
        if options.code not in (free := {c for c in known if c[:2] != "en"} - {*codes}):
            parser.error(f"start takes one of Discord's other languages: {' '.join(sorted(free))}")
        _write(folder / f"{options.code}.po", started(options.code, template()))
        return 0
    if options.code and options.code not in codes:
        parser.error(f"there is no {options.code}.po. The languages are: {' '.join(codes)}")
    job, status = _update if options.job == "update" else _check, 0
    for code in [options.code] if options.code else codes:
        try:
            status |= job(folder / f"{code}.po")
        except PoFileError as error:
            print(f"{code}: cannot be read: {error}")
            status = 1
    return status


def _write(file: Path, text: str) -> None:
    file.write_text(text, "utf-8", newline="\n")
    print(f"Wrote {file}")


def _update(file: Path) -> int:
    _write(file, updated(file.read_text("utf-8"), file.stem, template()))
    return 0


def faults_in(file: Path) -> list[Fault]:
    catalog = read(file.read_text("utf-8"))
    if catalog.locale_identifier != file.stem:
        return [Fault("header", "Language", f"should be {file.stem}")]
    faults = [*faults_of(catalog, template())]
    if not any(fault.kind == "placeholder" for fault in faults):  # or filling them would fail
        faults += command_faults(compiled(catalog))
    return faults


def _check(file: Path) -> int:
    counts: Counter[str] = Counter()
    for fault in faults_in(file):
        counts[fault.kind] += 1
        if counts[fault.kind] <= MOST_SHOWN:
            print(f"{file.stem}: {fault}")
    print(f"{file.stem}: {', '.join(f'{n} {kind}' for kind, n in counts.items()) or 'no faults'}")
    return int(bool(counts))


if __name__ == "__main__":
    sys.exit(main())
