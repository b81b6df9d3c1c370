"""What 0.1.0 answered of finished games, with the rewordings and corrections made since."""

import re

from game.record import checksum_line

_FILLER = re.compile(r"(?<= drew) from the stock|(?<=`) from the pile|(?<=` on) meld(?= \d)")
"""Words that 0.1.0 had in the story of a turn. None of them holds a fact."""
_BADGES = {"`E` ": "`E1` ", "`S` ": "`E2` "}
"""Those that 0.1.0 gave Easy Bot and Easy Bot 2, and those that they have now."""
_WALK_OUTS = range(6, 12)
"""The games that both players left. They are now marked as cut short, with each one's fate."""
_RESULTS = {
    1: ["🏆 Deleted player wins!", "🥇 Deleted player 150 · Ann 135 · Bob 27", "Rated game."],
    2: ["🏆 Bob wins!", "🥇 Bob 169 · Cy 111", "This game is void, so it doesn't count."],
    3: ["🏆 Ann and Cy win!", "🥇 Ann 131 · 🥇 Cy 131 · Bob 124 · Dee 124", "Rated game."],
    4: ["🏆 Cy wins!", "🥇 Cy 135 · Ann 95", "Rated game."],
    5: ["🏆 Ann wins!", "🥇 Ann 258 · Bob 166 · Easy Bot 2: 77 · Easy Bot 3", "Rated game."],
    11: ["Cut short, with no winner", "Forfeited: Jo (left) · Kit (left)", "Rated game."],
}
"""What a review now states under its title."""
_VOID = 2
_RECORD_ENDINGS = {
    2: (
        "Void: the game does not count\nResult: won by 0 Bob",
        "Result: highest total for 0 Bob",
    ),
    11: (
        "Fate of 0 Jo: left, forfeit\nFate of 1 Kit: left, forfeit\n"
        "Result: cut short, with no winner",
        "Result: unfinished",
    ),
}
"""Now and then, for the records that have more to say than format 1 could."""


def as_now(answers):
    """By the name of each of `club.HISTORY`."""
    corrections = {"history": _history, "reviews": _review, "export": _export}
    return {
        part: {question: correct(question, answer) for question, answer in answers[part].items()}
        for part, correct in corrections.items()
    }


def record_as_then(game, record):
    """Only hashes were captured, so today's record is mapped back instead."""
    if game not in _RECORD_ENDINGS:
        return record
    now, then = _RECORD_ENDINGS[game]
    title, *middle, _checksum = record.decode().splitlines()
    body = "\n".join(middle)
    assert title == "Rummy 500 game record, format 2"
    assert body.endswith(f"\n\n{now}")
    lines = ["Rummy 500 game record, format 1", *(body.removesuffix(now) + then).splitlines()]
    return "\n".join([*lines, checksum_line(lines), ""]).encode()


def _history(_question, answer):
    return [_with_fates(line).replace("Easy Bot 2 77", "Easy Bot 2: 77") for line in answer]


def _with_fates(line):
    if line.startswith(tuple(f"**Game {game}**" for game in _WALK_OUTS)):
        return f"{line} · cut short"
    both_left = r"-# Forfeited: \1 (left) · \2 (left)"
    return re.sub(r"^-# (\w+) forfeited · (\w+) forfeited$", both_left, line)


def _review(question, answer):
    if isinstance(answer, str):
        return answer
    game = int(re.match(r"game (\d+)", question)[1])
    title, *rest = _reworded(answer)
    if game in _WALK_OUTS:
        title, rest = _with_fates(title), rest[1:]  # the players are now part of the result
    headline, players, stakes = _RESULTS[game]
    title += " · **void**" if game == _VOID else ""
    return [title, f"**Result**: {headline}", f"-# {players}", f"-# {stakes}", *rest]


def _export(_question, answer):
    """Three more columns."""
    header, *rows, end = answer
    rows = [
        row + (",left,1,rated" if int(row.split(",")[0]) in _WALK_OUTS else ",finished,0,rated")
        for row in rows
    ]
    return [f"{header},fate,cut_short,stakes", *rows, end]


def _reworded(answer):
    if any(line.startswith("-# `S` Easy Bot 2 ") for line in answer):
        for then, now in _BADGES.items():
            answer = [line.replace(then, now) for line in answer]
    return [
        re.sub("^> (-# )?", "> -# ", _FILLER.sub("", line)) if line.startswith("> ") else line
        for line in answer
    ]
