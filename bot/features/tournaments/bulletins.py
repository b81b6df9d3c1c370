"""Telling a tournament's channel what has happened."""

from __future__ import annotations

from collections.abc import Sequence

from discord import ButtonStyle

from bot.discord_io.screen import Button, Mentions, Screen, notice
from bot.discord_io.venues import table_title
from bot.features.play import ShowHand
from bot.features.tournaments.controls import ComeBack, EnterTournament, LeaveTournament
from bot.features.tournaments.words import (
    mentions_text,
    moment_text,
    name_text,
    people_text,
)
from bot.text.catalogue import Phrase, _, lazy, lazy_ngettext, ngettext, pgettext
from bot.text.markup import bold, lines, sentences
from bot.tournaments.timetable import repeats
from domain.news import Person
from domain.tournaments.tournament import FEWEST_ENTRANTS, Bulletin, Cancellation, Tournament

_CANCELLATIONS: dict[Cancellation, Phrase] = {
    "organiser": lazy("{by} has cancelled {tournament}."),
    "too_few": lazy_ngettext(
        "{tournament} is off: it needed {least} player to check in.",
        "{tournament} is off: it needed {least} players to check in.",
        "least",
    ),
    "unplayed": lazy("{tournament} is over with no champion, since no game had a winner."),
    "missed": lazy("{tournament} is off: I was offline when it should have begun. Sorry."),
    "lapsed": lazy("{tournament} is off: nobody started it."),
    "unreachable": lazy("{tournament} is off: I lost its channel."),
}


def bulletin_screen(tournament: Tournament, bulletin: Bulletin) -> Screen | None:
    """`None` if it has been overtaken."""
    match bulletin.kind:
        case "scheduled" | "reminder" | "delayed":
            return _about_the_start(tournament, bulletin)
        case "missed_check_in" | "withdrew" | "removed" | "absent":
            return _about_people(tournament, bulletin)
        case "cancelled":
            return _cancelled(tournament, bulletin)
    return _about_a_fixture(tournament, bulletin)


def _about_the_start(tournament: Tournament, bulletin: Bulletin) -> Screen | None:
    checks_in = tournament.stage == "check_in"
    is_current = tournament.is_gathering if bulletin.kind == "scheduled" else checks_in
    if not (is_current and tournament.starts_at):
        return None
    facts = {"tournament": _name(tournament), "date": moment_text(tournament.starts_at)}
    if bulletin.kind == "scheduled":
        news = _("{by} has set {tournament} for {date}.", by=_by(tournament, bulletin), **facts)
    elif bulletin.kind == "delayed":
        news = _("I was offline, so {tournament} now starts {date}.", **facts)
    else:
        news = _("{tournament} starts {date}.", **facts)
    check_in = Button(_("Check in"), EnterTournament(tournament.id), ButtonStyle.success)
    leave = Button(pgettext("tournament", "Leave"), LeaveTournament(tournament.id))
    called = [person for person in bulletin.about if tournament.awaits(person.user_id)]
    text = sentences(
        news, _("It starts without anyone who hasn't checked in.") if checks_in else None
    )
    return _calling(called, text, [check_in, leave] if checks_in else [leave])


def _about_people(tournament: Tournament, bulletin: Bulletin) -> Screen | None:
    names = people_text(tournament, bulletin.about)
    if bulletin.kind == "withdrew":
        is_back = tournament.awaits(bulletin.about[0].user_id)
        return None if is_back else notice(_("{name} has left the tournament.", name=names))
    if bulletin.kind == "removed":
        by = _by(tournament, bulletin)
        text = _("{by} has removed {name} from the tournament.", by=by, name=names)
        return _calling(bulletin.about, sentences(text, _stake(tournament, bulletin)))
    if bulletin.kind == "missed_check_in":
        late = [Button(_("Join late"), EnterTournament(tournament.id))]
        text = ngettext(
            "You didn't check in, so it has begun without you.",
            "You didn't check in, so it has begun without you.",
            len(bulletin.about),
        )
        return _calling(bulletin.about, text, late if tournament.takes_late_entries else [])
    back = [Button(_("I'm back"), ComeBack(tournament.id), ButtonStyle.success)]
    text = _cost_of_absence(tournament, len(bulletin.about))
    return _calling(bulletin.about, text, back if tournament.has_rounds_to_come else [])


