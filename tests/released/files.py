"""The captured data files."""

import json


def read(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def write(release, name, entries, indent=None):
    """Without `indent`, each entry takes one line."""
    lines = (
        f"{json.dumps(key, ensure_ascii=False)}: "
        f"{json.dumps(value, ensure_ascii=False, indent=indent)}"
        for key, value in entries.items()
    )
    (release / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
