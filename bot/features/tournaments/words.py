"""What a tournament's messages have in common."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import lru_cache

from discord.utils import format_dt

from bot.text.catalogue import _, duration, listed, ngettext, pgettext
from bot.text.markup import LONGEST_NAME, SHORT_NAME, bold, dotted, heading, plain, sentences, small
from bot.text.namesakes import numbered_apart
from bot.text.seats import seat_name
from domain.news import Person
from domain.seats import Seat
from domain.tournaments.scoring import points_for_a_win
from domain.tournaments.tournament import Fixture, Tournament, TournamentPlan

LONGEST_TITLE = 60
_MINUTE, _HOUR, _DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


def format_names() -> dict[str, str]:
    return {
        "swiss": pgettext("tournament", "Swiss"),
        "round_robin": pgettext("tournament", "Round robin"),
    }


def name_text(tournament: Tournament) -> str:
    return plain(tournament.plan.name, LONGEST_TITLE)


def title_text(tournament: Tournament) -> str:
    return heading(name_text(tournament))


def contestant_names(tournament: Tournament) -> Sequence[str]:
    """Namesakes are numbered. Not yet escaped."""
    return _apart(tuple(map(_own_name, tournament.contestants)))


def people_text(tournament: Tournament, people: Iterable[Person]) -> str:
    """As the standings call them."""
    names = contestant_names(tournament)
    # The numbers of deleted players shift with each deletion, so a lasting message has none.
    found = ((p, tournament.index_of(p.user_id) if p.user_id > 0 else None) for p in people)
    return listed([plain(_own_name(person) if n is None else names[n]) for person, n in found])


def mentions_text(people: Iterable[Person]) -> str:
    return listed([f"<@{each.user_id}>" for each in people if each.user_id > 0])


def within(room: int, parts: Sequence[str]) -> str:
    """As many of them as fit in so many characters, and how many more there are."""
    kept = 0
    while kept < len(parts) and (room := room - len(parts[kept]) - 3) >= 0:
        kept += 1
    more = ngettext("and {count} more", "and {count} more", len(parts) - kept)
    return dotted(*parts[:kept], more if parts[kept:] else None)


def moment_text(moment: datetime) -> str:
    """Discord shows it in each reader's own time."""
    return f"{format_dt(moment, 'F')} ({format_dt(moment, 'R')})"


def roughly(length: timedelta) -> str:
    steps = ((_HOUR, 5 * _MINUTE), (2 * _HOUR, 15 * _MINUTE), (2 * _DAY, _HOUR))
    step = next((step for limit, step in steps if length < limit), _DAY)
    return duration(max(round(length / step), 1) * step)


def was_cancelled(tournament: Tournament) -> bool:
    """As people would say it. One that ran its course without a winner was not."""
    return tournament.stage == "cancelled" and tournament.cancellation != "unplayed"


def round_text(tournament: Tournament, number: int) -> str:
    return _("Round {number} of {all}", number=number, all=tournament.rounds)


def scoring_text(plan: TournamentPlan) -> str:
    win = points_for_a_win(plan.seats)
    if plan.seats == 2:
        points = ngettext(
            "A win or a bye is {points} point.",
            "A win or a bye is {points} points.",
            win,
            points=win,
        )
    else:
        points = ngettext(
            "First place is {points} point, falling evenly to 0 for last.",
            "First place is {points} points, falling evenly to 0 for last.",
            win,
            points=win,
        )
    if plan.format == "swiss":
        ties = _("Ties go by opponents' average points, then by margin.")
    else:
        ties = _("Ties go by the games between those tied, then by margin.")
    return small(sentences(points, ties))


def fixture_text(tournament: Tournament, fixture: Fixture) -> str:
    """Winners are in bold."""
    names, verdict = contestant_names(tournament), fixture.verdict
    players = []
    for seat, player in enumerate(fixture.players):
        name = plain(names[player], LONGEST_NAME if len(fixture.players) <= 2 else SHORT_NAME)
        if verdict and verdict.kind != "drawn" and verdict.places[seat] == 1 and not fixture.void:
            name = bold(name)
        score = verdict.scores[seat] if verdict and verdict.kind == "played" else None
        players.append(name if score is None else f"{name} {score}")
    return dotted(_place_text(tournament, fixture), ", ".join(players), _ending_note(fixture))


def _place_text(tournament: Tournament, fixture: Fixture) -> str | None:
    if fixture.is_a_bye:
        return None
    if fixture.thread_id and fixture.verdict is None and not tournament.is_over:
        return f"<#{fixture.thread_id}>"
    return _("Table {number}", number=fixture.number)


def _ending_note(fixture: Fixture) -> str | None:
    if fixture.void:
        # Translators: Of a game that a manager has annulled.
        return _("void")
    if fixture.verdict is None:
        # Translators: Of a game that has no thread.
        return _("in private") if fixture.in_private else None
    notes = {
        # Translators: A noun: a loss by leaving or by absence.
        "forfeit": _("forfeit"),
        # Translators: A round with no opponent.
        "bye": _("bye"),
        "settled": _("settled by an organiser"),
        # Translators: Of a game that was tied.
        "drawn": _("drawn"),
    }
    return notes.get(fixture.verdict.kind)


def _own_name(person: Person) -> str:
    return seat_name(Seat(person.name, person.user_id))


@lru_cache(maxsize=64)
def _apart(names: tuple[str, ...]) -> Sequence[str]:
    return numbered_apart(names)
