"""A language made from the extracted messages, with Cyrillic letters for the Latin ones."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_lowercase, ascii_uppercase

from babel.messages.mofile import write_mo

from bot.text.catalogue import Language
from scripts.words import template

_LETTERS = {
    ord(letter): ord(first) + place
    for alphabet, first in ((ascii_lowercase, "а"), (ascii_uppercase, "А"))
    for place, letter in enumerate(alphabet)
}


def disguised(message):
    return re.sub(
        r"\{\w+\}|[A-Za-z]", lambda m: m[0] if m[0][1:] else m[0].translate(_LETTERS), message
    )


@cache
def pseudo_language():
    """Its lists, units and three plural forms are those of Russian."""
    catalog = template("ru")
    for message in catalog:
        if message.pluralizable:
            one, several = map(disguised, message.id)
            message.string = (one, several, several)
        elif message.id:
            message.string = disguised(message.id)
    compiled = BytesIO()
    write_mo(compiled, catalog)
    compiled.seek(0)
    return Language(catalog.locale, GNUTranslations(compiled))
