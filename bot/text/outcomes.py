"""How a game ended, in the words that the channel, the DMs and the history share."""

from __future__ import annotations

from collections.abc import Sequence

from bot.text.catalogue import _, listed, ngettext
from bot.text.levels import LEVEL_WORDS
from bot.text.markup import dotted, sentences
from bot.text.seats import fate_note, medal_or_place
from domain.outcome import Outcome, Placing, Stakes
from game.ai import Level


def headline(outcome: Outcome, names: Sequence[str]) -> str:
    """`names` are by seat, and already escaped."""
    if winners := [names[seat] for seat in outcome.winners]:
        return ngettext("🏆 {names} wins!", "🏆 {names} win!", len(winners), names=listed(winners))
    return _("Cut short, with no winner") if outcome.cut_short else _("Game over, with no winner")


def placing_text(placing: Placing, name: str) -> str:
    """A forfeit earns no medal, however few were playing."""
    if placing.place is None or placing.forfeited:
        # Translators: Nouns, after a player's name.
        cost = _("forfeit") if placing.forfeited else _("no result")
        return dotted(name, str(placing.score), fate_note(placing.fate), cost)
    return dotted(f"{medal_or_place(placing.place)} {name}", str(placing.score))


def counts_text(outcome: Outcome) -> str:
    if outcome.void:
        return _("This game is void, so it doesn't count.")
    return stakes_text(outcome.stakes, outcome.solo_level)


def stakes_text(stakes: Stakes, solo_level: Level | None) -> str:
    if stakes == "casual":
        return _("Casual game: it stays off the leaderboard.")
    if solo_level:
        return sentences(_("Solo game."), LEVEL_WORDS[solo_level].stakes())
    return _("Rated game.")
