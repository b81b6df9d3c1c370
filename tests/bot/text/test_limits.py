"""The largest messages fit Discord in each real language. SimCord refuses one that does not."""

import pytest

from bot.cli.simulation import choose_language
from bot.text.catalogue import _, speaking
from bot.text.languages import TRANSLATED, load
from game.cards import DECK, write_cards
from tests.bot.messages import buttons, text


@pytest.mark.parametrize("code", TRANSLATED)
async def test_eight_long_names_a_huge_hand_and_every_rule_lose_no_line(room, code):
    room.people[:] = [room.add(f"{n}" + "*_" * 15 + "@", manage_guild=True) for n in range(8)]
    room.ann = ann = room.people[0]
    await choose_language(room.env, room.guild.id, room.people, code)
    await room.env.bot.services.storage.people.change_preferences(ann.id, text_only=True)
    rules = {"decks": 2, "jokers": True}
    melds = [{"cards": f"{rank}c {rank}d {rank}h", "owners": [1, 2, 3]} for rank in "23456789"]
    huge, others = f"{write_cards(DECK)} jk jk", [f"{rank}s" for rank in "2345678"]
    options = rules | {"preset": "kitchen table", "joker_swap": True}
    pile = "9s 10c 10d 10h 10s Jc Jd Jh Js Qc Qd Qh Qs Kc Kd Kh Ks"
    await room.deal_these(
        huge, *others, rules=rules, melds=melds, pile=pile, stock="Ac Ad", options=options
    )
    with speaking(load(code)):
        details, title = _("Details"), _("Your settings, on every server")
        following = _("Next")

    shown = [text(await room.tap(ann, room.public()[-1], details))]
    for command in ("hand", "draw", "rummy rules", "rummy server", "rummy settings", "rummy help"):
        page = await room.say(ann, command)
        shown.append(text(page))
    while following in buttons(page):
        shown.append(text(await room.tap(ann, page, following)))
    assert any(title in each for each in shown)
    assert not [each for each in shown if "…" in each.splitlines()]
