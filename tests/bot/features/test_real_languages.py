"""Sentences that only a real catalogue can show to be right or wrong."""

import pytest

from bot.cli.simulation import choose_language
from tests.bot.features.tournaments.night import Night
from tests.bot.messages import text


@pytest.fixture
async def german(room):
    await choose_language(room.env, room.guild.id, [], "de")
    return room


async def test_a_challenge_speaks_to_as_many_as_it_still_awaits(german):
    asked = await german.say(german.ann, "rummy challenge", player=german.bob, player2=german.cy)
    assert "fordert euch" in text(asked)
    await german.tap(german.bob, asked, "Annehmen")
    assert "fordert dich" in text(asked)


@pytest.mark.parametrize(("entrants", "words"), [(4, "Du hast nicht"), (5, "Ihr habt nicht")])
async def test_a_missed_check_in_speaks_to_as_many_as_missed_it(german, entrants, words):
    night = Night(german)
    await night.create(entrants, start="in 20m")
    await german.env.advance_time(10 * 60)
    for person in night.people[:3]:
        await night.say(person, "join")
    await german.env.advance_time(10 * 60)
    assert german.public(f"{words} eingecheckt")
