"""Writing rounds into the book."""

from collections.abc import Iterable, Mapping

from ..room.match.sheet import Hand, Record, TableRecord, counts_in_book, latest_record
from ..room.match.state import EVENING_GAP_MS
from ..room.people.state import Merged
from ..room.state import Room
from .limits import forget_people
from .merging import merge
from .state import ABSENT, LOST, PAR_PARTS, WON, Book, Evening, Person, Tally


def unfiled(book: Book, room: Room) -> range:
    """The numbers of the kept records that the book has yet to take in."""
    return range(max(book.through, room.filing.through) + 1, room.number)


def as_read(book: Book, room: Room, records: Iterable[Record]) -> Book:
    """Add to the book every round that has ended since it was filed, and return it."""
    waiting = unfiled(book, room)
    rounds = [*(record for record in records if record.number in waiting), latest_record(room)]
    bring_up_to_date(book, room, filter(None, rounds))
    forget_people(book, {person.id for person in room.people})
    return book


def bring_up_to_date(book: Book, room: Room, records: Iterable[Record]) -> None:
    """Enter the records that the book lacks, oldest first, and then the room's names and duplicates."""
    became = aliases(book, room)
    for record in records:
        if record.number > book.through:
            _give_title(book, room, record.number - 1, record.champions_before, became)
            _enter(book, room, record)
            _give_title(book, room, record.number, record.champions, became)
            book.through = record.number
    _merge_duplicates(book, became)
    for member in room.members:
        if person := book.person(member.id):
            person.name, person.colour, person.face = member.name, member.colour, member.face


def aliases(book: Book, room: Room) -> dict[str, str]:
    """For each duplicate that has become one with someone, who that now is."""
    known = [*(person.past for person in book.people if person.past), *room.members]
    became = {each.id: each.departure.into for each in known if isinstance(each.departure, Merged)}
    for duplicate_id in became:
        while became[duplicate_id] in became:
            became[duplicate_id] = became[became[duplicate_id]]
    return became


def _enter(book: Book, room: Room, record: Record) -> None:
    counted = [
        table for table in record.tables if counts_in_book([_is_bot(room, hand) for hand in table.hands])
    ]
    if counted:
        evening = _evening_for(book, [table.ended_at for table in counted if table.ended_at is not None])
        evening.rounds += 1
        evening.seats += str(len(counted[0].hands))
    for table in counted:
        _enter_table(book, room, table)


def _merge_duplicates(book: Book, became: Mapping[str, str]) -> None:
    for duplicate_id, person_id in became.items():
        if (duplicate := book.person(duplicate_id)) and duplicate.tally.rounds:
            merge(book, duplicate, person_id)


def _give_title(
    book: Book, room: Room, number: int, champions: Iterable[str] | None, became: Mapping[str, str]
) -> None:
    """No round comes between a match's last and its title, so the title's evening is the book's latest."""
    if champions is None or not book.evenings:
        return
    _merge_duplicates(book, became)  # a champion's rounds may all be their duplicate's
    evening = book.evenings[-1]
    evening.last_title = number
    for champion_id in dict.fromkeys(became.get(each, each) for each in champions):
        champion = book.person(champion_id)
        if champion is None:  # so far they have played only against bots
            member = room.find(champion_id)
            if member is None:
                continue
            book.people.append(champion := Person(member.name, member.colour, Tally(champion_id)))
        tally = _tally_in(evening, champion.id)
        champion.tally.matches_won += 1
        tally.matches_won += 1
        tally.titles += (number,)


def _tally_in(evening: Evening, member_id: str) -> Tally:
    tally = evening.tally_of(member_id)
    if tally is None:
        evening.tallies.append(tally := Tally(member_id))
    return tally


def _is_bot(room: Room, hand: Hand) -> bool:
    if hand.name:
        return hand.bot
    member = room.find(hand.member)  # a record of format 1: whoever the room has forgotten cannot be listed
    return member is None or member.is_bot


def _evening_for(book: Book, times: list[int]) -> Evening:
    began, ended = min(times, default=None), max(times, default=None)
    last = book.evenings[-1] if book.evenings else None
    if last and (began is None or (last.ended is not None and began - last.ended < EVENING_GAP_MS)):
        last.ended = ended or last.ended
        return last
    book.evenings.append(Evening(began, ended))
    return book.evenings[-1]


def _enter_table(book: Book, room: Room, table: TableRecord) -> None:
    for seat, hand in enumerate(table.hands):
        if _is_bot(room, hand) or hand.forfeited:
            continue
        person = book.person(hand.member)
        if person is None:
            book.people.append(person := Person(hand.name, hand.colour, Tally(hand.member)))
        won = seat == table.winner
        _credit(person, book.evenings[-1], Tally(hand.member, 1, int(won), PAR_PARTS // len(table.hands)))
        person.streak = person.streak + 1 if won else 0
        person.best_streak = max(person.best_streak, person.streak)
        if won and len(table.hands) == 2 and not (loser := table.hands[1 - seat]).forfeited:
            person.duels_won[loser.member] = person.duels_won.get(loser.member, 0) + 1


def _credit(person: Person, evening: Evening, earned: Tally) -> None:
    tally = _tally_in(evening, person.id)
    person.evenings += not tally.rounds
    tally.hands = tally.hands.ljust(len(evening.seats) - 1, ABSENT) + (WON if earned.wins else LOST)
    tally.add(earned)
    person.tally.add(earned)
