"""Finding a token that was put where the bot does not read it. Its value is never told."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from bot.cli.console import encoding_of

ENV_FILE = Path(".env")
_NAME = "DISCORD_TOKEN"
_EXAMPLE = ".env.example"
_LARGEST_FILE = 100_000
_ENV_LIKE = re.compile(r"(\.env.*|.*\.env(\.txt)?|_?env(\.\w+)?|\.evn|token(\.txt)?)\s*", re.I)
_USUAL_NAMES = re.compile(r"(RUMMY(500)?|DISCORD|BOT|_|-| )*TOKEN|DISCORD_?(BOT_?)?KEY", re.I)
_FIT_TO_PRINT = re.compile(r"[A-Za-z_$:-]{1,32}(500\w{1,16})?")
_TOKEN_SHAPE = re.compile(r"(?<![\w-])[MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,}", re.ASCII)
_COMMENTED_OUT = re.compile(rf"^[ \t]*#[# \t]*{_NAME}[ \t]*=[ \t]*\S", re.I | re.M)


def why_missing() -> str | None:
    """Where the token is and how to move it, if one can be found."""
    return next(_strays(), None)


def why_rejected() -> str | None:
    """Why Discord may have been given something other than the token that was meant."""
    in_file = _token_in(_variables(_read(ENV_FILE)))
    in_environment = _token_in(os.environ)
    if in_environment and in_file and in_environment != in_file:
        return (
            f"The {_NAME} of the environment was used, which hides the different one in .env. "
            "Unset it to use that one."
        )
    if not _TOKEN_SHAPE.search(in_environment or in_file) and (stray := why_missing()):
        return f"It does not look like a token. {stray}"
    return None


def _strays() -> Iterator[str]:
    text = _read(ENV_FILE)
    variables = _variables(text)
    for place, names in ((".env", variables), ("the environment", os.environ)):
        for name in _misnamed(names):
            yield f"In {place}, the token is under {name}. Rename that to {_NAME}."
    for path in _env_like_files():
        if cure := _cure_for(path):
            yield cure
    if _COMMENTED_OUT.search(text):
        yield "Its line in .env is commented out. Remove the # at its start."
    if not _token_in(variables) and re.search(rf"^\W*{_NAME} *= *[\"']?\w", text, re.I | re.M):
        yield f"A later, empty {_NAME}= line in .env undoes the one with the token. Remove it."
    if _TOKEN_SHAPE.search(text) and not _TOKEN_SHAPE.search(_token_in(variables)):
        yield f"There is a token in .env, but it has to come straight after {_NAME}=."
    if _token_in(_variables(_read(above := Path("..") / ENV_FILE))) and not text:
        yield f"It is in {above}, but .env is read from the current folder. Run the bot from there."


def _cure_for(path: Path) -> str | None:
    text = _read(path)
    variables = _variables(text)
    misnamed = next(_misnamed(variables), None)
    if not (_token_in(variables) or misnamed or _TOKEN_SHAPE.search(text)):
        return None
    if path.name == _EXAMPLE:
        cure = f"Move it to .env as {_NAME}=..., and leave none in the example, which git tracks."
    elif _token_in(variables) and not ENV_FILE.exists():
        hidden = " Your file manager may hide the ending." if path.suffix == ".txt" else ""
        cure = f"Rename that file to .env.{hidden}"
    else:
        cure = f"Put it in .env as {_NAME}=..."
    return f'There is a token in "{path}", but only .env is read. {cure}'


def _misnamed(variables: Mapping[str, str | None]) -> Iterator[str]:
    """Another service's token, such as GITHUB_TOKEN, is not taken for ours."""
    for name, value in variables.items():
        if not value or name.upper() == _NAME:
            continue
        is_near = _USUAL_NAMES.fullmatch(name) or get_close_matches(name.upper(), [_NAME], 1, 0.8)
        if is_near or _TOKEN_SHAPE.search(value):
            yield name if _FIT_TO_PRINT.fullmatch(name) else "another name"


def _token_in(variables: Mapping[str, str | None]) -> str:
    values = [value for name, value in variables.items() if name.upper() == _NAME]
    return (values[-1] or "").strip() if values else ""


def _variables(text: str) -> Mapping[str, str | None]:
    """Only lines that assign, or dotenv would log a complaint about each of the others."""
    lines = [line for line in text.splitlines() if re.match(r"\s*(export )?[^\s=#]+\s*=", line)]
    return dotenv_values(stream=StringIO("\n".join(lines)), interpolate=False)


def _env_like_files() -> list[Path]:
    with suppress(OSError):
        names = sorted(path.name for path in Path().iterdir() if path != ENV_FILE)
        return [Path(name) for name in names if _ENV_LIKE.fullmatch(name)]
    return []


def _read(path: Path) -> str:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= _LARGEST_FILE:
            data = path.read_bytes()
            return data.decode(encoding_of(data, fallback="cp1252"), errors="replace")
    return ""
