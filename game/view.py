"""What one seat may know. Everything that shows or decides anything works from a view."""

from __future__ import annotations

from dataclasses import dataclass

from game import legal, referee, scoring
from game.cards import JOKER, Card, Cards
from game.errors import IllegalMove, Reason
from game.legal import Phase
from game.melds import Meld
from game.moves import AnyCall, Discard, Event, LayOff, Move, NewMeld, PileCall, Several, Swap, Take
from game.notation import read_move
from game.rules import Rules
from game.scoring import HandScore


@dataclass(frozen=True, slots=True)
class View:
    """`hand` and `drawn` belong to `seat`. The rest is public, and as in `State`."""

    seat: int | None
    hand: Cards
    drawn: Card | None
    rules: Rules
    hand_number: int
    dealer: int
    turn: int
    phase: Phase
    hand_sizes: tuple[int, ...]
    stock_size: int
    pile: Cards
    melds: tuple[Meld, ...]
    melded: frozenset[int]
    scores: tuple[int, ...]
    must_play: Card | None
    just_taken: Card | None
    quiet_turns: int
    discarder: int | None
    reshuffled: bool
    log: tuple[Event, ...]
    sheet: tuple[HandScore, ...]
    """Each seat's score for this hand, once it is over."""
    winners: tuple[int, ...]
    only_hand: bool = False
    """Whoever runs the game will stop it after this hand, whatever the target."""

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def in_play(self) -> bool:
        return self.phase in ("draw", "play")

    @property
    def to_move(self) -> bool:
        return self.in_play and self.seat == self.turn

    @property
    def table_points(self) -> tuple[int, ...]:
        return scoring.table_points(self.melds, self.players, self.rules)

    @property
    def went_out(self) -> int | None:
        """The seat that ended the hand by playing its last card."""
        if self.in_play or not self.log:
            return None
        seat, move, _ = self.log[-1]
        floating = self.rules.go_out == "float" and not isinstance(move, Discard)
        return None if self.hand_sizes[seat] or floating else seat

    @property
    def top_card_is_free(self) -> bool:
        """Whether the top card can be taken whatever the hand holds."""
        return bool(self.pile) and legal.why_must_play(self, 1) is None

    @property
    def fresh_discard(self) -> Event | None:
        """The last move, if it was a discard and the next player has yet to draw."""
        fresh = self.phase == "draw" and self.log and isinstance(self.log[-1].move, Discard)
        return self.log[-1] if fresh else None

    @property
    def has_just_called(self) -> bool:
        """Whether this seat has called on the pile, and has yet to play the card."""
        return self.to_move and bool(self.log) and isinstance(self.log[-1].move, PileCall)

    @property
    def skipped(self) -> tuple[int, ...]:
        """The seats that a call on the pile passed over, while the caller's turn lasts."""
        if self.phase != "play" or not self.rules.calls_on_pile:
            return ()
        last = next((event for event in reversed(self.log) if event.seat != self.turn), None)
        if last is None:
            return ()
        between = range(1, (self.turn - last.seat) % self.players)
        return tuple((last.seat + step) % self.players for step in between)

    def legal_moves(self) -> list[Move]:
        return legal.legal_moves(self) if self.to_move else []

    def legal_calls(self) -> list[AnyCall]:
        return [call for call in legal.legal_calls(self) if call.seat == self.seat]

    def check_turn(self) -> None:
        """Raise `IllegalMove` unless this seat is to move."""
        referee.check_in_play(self)
        if self.seat != self.turn:
            raise IllegalMove(Reason.NOT_YOUR_TURN)

    def resolve(self, asked: Move | str) -> Move:
        """This seat's legal move that `asked` means, which may be `Several`, or a `MoveError`."""
        move = read_move(asked) if isinstance(asked, str) else asked
        if not (isinstance(move, AnyCall) and move.seat == self.seat):
            self.check_turn()
            if isinstance(move, AnyCall):
                raise IllegalMove(Reason.NOTHING_TO_CALL)
        return referee.resolve(self, move)

    def points_for(self, move: Move) -> int:
        """What a legal meld or lay-off puts on the table. Other moves score nothing."""
        match move:
            case NewMeld(cards):
                return scoring.added_points(cards, (), self.rules)
            case LayOff(cards, int(number)):
                return scoring.added_points(cards, self.melds[number - 1].cards, self.rules)
            case Several(plays):
                return sum(map(self.points_for, plays))
        return 0

    def known_cards(self, seat: int) -> Cards:
        """The cards that everyone saw go into that seat's hand, and not leave it."""
        known: list[Card] = []
        for event in self.log:
            if event.seat != seat:
                continue
            gone: Cards = ()
            match event.move:
                case Take() | PileCall():
                    known += event.taken
                case Swap(card):
                    known.append(JOKER)
                    gone = (card,)
                case Discard(card):
                    gone = (card,)
                case NewMeld(cards) | LayOff(cards):
                    gone = cards
            for card in gone:
                if card.held in known:
                    known.remove(card.held)
        return tuple(sorted(known))
