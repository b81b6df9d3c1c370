"""Print the template of every message that players read: `python -m scripts.words > words.pot`."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

SOURCE = Path(__file__).parents[1] / "bot"


def template(locale=None):
    catalog = Catalog(locale, project="rummy500-bot")
    found = extract_from_dir(
        SOURCE,
        keywords=DEFAULT_KEYWORDS | {"lazy": None},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, line, message, comments, context in found:
        catalog.add(message, None, [(file, line)], auto_comments=comments, context=context)
    return catalog


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template())
