"""The guided hand itself, played well and badly."""

import random

import pytest
from discord import ButtonStyle

from tests.bot.features.tutorial.learner import (
    ENDING,
    LESSONS,
    finish,
    follow_the_guide,
    guided_move,
    instruction,
    tutorial_of,
)
from tests.bot.messages import buttons, hand, menus, pictures, sent, text

STEPS = [
    "Draw from the stock",
    "Meld 3♥ 4♥ 5♥",
    "Discard 9♦",
    "Draw from the stock",
    "Lay off 10♠ on meld 2",
    "Lay off 6♠ on meld 2",
    "Discard 2♣",
    "Take K♥ from the pile",
    "Meld K♣ K♦ K♥",
    "Lay off 2♥ on meld 1",
    "Discard 2♣",
]


def told_every_lesson(room, who):
    (ending,) = room.seen_by(who, ENDING)
    return all(lesson in text(ending) for lesson in LESSONS) and "Play a game" in buttons(ending)


@pytest.mark.parametrize("setting", ["usual", "text only", "closed DMs"])
async def test_the_guide_leads_through_five_lessons_in_private(room, setting):
    ann = room.ann
    if setting == "text only":
        await room.tap(ann, await room.say(ann, "rummy settings"), "Text only: off")
    if setting == "closed DMs":
        room.close_dms(ann)
    panel = await room.say(ann, "rummy tutorial")
    assert bool(pictures(panel)) is (setting != "text only")

    assert await finish(room, ann, panel) == STEPS
    *_, showdown, ending = room.channel.history(viewer=ann)
    assert "**60 − 0 = +60**" in text(showdown)
    assert not buttons(showdown)
    assert ENDING in text(ending)
    assert told_every_lesson(room, ann)
    assert room.channel.history(viewer=room.bob) == room.rings(ann) == room.pings() == []
    assert room.dm(ann) is None


async def test_it_can_be_typed_in_a_dm(room):
    ann = room.ann.user
    answer, told = await ann.slash("rummy tutorial"), []
    while tutorial_of(room, ann):
        told.append(instruction(answer))
        command, options = guided_move(room, ann)
        answer = await ann.slash(command, **options)
    assert told == STEPS

    ending = ann.dm_channel.history(viewer=ann)[-1]
    game = await room.tap(room.ann, ending, "Play a game")
    assert len(hand(game)) == 13
    assert ENDING in text(ann.dm_channel.history(viewer=ann)[-2])


async def test_the_guide_follows_a_refusal_a_second_tap_and_an_undo(room):
    ann = room.ann
    panel = await room.say(ann, "rummy tutorial")
    await room.say(ann, "discard", card="9d")
    assert instruction(panel) == STEPS[0]

    await room.restart()  # which leaves the first panel as it is, so that it can be tapped late
    await room.tap(ann, await room.say(ann, "hand"), STEPS[0])
    await room.tap(ann, panel, STEPS[0])
    assert "moved on" in text(panel)
    assert instruction(panel) == STEPS[1]

    await follow_the_guide(room, ann, panel)
    assert "✓Meld" in text(panel)
    await room.tap(ann, panel, "Undo")
    assert instruction(panel) == STEPS[1]
    assert "✓Meld" not in text(panel)

    await room.tap(ann, panel, "Pick cards…")
    await room.choose(ann, panel, "2♣", "9♦", "K♣")
    await room.tap(ann, panel, "Back")
    assert await finish(room, ann, panel) == STEPS[1:]


async def test_drawing_does_not_stand_out_when_the_guide_says_to_dig(room):
    panel = await room.say(room.ann, "rummy tutorial")
    assert buttons(panel)[STEPS[0]].style is ButtonStyle.primary
    while not instruction(panel).startswith("Take"):
        await follow_the_guide(room, room.ann, panel)
    assert buttons(panel)[STEPS[0]].style is ButtonStyle.secondary


async def test_a_hint_is_the_guide_and_the_details_claim_no_shuffle(room):
    assert "Hint" not in buttons(await room.say(room.ann, "rummy tutorial"))
    panel = await room.say(room.ann, "hint")
    assert instruction(panel) == STEPS[0]
    await room.tap(room.ann, panel, "Details")
    assert "arranged, not shuffled" in text(panel)
    assert "hash" not in text(panel)


async def test_someone_who_never_melds_is_still_told_everything(room):
    await room.say(room.ann, "rummy tutorial")
    for _ in range(5):
        await room.say(room.ann, "draw")
        await room.say(room.ann, "discard", card=str(tutorial_of(room, room.ann).game.drawn))
    for _ in range(2):
        await room.say(room.ann, "pass")
    assert room.seen_by(room.ann, "**0 − 44 = -44**")
    assert told_every_lesson(room, room.ann)


async def tap_anything(room, who, panel, rng):
    """But not the menu of languages, since the learner reads only English."""
    others = [each for each in menus(panel) if each.placeholder != "Language…"]
    control = rng.choice([*buttons(panel).values(), *others])
    if options := getattr(control, "options", None):
        count = rng.randint(max(control.min_values, 1), min(control.max_values, 3))
        values = [option.value for option in rng.sample(options, count)]
        return await who.select(sent(panel), values, custom_id=control.custom_id)
    return await who.click(sent(panel), custom_id=control.custom_id)


@pytest.mark.parametrize("seed", range(4))
async def test_tapping_at_random_reaches_the_end(room, seed):
    rng, panel = random.Random(seed), await room.say(room.ann, "rummy tutorial")
    for _ in range(400):
        if not tutorial_of(room, room.ann):
            break
        await room.env.advance_time(1)  # or it would be a flood
        assert (await tap_anything(room, room.ann, panel, rng)).acknowledged
    assert told_every_lesson(room, room.ann)


@pytest.mark.parametrize("seed", range(4))
async def test_the_guide_can_be_followed_from_wherever_stray_taps_lead(room, seed):
    rng, panel = random.Random(seed), await room.say(room.ann, "rummy tutorial")
    for _ in range(200):
        if not tutorial_of(room, room.ann):
            break
        await room.env.advance_time(1)
        if "👉" in text(panel) and rng.random() < 0.4:
            step = tutorial_of(room, room.ann).step
            await follow_the_guide(room, room.ann, panel)
            assert (table := tutorial_of(room, room.ann)) is None or table.step > step
        else:
            await tap_anything(room, room.ann, panel, rng)
    assert told_every_lesson(room, room.ann)
