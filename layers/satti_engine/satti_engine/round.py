"""One round, from the deal to an empty hand."""

from collections.abc import Iterable
from dataclasses import dataclass

from .cards import DECK, PASS, Card, Move, in_deck_order, is_card
from .errors import IllegalMove
from .rows import legal_cards, obstacle
from .rules import MAX_SEATS, Rules
from .scoring import ScorePart, score_parts
from .seen import Seen

_STANDARD = Rules()
_REFUSALS = {
    "waits_for": "That card does not fit the table yet.",
    "seven_first": "You hold a seven that fits, so you must play a seven.",
}


@dataclass(frozen=True, slots=True)
class Round:
    """An immutable round. Make one with `from_hands`.

    >>> round_ = Round.from_hands([DECK[0::3], DECK[1::3], DECK[2::3]], dealer=2)
    >>> round_.turn, round_.legal
    (0, ['7H'])
    >>> round_.play("7H").legal
    ['8H', '7D']
    """

    hands: tuple[tuple[Card, ...], ...]  # the cards still held, by seat
    dealer: int
    first: int
    rules: Rules = _STANDARD
    record: tuple[Move, ...] = ()
    chosen: tuple[int, ...] = ()  # the steps in `record` that were passes by choice

    @classmethod
    def from_hands(
        cls, hands: Iterable[Iterable[Card]], dealer: int = 0, rules: Rules = _STANDARD
    ) -> "Round":
        """Begin a round. Raises ValueError unless `rules.fewest` to 8 hands share exactly the 52 cards."""
        held = [list(hand) for hand in hands]
        if not rules.fewest <= len(held) <= MAX_SEATS:
            raise ValueError(f"A round needs {rules.fewest} to {MAX_SEATS} hands.")
        cards = [card for hand in held for card in hand]
        if not all(held) or not all(map(is_card, cards)) or in_deck_order(cards) != DECK:
            raise ValueError("The hands must share the 52 cards, each card once and no hand empty.")
        if type(dealer) is not int or not 0 <= dealer < len(held):
            raise ValueError(f"The dealer must be a seat from 0 to {len(held) - 1}.")
        if rules.opening == "any":
            first = (dealer + 1) % len(held)
        else:
            first = next(seat for seat, hand in enumerate(held) if rules.opening in hand)
        sorted_hands = tuple(map(in_deck_order, held))
        return cls(sorted_hands, dealer, first, rules, _with_forced_passes((), sorted_hands, first, rules))

    @property
    def moves(self) -> list[Move]:
        """Every turn so far, beginning with seat `first`: a card, or "-" for a pass."""
        return list(self.record)

    @property
    def winner(self) -> int | None:
        return self.hands.index(()) if () in self.hands else None

    @property
    def turn(self) -> int | None:
        """The seat to move, which always holds a legal card, or None when the round is over."""
        return None if () in self.hands else self.seat_at(len(self.record))

    @property
    def legal(self) -> list[Card]:
        """The cards that the seat to move may play."""
        turn = self.turn
        return [] if turn is None else legal_cards(self.hands[turn], self.record, self.rules)

    @property
    def points(self) -> list[int] | None:
        """Each seat's score, or None until the round is over."""
        if self.winner is None:
            return None
        return [sum(part["points"] for part in parts) for parts in self.score_parts()]

    def score_parts(self) -> list[list[ScorePart]]:
        return score_parts([self.turns_of(seat) for seat in range(len(self.hands))], self.hands, self.rules)

    def seat_at(self, step: int) -> int:
        return (self.first + step) % len(self.hands)

    def turns_of(self, seat: int) -> tuple[Move, ...]:
        seats = len(self.hands)
        return self.record[(seat - self.first) % seats :: seats]

    def seen_by(self, seat: int) -> Seen:
        """That seat's hand and the public record, and nothing else."""
        if type(seat) is not int or not 0 <= seat < len(self.hands):
            raise ValueError(f"The seat must be from 0 to {len(self.hands) - 1}.")
        counts = tuple(map(len, self.hands))
        return Seen(
            seat, self.hands[seat], counts, self.dealer, self.first, self.record, self.chosen, self.rules
        )

    def play(self, move: Move) -> "Round":
        """The round after this card, or chosen pass, and the forced passes that follow it."""
        seat = self.turn
        if seat is None:
            raise IllegalMove("wrong_phase", "The round is over.")
        hands, chosen = self.hands, self.chosen
        if move == PASS:
            if not self.seen_by(seat).can_pass:
                raise IllegalMove("must_play", "You have a card that fits, so you must play.")
            chosen = (*chosen, len(self.record))
        elif move not in hands[seat]:
            raise IllegalMove("not_in_hand", "That card is not in your hand.")
        elif found := obstacle(move, hands[seat], self.record, self.rules):
            raise IllegalMove("illegal_card", _REFUSALS[found.reason])
        else:
            hands = (*hands[:seat], tuple(card for card in hands[seat] if card != move), *hands[seat + 1 :])
        record = _with_forced_passes((*self.record, move), hands, self.first, self.rules)
        return Round(hands, self.dealer, self.first, self.rules, record, chosen)


def _with_forced_passes(
    record: tuple[Move, ...], hands: tuple[tuple[Card, ...], ...], first: int, rules: Rules
) -> tuple[Move, ...]:
    # This ends within one lap: with all 52 cards dealt, somebody holds one that fits.
    while all(hands) and not legal_cards(hands[(first + len(record)) % len(hands)], record, rules):
        record = (*record, PASS)
    return record
