"""The replies that are read from the book. Each fits one frame, whatever the names."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict, TypeVar

from ..room.match.sheet import wire_bytes
from ..room.people.merging import can_be_asked_for
from ..room.people.state import Colour, Face, Member
from ..room.state import Room
from ..room.views.shapes import WhenView
from .filing import past_members
from .state import PAR_PARTS, Book, Evening, Person

PAGE_EVENINGS = 20
_EVENINGS_BYTES = 4_500
_PEOPLE_BYTES = 26_500
_PAST_BYTES = 16_000

Entry = TypeVar("Entry")
RecordKind = Literal["wins_in_a_row", "wins_in_an_evening", "rounds_in_an_evening", "people_in_an_evening"]


class BookPerson(TypedDict):
    id: str
    name: str
    colour: Colour
    rounds: int
    wins: int
    par: float
    evenings: int
    matches_won: int
    face: NotRequired[Face]
    duels_won: NotRequired[dict[str, int]]


class BookEvening(TypedDict):
    began: int | None
    rounds: int
    people: int
    winners: list[str]
    champions: NotRequired[list[str]]
    finished: NotRequired[bool]


class BookRecord(TypedDict):
    kind: RecordKind
    count: int
    member: NotRequired[str]
    began: NotRequired[int | None]


class BookPage(TypedDict):
    re: NotRequired[str]
    type: Literal["book"]
    people: list[BookPerson]
    evenings: list[BookEvening]
    records: list[BookRecord]
    more: bool
    more_people: NotRequired[bool]


class PeekPerson(TypedDict):
    id: str
    name: str
    colour: Colour
    online: bool
    face: NotRequired[Face]


class Peek(TypedDict):
    re: NotRequired[str]
    type: Literal["peek"]
    title: str | None
    locked: bool
    you: str | None
    people: list[PeekPerson]
    when: NotRequired[WhenView]
    now: NotRequired[int]
    past: NotRequired[list[PeekPerson]]
    removed: NotRequired[bool]
    removed_people: NotRequired[list[PeekPerson]]


def book_page(book: Book, before: int | None, skip_people: int) -> BookPage:
    """People by wins against par, and evenings newest first."""
    people = [person for person in book.people if person.tally.rounds]
    people = sorted(people, key=lambda person: (-person.tally.lead, -person.tally.wins))[skip_people:]
    evenings = [each for each in reversed(book.evenings) if before is None or (each.began or 0) < before]
    page = BookPage(
        type="book",
        people=_fitting(map(_person, people), _PEOPLE_BYTES),
        evenings=_fitting(map(_evening, evenings[:PAGE_EVENINGS]), _EVENINGS_BYTES),
        records=_records(book),
        more=False,
    )
    page["more"] = len(page["evenings"]) < len(evenings)
    if len(page["people"]) < len(people):
        page["more_people"] = True
    return page


def _fitting(entries: Iterable[Entry], space: int) -> list[Entry]:
    taken: list[Entry] = []
    for entry in entries:
        space -= wire_bytes(entry) + 1
        if taken and space < 0:
            break
        taken.append(entry)
    return taken


def _person(person: Person) -> BookPerson:
    tally = person.tally
    shown = BookPerson(
        id=person.id,
        name=person.name,
        colour=person.colour,
        rounds=tally.rounds,
        wins=tally.wins,
        par=tally.par / PAR_PARTS,
        evenings=person.evenings,
        matches_won=tally.matches_won,
    )
    if person.face:
        shown["face"] = person.face
    if person.duels_won:
        shown["duels_won"] = person.duels_won
    return shown


def _evening(evening: Evening) -> BookEvening:
    shown = BookEvening(
        began=evening.began, rounds=evening.rounds, people=evening.attendance, winners=_winners(evening)
    )
    if champions := [tally.member for tally in evening.tallies if tally.matches_won]:
        shown["champions"] = champions
    if champions or evening.last_title:
        shown["finished"] = True
    return shown


def _winners(evening: Evening) -> list[str]:
    """The champions of its last match. With no title, whoever won a round and is furthest ahead of par."""
    if evening.last_title:
        return [tally.member for tally in evening.tallies if evening.last_title in tally.titles]
    if most := max((tally.matches_won for tally in evening.tallies), default=0):  # format 2 kept no order
        return [tally.member for tally in evening.tallies if tally.matches_won == most]
    won = [tally for tally in evening.tallies if tally.wins]
    best = max((tally.lead for tally in won), default=0)
    return [tally.member for tally in won if tally.lead == best]


def _records(book: Book) -> list[BookRecord]:
    """A record goes to the first to set it. The undated rounds may be many evenings, so they set none."""
    dated = [evening for evening in book.evenings if evening.began is not None]
    contests = [
        [BookRecord(kind="wins_in_a_row", count=each.best_streak, member=each.id) for each in book.people],
        [
            BookRecord(kind="wins_in_an_evening", count=tally.wins, member=tally.member, began=each.began)
            for each in dated
            for tally in each.tallies
        ],
        [BookRecord(kind="rounds_in_an_evening", count=each.rounds, began=each.began) for each in dated],
        [BookRecord(kind="people_in_an_evening", count=each.attendance, began=each.began) for each in dated],
    ]
    best = [max(entries, key=lambda entry: entry["count"]) for entries in contests if entries]
    return [record for record in best if record["count"] > 1]


def peek(room: Room, book: Book, key: str, when: WhenView | None = None) -> Peek:
    """What a link shows before anyone joins."""
    everyone = room.members + past_members(room, book)
    you = next((member for member in everyone if member.token_with(key)), None)
    shown = Peek(type="peek", title=None, locked=room.locked, you=None, people=[])
    if you.removed if you else key in room.barred + book.barred:
        shown["removed"] = True
    elif you or not room.locked:
        if when:
            shown["when"] = when
        shown["title"], shown["you"] = room.title or None, you.id if you else None
        shown["people"] = [_peek_person(person) for person in room.people]
        rounds = {person.id: person.tally.rounds for person in book.people}
        past = [member for member in everyone if member.departed and can_be_asked_for(member)]
        past = [
            each for each in past if each is you or each.score or rounds.get(each.id) or each.id == room.owner
        ]
        past.sort(key=lambda member: (member is not you, -rounds.get(member.id, 0)))
        removed = [each for each in everyone if each.removed and not each.is_bot]
        if removed and you and you.id == room.owner:
            removed.sort(key=lambda member: -rounds.get(member.id, 0))
            shown["removed_people"] = _fitting(map(_peek_person, removed), _PAST_BYTES // 2)
        if past:
            space = _PAST_BYTES - wire_bytes(shown.get("removed_people"))
            shown["past"] = _fitting(map(_peek_person, past), space)
    return shown


def _peek_person(member: Member) -> PeekPerson:
    shown = PeekPerson(id=member.id, name=member.name, colour=member.colour, online=member.online)
    if member.face:
        shown["face"] = member.face
    return shown
