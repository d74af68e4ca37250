"""What passes between a room and its book. `Filing` is stored: see docs/develop/storage.md first."""

from dataclasses import dataclass

from ..match.state import Share
from ..people.state import Member


@dataclass(frozen=True, slots=True)
class Filing:
    """How far the book has caught up with the room."""

    has_book: bool = False  # some round has counted
    has_files: bool = False  # the book has been stored
    day: int = 0  # on which the book was last brought up to date
    through: int = 0  # the last round that it then took in


@dataclass(frozen=True, slots=True)
class Filed:
    """What the book has just taken, and so what the room may let go of."""

    filing: Filing
    members: tuple[Member, ...]
    barred: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Recalled:
    """What a command needs to know, and the room has let go of."""

    members: tuple[Member, ...] = ()
    barred: tuple[str, ...] = ()
    shares: tuple[Share, ...] = ()  # every hand of the match's earlier rounds
