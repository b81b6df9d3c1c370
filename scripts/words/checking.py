"""What can be wrong with a catalogue, short of its meaning."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from gettext import c2py
from string import Formatter
from typing import NamedTuple

from babel.messages import Catalog, Message

from bot.pictures.lettering import can_draw
from scripts.words.extracting import BUTTON
from scripts.words.updating import entries, forms

LONGEST_LABEL = 80
"""For a short phrase with no note of its own, since it may be put on a button."""
_NUMBERS = range(200)
_CODE = re.compile(r"`([^`]+)`")
_AN_EXAMPLE = re.compile(r"(10|[2-9AJQK])[cdhs]|jk|(on|take) \d")
"""Of what can be typed in any language."""
_COUNTED = {
    "markdown": r"\*+|`|__|~~|\|\||\]\(|(?m:^(?:- |> |-# |#+ |\d\. ))|\n",
    "mentions": r"<[@#][^>]*>|<t:[^>]*>|@everyone|@here",
    "commands": r"(?<![\w/])/(?:(?:rummy|tournament) )?\w+",
}
"""A translation has as many of each as the English."""


class Fault(NamedTuple):
    kind: str
    english: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.kind}: {self.english!r} {self.detail}".rstrip()


def faults_of(catalog: Catalog, source: Catalog) -> Iterator[Fault]:
    found, wanted = entries(catalog), entries(source)
    served = _numbers_by_form(catalog)
    yield from _of_the_plural_rule(catalog, served)
    for _context, english in [*(key for key in found if key not in wanted)]:
        yield Fault("obsolete", english)
    for message in catalog.obsolete.values():
        yield Fault("obsolete", forms(message.id)[0])
    buttons = {
        english: found[context, english].string
        for (context, english), message in wanted.items()
        if context is None and BUTTON in message.auto_comments and (context, english) in found
    }
    for key, message in wanted.items():
        if fault := _why_unusable(message, found.get(key)):
            yield fault
            continue
        for form, text in enumerate(forms(found[key].string)):
            is_only_for_one = message.pluralizable and served.get(form) == [1]
            for kind, detail in _of_a_text(text, message, is_only_for_one, buttons):
                where = f"(form {form}) " if message.pluralizable else ""
                yield Fault(kind, key[1], where + detail)


def _numbers_by_form(catalog: Catalog) -> dict[int, list[int]]:
    form_of, served = c2py(catalog.plural_expr), {}
    for number in _NUMBERS:
        served.setdefault(form_of(number), []).append(number)
    return served


def _of_the_plural_rule(catalog: Catalog, served: dict[int, list[int]]) -> Iterator[Fault]:
    """It has to part the numbers as Unicode's rules for the language do."""
    kinds = [{*map(catalog.locale.plural_form, numbers)} for numbers in served.values()]
    if any(len(each) > 1 for each in kinds) or max(served) >= catalog.num_plurals:
        yield Fault("plural", "Plural-Forms", f"should be {Catalog(catalog.locale).plural_forms}")


def _why_unusable(message: Message, entry: Message | None) -> Fault | None:
    english = forms(message.id)[0]
    if entry is None or forms(entry.id) != forms(message.id):
        return Fault("outdated", english, "is new or has changed: run `update`")
    if not any(text.strip() for text in forms(entry.string)):
        return Fault("missing", english)
    if entry.fuzzy:
        return Fault("fuzzy", english, "needs checking, and then its `#, fuzzy` line removed")
    if not all(forms(entry.string)):
        return Fault("plural", english, f"needs all {len(entry.string)} forms")
    return None


def _of_a_text(
    text: str, message: Message, is_only_for_one: bool, buttons: dict[str, str]
) -> Iterator[tuple[str, str]]:
    english, notes = forms(message.id)[-1], " ".join(message.auto_comments)
    if detail := _wrong_blanks(text, message, is_only_for_one):
        yield "placeholder", detail
    for kind, pattern in _COUNTED.items():
        ours, theirs = (Counter(re.findall(pattern, each)) for each in (english, text))
        if ours != theirs:
            yield kind, f"lacks {[*ours - theirs]} and adds {[*theirs - ours]}"
    if any(bold != bold.strip() for bold in text.split("**")[1::2]):
        yield "markdown", "has a space just inside its **"
    typed = [f"`{each}`" for each in _CODE.findall(english) if not _AN_EXAMPLE.fullmatch(each)]
    for kept in (*typed, *_CODE.findall(notes)):
        if kept not in text:
            yield "typed", f"has to keep {kept} as it is"
    for bold in english.split("**")[1::2]:
        if (label := buttons.get(bold)) and f"**{label}**" not in text:
            yield "button", f"has to name the button as **{label}**"
    if message.context == "typed":  # a list of words that is never shown
        return
    if (limit := _limit(english, notes)) and len(text) > limit:
        yield "length", f"has {len(text)} characters, and room for {limit}"
    if lacking := {c for c in set(text) - set(english) if not (c.isspace() or can_draw(c))}:
        yield "glyph", f"has {sorted(lacking)}, which the pictures' typeface lacks"


def _wrong_blanks(text: str, message: Message, is_only_for_one: bool) -> str | None:
    """A form that serves 1 alone may spell it out. Russian's first also serves 21, so may not."""
    try:
        given = _blanks(text)
    except ValueError:
        return "has a stray brace"
    english = [*map(_blanks, forms(message.id))]
    needed = english[0] - {"{count}"} if is_only_for_one else english[-1]
    allowed = set().union(*english, ["{count}"] if message.pluralizable else [])
    if needed <= given <= allowed:
        return None
    return f"lacks {sorted(needed - given)} and adds {sorted(given - allowed)}"


def _blanks(text: str) -> set[str]:
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _literal, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _limit(english: str, notes: str) -> int | None:
    if noted := re.findall(r"[Aa]t most (\d+) characters", notes):
        return min(map(int, noted))
    is_a_phrase = len(english) <= LONGEST_LABEL // 2 and not re.search(r"[.?!:*`]", english)
    return LONGEST_LABEL if is_a_phrase else None
