"""What 0.1.0 answered of finished games, with the rewordings and corrections made since."""

import re

_FILLER = re.compile(r"(?<= drew) from the stock|(?<=`) from the pile|(?<=` on) meld(?= \d)")
"""Words that 0.1.0 had in the story of a turn. None of them holds a fact."""
_BADGES = {"`E` ": "`E1` ", "`S` ": "`E2` "}
"""Those that 0.1.0 gave Easy Bot and Easy Bot 2, and those that they have now."""


def as_now(answers):
    """By the name of each of `club.HISTORY`."""
    return {
        part: {question: _reworded(answer) for question, answer in answers[part].items()}
        for part in ("history", "reviews", "export")
    }


def _reworded(answer):
    if isinstance(answer, str):
        return answer
    if any(line.startswith("-# `S` Easy Bot 2 ") for line in answer):
        for then, now in _BADGES.items():
            answer = [line.replace(then, now) for line in answer]
    return [
        re.sub("^> (-# )?", "> -# ", _FILLER.sub("", line)) if line.startswith("> ") else line
        for line in answer
    ]
