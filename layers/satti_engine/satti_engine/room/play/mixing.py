"""Sharing the seated out among equal tables. Nothing here depends on a deal's secret."""

from hashlib import sha256

from ...rules import MAX_SEATS
from ..state import Room

_TABLE_SEATS = (4, 5, 6)


def seats_for(people: int) -> int:
    """The size of every table: whichever needs the fewest bots, and the smaller on a tie.

    >>> [seats_for(people) for people in (7, 9, 12, 14)]
    [7, 5, 4, 5]
    """
    return people if people <= MAX_SEATS else min(_TABLE_SEATS, key=lambda seats: -people % seats)


def share_out(room: Room) -> list[list[str]]:
    """The people at each table of the next deal. Bots are to fill those that are short."""
    if len(room.seats) <= MAX_SEATS:
        return [list(room.seats)]
    seats = seats_for(len(room.seats))
    count, bots = -(-len(room.seats) // seats), -len(room.seats) % seats
    lots = {each: sha256(f"{room.code}:{room.number}:{each}".encode()).digest() for each in room.seats}
    last_table = {each: index for index, table in enumerate(room.tables) for each in table.players}
    # Those who sat together stand side by side in this line, so counting it off parts them.
    line = sorted(room.seats, key=lambda each: (last_table.get(each, -1), lots[each]))
    counted_off = [each for first in range(count) for each in line[first::count]]
    by_turn = sorted(counted_off, key=lambda each: room.member(each).place.had_filler)
    with_bot = set(by_turn[: bots * (seats - 1)])
    full, short = ([each for each in line if (each in with_bot) == wanted] for wanted in (False, True))
    tables = [full[index :: count - bots] for index in range(count - bots)]
    tables += [short[index::bots] for index in range(bots)]
    return [sorted(table, key=lots.__getitem__) for table in tables]
