"""What a match holds. These names are the stored format: see docs/develop/storage.md first."""

from dataclasses import dataclass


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
class Match:
    number: int = 1
    first_round: int = 1
    played: int = 0
    means: int = 0  # what missing every round would cost
    champions: tuple[str, ...] | None = None  # fixed when it ends, and None until then
    title: Title | None = None  # the last that was given, by this match or an earlier one
    shared: tuple[Share, ...] = ()  # the earlier rounds that a waiting merge must count only once

    @property
    def over(self) -> bool:
        return self.champions is not None
