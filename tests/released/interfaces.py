"""Slash commands, the command line and settings, as facts under names.

What a command takes is named `command: option`.
"""

import argparse
from typing import Literal, get_args, get_origin
from unittest import mock

import discord
import pytest

from bot import Settings, create_bot
from bot.cli import main
from tests.released.python_names import plain

_PLACES = ("server", "DM", "group DM")
_LIMITS = ("min_value", "max_value", "min_length", "max_length")


def slash_commands():
    tree = create_bot(Settings.model_construct()).tree
    found = {}
    for command in tree.get_commands():
        sent = command.to_dict(tree)
        access = {
            "places": [_PLACES[place] for place in sorted(sent["contexts"] or range(3))],
            "permissions": sent["default_member_permissions"],
        }
        found |= _command(f"/{sent['name']}", sent, access)
    return found


def _command(name, sent, access):
    found = {name: access}
    for option in sent.get("options", ()):
        kind = discord.AppCommandOptionType(option["type"]).name
        if kind.startswith("subcommand"):
            found |= _command(f"{name} {option['name']}", option, {})
            continue
        found[f"{name}: {option['name']}"] = {"type": kind} | _given(
            required=option.get("required"),
            autocomplete=option.get("autocomplete"),
            choices=[choice["value"] for choice in option.get("choices", ())],
            **{limit: option.get(limit) for limit in _LIMITS},
        )
    return found


def command_line():
    # `main` keeps its parser to itself, so it is stopped just as it begins to parse.
    stop = mock.patch.object(
        argparse.ArgumentParser, "parse_known_args", autospec=True, side_effect=SystemExit
    )
    with stop as parse, pytest.raises(SystemExit):
        main([])
    return parser_facts("rummy500", parse.call_args.args[0])


def parser_facts(name, parser):
    found, position = {name: {}}, 0
    for action in parser._actions:
        if action.nargs == argparse.PARSER:
            for command, inner in action.choices.items():
                found |= parser_facts(f"{name} {command}", inner)
            continue
        position += not action.option_strings
        # Before Python 3.12, argparse calls some arguments required that can be left out.
        required = action.required and action.nargs != "*"
        facts = {"takes": 1 if action.nargs is None else action.nargs}
        facts |= _given(required=required, choices=list(action.choices or ()))
        if not required and action.default != argparse.SUPPRESS:
            facts["default"] = plain(action.default)
        for flag in action.option_strings or [f"argument {position}"]:
            found[f"{name}: {flag}"] = facts
    return found


def settings():
    found = {"Settings": {"file": Settings.model_config["env_file"]}}
    for name, field in Settings.model_fields.items():
        facts = {"variable": Settings.variable(name)}
        if not field.is_required():
            facts["default"] = plain(field.get_default(call_default_factory=True))
        found[f"Settings: {name}"] = facts | _given(
            required=field.is_required(),
            choices=get_origin(field.annotation) is Literal and list(get_args(field.annotation)),
            min_value=next((each.ge for each in field.metadata if hasattr(each, "ge")), None),
            max_value=next((each.le for each in field.metadata if hasattr(each, "le")), None),
        )
    return found


def _given(**facts):
    """A limit of 0 is a fact, although it is false."""
    return {fact: value for fact, value in facts.items() if value or type(value) is int}


INTERFACES = {"commands": slash_commands, "flags": command_line, "settings": settings}
