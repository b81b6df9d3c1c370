import pytest

from bot.cli import main
from game.arena import Match, Result
from tests.bot.cli.fatal_match import FatalMatch


def arena(capsys, line):
    try:
        status = main(["arena", *line.split()])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def test_the_report(capsys, monkeypatch):
    results = [Result((0,), (500, 200), 5)] * 3 + [Result((1,), (100, 600), 5)]
    monkeypatch.setattr(Match, "play", lambda self, number: results[number])
    status, out, err = arena(capsys, "Hard always-dig --games 4 --seed 9")
    assert status == 0
    assert out.splitlines() == [
        "4 games to 500, seed 9, seats rotated on the same deals",
        "",
        "Player        Wins  Win rate      95% interval  Points a hand",
        "hard             3     75.0%    30.1% to 95.4%           80.0",
        "always-dig       1     25.0%     4.6% to 69.9%           60.0",
    ]
    assert "0/4" in err


def test_the_seed_decides_the_match_and_the_jobs_do_not(capsys):
    def table(options):
        return arena(capsys, f"--games 2 {options}")[1].splitlines()[3:]

    first = table("--seed 1")
    assert [line.split()[0] for line in first] == ["normal", "easy"]
    assert table("--seed 1 --jobs 2") == first
    assert table("--seed 2") != first


def test_a_preset_sets_the_rules(capsys):
    assert arena(capsys, "--games 1 --preset Quick")[1].startswith("1 game to 200")


def test_games_that_were_cut_off_are_counted(capsys):
    _, out, _ = arena(capsys, "stock-only stock-only --games 1 --max-hands 1")
    assert out.endswith("Cut off with no winner at hand 1: 1 of 1 game.\n")


def test_ctrl_c_reports_the_games_so_far(capsys, monkeypatch):
    def play(self, number):
        if number == 2:
            raise KeyboardInterrupt
        return Result((0,), (500, 200), 5)

    monkeypatch.setattr(Match, "play", play)
    status, out, err = arena(capsys, "--games 10")
    assert status == 130
    assert out.startswith("2 games to 500")
    assert "Stopped after 2 of 10 games." in err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("normal wizard", "no player is called 'wizard'; choose from easy, normal, steady"),
        ("normal", "2 to 8 players, not 1"),
        ("easy " * 9, "2 to 8 players, not 9"),
        ("--preset partners", "teams take 4, 6 or 8 players, not 2"),
        ("--preset canasta", "invalid choice: 'canasta'"),
        ("--games 0", "expected a whole number from 1 up, not '0'"),
        ("--games 2.5", "expected a whole number"),
        ("--jobs -1", "expected a whole number"),
        ("--max-hands none", "expected a whole number"),
        ("--seed x", "invalid int value"),
    ],
)
def test_bad_input(capsys, line, message):
    status, out, err = arena(capsys, line)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("games", [2, 500])
def test_a_worker_that_dies_ends_the_match(capsys, monkeypatch, games):
    monkeypatch.setattr("bot.cli.arena.Match", FatalMatch)
    status, _, err = arena(capsys, f"--games {games} --jobs 2")
    assert status == 1
    assert "a worker process died" in err
