"""What 0.1.0 answered of standings, with the rewordings and corrections made since."""

import re

_REWORDED = {
    "This month,": "This month (UTC),",
    "? · place": "? (all time) · place",
    "the rating went": "the all-time rating went",
    "No finished game with other people here": "No finished game counts for a rating here",
}
_MEDALS = "🥇🥈🥉"
_WINLESS = re.compile(rf"^([{_MEDALS}])(?= .*(\n.*)? 0 wins)", re.MULTILINE)

# Game 5 had computers in it, and now rates its people: Ann won it with 258, and Bob had 166. It was
# in season 2 and the last month. The ratings are openskill's, with that game added.
_ANN = (
    "**Ann** · rating 1023?\n-# 1 win · 3 games · 33% won · 361 points",
    "**Ann** · rating 1070?\n-# 2 wins · 4 games · 50% won · 619 points",
)
_GAME_5 = {
    "/leaderboard": [_ANN],
    "/leaderboard page:2": [
        _ANN,
        (
            "rating 912?\n-# 0 wins · 2 games · 0% won · 151 points",
            "rating 882?\n-# 0 wins · 3 games · 0% won · 317 points",
        ),
    ],
    "/leaderboard season:2": [
        (
            "**2.** **Ann** · rating 958?\n-# 0 wins · 1 game · 0% won · 95 points",
            "🥈 **Ann** · rating 1023?\n-# 1 win · 2 games · 50% won · 353 points",
        ),
        ("**2.** **Eve**", "**3.** **Eve**"),
        (
            "**4.** **Kit**",
            "**4.** **Bob** · rating 952?\n-# 0 wins · 1 game · 0% won · 166 points\n"
            "**4.** **Kit**",
        ),
        ("**5.** **Fay**", "**6.** **Fay**"),
        ("**6.** **Gus**", "**7.** **Gus**"),
        *((f"**7.** **{name}**", f"**8.** **{name}**") for name in ("Hal", "Ivy", "Jo")),
    ],
    "/leaderboard period:this month": [
        (
            "**1.** **Eve**",
            "🥇 **Ann** · rating 1063?\n-# 1 win · 1 game · 100% won · 258 points\n"
            "**2.** **Bob** · rating 958?\n-# 0 wins · 1 game · 0% won · 166 points\n"
            "**2.** **Eve**",
        ),
        ("**2.** **Kit**", "**4.** **Kit**"),
        ("**3.** **Fay**", "**5.** **Fay**"),
        ("**4.** **Gus**", "**6.** **Gus**"),
        *((f"**5.** **{name}**", f"**7.** **{name}**") for name in ("Hal", "Ivy", "Jo")),
        ("finish a game with other people to get on this board.", "your place is **1**."),
    ],
    "/leaderboard sort:wins": [
        (
            "🥈 **Ann** · 1 win\n-# rating 1023? · 3 games · 33% won · 361 points",
            "🥇 **Ann** · 2 wins\n-# rating 1070? · 4 games · 50% won · 619 points",
        ),
        ("your place is **2**", "your place is **1**"),
    ],
    "/leaderboard sort:win rate": [
        (
            "33% won\n-# rating 1023? · 1 win · 3 games · 361 points",
            "50% won\n-# rating 1070? · 2 wins · 4 games · 619 points",
        )
    ],
    "/leaderboard sort:best hand": [
        (
            "**2.** **Bob** · best hand 111\n"
            "-# rating 912? · 0 wins · 2 games · 0% won · 151 points\n"
            "🥉 **Ann** · best hand 95\n"
            "-# rating 1023? · 1 win · 3 games · 33% won · 361 points",
            "🥈 **Ann** · best hand 124\n"
            "-# rating 1070? · 2 wins · 4 games · 50% won · 619 points\n"
            "**3.** **Bob** · best hand 111\n"
            "-# rating 882? · 0 wins · 3 games · 0% won · 317 points",
        ),
        ("your place is **3**", "your place is **2**"),
    ],
    "/stats player:Ann": [
        ("1023?", "1070?"),
        ("3 · 1 win (33%)", "4 · 2 wins (50%)"),
        ("1 lost · best 1", "1 won · best 1"),
        ("average 67 · best 95", "average 75 · best 124"),
        ("2 of 4 hands", "3 of 7 hands"),
        ("4 cards", "5 cards"),
        ("Over 3 games", "Over 4 games"),
        ("to 1023, with a high of 1064", "to 1070, with a high of 1070"),
    ],
    "/stats player:Bob": [
        ("912?", "882?"),
        ("2 · 0 wins", "3 · 0 wins"),
        ("2 lost · best 0", "3 lost · best 0"),
        ("average 46", "average 51"),
        ("0 of 3 hands", "2 of 6 hands"),
        ("0 won, 2 lost", "0 won, 3 lost"),
        ("Over 2 games", "Over 3 games"),
        (
            "to 912, with a high of 1000 and a low of 912",
            "to 882, with a high of 1000 and a low of 882",
        ),
    ],
}


def as_now(answers):
    """By the name of each of `club.STANDINGS`."""
    return {
        part: {question: _corrected(question, lines) for question, lines in answers[part].items()}
        for part in ("leaderboards", "stats")
    }


def _corrected(question, lines):
    answer = "\n".join(lines)
    for then, now in _REWORDED.items():
        answer = answer.replace(then, now)
    # A medal now takes a win.
    answer = _WINLESS.sub(lambda medal: f"**{_MEDALS.index(medal[1]) + 1}.**", answer)
    for then, now in _GAME_5.get(question, ()):
        assert answer.count(then) == 1, (question, then)
        answer = answer.replace(then, now)
    return answer.splitlines()
