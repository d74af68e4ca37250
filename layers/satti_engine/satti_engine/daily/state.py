"""What a room keeps of its daily deals. These names are the stored format: see docs/develop/storage.md."""

from dataclasses import dataclass, field

from ..looks import Colour


@dataclass(frozen=True, slots=True)
class Result:
    day: str
    member: str
    points: int
    won: bool = False
    margin: int = 0  # of a win: the cards left in the bots' hands, or 0 if format 3 stored it
    late: bool = False  # its week had closed, so it counts for the streak alone
    name: str = ""
    colour: Colour = "teal"


@dataclass(frozen=True, slots=True)
class Week:
    number: int
    results: tuple[Result, ...]  # in the order that they were posted


@dataclass(frozen=True, slots=True)
class Winner:
    name: str
    colour: Colour
    weeks: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Past:
    """A cache: what the filed weeks add up to."""

    household: str = ""  # the digest of who was who when it was worked out
    through: int = 0  # the last week that it has taken in
    winners: dict[str, Winner] = field(default_factory=dict)
    streaks: dict[str, int] = field(default_factory=dict)  # up to that week's Sunday


@dataclass(frozen=True, slots=True)
class Board:
    results: tuple[Result, ...] = ()  # in the order that they were posted
    filed: int = 0  # the last week whose results have left for an item of their own
    past: Past = field(default_factory=Past)
