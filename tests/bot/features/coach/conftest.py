import asyncio

import pytest

from bot.coaching import reviewer
from bot.coaching.process import CoachProcess
from bot.features.coach import pages
from game.ai import coach
from tests.bot.features.coach import judges
from tests.bot.features.coach.games import warm_up


@pytest.fixture(autouse=True, scope="package")
def _warm():
    warm_up()


@pytest.fixture
def reviews(monkeypatch):
    """Puts the harsh judge in. Each review that is made adds the list of its appraisals."""
    made = []

    def report(appraisals):
        made.append(appraisals)
        return coach.report(appraisals)

    monkeypatch.setattr(reviewer, "judge", judges.harsh)
    monkeypatch.setattr(reviewer, "report", report)
    monkeypatch.setattr(pages, "reason_text", lambda advice, seats: f"Because of {seats[1].name}.")
    return made


@pytest.fixture
def gate(room):
    """No batch is judged until it is set."""
    opened, run = asyncio.Event(), CoachProcess.run

    async def held(process, batch):
        await room.env.external_wait(opened.wait(), reason="the test holds the review")
        return await run(process, batch)

    room.monkeypatch.setattr(CoachProcess, "run", held)
    return opened