def _cost_of_absence(tournament: Tournament, people: int) -> str:
    if not tournament.has_rounds_to_come:
        return ngettext(
            "You didn't finish your game, so you're out.",
            "You didn't finish your game, so you're out.",
            people,
        )
    if tournament.plan.format == "swiss":
        return ngettext(
            "You didn't finish your game, so you won't be paired until you're back.",
            "You didn't finish your game, so you won't be paired until you're back.",
            people,
        )
    return ngettext(
        "You didn't finish your game, so you forfeit each round until you're back.",
        "You didn't finish your game, so you forfeit each round until you're back.",
        people,
    )


def _about_a_fixture(tournament: Tournament, bulletin: Bulletin) -> Screen | None:
    fixture = tournament.fixtures[bulletin.fixture or 0]
    table = bold(table_title(fixture.round, fixture.number))
    facts = {"table": table, "tournament": _name(tournament)}
    is_current = tournament.stage == "playing" and fixture.round == tournament.round
    match bulletin.kind:
        case "bye" if is_current:
            text = _(
                "You have no opponent in round {number}, which counts as a win.",
                number=fixture.round,
            )
            return _calling(bulletin.about, text)
        case "in_private" if is_current and fixture.verdict is None:
            text = _(
                "{table} has no thread, so it is played by DM or with **My hand**. "
                "If I lack **Create Public Threads** or **Send Messages in Threads**, "
                "an admin can mend that for the next round.",
                table=table,
            )
            hand = Button(_("My hand"), ShowHand(table_id=fixture.table_id or 0))
            return _calling(bulletin.about, text, [hand])
        case "settled":
            return notice(
                sentences(_settled(tournament, bulletin, table), _stake(tournament, bulletin))
            )
        case "voided":
            return notice(_("{table} of {tournament} was voided, so it scores nothing.", **facts))
        case "restored":
            return notice(_("{table} of {tournament} counts again.", **facts))
    return None


def _settled(tournament: Tournament, bulletin: Bulletin, table: str) -> str:
    by, winner = _by(tournament, bulletin), people_text(tournament, bulletin.about)
    if bulletin.about:
        return _("{table}: {by} has given the win to {name}.", table=table, by=by, name=winner)
    # Translators: A tie.
    return _("{table}: {by} has called it a draw.", table=table, by=by)


def _cancelled(tournament: Tournament, bulletin: Bulletin) -> Screen:
    cause = _CANCELLATIONS[tournament.cancellation or "organiser"](
        by=_by(tournament, bulletin), tournament=_name(tournament), least=FEWEST_ENTRANTS
    )
    ends_series = tournament.plan.weekly and not repeats(tournament)
    text = sentences(
        cause, _stake(tournament, bulletin), _("It won't repeat.") if ends_series else None
    )
    return _calling(bulletin.about, text)


def _name(tournament: Tournament) -> str:
    return bold(name_text(tournament))


def _by(tournament: Tournament, bulletin: Bulletin) -> str:
    return bold(people_text(tournament, [bulletin.by])) if bulletin.by else ""


def _stake(tournament: Tournament, bulletin: Bulletin) -> str | None:
    """Everyone should know when an organiser stands to gain."""
    is_a_rival = bulletin.by and tournament.index_of(bulletin.by.user_id) is not None
    by = people_text(tournament, filter(None, [bulletin.by]))
    return _("{name} is also a player.", name=by) if is_a_rival else None


def _calling(people: Sequence[Person], text: str, buttons: Sequence[Button] = ()) -> Screen:
    users = [person.user_id for person in people if person.user_id > 0]
    return Screen([lines(mentions_text(people), text), [*buttons]], ping=Mentions(users))
