"""What the public record gives away: who cannot hold a card, and how willingly each was played."""

from enum import IntEnum

from ..cards import PASS, Card
from ..rows import goes_first, opened_by
from ..seen import Seen
from .outlook import further_out


class Manner(IntEnum):
    CORNERED = 0  # at once, by a seat that had nothing to play a lap before or after
    PROMPT = 1
    HELD_A_LAP = 2
    HELD_LONGER = 3
    EAGER = 4  # ahead of a card that opened less, which suggests own cards behind it


class History:
    """Times are steps: places in `seen.moves`."""

    def __init__(self, seen: Seen) -> None:
        self._seen = seen
        self._seats = len(seen.counts)
        self.played_at = {move: step for step, move in enumerate(seen.moves) if move != PASS}
        self._last_stuck = {
            self._seat_at(step): step for step in range(len(seen.moves)) if self.was_stuck(step)
        }
        self._compelled = {step for card, step in self.played_at.items() if goes_first(card, seen.rules)}
        self._last_free = {
            self._seat_at(step): step for step in range(len(seen.moves)) if step not in self._compelled
        }
        # Each pair of cards that a rival could have played together, in the order that it chose.
        self.preferences = [
            (seen.moves[earlier], card)
            for card, step in self.played_at.items()
            if self._seat_at(step) != seen.seat
            for earlier in self._turns_kept_back(card)
            if seen.moves[earlier] != PASS
        ]
        self.eager = {
            first
            for first, later in self.preferences
            if len(further_out(first, seen.rules)) > len(further_out(later, seen.rules))
        }

    def player(self, card: Card) -> int:
        return self._seat_at(self.played_at[card])

    def _seat_at(self, step: int) -> int:
        return (self._seen.first + step) % self._seats

    def _turns_kept_back(self, card: Card) -> list[int]:
        """The earlier steps at which this card's player was free to play it, latest first."""
        step = self.played_at[card]
        turns = range(step - self._seats, self.open_since(card) - 1, -self._seats)
        return [turn for turn in turns if turn not in self._compelled or step in self._compelled]

    def was_stuck(self, step: int) -> bool:
        moves = self._seen.moves
        return 0 <= step < len(moves) and moves[step] == PASS and step not in self._seen.chosen

    def open_since(self, card: Card) -> int:
        """The first step at which this card fitted. It must fit now, or be down."""
        needed = opened_by(card, self._seen.rules)
        return 0 if needed is None else self.played_at[needed] + 1

    def may_hold(self, seat: int, card: Card) -> bool:
        """False when that seat has taken a turn that this card, had it held it, would have ruled out."""
        last = self._last_free if goes_first(card, self._seen.rules) else self._last_stuck
        return last.get(seat, -1) < self.open_since(card)

    def manner(self, card: Card) -> Manner:
        step = self.played_at[card]
        laps_held = len(self._turns_kept_back(card))
        if card in self.eager:
            return Manner.EAGER
        if laps_held:
            return Manner.HELD_A_LAP if laps_held == 1 else Manner.HELD_LONGER
        if step == 0 or self.was_stuck(step - self._seats) or self.was_stuck(step + self._seats):
            return Manner.CORNERED
        return Manner.PROMPT
