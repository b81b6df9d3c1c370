"""The `rummy500` command."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.metadata import version

from bot.cli import arena, backup, check, demo, replay, restore, run
from bot.cli.console import Problem

_COMMANDS = {
    "run": (run, "connect to Discord and host games"),
    "demo": (demo, "play in a browser against a simulated Discord, with no token"),
    "check": (check, "test the settings, the database and the token, and print the invite link"),
    "backup": (backup, "copy the database, even while games run"),
    "restore": (restore, "put a backup in the database's place, keeping the file that it replaces"),
    "replay": (replay, "check a game record's shuffles, moves and scores, and print the game"),
    "arena": (arena, "play computer levels against each other and report win rates"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="rummy500",
        description="Rummy 500 for Discord.",
        epilog="Settings come from the environment or from .env; see .env.example.",
    )
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {version('rummy500-bot')}"
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (module, summary) in _COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has every name's letters
    try:
        return int(options.run(options))
    except Problem as problem:
        problem.report()
        return problem.status
    except OSError as error:  # such as a current folder that was deleted, or a full disk
        place = f"{error.filename}: " if error.filename else ""
        print(f"rummy500: {place}{error.strerror or error}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
