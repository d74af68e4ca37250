"""What the book holds. These field names are the stored format: see docs/develop/storage.md first."""

from dataclasses import dataclass, field

from ..room.people.state import Colour, Face, Member

# Par is counted in whole parts, so that it adds up exactly. Every size of table divides this.
PAR_PARTS = 840
WON, LOST, ABSENT = "wl-"


@dataclass(slots=True)
class Tally:
    member: str
    rounds: int = 0
    wins: int = 0
    par: int = 0  # in PAR_PARTS
    matches_won: int = 0
    # An evening's tally also says which rounds and titles those were, so that a merge can count each once.
    hands: str = ""  # WON, LOST or ABSENT for each of the evening's `seats`, up to their last
    titles: tuple[int, ...] = ()  # the number of each one's round

    def add(self, other: "Tally", times: int = 1) -> None:
        self.rounds += times * other.rounds
        self.wins += times * other.wins
        self.par += times * other.par
        self.matches_won += times * other.matches_won

    @property
    def lead(self) -> int:
        """Wins against par, in PAR_PARTS."""
        return self.wins * PAR_PARTS - self.par


@dataclass(slots=True)
class Person:
    name: str
    colour: Colour
    tally: Tally
    evenings: int = 0
    face: Face | None = None
    streak: int = 0  # wins in a row, up to their last round
    best_streak: int = 0
    past: Member | None = None  # as the room had them, while they are out of it
    past_match: int = 0  # the match that their score belongs to
    duels_won: dict[str, int] = field(default_factory=dict)  # rounds of two, by the id of who lost

    @property
    def id(self) -> str:
        return self.tally.member


@dataclass(slots=True)
class Evening:
    began: int | None  # None for the rounds of format 1, which kept no times
    ended: int | None
    rounds: int = 0
    tallies: list[Tally] = field(default_factory=list)
    seats: str = ""  # a digit for the size of each round's tables, but for rounds that format 2 entered
    last_title: int = 0  # the number of its round; 0 if none was given, or format 2 entered it

    @property
    def attendance(self) -> int:
        """A champion who missed the match's last evening has a tally in it, and no rounds."""
        return sum(tally.rounds > 0 for tally in self.tallies)

    def tally_of(self, member_id: str) -> Tally | None:
        return next((tally for tally in self.tallies if tally.member == member_id), None)


@dataclass(slots=True)
class Book:
    through: int = 0  # the number of the last round that it has taken in
    people: list[Person] = field(default_factory=list)
    evenings: list[Evening] = field(default_factory=list)  # oldest first
    barred: list[str] = field(
        default_factory=list
    )  # refused keys that are nobody's: of TV views, and the forgotten

    def person(self, member_id: str) -> Person | None:
        return next((person for person in self.people if person.id == member_id), None)
