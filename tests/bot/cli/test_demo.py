import os
import re
import subprocess
import sys
from contextlib import ExitStack
from textwrap import indent

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.cli import main
from bot.text.languages import load
from tests.browser import CHROMIUM, PHONE, Visitor
from tests.source import ROOT

COMMAND = os.environ.get("INSTALLED_RUMMY500")
"""Names another installation to test, such as that of a built wheel."""
FIXED_DEAL = "import secrets; secrets.randbits = lambda bits: 62\n"
"""Against one computer, South holds 8♣ 9♣ 10♣."""
SHORT_GAME = """
from game import State

start = State.from_position({
    "hands": ["As Ks Qs Js Ah Ad 4c", "2c 7d 10h 3s 6c Jd 8h"],
    "stock": "2d 9c Ac 9h 6d 5s 3h 8s 4d Qh",
    "pile": "7s",
    "scores": [50, 0],
})
State.new = lambda players, rules, seed: start._replace(rules=rules)
"""
"""South can pass 100 points in two turns."""
ONLY_THE_DEMO = 'import sys\nif "demo" in sys.orig_argv:\n'
"""Its helper processes would otherwise load the whole bot."""
NO_HURRY = """
from bot import internals
from bot.discord_io import responder
responder.PATIENCE_SECONDS = internals.ANSWER_SECONDS = 25
"""
"""No answer is deferred, so that a tap is over only once the page shows what it did."""
SLOW_MACHINE = """
import asyncio
from bot.discord_io import responder
from bot.tables.thinking import Thinkers

async def advise(*arguments, at_once=Thinkers.advise):
    await asyncio.sleep(6)
    return await at_once(*arguments)

Thinkers.advise = advise
responder.PATIENCE_SECONDS = 3.5
"""
"""A hint outlasts SimCord's limit on an action, and is acknowledged too late for Discord."""
NO_PICTURE_PROCESS = """
import asyncio
del asyncio.create_subprocess_exec
"""
"""SimCord would start one to encode each picture again."""
PATIENCE_MS = 30_000

DRAW, DISCARD = "Draw from the stock", "Discard to end your turn"


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, tmp_path):
    """Starts the demo, and opens its page on a phone."""

    def start(*flags, pause="0.1", prelude=""):
        patches = indent(FIXED_DEAL + NO_HURRY + prelude, "    ")
        (tmp_path / "sitecustomize.py").write_text(ONLY_THE_DEMO + patches)
        program = [COMMAND] if COMMAND else [sys.executable, "-m", "bot"]
        paths = [tmp_path] if COMMAND else [tmp_path, ROOT]
        variables = {
            "PYTHONPATH": os.pathsep.join(map(str, paths)),
            "RUMMY_PAUSE_SECONDS": pause,
            # The real bot would refuse to start with either.
            "DISCORD_TOKEN": "not a token",
            "RUMMY_API_URL": "not an address",
        }
        command = [*program, "demo", "--no-browser", *flags]
        demo = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | variables
        )
        cleanup.callback(stop, demo)
        page = cleanup.enter_context(browser.new_page(viewport=PHONE))
        page.set_default_timeout(PATIENCE_MS)
        page.goto(re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0])
        return Visitor(page)

    with ExitStack() as cleanup:
        yield start


def stop(demo):
    with demo:
        demo.terminate()
    assert demo.returncode == 0


def card(name):
    return re.compile(f"^{name}")


def start_again(south, **options):
    south.command("rummy end")
    south.sees("You've closed the table")
    south.command("rummy start", **options)


def arrive_late(route):
    """As from a page that has yet to fetch the latest refresh."""
    action = route.request.post_data_json
    route.continue_(post_data=action | {"published_revision": action["published_revision"] - 1})


def follow_a_hint(south):
    south.tap(south.button("Hint"))
    suggestion = south.message_with("💡").locator(".component-button").first
    south.tap(suggestion)
    expect(south.message_with("💡")).to_have_count(0)


