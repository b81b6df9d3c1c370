"""The languages that the bot speaks: English, and one for each `.po` file in this folder."""

from __future__ import annotations

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.text import catalogue
from bot.text.catalogue import Language, number, speaking

FOLDER = Path(__file__).parent
TRANSLATED = tuple(sorted(file.stem for file in FOLDER.glob("*.po")))
SPOKEN = ("en", *TRANSLATED)


def load(code: str | None) -> Language:
    """English, unless `code` is one of `TRANSLATED`."""
    return _read(code) if code in TRANSLATED else catalogue.DEFAULT


def load_all() -> None:
    """It is slow the first time, so it belongs in a thread."""
    for code in SPOKEN:
        with speaking(load(code)):
            number(0)  # Babel reads its data at the first use
        own_name(code)


@cache
def _read(code: str) -> Language:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return compiled(read_po(file, code))


def compiled(catalog: Catalog) -> Language:
    """What is untranslated or fuzzy stays English."""
    packed = BytesIO()
    write_mo(packed, catalog)
    packed.seek(0)
    return Language(Locale.parse(catalog.locale), GNUTranslations(packed))


def spellings(locale: str) -> tuple[str, str]:
    """The codes that could serve one of Discord's locales, the closer first."""
    return locale.replace("-", "_"), locale.partition("-")[0]


def code_for(locale: str) -> str | None:
    """`es` for `es-419`, and `None` where there is no translation."""
    return next((code for code in spellings(locale) if code in TRANSLATED), None)


@cache
def own_name(code: str) -> str:
    """So that someone who is lost in another language can find theirs."""
    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]
