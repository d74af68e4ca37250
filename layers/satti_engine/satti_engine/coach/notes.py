"""Judging a seat's decisions as `ustad` would, from what it could see: by rating, or by search for two."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..bots import duel, ustad
from ..bots.network import FRACTION_BITS
from ..cards import PASS, Card, Move
from ..review import rewind
from ..round import Round
from ..seen import Seen
from .reasons import Reason, Why, compare

_UNIT = 1 << FRACTION_BITS
_AS_GOOD = _UNIT  # moves rated this close win about equally often
_MATTERS = 7 * _UNIT // 2
_THROWN_AWAY = 100 * _UNIT  # passing with a last card that fits, which ustad never learnt to rate
_FEW = 3


@dataclass(frozen=True, slots=True)
class Note:
    """docs/develop/coach.md says what `card` and `count` mean for each reason."""

    step: int
    played: Move
    better: Move
    reason: Reason
    card: Card | None
    count: int


class Decision(NamedTuple):
    seen: Seen
    played: Move
    best: Move
    cost: int  # how far below the best the played move is rated
    lost_the_round: bool = False  # for certain: `best` wins against any play, and `played` loses to the best

    @property
    def agreed(self) -> bool:
        return self.cost < _AS_GOOD


def review(round_: Round, seat: int) -> list[Note]:
    """The few decisions of this seat that mattered, the most costly first.

    Raises ValueError for an unfinished round, or a seat that is not in it.
    """
    return notes_on(decisions(round_, seat))


def decisions(round_: Round, seat: int, not_theirs: Container[int] = ()) -> Iterator[Decision]:
    """Each turn on which the seat had a choice, less the steps that were played for it."""
    if all(round_.seen_by(seat).counts):
        raise ValueError("The round is not over.")
    for step, played in enumerate(round_.record):
        if round_.seat_at(step) == seat and step not in not_theirs:
            seen = rewind(round_, step).seen_by(seat)
            if seen.legal and len({*ustad.options(seen), played}) > 1:
                yield _judge(seen, played)


def _judge(seen: Seen, played: Move) -> Decision:
    if played == PASS and len(seen.hand) == 1:
        return Decision(seen, played, seen.hand[0], _THROWN_AWAY)
    if len(seen.counts) == 2:
        winning = duel.missed_win(seen, played)
        # A later slip costs more, as the last is the one that was never made good.
        cost = _THROWN_AWAY + len(seen.moves) if winning else 0
        return Decision(seen, played, winning or played, cost, lost_the_round=bool(winning))
    options = ustad.options(seen)
    ratings = ustad.ratings(seen, list(dict.fromkeys([*options, played])))
    best = max(options, key=ratings.__getitem__)
    return Decision(seen, played, best, ratings[best] - ratings[played])


def notes_on(made: Iterable[Decision]) -> list[Note]:
    """After a few notes, only a new worst gets one. Keeping the top few instead would be hindsight."""
    noted: list[Decision] = []
    for decision in made:
        bar = _MATTERS if len(noted) < _FEW else max(earlier.cost for earlier in noted) + 1
        if decision.cost >= bar:
            noted.append(decision)
    return [
        Note(len(seen.moves), played, best, *(Why("lost_the_round") if lost else compare(seen, played, best)))
        for seen, played, best, _, lost in sorted(noted, key=lambda decision: -decision.cost)
    ]
