"""Run one benchmark over the wire: `python -m benchmarks.wire <name>`."""

from __future__ import annotations

import argparse
import asyncio

from benchmarks.wire import (
    baseline,
    beside,
    crowd,
    kills,
    load,
    requests,
    soak,
    tournament,
    tournament_kills,
)
from benchmarks.wire.measures import hardware

BENCHMARKS = {
    "kills": kills,
    "requests": requests,
    "load": load,
    "beside": beside,
    "baseline": baseline,
    "crowd": crowd,
    "soak": soak,
    "tournament": tournament,
    "tournament-kills": tournament_kills,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.wire", description=__doc__)
    names = parser.add_subparsers(required=True, metavar="NAME")
    for name, module in BENCHMARKS.items():
        command = names.add_parser(name, help=module.__doc__.splitlines()[0])
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    options = parser.parse_args()
    print(hardware())
    asyncio.run(options.run(options))
    print(hardware())


main()
