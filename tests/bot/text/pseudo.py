"""A language made from the extracted messages, with Cyrillic letters for the Latin ones."""

import re
from functools import cache
from string import ascii_lowercase, ascii_uppercase

from bot.text.languages import compiled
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


def pseudo_catalog(disguise=disguised, code="ru"):
    """Its lists, units and plural forms are those of the language that `code` names."""
    catalog = template(code)
    for message in catalog:
        if message.pluralizable:
            one, several = map(disguise, message.id)
            message.string = (one, *[several] * (catalog.num_plurals - 1))
        elif message.id:
            message.string = disguise(message.id)
    return catalog


@cache
def pseudo_language():
    return compiled(pseudo_catalog())
