"""Only what a person chose is judged, and the review says what else it left out."""

import pytest

from bot.coaching import reviewer
from game.moves import NewMeld
from game.review import opening
from tests.bot.features.coach.games import (
    ask,
    deal,
    finished_game,
    moves_of,
    play_hand,
    play_out,
)
from tests.bot.messages import text
from tests.bot.players import plain_turn


def judged(reviews):
    return [(appraisal.view.hand_number, len(appraisal.view.log)) for appraisal in reviews[-1]]


async def test_each_move_is_judged_from_the_view_that_its_player_had(room, reviews):
    hands = await finished_game(room, hands=2)
    page = await ask(room, room.bob)

    seen = []
    for hand in hands:
        state = opening(hand)
        for seat, move, _ in hand.log:
            seen += [(state.view(1), move)] * (seat == 1)
            state = state.play(move)
    assert [(appraisal.view, appraisal.played) for appraisal in reviews[0]] == seen
    assert f"I judged {len(seen)} moves of yours, by what you could know." in text(page)
    assert "left out" not in text(page)


async def test_the_clocks_part_of_a_turn_is_skipped(room, reviews):
    await deal(room)
    late = room.mover
    await room.say(late, "draw")
    await room.env.advance_time(121)
    assert room.mover is not late
    await play_out(room, by_people=False)

    await ask(room, late)
    assert judged(reviews) == [(1, 0)]


async def test_an_undone_move_is_skipped_and_shifts_no_other(room, reviews):
    await deal(room)
    game = await play_hand(room, by_people=False, until=lambda game: any(melds_in(game)))
    who = room.mover
    await room.say(who, "meld", cards=str(next(melds_in(game))).removeprefix("meld "))
    await room.say(who, "undo")
    await room.behind_the_scenes([discard := room.table.game.legal_moves()[-1]], by=who)
    await play_out(room, by_people=False)

    await ask(room, who)
    assert [(len(each.view.log), each.played) for each in reviews[0]] == [(len(game.log), discard)]


def melds_in(game):
    return (move for move in game.legal_moves() if isinstance(move, NewMeld) and game.drawn)


async def test_someone_who_left_is_judged_until_then(room, reviews):
    await deal(room, 3)
    leaver = room.mover
    await plain_turn(room, leaver)
    await room.say(leaver, "rummy leave")
    await play_out(room, by_people=False)

    page = await ask(room, leaver)
    assert room.rows("SELECT 1 FROM moves WHERE chosen_by = 'stand_in'")
    assert judged(reviews) == [(1, 0), (1, 1)]
    assert "left" not in text(page)


async def test_someone_who_never_moved_has_nothing_to_review(room, reviews):
    await deal(room)
    await play_out(room, by_people=False)
    assert "You made none yourself" in text(await ask(room, room.ann))


async def test_a_hand_that_was_cut_short_is_left_out(room, reviews):
    await deal(room, hands=2)
    first = await play_hand(room)
    await plain_turn(room, room.mover)
    await room.say(room.bob, "rummy leave")
    await room.say(room.ann, "rummy end")

    game = await room.say(room.bob, "rummy history", game=1)
    page = await room.tap(room.bob, game, "Review my play")
    assert judged(reviews) == moves_of(1, first)
    assert "I left out the hand that was cut short." in text(page)


async def test_moves_without_a_chooser_are_not_called_theirs(room, reviews):
    first, *later = await finished_game(room, hands=2)
    room.rows(f"UPDATE moves SET chosen_by = NULL WHERE number <= {len(first.log) + 1}")
    assert "from before I noted" in text(await ask(room, room.ann))
    assert judged(reviews) == moves_of(0, *later)

    room.rows("UPDATE moves SET chosen_by = NULL")
    answer = text(await ask(room, room.bob))
    assert "no moves of yours to review. I left out moves from before I noted" in answer


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE hands SET document = 'x' WHERE number = 1",
        "UPDATE hands SET document = json_set(document, '$.data.dealer',"
        " 1 - json_extract(document, '$.data.dealer')) WHERE number = 1",
        "DELETE FROM moves WHERE number = 2",
    ],
)
async def test_damage_costs_only_its_hand(room, reviews, harm):
    _, *later = await finished_game(room, hands=2)
    room.rows(harm)
    assert "I left out 1 hand that I can't read." in text(await ask(room, room.ann))
    assert judged(reviews) == moves_of(0, *later)


@pytest.mark.parametrize("over", [0, 3])
async def test_of_an_enormous_game_the_end_is_judged(room, reviews, over):
    moves = moves_of(0, *await finished_game(room, hands=2))
    room.monkeypatch.setattr(reviewer, "MOST_MOVES", most := len(moves) - over)
    page = await ask(room, room.ann)
    assert judged(reviews) == moves[over:]
    assert (f"I judged your last {most} moves" in text(page)) is bool(over)
