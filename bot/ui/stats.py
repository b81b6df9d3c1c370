"""One person's statistics on a server."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from bot.render.pictures import rating_picture
from bot.render.text import counted, lines, plain
from bot.ui.leaderboard import PROVISIONAL, rating_text
from bot.ui.screen import GOLD, Picture, Screen
from game.ai import LEVELS, Level
from storage.leaderboards import Ranked, Tally


def stats_screen(
    name: str,
    ranked: Ranked | None,
    ratings: Sequence[int],
    against_caller: tuple[str, Tally] | None,
    against_computers: Mapping[Level, Tally],
) -> Screen:
    """`ratings` are charted, unless there are none."""
    records = [against_caller] if against_caller else []
    records += [
        (f"{level.title()} computers", against_computers[level])
        for level in LEVELS
        if level in against_computers
    ]
    text = lines(
        f"## {plain(name)}",
        _between_people(ranked) if ranked else "No finished game with other people here yet.",
        *(f"**Against {plain(whom)}**: {_tally(tally)}" for whom, tally in records),
        PROVISIONAL if ranked and ranked.standing.is_provisional else None,
    )
    if not (ranked and ratings):
        return Screen([text], GOLD)
    trend = (
        f"Over {counted(len(ratings) - 1, 'game')}, the rating went from {ratings[0]} "
        f"to {ratings[-1]}, with a high of {max(ratings)} and a low of {min(ratings)}."
    )
    chart = Picture(partial(rating_picture, ratings, ranked.standing.games), trend)
    return Screen([text, chart, f"-# {trend}"], GOLD)


def _between_people(ranked: Ranked) -> str:
    standing, feats = ranked.standing, ranked.standing.feats
    streak = f"{abs(standing.streak)} {'won' if standing.streak > 0 else 'lost'}"
    hands = feats.hands and (
        f"**Hand score**: average {round(feats.hand_points / feats.hands)} · "
        f"best {feats.best_hand}\n"
        f"**Went out**: {feats.went_out:,} of {counted(feats.hands, 'hand')}"
    )
    return lines(
        f"**Rating**: {rating_text(standing)} · place {ranked.place} on this server",
        f"**Games**: {standing.games:,} · {counted(standing.wins, 'win')} "
        f"({standing.wins / standing.games:.0%})",
        f"**Streak**: {streak} · best {standing.best_streak}",
        hands or None,
        f"**Deepest dig**: {counted(feats.deepest_dig, 'card') if feats.deepest_dig else 'none'}",
    )


def _tally(tally: Tally) -> str:
    return f"{tally.ahead} won, {tally.behind} lost" + (f", {tally.level} tied" * bool(tally.level))
