"""Getting the settings, the token and the database, with the cure for each failure."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from pydantic import ValidationError

from bot.cli.console import NEEDS_THE_OPERATOR, Problem, encoding_of
from bot.cli.stray_tokens import ENV_FILE, why_missing
from bot.internals import env_lines
from bot.settings import PREFIX, Settings
from storage.errors import (
    DatabaseInUse,
    DatabaseLocked,
    DatabaseTooNew,
    ForeignDatabase,
    NotAFile,
    StorageError,
    UnknownFormat,
)

TOKEN_HELP = (
    "In the Developer Portal (https://discord.com/developers/applications), open your "
    "application's Bot page, press Reset Token, and put it in .env as DISCORD_TOKEN=..."
)
CURES: dict[type[StorageError], str] = {
    DatabaseInUse: "Stop that one first",
    DatabaseLocked: "Close that program",
    DatabaseTooNew: "Upgrade the bot",
    **dict.fromkeys((ForeignDatabase, UnknownFormat, NotAFile), "Move it elsewhere"),
}


def load_settings() -> Settings:
    try:
        data = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
        encoding = encoding_of(data, fallback="cp1252")
        _check_names(encoding)
        return Settings(_env_file=ENV_FILE, _env_file_encoding=encoding)
    except OSError as error:
        raise Problem(f"cannot read .env: {error.strerror}.", NEEDS_THE_OPERATOR) from None
    except UnicodeError:
        raise Problem("cannot read .env. Save it as UTF-8.", NEEDS_THE_OPERATOR) from None
    except ValidationError as error:
        faults = [f"{Settings.variable(str(e['loc'][0]))}: {e['msg']}" for e in error.errors()]
        raise Problem(
            f"bad setting. {'; '.join(faults)}. Fix it in .env or the environment.",
            NEEDS_THE_OPERATOR,
        ) from None


def require_token(settings: Settings) -> str:
    if settings.token is None:
        advice = why_missing() or (
            f"It is read from the environment, or from {ENV_FILE.absolute()}. If you have no "
            f"token yet: {TOKEN_HELP} To play without one, run: rummy500 demo"
        )
        raise Problem(f"DISCORD_TOKEN is not set. {advice}", NEEDS_THE_OPERATOR)
    return settings.token.get_secret_value()


@contextmanager
def using_database(settings: Settings) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        cure = CURES.get(type(error), "Check the file, its permissions and the free space")
        raise Problem(
            f"cannot use the database {settings.database}: {error}. "
            f"{cure}, or name another file in RUMMY_DATABASE.",
            NEEDS_THE_OPERATOR,
            may_pass=True,
        ) from None


def _check_names(encoding: str) -> None:
    """A line that is skipped or a name that is misspelt would silently leave a default."""
    names = set(os.environ)
    if ENV_FILE.is_file():
        with ENV_FILE.open(encoding=encoding) as file:
            for line in env_lines(file):
                if not line.is_readable:
                    raise Problem(
                        f"cannot read line {line.number} of .env. Write it as NAME=value.",
                        NEEDS_THE_OPERATOR,
                    )
                names.add(line.name or "")
    known = [Settings.variable(field) for field in Settings.model_fields]
    for name in sorted({name.upper() for name in names} - set(known)):
        if name.startswith(PREFIX):
            guess = "".join(f" Did you mean {near}?" for near in get_close_matches(name, known, 1))
            print(f"rummy500: ignoring {name}, which is not a setting.{guess}", file=sys.stderr)
