"""What one seat may know about a round."""

from dataclasses import dataclass

from .cards import PASS, Card, Move
from .rows import goes_first, legal_cards
from .rules import Rules

_PASSES_UNDER_THREE = 3


@dataclass(frozen=True, slots=True)
class Seen:
    """One seat's hand and the public record. Move `i` was made by seat `(first + i) % len(counts)`."""

    seat: int
    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    dealer: int
    first: int
    moves: tuple[Move, ...]
    chosen: tuple[int, ...]  # the steps in `moves` that were passes by choice
    rules: Rules

    @property
    def on_turn(self) -> bool:
        return all(self.counts) and (self.first + len(self.moves)) % len(self.counts) == self.seat

    @property
    def legal(self) -> list[Card]:
        return legal_cards(self.hand, self.moves, self.rules) if self.on_turn else []

    @property
    def passes_left(self) -> int | None:
        """How many more times this seat may pass by choice, or None when there is no limit."""
        if self.rules.passing == "free":
            return None
        if self.rules.passing == "never":
            return 0
        seats = len(self.counts)
        return _PASSES_UNDER_THREE - sum((self.first + step) % seats == self.seat for step in self.chosen)

    @property
    def can_pass(self) -> bool:
        # One test covers both bans: no card is down yet, and every seat has just passed.
        card_in_last_lap = any(move != PASS for move in self.moves[-len(self.counts) :])
        allowed = self.on_turn and self.passes_left != 0 and card_in_last_lap
        return allowed and not any(goes_first(card, self.rules) for card in self.legal)
