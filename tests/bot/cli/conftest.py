import os

import pytest


@pytest.fixture(autouse=True)
def _no_settings_of_the_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("RUMMY_", "DISCORD_")):
            monkeypatch.delenv(name)
