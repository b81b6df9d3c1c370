"""An answer that outlasts the publisher's patience."""

import asyncio

import pytest

from bot.discord_io import responder
from bot.discord_io.publishing import publisher
from bot.tables import play
from tests.bot.messages import buttons, sent, text

HANDS = "5c 5d 5h Ks As", "2c 9s 7s 6d"


def hold_the_next_answer(room, until):
    """It goes out once `until()` is true, and the bot has nothing more to send."""
    put = responder._put

    async def late(*arguments):
        room.monkeypatch.setattr(responder, "_put", put)
        workers = room.env.bot.services.publisher._workers
        while not until() or workers:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return await put(*arguments)

    room.monkeypatch.setattr(publisher, "LONGEST_WAIT_FOR_AN_ANSWER", 0)
    room.monkeypatch.setattr(responder, "_put", late)


@pytest.mark.parametrize("place", ["channel", "dm"])
async def test_it_holds_up_only_the_panel_that_it_will_redraw(room, place):
    await room.deal_these(*HANDS)
    panel = await room.say(room.ann, "draw")
    if place == "dm":
        await room.tap(room.ann, room.dm(room.ann), "Play here")
        panel = room.dm(room.ann)
    since = len(room.env.http_requests)

    hold_the_next_answer(room, until=lambda: "It's Bob's turn" in text(room.table_message))
    await room.choose(room.ann, panel, "K♠")

    edited = [r.path for r in room.env.http_requests[since:] if r.method == "PATCH"]
    assert edited
    assert not [path for path in edited if path.endswith(f"/{sent(panel).id}")]


async def test_a_panel_catches_up_after_an_answer_about_something_else(room):
    await room.deal_these(*HANDS)
    panel = await room.say(room.bob, "hand")
    registry, table = room.env.bot.services.registry, room.table
    show = responder._show

    async def ann_moves_meanwhile(*arguments, **options):
        await registry.change(table.id, lambda t: play.apply(t, ["draw", "discard Ks"]))
        return await show(*arguments, **options)

    room.monkeypatch.setattr(responder, "_show", ann_moves_meanwhile)
    hold_the_next_answer(room, until=lambda: "It's Bob's turn" in text(room.table_message))
    await room.say(room.bob, "leaderboard")
    assert "Draw from the stock" in buttons(panel)
