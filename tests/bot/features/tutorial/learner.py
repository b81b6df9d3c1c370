"""Someone who does as the tutorial's guide says."""

import re

from domain.tutorial.coaching import suggestion
from domain.tutorial.deal import LEARNER
from tests.bot.messages import CARD, buttons, text

ENDING = "You're ready to play"
LESSONS = ("**Draw**", "**Meld**", "**Lay off**", "**Dig**", "**Score**")


def instruction(panel):
    """Such as `Meld 3♥ 4♥ 5♥`."""
    return re.search(r"👉.*\*\*(.+)\.\*\*", text(panel))[1].replace("`", "")


async def follow_the_guide(room, who, panel):
    """One step, from what the panel shows. It fails if no control does as the guide says."""
    told = instruction(panel)
    if told.startswith(("Take", "Discard")):
        return await room.choose(who, panel, CARD.search(told)[0])
    if label := next((each for each in buttons(panel) if each.startswith(told)), None):
        return await room.tap(who, panel, label)
    return await room.choose(who, panel, told.removeprefix("Meld ").removeprefix("Lay off ") + " (")


async def finish(room, who, panel):
    """The instructions that were followed."""
    told = []
    while "👉" in text(panel):
        told.append(instruction(panel))
        await follow_the_guide(room, who, panel)
        assert len(told) < 60
    return told


def tutorial_of(room, who):
    return next((t for t in room.env.bot.services.tables.tables_of(who.id) if t.is_tutorial), None)


def guided_move(room, who):
    """The command, and its options, that would make the suggested move."""
    return command_for(suggestion(tutorial_of(room, who).view(LEARNER)))


def command_for(move):
    command, _, cards = str(move).partition(" ")
    if command == "take":
        return "draw", {"card": str(move)}
    return command, {"card" if command == "discard" else "cards": cards} if cards else {}
