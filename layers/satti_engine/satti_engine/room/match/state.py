"""What a match holds. These names are the stored format: see docs/develop/storage.md first."""

from dataclasses import dataclass, field

from ...rules import Scoring

EVENING_GAP_MS = 6 * 3_600_000


@dataclass(frozen=True, slots=True)
class Score:
    """Someone's part in the current match."""

    points: int = 0
    rounds: int = 0
    means: int = 0  # what missing those rounds would have cost


@dataclass(frozen=True, slots=True)
class Share:
    """What one hand added to a score."""

    round: int
    member: str
    points: int = 0
    mean: int = 0


@dataclass(frozen=True, slots=True)
class Title:
    """What a match between people gives to the book. It goes with the record of its round."""

    match: int
    round: int
    people: tuple[str, ...] = ()  # nobody, if a bot won


@dataclass(frozen=True, slots=True)
class Earlier:
    """What the score sheet of a match needs once the next has begun."""

    number: int
    first_round: int
    last_round: int
    totals: dict[str, int] = field(default_factory=dict)
    scoring: Scoring = "points"
    warm_up: bool = False


@dataclass(frozen=True, slots=True)
class When:
    """The time at which the family meets, by the clock on the wall in a zone."""

    at: str
    zone: str
    weekly: bool = False


@dataclass(frozen=True, slots=True)
class Match:
    number: int = 1
    first_round: int = 1
    played: int = 0
    means: int = 0  # what missing every round would cost
    champions: tuple[str, ...] | None = None  # fixed when it ends, and None until then
    title: Title | None = None  # the last that was given, by this match or an earlier one
    shared: tuple[Share, ...] = ()  # the earlier rounds that a waiting merge must count only once
    alone: int = 0  # the rounds that had no two people in them
    last_played: int | None = None  # when the last round ended, of this match or an earlier one
    evening_began: int | None = None  # when the first round of that one's evening ended
    # One that a deal gave. It goes with the record of the round dealt, since that of its own round is
    # written before the deal is sure to happen.
    late_title: Title | None = None
    earlier: Earlier | None = None

    @property
    def is_warm_up(self) -> bool:
        return self.alone == self.played

    @property
    def over(self) -> bool:
        return self.champions is not None
