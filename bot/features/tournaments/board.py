"""A tournament's one live message: the sign-up, then the standings, and at last the podium."""

from __future__ import annotations

from discord import ButtonStyle

from bot.discord_io.screen import GOLD, GREY, Button, Screen
from bot.features.tournaments.controls import EnterTournament, LeaveTournament, ShowStandings
from bot.features.tournaments.ranking import ROWS, ranking_picture, ranking_text
from bot.features.tournaments.words import (
    contestant_names,
    fixture_text,
    format_names,
    moment_text,
    name_text,
    people_text,
    roughly,
    round_text,
    scoring_text,
    title_text,
    was_cancelled,
    within,
)
from bot.text.catalogue import _, duration, listed, ngettext, pgettext
from bot.text.markup import (
    LONGEST_NAME,
    SHORT_NAME,
    bold,
    dotted,
    heading,
    lines,
    plain,
    sentences,
    small,
)
from bot.text.rules import pace_text, rules_summary
from bot.tournaments.timetable import check_in_length
from domain.tournaments.length import round_length
from domain.tournaments.pairing import rounds_for
from domain.tournaments.scoring import champions_of, standings_of
from domain.tournaments.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS, Tournament

_ROOM_FOR_NAMES, _ROOM_FOR_TABLES = 2000, 1800
_MOST_CHAMPIONS_NAMED = 8
_STEPS = 3


def board_screen(tournament: Tournament) -> Screen:
    if tournament.is_gathering:
        return _sign_up(tournament)
    if not tournament.fixtures:
        return Screen([lines(title_text(tournament), _("Cancelled before it began."))], GREY)
    top = standings_of(tournament)[:ROWS]
    picture = ranking_picture(tournament, top, lambda: ranking_text(tournament, top))
    standings = Button(_("Standings"), ShowStandings(tournament.id))
    scoring = scoring_text(tournament.plan)
    if tournament.stage == "finished":
        text = lines(
            _champions(tournament), _early_end(tournament), ranking_text(tournament, top[:_STEPS])
        )
        picture = picture._replace(in_words=lambda: ranking_text(tournament, top[_STEPS:]))
        return Screen([text, picture, scoring, [standings]], GOLD)
    if tournament.stage == "cancelled":
        end = _("Cancelled, with no champion.") if was_cancelled(tournament) else _("No champion.")
        return Screen([lines(title_text(tournament), end), picture, [standings]], GREY)
    join = [Button(_("Join"), EnterTournament(tournament.id))] * tournament.takes_late_entries
    buttons = [
        standings,
        *join,
        Button(pgettext("tournament", "Leave"), LeaveTournament(tournament.id)),
    ]
    return Screen([title_text(tournament), picture, lines(_tables(tournament), scoring), buttons])


def _sign_up(tournament: Tournament) -> Screen:
    plan, enter = tournament.plan, EnterTournament(tournament.id)
    rounds = rounds_for(plan, max(len(tournament.contestants), FEWEST_ENTRANTS))
    may_grow = rounds_for(plan, plan.limit) > rounds
    facts = dotted(
        bold(format_names()[plan.format]),
        ngettext("{count} round", "{count} rounds", rounds),
        # Translators: {seats} is how many play at each.
        _("tables of {seats}", seats=plan.seats),
        # Translators: How long it will take.
        _("about {time}", time=roughly(rounds * round_length(plan))),
    )
    footnote = sentences(
        _("More players can mean more rounds.") if may_grow else None,
        _("Hands are sent by DM."),
        _("Organised by {name}.", name=people_text(tournament, [tournament.organiser])),
    )
    # Translators: A verb: confirm that I am here.
    checks_in = [Button(_("Check in"), enter, ButtonStyle.success)]
    return Screen(
        [
            lines(title_text(tournament), facts, _start(tournament)),
            _entrants(tournament),
            lines(rules_summary(plan.rules), pace_text(plan.pace)),
            lines(scoring_text(plan), small(footnote)),
            [
                *(checks_in if tournament.stage == "check_in" else []),
                Button(_("Join"), enter, ButtonStyle.primary),
                Button(pgettext("tournament", "Leave"), LeaveTournament(tournament.id)),
            ],
        ]
    )


def _start(tournament: Tournament) -> str:
    weekly = _("It repeats every week.") if tournament.plan.weekly else None
    if tournament.starts_at is None:
        return sentences(_("It starts when an organiser says."), weekly)
    if tournament.stage == "check_in":
        check_in = _("**Check in now**, or it starts without you.")
    else:
        check_in = _(
            "Check-in opens {time} before.", time=duration(check_in_length(tournament.plan))
        )
    starts = _("It starts {date}.", date=moment_text(tournament.starts_at))
    return sentences(starts, check_in, weekly)


def _entrants(tournament: Tournament) -> str:
    plan, people = tournament.plan, tournament.contestants
    longest = LONGEST_NAME if len(people) <= 2 * ROWS else SHORT_NAME
    names = [
        sentences(plain(name, longest), "✓" if person.checked_in else None)
        for name, person in zip(contestant_names(tournament), people, strict=True)
    ]
    if plan.limit < MOST_ENTRANTS[plan.format]:
        count = _("**Entrants** ({count} of {limit})", count=len(names), limit=plan.limit)
    else:
        count = _("**Entrants** ({count})", count=len(names))
    return lines(count, within(_ROOM_FOR_NAMES, names) or _("Nobody yet."))


def _tables(tournament: Tournament) -> str:
    """With many, only the links to those still playing."""
    title = bold(round_text(tournament, tournament.round))
    fixtures = tournament.in_round(tournament.round)
    in_full = lines(*(fixture_text(tournament, fixture) for fixture in fixtures))
    if len(fixtures) <= ROWS and len(in_full) <= _ROOM_FOR_TABLES:
        return lines(title, in_full)
    playing = tournament.undecided.values()
    left = ngettext("{count} table still playing", "{count} tables still playing", len(playing))
    links = [f"<#{fixture.thread_id}>" for fixture in playing if fixture.thread_id]
    return lines(dotted(title, left), within(_ROOM_FOR_TABLES, links))


def _early_end(tournament: Tournament) -> str | None:
    if tournament.round == tournament.rounds:
        return None
    return _(
        "It ended after round {number} of {all}, since too few players were left.",
        number=tournament.round,
        all=tournament.rounds,
    )


def _champions(tournament: Tournament) -> str:
    names, facts = contestant_names(tournament), {"tournament": name_text(tournament)}
    champions = [plain(names[index]) for index in champions_of(tournament)]
    if not champions:
        return heading(_("{tournament} is over, with no champion", **facts))
    if len(champions) > _MOST_CHAMPIONS_NAMED:
        shared = ngettext(
            "🏆 {count} player wins {tournament}!",
            "🏆 {count} players win {tournament}!",
            len(champions),
            **facts,
        )
        return heading(shared)
    return heading(
        ngettext(
            "🏆 {names} wins {tournament}!",
            "🏆 {names} win {tournament}!",
            len(champions),
            names=listed(champions),
            **facts,
        )
    )
