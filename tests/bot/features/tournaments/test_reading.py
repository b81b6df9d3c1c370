from dataclasses import replace
from random import Random

import pytest

from bot.discord_io.components import MOST_TEXT
from bot.discord_io.screen import in_words
from bot.features.tournaments.board import board_screen
from bot.features.tournaments.words import contestant_names
from bot.text.catalogue import speaking
from bot.text.languages import SPOKEN, load
from bot.text.markup import SHORT_NAME, tidy
from domain.tournaments.tournament import Contestant, Fixture
from tests.bot.messages import buttons, pictures, text
from tests.domain.tournaments.made_up import begun, play_a_round


def crowded(rounds, **plan):
    """With names that are as long as can be once they are escaped."""
    people = tuple(Contestant(10**18 + n, f"{n:03}" + "*" * 29) for n in range(128))
    tournament = replace(begun(128, **plan), contestants=people)
    for _ in range(rounds):
        tournament = play_a_round(tournament, Random(1))
    return tournament


@pytest.mark.parametrize("tables", [0, 8, 16, 64])
def test_the_live_message_fits_and_links_every_table_in_every_language(tables):
    playing = (Fixture(2, n, (2 * n, 2 * n + 1), n + 1, 10**18 + n) for n in range(tables))
    tournament = crowded(1) if tables else replace(crowded(0), stage="sign_up")
    tournament = replace(tournament, fixtures=(*tournament.fixtures, *playing))
    for code in SPOKEN:
        with speaking(load(code)):
            screen = in_words(board_screen(tournament))
        words = "".join(block for block in screen.blocks if isinstance(block, str))
        assert len(words) <= MOST_TEXT, code
        assert words.count("<#") == tables


async def test_a_large_one_is_read_a_page_at_a_time(room, night):
    venue = replace(crowded(0).venue, guild_id=room.guild.id, channel_id=room.channel.id)
    tournament = replace(crowded(7), venue=venue, stage="finished")
    tournament = tournament.with_contestant(100, user_id=room.ann.id, name="Ann")
    await room.env.bot.services.storage.tournaments.create(tournament)
    page, seen = await room.say(room.ann, "tournament standings"), 0
    while "Next" in buttons(page):
        assert "Ann" in text(page)
        assert pictures(page)
        page, seen = await room.tap(room.ann, page, "Next"), seen + 1
    assert seen == 7
    assert text(await room.choose(room.ann, page, "Round 3")).count("Table ") == 16
    assert len(await night.export()) == 128 * 7


async def test_past_ones_are_listed_opened_and_exported_as_text(room, night):
    assert "has had no tournament" in await night.say(room.ann, "history")
    night.people[0] = room.add("=1+1")
    await night.begin(4, format="round_robin")
    await night.play_out()
    assert "'=1+1" in await night.points()
    for _ in range(10):
        await night.create(name="Later")
        await night.say(night.org, "cancel")
    older = await room.tap(room.cy, await room.say(room.cy, "tournament history"), "Next")
    assert "**1.** Friday Cup · <t:1767225600:d> · 🏆 Bob" in text(older)
    opened = await room.choose(room.cy, older, "1. Friday Cup")
    assert "🥇 Bob · **6 points** · 0 · +180" in text(opened)
    assert "**Bob** 30" in text(await room.choose(room.cy, opened, "Round 1"))
    assert "no tournament with that number" in await night.say(room.cy, "standings", number=12)


async def test_another_server_sees_none_of_it(room, night):
    await night.create(1)
    guild = room.env.create_guild("Elsewhere")
    channel, stranger = guild.create_text_channel("cards"), guild.add_member(room.ann.user)
    await room.env.settle()
    assert "no tournament with" in text(
        await stranger.slash(channel, "tournament standings", number=1)
    )


@pytest.mark.parametrize("name", ["[Card Sharks Club] {}", "Sam"])
def test_any_number_of_namesakes_are_told_apart_even_when_clipped(name):
    people = tuple(Contestant(n + 1, name.format("x" * (n % 9))) for n in range(128))
    names = contestant_names(replace(begun(128), contestants=people))
    assert len({tidy(each, SHORT_NAME) for each in names}) == 128
