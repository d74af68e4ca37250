"""The room's side of filing: who may go to the book, letting go of them, and taking them back."""

from dataclasses import replace

from ..people import listing
from ..people.state import Member
from ..state import Room
from .state import Filed, Recalled

_RETIRED_AFTER_MS = 30 * 86_400_000


def note_counted_round(room: Room) -> None:
    room.filing = replace(room.filing, has_book=True)


def leavers(room: Room) -> list[Member]:
    """Those who have gone, and those whom the family has long played without."""
    needed, last_played = _needed(room), room.last_played or 0
    return [
        member
        for member in room.members
        if not member.is_bot
        and member.id not in needed
        and (member.departed or last_played - (member.away_since or last_played) > _RETIRED_AFTER_MS)
    ]


def let_go(room: Room, filed: Filed) -> None:
    """Of whatever the book took and has not changed since."""
    needed = _needed(room)
    room.members = [each for each in room.members if each.id in needed or each not in filed.members]
    room.barred = [key for key in room.barred if key not in filed.barred]
    room.filing = replace(filed.filing, has_book=filed.filing.has_book or room.filing.has_book)


def take_back(room: Room, recalled: Recalled) -> None:
    room.members += [replace(member) for member in recalled.members]
    room.barred += [key for key in recalled.barred if key not in room.barred]


def _needed(room: Room) -> set[str]:
    askers = filter(None, (room.member_with(ask.key) for ask in room.asks))
    return {
        *(room.owner, room.host, *room.seats, *room.queue, *room.players),
        *(ask.member for ask in room.asks),
        *(asker.id for asker in askers),
        *(member.becoming for member in room.members),
        *(member.id for member in listing.essential(room) if member.departed),
    }
