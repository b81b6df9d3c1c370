"""Every computer level, wherever one is chosen, named or counted."""

import pytest

from bot.text.levels import LEVEL_WORDS
from game.ai import LEVELS
from tests.bot.messages import described, downloaded, menu, text

NUDGE = "Next level up"


async def go_out(room, scores=(490, 0), **options):
    room.stack_the_deck("Ks Kc Kd", "2c", phase="play", scores=list(scores))
    await room.say(room.ann, "rummy start", **options)
    await room.say(room.ann, "meld", cards="KKK")
    (ending,) = room.public("Final standings")
    return text(ending)


def test_every_level_has_words_of_its_own():
    assert tuple(LEVEL_WORDS) == LEVELS
    assert len({words.style() for words in LEVEL_WORDS.values()}) == len(LEVELS)
    for level, (_, *phrases) in LEVEL_WORDS.items():
        assert all(level.title() in phrase() for phrase in phrases), level


async def test_a_level_is_described_wherever_it_is_chosen(room):
    styles = [LEVEL_WORDS[level].style() for level in LEVELS]
    options = menu(await room.lobby(1), "Computer players").options
    assert [option.description for option in options] == styles

    rummy = room.env.bot.tree.get_command("rummy")
    for command in ("start", "challenge"):
        choices = rummy.get_command(command).get_parameter("level").choices
        assert [(choice.value, choice.name) for choice in choices] == [
            (level, f"{level.title()}: {style}")
            for level, style in zip(LEVELS, styles, strict=True)
        ]


async def test_all_levels_sit_at_one_table_and_the_strongest_sets_the_stakes(room):
    lobby = await room.lobby(1)
    for level in LEVELS:
        await room.choose(room.ann, lobby, LEVEL_WORDS[level].add())
        assert f"against {level.title()} computers." in text(lobby)
    await room.restart()
    room.stack_the_deck("5h Ks", *(f"{rank}c" for rank in range(2, 8)))
    await room.say(room.ann, "rummy deal")
    assert all(f"{level.title()} Bot" in described(room.table_message) for level in LEVELS)


@pytest.mark.parametrize(("level", "above"), [*zip(LEVELS, [*LEVELS[1:], None], strict=True)])
async def test_a_win_counts_against_its_level_and_names_the_next(room, level, above):
    name, ending = level.title(), await go_out(room, level=level)
    assert f"Counts on the board against {name} computers." in ending
    assert f"{NUDGE}: {above.title()} Bot" in ending if above else NUDGE not in ending

    await room.restart()
    for options in ({}, {"against": level}):
        board = text(await room.say(room.bob, "leaderboard", **options))
        assert f"Solo against {name} computers · All time, by wins\n🥇 **Ann** · 1 win" in board
    assert f"**Against {name} computers**: 1 won" in text(await room.say(room.ann, "stats"))
    assert f"{name} Bot" in text(await room.say(room.ann, "rummy history"))
    export = await room.say(room.add("Admin", manage_guild=True), "rummy export")
    assert f",{name} Bot,{level}," in (await downloaded(export)).decode()


@pytest.mark.parametrize(
    ("scores", "options"), [((0, 600), {}), ((490, 0), {"casual": True})], ids=["lost", "casual"]
)
async def test_only_a_win_that_counts_names_the_next_level(room, scores, options):
    assert NUDGE not in await go_out(room, scores=scores, level="easy", **options)
