import pytest

from bot.cli import main
from tests.game.test_records import EXAMPLE, WITH_A_LEAVER


def run(tmp_path, capsys, data):
    path = tmp_path / "game.txt"
    path.write_bytes(data)
    return main(["replay", str(path)]), *capsys.readouterr()


@pytest.mark.parametrize(
    ("newline", "encoding"),
    [("\n", "utf-8"), ("\r\n", "utf-8-sig"), (" \r\n\r\n", "utf-16"), ("\r", "utf-8")],
)
def test_a_record_replays_however_an_editor_saved_it(tmp_path, capsys, newline, encoding):
    status, out, _ = run(tmp_path, capsys, EXAMPLE.replace("\n", newline).encode(encoding))
    assert status == 0
    assert out.startswith(EXAMPLE)
    assert "every hash, deal, move and score is right" in out


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (EXAMPLE.replace("Hand 1", "\n\nHand 7").encode(), "line 9:"),
        (EXAMPLE.encode().replace(b"Pile", b"\xff\x00le", 1), "line 12:"),
        (b"\x89PNG\r\n", "line 1:"),
        (b"", "line 1:"),
        (EXAMPLE.encode().ljust(5_000_001, b"\n"), "over 5 MB"),
    ],
    ids=["changed", "damaged", "picture", "empty", "huge"],
)
def test_a_bad_file_is_refused_with_the_reason(tmp_path, capsys, data, complaint):
    status, out, err = run(tmp_path, capsys, data)
    assert (status, out) == (1, "")
    assert complaint in err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.txt")]) == 1
    assert "none.txt" in capsys.readouterr().err


def test_a_leaver_with_the_highest_total_is_not_named_as_the_winner(tmp_path, capsys):
    status, out, _ = run(tmp_path, capsys, WITH_A_LEAVER.encode())
    assert status == 0
    assert "Fate of 1 Bob: left, forfeit\n" in out
    assert [line for line in out.splitlines() if "Result" in line] == ["Result: won by 0 Ann"]
    assert out.endswith(
        "cannot prove: 1 move by the clock, 2 moves by a stand-in, 1 absent player, casual, void.\n"
    )
