"""The doctor's answer: each step's result, the cures, what is left, and a summary to pass on."""

from __future__ import annotations

import platform
from collections.abc import Iterator
from importlib.metadata import version

import discord

from bot.discord_io.permissions import INVITE
from bot.discord_io.screen import FELT, GOLD, Screen
from bot.features.doctor.cures import cure, is_in_server
from bot.features.doctor.examination import Examination, Step
from bot.text.catalogue import Phrase, _, lazy, ngettext
from bot.text.markup import heading, lines, small

_STEPS: dict[Step, Phrase] = {
    "post": lazy("Posting a message"),
    "picture": lazy("Posting a picture"),
    "edit": lazy("Editing a message"),
    "private_edit": lazy("Changing the picture in a private message"),
    "dm": lazy("Sending you a DM"),
    "mention": lazy("Mentioning you"),
    "thread": lazy("Opening a thread, if games here are to get their own"),
}


def report_screen(examination: Examination) -> Screen:
    failures = sum(failure is not None for failure in examination.results.values())
    verdict = (
        ngettext("{count} check failed", "{count} checks failed", failures)
        if failures
        else _("Everything works here")
    )
    return Screen(
        [
            lines(heading(verdict), *_results(examination)),
            lines(*_leftovers(examination)),
            lines(
                small(_("For a bug report, copy this. It names no person and no server.")),
                "```",
                *_summary(examination),
                "```",
            ),
        ],
        GOLD if failures else FELT,
    )


def _results(examination: Examination) -> Iterator[str]:
    given = set()
    for step, name in _STEPS.items():
        if step not in examination.results:
            yield f"➖ {name()}"
            yield small(_why_not_tried(step))
        elif failure := examination.results[step]:
            yield f"❌ {name()}"
            words = cure(examination.interaction, step, failure)
            yield small(_("The cure is the same as above.")) if words in given else f"> {words}"
            given.add(words)
        else:
            yield f"✅ {name()}"


def _why_not_tried(step: Step) -> str:
    if step == "thread":
        return _("I didn't try, since games that start here stay here.")
    return _("I didn't try, since I can't post.")


def _leftovers(examination: Examination) -> Iterator[str]:
    thread = examination.thread_left
    if thread and thread.archived:
        yield _(
            "My test thread {thread} is closed, but still there. Deleting it takes the "
            "**Manage Threads** permission, which games don't need.",
            thread=thread.mention,
        )
    elif thread:
        yield _(
            "I couldn't delete or close my test thread {thread}. It closes by itself in an hour.",
            thread=thread.mention,
        )
    if examination.announcement_left:
        yield _("I couldn't delete the line that says that I started a thread.")
    for link in examination.messages_left:
        yield _("I couldn't delete this test message: {link}", link=link)


def _summary(examination: Examination) -> Iterator[str]:
    """In identifiers, which the bot's maintainers can read whatever the server's language."""
    interaction = examination.interaction
    held = interaction.app_permissions
    yield f"rummy500 {version('rummy500-bot')}, discord.py {discord.__version__}"
    yield f"python {platform.python_version()}, {platform.system()}"
    yield f"channel: {interaction.channel.type.name if interaction.channel else 'unknown'}"
    yield f"bot_in_server: {is_in_server(interaction)}"
    yield f"permissions: {held.value}"
    yield f"missing: {', '.join(name for name, lacks in INVITE & ~held if lacks) or 'none'}"
    for step in _STEPS:
        tried = step in examination.results
        yield f"{step}: {_outcome(examination.results[step]) if tried else 'skipped'}"
    yield f"delete: {_outcome(next(iter(examination.messages_left.values()), None))}"


def _outcome(failure: Exception | None) -> str:
    """Never its message, which can quote an address with a token in it."""
    if isinstance(failure, discord.HTTPException):
        return f"failed, status {failure.status}, code {failure.code}"
    return f"failed, {type(failure).__name__}" if failure else "ok"