def test_hints_play_a_whole_game(visit):
    south = visit(prelude=SHORT_GAME + NO_PICTURE_PROCESS)
    picture = south.messages.get_by_role("img", name=re.compile("^The table")).last
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    start_again(south, computers=1, target=100)

    ending = south.message_with("Final standings")
    while not ending.count():
        follow_a_hint(south)
        expect(south.button("Hint").or_(ending).first).to_be_visible()
    expect(ending).to_contain_text("wins!")
    no_warnings = south.page.get_by_role("button", name="Inspector", exact=True)
    expect(no_warnings).to_be_visible()


def test_a_turn_is_played_from_the_dm(visit):
    south = visit("--dm")
    expect(south.button("My hand")).to_have_count(0)
    south.tap(south.button(DRAW))
    south.choose(DISCARD, card("Q♣"))
    expect(south.button(DRAW)).to_be_visible()
    south.sees(re.compile("Normal Bot.* (drew|took)"))


def test_the_tutorial_is_offered_and_leads_to_a_game(visit):
    south = visit()
    south.sees("/rummy tutorial shows you how")
    south.message_with("bottom to top").scroll_into_view_if_needed()
    south.command("rummy tutorial")
    guide = south.message_with("👉")
    expect(guide.get_by_text("👉")).to_be_in_viewport()
    for play, discard in [("Meld", "9♦"), ("Lay off", "2♣")]:
        south.tap(guide.get_by_role("button", name=DRAW))
        south.tap(guide.get_by_role("button", name=play).first)
        if play == "Lay off":
            south.tap(guide.get_by_role("button", name=play))
        south.choose(DISCARD, card(discard))
        expect(guide.get_by_role("button", name=DRAW)).to_be_visible()
    south.choose("Take from the pile", card("K♥"))
    for play in ("Meld", "Lay off"):
        south.tap(guide.get_by_role("button", name=play))
    south.choose(DISCARD, card("2♣"))
    south.tap(south.button("Play a game"))
    south.sees("Private game")


def test_the_same_choice_can_be_made_twice(visit):
    south = visit()
    south.tap(south.button(DRAW))
    for _ in range(2):
        south.choose(DISCARD, card("8♣"))
        south.tap(south.button("Keep it"))
    for _ in range(2):
        south.tap(south.button("Pick cards…"))
        south.tick("Pick cards", card("8♣"), card("9♣"), card("10♣"))
        south.tap(south.button("Undo"))

    start_again(south)
    for name in ("Easy Bot", "Easy Bot 2"):
        south.choose("Computer players", "Add an Easy computer")
        south.sees(name)


def test_commands_are_answered_while_computers_play(visit):
    south = visit(pause="1")
    start_again(south, computers=7, level="hard")
    south.tap(south.button(DRAW))
    south.choose(DISCARD, re.compile("points"))
    # The computers' melds can differ between runs, and a card that fits one is asked about.
    anyway = south.button(re.compile("anyway$"))
    expect(south.menu(DISCARD)).to_have_count(0)
    if anyway.count():
        south.tap(anyway)

    south.page.route("**/api/action", arrive_late)
    for answers in range(1, 3):
        south.command("leaderboard")
        expect(south.messages.get_by_text("No game to show")).to_have_count(answers)
    expect(south.button(DRAW)).to_be_visible()


def test_the_page_outlasts_a_slow_answer(visit):
    south = visit(prelude=SLOW_MACHINE)
    follow_a_hint(south)
    expect(south.menu(DISCARD).or_(south.button("Undo")).first).to_be_visible()


def test_it_is_shown_in_a_language_from_the_installed_catalogues(visit):
    draw = load("de").messages.gettext(DRAW)
    assert draw != DRAW
    south = visit("--dm", "--language", "de")
    expect(south.button(draw)).to_be_visible()
    expect(south.messages.locator("time").first).to_have_text(re.compile(r"^\d\d?\.\d\d?\."))


def test_a_bad_pause_is_refused(monkeypatch, capsys):
    monkeypatch.setenv("RUMMY_PAUSE_SECONDS", "-1")
    assert main(["demo", "--no-browser"]) != 0
    assert "RUMMY_PAUSE_SECONDS" in capsys.readouterr().err
