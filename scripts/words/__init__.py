"""The translators' tool, `python -m scripts.words`. See docs/languages.md."""

from scripts.words.extracting import template

__all__ = ["template"]
