"""The languages that the bot speaks: English, and one for each `.po` file in this folder."""

from __future__ import annotations

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.text.catalogue import ENGLISH, Language

FOLDER = Path(__file__).parent
TRANSLATED = tuple(sorted(file.stem for file in FOLDER.glob("*.po")))


@cache
def load(code: str) -> Language:
    """English, unless `code` is one of `TRANSLATED`."""
    if code not in TRANSLATED:
        return ENGLISH
    compiled = BytesIO()
    with (FOLDER / f"{code}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return Language(Locale.parse(code), GNUTranslations(compiled))
