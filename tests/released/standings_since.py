"""What 0.1.0 answered of standings, with the rewordings and corrections made since."""


def as_now(answers):
    """By the name of each of `club.STANDINGS`."""
    return {part: answers[part] for part in ("leaderboards", "stats")}
