"""Who wins a round of two seats with best play, if neither passes by choice."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..cards import DECK, PASS, Card, Move
from ..rows import goes_first, opened_by
from ..seen import Seen
from .outlook import behind
from .pakka import merit

# Positions for one move before the next has a go. One win is often far quicker to prove than another.
_SLICE = 5_000


class _OutOfPositions(Exception):
    pass


class Finding(NamedTuple):
    winning: Move | None
    undecided: list[Move]  # with no winning move, the rest lose


def rival_of(seen: Seen) -> Seen:
    gone = {*seen.hand, *seen.moves}
    return replace(seen, seat=1 - seen.seat, hand=tuple(card for card in DECK if card not in gone))


class _Side(NamedTuple):
    """One hand. A card with none of the rival's behind it is *spare*: it does no more than use up a turn.

    So spare cards are only counted. The others are *gates*, and have a bit each, in the tips' order.
    """

    gates: int
    first: int  # gates that must be played as soon as they fit
    quiet: int  # gates that let no card of the rival's fit yet
    last: int  # gates that can be kept to the end, as no card of this hand needs them
    known: dict[tuple[int, int, int], bool]


class Search:
    """For a seat on turn, once the first card is down or when any seven may open."""

    def __init__(self, seen: Seen, budget: int) -> None:
        self._budget = self._limit = budget
        self._seen, rival = seen, rival_of(seen)
        self._holder = {card: each for each in (seen, rival) for card in each.hand}
        self._opened: dict[Card | None, list[Card]] = {}  # under None, the cards that fit now
        for card in self._holder:
            needed = opened_by(card, seen.rules)
            self._opened.setdefault(needed if needed in self._holder else None, []).append(card)
        gates = [
            card
            for card, its in self._holder.items()
            if behind(card, its).others or goes_first(card, its.rules)
        ]
        # None stands for any spare card.
        order = sorted([*gates, None], key=lambda card: -merit(card, self._holder[card])[0] if card else 0)
        self._bits = {card: 1 << place for place, card in enumerate(order) if card}
        self._spare = 1 << order.index(None)
        self._gains = {self._bits[card]: self._gain(card, self._holder[card]) for card in gates}
        self._gains[self._spare] = 0, -1, 0
        self._ours, self._theirs = self._side(seen), self._side(rival)
        self.positions = 0

    def find_win(self, moves: Sequence[Move]) -> Finding:
        """All the calls share one budget, and what they learn."""
        waiting = deque(moves)
        while waiting and self.positions < self._budget:
            move = waiting.popleft()
            self._limit = min(self.positions + _SLICE, self._budget)
            try:
                if self._wins_after(move):
                    return Finding(move, [])
            except _OutOfPositions:
                waiting.append(move)
        return Finding(None, [move for move in moves if move in waiting])

    def _wins_after(self, move: Move) -> bool:
        seen = self._seen
        fitting, spare, their_spare = self._gain(None, seen)
        gates = self._ours.gates | self._theirs.gates
        if bit := self._bits.get(move):
            opened, gained, given = self._gains[bit]
            fitting, gates = fitting ^ bit | opened, gates ^ bit
            spare, their_spare = spare + gained, their_spare + given
        elif move != PASS:
            spare -= 1
        held, their_held = len(seen.hand) - (move != PASS), seen.counts[1 - seen.seat]
        return not self._wins(self._theirs, self._ours, fitting, gates, their_spare, spare, their_held, held)

    def _wins(
        self,
        side: _Side,
        rival: _Side,
        fitting: int,
        gates: int,
        spare: int,
        their_spare: int,
        held: int,
        their_held: int,
    ) -> bool:
        """Whether `side`, on turn, wins. `gates` are those still held, and `fitting` those that fit."""
        if not their_held:
            return False
        if gates & side.last and not gates & rival.gates:
            return True
        position = fitting, spare, their_spare
        won = side.known.get(position)
        if won is not None:
            return won
        if self.positions == self._limit:
            raise _OutOfPositions
        self.positions += 1
        choices = fitting & side.first or fitting & side.gates
        # A quiet gate uses up a turn as a spare card does, and gets somewhere too, so it is never the worse.
        if spare and not choices & (side.first | side.quiet):
            choices |= self._spare
        if not choices:
            won = not self._wins(rival, side, fitting, gates, their_spare, spare, their_held, held)
        while choices and not won:
            bit = choices & -choices
            choices ^= bit
            opened, gained, given = self._gains[bit]
            after = fitting & ~bit | opened
            won = not self._wins(
                rival, side, after, gates & ~bit, their_spare + given, spare + gained, their_held, held - 1
            )
        side.known[position] = won = bool(won)
        return won

    def _gain(self, card: Card | None, player: Seen) -> tuple[int, int, int]:
        """What this card lets in: the gates, its player's spare cards and the rival's."""
        opened, spare = self._opened.get(card, []), [0, 0]
        for outer in opened:
            if outer not in self._bits:
                holder = self._holder[outer]
                spare[holder is not player] += 1 + len(behind(outer, holder).own)
        return self._mask(opened), spare[0], spare[1]

    def _side(self, seen: Seen) -> _Side:
        first = self._mask(card for card in seen.hand if goes_first(card, seen.rules))
        quiet = self._mask(card for card in seen.hand if set(self._opened.get(card, ())) <= set(seen.hand))
        last = self._mask(card for card in seen.hand if not behind(card, seen).own)
        return _Side(self._mask(seen.hand), first, quiet, last & ~first, {})

    def _mask(self, cards: Iterable[Card]) -> int:
        return sum(self._bits.get(card, 0) for card in cards)
