from random import Random

import pytest

from game import Rules, State
from game.arena import PLAYERS, Match, Result, next_move, standings, wilson_interval
from game.moves import Call, Draw

SHORT = Rules(target=100)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        (50, 100, (0.4038, 0.5962)),
        (81, 263, (0.2553, 0.3662)),
        (0, 20, (0, 0.1611)),
        (10, 10, (0.7225, 1)),
    ],
)
def test_wilson_interval(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=5e-5)


def test_a_game_depends_on_its_seed_and_number_alone():
    def play(seed, number):
        return Match(("easy", "easy"), seed, SHORT).play(number)

    assert play(1, 2) == play(1, 2)
    assert len({play(1, 2), play(2, 2), play(1, 4)}) == 3


@pytest.mark.parametrize("count", [2, 3])
def test_everyone_plays_each_seat_of_the_same_deal(count, monkeypatch):
    dealt = {}

    def spy(name):
        def choose(view, rng):
            dealt.setdefault(name, (view.seat, view.hand))
            return PLAYERS["always-dig"](view, rng)

        return choose

    names = tuple("abc"[:count])
    for name in names:
        monkeypatch.setitem(PLAYERS, name, spy(name))
    games = []
    for number in range(count + 1):
        Match(names, max_hands=1).play(number)
        games.append(dict(dealt))
        dealt.clear()
    *rotation, next_deal = games
    for name in names:
        assert sorted(game[name] for game in rotation) == sorted(rotation[0].values())
        assert next_deal[name] != rotation[0][name]


def test_results_follow_the_player_and_not_the_seat():
    for number in range(3):
        result = Match(("random", "normal", "random"), rules=Rules(target=300)).play(number)
        assert result.winners == (1,)
        assert result.scores[1] == max(result.scores) >= 300


def test_a_game_that_is_cut_off_has_no_winner():
    result = Match(("stock-only",) * 4, max_hands=2).play(0)
    assert (result.winners, result.hands) == ((), 2)


def test_standings():
    results = [Result((0,), (500, 100), 4), Result((0,), (520, 300), 5), Result((), (-20, 0), 1)]
    first, second = standings(["a", "b"], results)
    assert first == ("a", 2, 3, 100)
    assert second == ("b", 0, 3, 40)
    assert first.win_rate == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("caller", "expected"), [("normal", Call(2, 1)), ("stock-only", Draw())], ids=str
)
def test_a_call_comes_before_the_next_draw(caller, expected):
    state = State.from_position(
        {
            "rules": {"rummy_call": True},
            "hands": ["2s", "9d", "Kc"],
            "stock": "3c",
            "pile": "7h",
            "melds": [{"cards": "4h 5h 6h", "owners": [0, 0, 0]}],
            "turn": 1,
            "discarder": 0,
        }
    )
    seated = [PLAYERS[name] for name in ("normal", "stock-only", caller)]
    assert next_move(state, seated, Random(0)) == expected


@pytest.mark.parametrize(("stronger", "weaker"), [("hard", "normal"), ("normal", "always-dig")])
def test_the_stronger_player_wins_a_short_match(stronger, weaker):
    match = Match((stronger, weaker))
    assert sum(match.play(number).winners == (0,) for number in range(2)) == 2
