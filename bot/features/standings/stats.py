"""`/stats`: one person's record on a server."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

import discord

from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GOLD, Picture, Screen
from bot.features.standings.words import OPPONENTS, provisional_note, rating_text, recomputing_note
from bot.pictures import rating_picture
from bot.text.catalogue import _, lazy, ngettext, number, percent
from bot.text.markup import dotted, heading, lines, plain, small
from bot.text.namesakes import have_namesakes
from game.ai import LEVELS, Level
from game.review import Feats
from storage.standings.entries import BoardEntry
from storage.standings.leaderboards import Ranked, Tally

handlers = Handlers()

MOST_TITLES_NAMED = 5


@handlers.command(
    "stats",
    # Translators: Their statistics.
    lazy("See a player's record on this server"),
    player=CommandOption(lazy("Whose record (default: yours)")),
)
async def stats(request: Request, player: discord.User | None = None) -> Answer:
    boards, guild_id = request.storage.leaderboards, request.guild_id
    subject = player or request.interaction.user
    name, against_caller = plain(subject.display_name), None
    if subject.id != request.user_id:
        tally = await boards.against_person(guild_id, subject.id, request.user_id)
        caller = plain(request.user_name)
        if any(have_namesakes([subject.display_name, request.user_name])):
            # No two people share a username.
            name += f" ({plain(subject.name)})"
            caller += f" ({plain(request.interaction.user.name)})"
        against_caller = caller, tally
    screen = partial(
        stats_screen,
        name,
        await boards.ranked(guild_id, subject.id),
        await boards.recent_ratings(guild_id, subject.id),
        against_caller,
        await boards.against_computers(guild_id, subject.id),
        hidden=await request.storage.hiding.is_hidden(guild_id, subject.id),
        recomputing=await boards.is_recomputing(guild_id),
        titles=await request.storage.tournaments.titles(guild_id, subject.id),
    )
    return Answer(screen, "public")


def stats_screen(
    name: str,
    ranked: Ranked | None,
    ratings: Sequence[int],
    against_caller: tuple[str, Tally] | None,
    against_computers: Mapping[Level, Tally],
    *,
    hidden: bool,
    recomputing: bool,
    titles: Sequence[str],
) -> Screen:
    """The names are already escaped. `ratings` are charted, unless there are none."""
    records = [against_caller] if against_caller else []
    records += [
        (OPPONENTS[level].name(), against_computers[level])
        for level in LEVELS
        if level in against_computers
    ]
    if ranked:
        summary = _between_people(ranked)
    elif hidden:
        summary = _("A manager has hidden this player from the boards until they play here again.")
    else:
        summary = "" if recomputing else _("No finished game counts for a rating here yet.")
    text = lines(
        heading(name),
        summary,
        _titles(titles) if titles and not hidden else None,
        *(_against(opponent, tally) for opponent, tally in records),
        small(provisional_note()) if ranked and ranked.standing.is_provisional else None,
        small(recomputing_note()) if recomputing else None,
    )
    if not (ranked and ratings):
        return Screen([text], GOLD)
    trend = ngettext(
        "Over {count} game, the all-time rating went from {first} to {last}, "
        "with a high of {high} and a low of {low}.",
        "Over {count} games, the all-time rating went from {first} to {last}, "
        "with a high of {high} and a low of {low}.",
        len(ratings) - 1,
        first=ratings[0],
        last=ratings[-1],
        high=max(ratings),
        low=min(ratings),
    )
    chart = Picture(partial(rating_picture, ratings, ranked.standing.games), trend)
    return Screen([text, chart, small(trend)], GOLD)


def _between_people(ranked: Ranked) -> str:
    entry, dig = ranked.standing, ranked.standing.feats.deepest_dig
    return lines(
        _(
            "**Rating**: {rating} (all time) · place {place} on this server",
            rating=rating_text(entry),
            place=ranked.place,
        ),
        ngettext(
            "**Games**: {games} · {count} win ({share})",
            "**Games**: {games} · {count} wins ({share})",
            entry.wins,
            games=number(entry.games),
            share=percent(entry.wins / entry.games),
        ),
        _streak(entry),
        _hands(entry.feats) if entry.feats.hands else None,
        ngettext("**Deepest dig**: {count} card", "**Deepest dig**: {count} cards", dig)
        if dig
        else _("**Deepest dig**: none"),
    )


def _titles(names: Sequence[str]) -> str:
    """The newest are named, and a weekly tournament once."""
    named = [
        plain(name) if times == 1 else f"{plain(name)} ×{times}"
        for name, times in Counter(names).items()
    ]
    return dotted(
        ngettext("🏆 **{count} title**", "🏆 **{count} titles**", len(names)),
        *named[:MOST_TITLES_NAMED],
        "…" if named[MOST_TITLES_NAMED:] else None,
    )


def _streak(entry: BoardEntry) -> str:
    games, best = abs(entry.streak), entry.best_streak
    if entry.streak > 0:
        # Translators: Both blanks are bare numbers, so use a form such as "wins: 3".
        return _("**Streak**: {games} won · best {best}", games=games, best=best)
    # Translators: Both blanks are bare numbers, so use a form such as "losses: 3".
    return _("**Streak**: {games} lost · most wins in a row {best}", games=games, best=best)


def _hands(feats: Feats) -> str:
    average = round(feats.hand_points / feats.hands)
    return lines(
        _("**Hand score**: average {average} · best {best}", average=average, best=feats.best_hand),
        ngettext(
            "**Went out**: {times} of {count} hand",
            "**Went out**: {times} of {count} hands",
            feats.hands,
            times=number(feats.went_out),
        ),
    )


def _against(opponent: str, tally: Tally) -> str:
    facts = {"opponent": opponent, "won": tally.ahead, "lost": tally.behind, "tied": tally.level}
    if tally.level:
        # Translators: Bare numbers of games, so use a form such as "wins: 3".
        return _("**Against {opponent}**: {won} won, {lost} lost, {tied} tied", **facts)
    # Translators: Bare numbers of games, so use a form such as "wins: 3".
    return _("**Against {opponent}**: {won} won, {lost} lost", **facts)
