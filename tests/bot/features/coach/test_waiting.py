"""While a review is being made: the queue, restarts and faults."""

from concurrent.futures import BrokenExecutor

import pytest

from bot.coaching import process, reviewer, service
from bot.coaching.process import CoachProcess
from tests.bot.features.coach.games import ask, deal, finished_game
from tests.bot.features.traces import delete
from tests.bot.messages import buttons, text
from tests.bot.players import plain_turn

pytestmark = pytest.mark.usefixtures("reviews")

WORKING, READY = "Going through your moves", "Your costliest decision"


async def open_up(room, gate):
    gate.set()
    await room.env.settle()


async def test_the_answer_comes_at_once_and_games_go_on_until_it_becomes_the_review(room, gate):
    await finished_game(room)
    page = await ask(room, room.ann)
    assert page.ephemeral
    assert WORKING in text(page)

    await deal(room, hints=True)
    first = room.mover
    assert "💡" in text(await room.say(first, "hint"))
    await plain_turn(room, first)
    assert room.mover is not first
    assert WORKING in text(page)

    await open_up(room, gate)
    assert READY in text(page)


async def test_more_taps_make_one_review_and_edit_each_message_once(room, gate, reviews):
    await finished_game(room)
    pages = [await ask(room, room.ann), await ask(room, room.ann)]
    await room.tap(room.ann, pages[0], "Check again")
    sent_before = len(room.env.http_requests)
    await open_up(room, gate)

    assert all(READY in text(page) for page in pages)
    assert [request.method for request in room.env.http_requests[sent_before:]] == ["PATCH"] * 2
    assert len(reviews) == 1


async def test_people_take_turns_at_the_process(room, gate):
    await finished_game(room)
    seats, attempt = [], CoachProcess._attempt

    async def noting(self, batch):
        appraisals = await attempt(self, batch)
        seats.append(appraisals[0].view.seat)
        return appraisals

    room.monkeypatch.setattr(CoachProcess, "_attempt", noting)
    room.monkeypatch.setattr(reviewer, "BATCH_SIZE", 2)
    for who in (room.ann, room.bob):
        await ask(room, who)
    await open_up(room, gate)
    assert seats[:6] == [0, 1] * 3


async def test_a_person_has_one_review_under_way(room, gate):
    await finished_game(room)
    await ask(room, room.ann)
    await finished_game(room)
    second = await ask(room, room.ann)
    assert "another game of yours" in text(second)

    await open_up(room, gate)
    await room.tap(room.ann, second, "Try again")
    assert READY in text(second)


async def test_a_full_queue_takes_nobody_else(room, gate):
    room.monkeypatch.setattr(service, "MOST_UNDER_WAY", 1)
    await finished_game(room)
    await ask(room, room.ann)
    page = await ask(room, room.bob)
    assert "too many reviews" in text(page)

    await open_up(room, gate)
    await room.tap(room.bob, page, "Try again")
    assert READY in text(page)


async def test_a_long_wait_is_owned_up_to_while_the_message_can_be_edited(room, gate, reviews):
    await finished_game(room)
    page = await ask(room, room.ann)
    await room.env.advance_time(14.5 * 60)
    assert "taking a while" in text(page)

    await open_up(room, gate)
    await room.tap(room.ann, page, "Try again")
    assert READY in text(page)
    assert len(reviews) == 1


async def test_only_so_many_reviews_are_kept(room, reviews):
    room.monkeypatch.setattr(service, "MOST_KEPT", 1)
    await finished_game(room)
    for who in (room.ann, room.bob, room.bob, room.ann):
        await ask(room, who)
    assert [appraisals[0].view.seat for appraisals in reviews] == [0, 1, 0]


async def test_a_restart_between_pages_loses_no_place(room):
    await finished_game(room)
    page = await ask(room, room.ann)
    await room.restart()
    await room.tap(room.ann, page, "Next")
    assert "Your second costliest" in text(page)


async def test_a_shutdown_tells_whoever_is_waiting(room, gate):
    await finished_game(room)
    page = await ask(room, room.ann)
    await room.restart()
    assert "I had to stop" in text(page)

    gate.set()
    await room.tap(room.ann, page, "Try again")
    assert READY in text(page)


async def test_a_message_that_a_crash_left_behind_still_leads_to_the_review(room, gate):
    await finished_game(room)
    page = await ask(room, room.ann)
    await room.env.bot.services.sequels.stop(0)
    await room.restart()
    assert WORKING in text(page)

    gate.set()
    await room.tap(room.ann, page, "Check again")
    assert READY in text(page)


async def test_deleting_ones_data_ends_the_review(room, gate, reviews):
    await finished_game(room)
    own, others = await ask(room, room.bob), await ask(room, room.ann)
    await delete(room, room.bob)
    assert "no moves of yours from that game" in text(own)
    assert not buttons(own)

    await open_up(room, gate)
    assert "Because of Deleted player." in text(others)
    assert len(reviews) == 1


async def test_a_review_whose_processes_die_can_be_tried_again(room, caplog):
    def dead(*_):
        raise BrokenExecutor

    await finished_game(room)
    with room.monkeypatch.context() as patch:
        patch.setattr(process, "ProcessPoolExecutor", dead)
        page = await ask(room, room.ann)
    assert "couldn't finish your review" in text(page)
    assert "table 1: a review failed (BrokenExecutor)" in caplog.text

    await room.tap(room.ann, page, "Try again")
    assert READY in text(page)


async def test_a_message_that_is_gone_when_the_review_is_ready_is_no_fault(room, gate, caplog):
    await finished_game(room)
    await ask(room, room.ann)
    room.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008)
    await open_up(room, gate)
    assert "could not follow up" in caplog.text
    assert READY in text(await ask(room, room.ann))
