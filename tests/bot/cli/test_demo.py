import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect, sync_playwright

from tests.browser import CHROMIUM, PHONE

COMMAND = os.environ.get("INSTALLED_RUMMY500")
"""Names another installation to test, such as that of a built wheel."""


@pytest.fixture
def address():
    program = [COMMAND] if COMMAND else [sys.executable, "-m", "bot"]
    command = [*program, "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()
    assert demo.returncode == 0


def choose_a_discard(page, channel):
    """The page closes its menus when the bot's messages change, so this may take a second try."""
    menu = channel.get_by_role("combobox", name="Discard to end your turn").last
    for _ in range(10):
        menu.click()
        with suppress(PlaywrightTimeout):
            page.get_by_role("option", name=re.compile("points")).last.click(timeout=5000)
            return
        page.keyboard.press("Escape")
    raise AssertionError("the discard menu never stayed open")


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")
def test_a_turn_of_the_demo_and_the_computers_answer(address):
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(viewport=PHONE)
        page.goto(address)
        channel = page.get_by_role("log")
        channel.get_by_role("button", name="Draw", exact=True).click()
        expect(channel).to_contain_text("South drew from the stock")

        choose_a_discard(page, channel)
        anyway = channel.get_by_role("button", name=re.compile("anyway"))
        discarded = channel.get_by_text("You discarded")
        expect(anyway.or_(discarded).first).to_be_visible()
        if anyway.count():
            anyway.click()

        expect(channel).to_contain_text(re.compile(r"South drew from the stock and discarded"))
        expect(channel.get_by_role("button", name="Draw", exact=True)).to_be_visible()
        expect(channel).to_contain_text(re.compile(r"Normal Bot (drew|took)"))
        picture = channel.get_by_role("img", name=re.compile("^The table"))
        expect(picture).to_have_js_property("naturalWidth", 900)
