"""Moving what grows out of the room and into the book, and fetching a person back.

The book is always written first, from a room that is already stored, so a crash in between loses nothing.
"""

from collections.abc import Iterable
from dataclasses import replace

from ..room import commands
from ..room.match import sheet
from ..room.match.sheet import Record
from ..room.people.state import Lapsed, Member
from ..room.state import Room
from ..room.stored.filing import leavers
from ..room.stored.state import Filed, Filing, Recalled
from . import entries, limits
from .state import Book, Person, Tally

DAY_MS = 86_400_000
_KEPT_IN_ROOM = 12
_UNFILED_ROUNDS = 50
# Never a move or a timer's wake, which must stay one read and one write.
_OCCASIONS = (commands.Join, commands.AskToBe, commands.ClaimSeat, commands.Start, commands.Remove)


def is_due(room: Room, command: commands.AnyCommand, now: int) -> bool:
    return isinstance(command, _OCCASIONS) and (
        room.filing.day != now // DAY_MS
        or room.number - room.filing.through > _UNFILED_ROUNDS
        or len(room.barred) > _KEPT_IN_ROOM
        or sum(member.departed for member in leavers(room)) >= _KEPT_IN_ROOM
    )


def file(
    book: Book, room: Room, records: Iterable[Record], now: int, returning: Iterable[Member] = ()
) -> Filed:
    """`records` are those of the rounds before the one that is on the tables, which may yet change."""
    entries.bring_up_to_date(book, room, records)
    book.through = max(book.through, room.number - 1)
    book.barred += room.barred
    here, going = {member.id for member in room.members}, leavers(room)
    for person in book.people:
        if person.id in here:
            person.past, person.past_match = None, 0
    for member in going:
        leaver = book.person(member.id)
        if leaver is None:
            book.people.append(
                leaver := Person(member.name, member.colour, Tally(member.id), face=member.face)
            )
        leaver.past, leaver.past_match = _as_filed(member, now), room.match.number
    limits.forget_people(book, here - {each.id for each in going} | {each.id for each in returning})
    limits.forget_evenings(book)
    has_files = room.filing.has_files or worth_keeping(book)
    filing = Filing(bool(book.evenings), has_files, now // DAY_MS, book.through)
    return Filed(filing, tuple(going), tuple(room.barred))


def _as_filed(member: Member, now: int) -> Member:
    """Without any token that `signOutOthers` may yet take back, since that does not reach the book."""
    tokens = tuple(
        replace(token, devices=(), offer=None)
        for token in member.tokens
        if not (token.word and any(now < until for until in token.word.sponsors.values()))
    )
    return replace(
        member, tokens=tokens, departure=member.departure or Lapsed(), contribution="", following=None
    )


def worth_keeping(book: Book) -> bool:
    return bool(book.people or book.barred)


def needs_book(room: Room, command: commands.AnyCommand) -> bool:
    """Whether the command names a token or a person that only the book may know, or may need its aliases."""
    key, member_id = _named_by(room, command)
    unknown = (key and not room.member_with(key)) or (member_id and not room.find(member_id))
    return room.filing.has_files and bool(unknown or rounds_needed(room, command))


def rounds_needed(room: Room, command: commands.AnyCommand) -> range:
    """The numbers of the records in which the two halves of a merge may both have had hands."""
    if isinstance(command, commands.Vouch) and command.yes:
        duplicate = room.member_with(_named_by(room, command)[0])
        if duplicate and duplicate.score:
            return range(room.match.first_round, room.number)
    return range(0)


def recall(room: Room, command: commands.AnyCommand, book: Book, records: Iterable[Record]) -> Recalled:
    """What the book knows of the token and the person that the command names."""
    key, member_id = _named_by(room, command)
    back = [member for member in past_members(room, book) if member.id == member_id or member.token_with(key)]
    barred = (key,) if key in book.barred else ()
    return Recalled(tuple(back), barred, sheet.shares(records, entries.aliases(book, room)))


def past_members(room: Room, book: Book) -> list[Member]:
    """A token is one person's alone: the room's if it knows it, and otherwise the first's in the book."""
    here = {member.id for member in room.members}
    taken = {token.key for member in room.members for token in member.tokens}
    members = []
    for person in book.people:
        if (past := person.past) and person.id not in here:
            score = past.score if person.past_match == room.match.number else None
            tokens = tuple(token for token in past.tokens if token.key not in taken)
            members.append(replace(past, score=score, tokens=tokens))
            taken |= {token.key for token in tokens}
    return members


def _named_by(room: Room, command: commands.AnyCommand) -> tuple[str, str]:
    match command:
        case commands.AskToBe(key, member_id):
            return key, member_id
        case commands.Join(key) | commands.ClaimSeat(key) | commands.Display(key):
            return key, ""
        case commands.Vouch(ask_id):
            return next((ask.key for ask in room.asks if ask.id == ask_id), ""), ""
        case commands.LetBack(member_id):
            return "", member_id
    return "", ""
