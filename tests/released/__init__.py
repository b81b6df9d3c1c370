"""What each release promised. A later version may add to it, and must break none of it.

A folder named for a version holds what was captured from that release: its Python names, slash
commands, flags and settings, a database that it wrote, its answers from that database, what it left
open there, and a game record. Never edit those files. To capture a release, have `capture.py` play
whatever it newly stores, set its version in pyproject.toml and run

    python -m pytest tests/released/capture.py

The tests find the new folder by themselves. Custom ids are pinned by what they do, so a release
that sends a new format needs a file like `test_r5_ids.py`.

So that the insides can move, nothing but `test_r6_ids.py` imports more than the public names and
the helpers in `tests.bot`.
"""

from pathlib import Path

HERE = Path(__file__).parent
RELEASES = sorted(file.parent for file in HERE.glob("*/python.json"))


def since(*version):
    """That release and the later ones."""
    return [each for each in RELEASES if tuple(map(int, each.name.split("."))) >= version]
