"""Bringing a `.po` file up to date with the code, so that a second run changes nothing."""

from __future__ import annotations

from difflib import get_close_matches
from io import BytesIO, StringIO
from itertools import takewhile

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

NEW_HEADING = "# Glossary\n# meld, lay off, stock, pile, set, run, hand, deal, turn: …\n"


def read(text: str) -> Catalog:
    return read_po(StringIO(text), abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Of a message's `id` or `string`, whether it has a plural or not."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def entries(catalog: Catalog) -> dict[tuple[str | None, str], Message]:
    """Without the header."""
    return {(each.context, forms(each.id)[0]): each for each in catalog if each.id}


def started(code: str, source: Catalog) -> str:
    return updated(_header(NEW_HEADING, code, Catalog(code).plural_forms), code, source)


def updated(text: str, code: str, source: Catalog) -> str:
    """The comment at the top stays, and so do the translators' own. What is unused goes."""
    old, new = read(text), Catalog(code)
    known, wanted = entries(old), entries(source)
    unused = {key[1]: each for key, each in known.items() if key not in wanted}
    unused = {english: each for english, each in unused.items() if any(forms(each.string))}
    for key, message in wanted.items():
        similar = [] if key in known else get_close_matches(key[1], unused, 1, cutoff=0.7)
        earlier = unused[similar[0]] if similar else known.get(key)
        new[message.id] = _carried_over(message, earlier)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    body = BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    heading = "".join(takewhile(lambda line: line.startswith("#"), text.splitlines(keepends=True)))
    return f"{_header(heading, code, old.plural_forms)}\n{body.getvalue().decode().rstrip()}\n"


def _carried_over(message: Message, earlier: Message | None) -> Message:
    entry = message.clone()
    entry.flags = set()
    if earlier is None:
        return entry
    translated = forms(earlier.string)
    entry.string = translated if message.pluralizable else translated[0]
    entry.user_comments = list(earlier.user_comments)
    has_changed = (earlier.context, forms(earlier.id)) != (message.context, forms(message.id))
    if has_changed and any(translated):
        entry.user_comments.append(f"The English was: {' | '.join(forms(earlier.id))}")
    if (has_changed or earlier.fuzzy) and any(translated):
        entry.flags.add("fuzzy")
    return entry


def _header(heading: str, code: str, plural_forms: str) -> str:
    """Babel's own has dates and its version, which would change with every run."""
    fields = (
        f"Language: {code}",
        f"Plural-Forms: {plural_forms}",
        "Content-Type: text/plain; charset=utf-8",
    )
    return heading + 'msgid ""\nmsgstr ""\n' + "".join(f'"{field}\\n"\n' for field in fields)
