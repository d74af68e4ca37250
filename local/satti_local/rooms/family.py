"""A room with its book and its rounds: everything that has to move together."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from satti_engine.book import entries
from satti_engine.book.state import Book
from satti_engine.room.match.sheet import Record
from satti_engine.room.state import Room
from satti_engine.room.stored.codec import UnknownFormat
from satti_server import keeping, store

from ..disk.rows import Item, key_of
from ..errors import CommandError

Parts = dict[str, Item]  # one room's items, by sort key

# What the engine raises for data that no release of it wrote.
MALFORMED = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    StopIteration,
    RecursionError,
)


class Unreadable(CommandError):
    """One stored room cannot be used. The others may be fine."""


@dataclass(frozen=True)
class Family:
    room: Room
    book: Book | None
    rounds: list[Record]  # oldest first
    extras: dict[str, Any] = field(default_factory=dict)  # by sort key

    def book_as_read(self) -> Book:
        """With the rounds that are not filed yet, as a player sees it."""
        return entries.as_read(deepcopy(self.book) or Book(), self.room, self.rounds)


def by_room(items: Iterable[Item]) -> dict[str, Parts]:
    rooms: dict[str, Parts] = {}
    for item in items:
        code, part = key_of(item)
        if store.is_part_of_room(part):
            rooms.setdefault(code, {})[part] = item
    return rooms


def stored_room(code: str, parts: Parts) -> store.StoredRoom | None:
    """None if all that is there is the remains of a room. Raises Unreadable."""
    with _reading(code):
        stored = store.decode_room(parts["room"]) if "room" in parts else None
    return None if stored is None or stored.room.erased else stored


def from_items(code: str, parts: Parts) -> Family | None:
    """As `stored_room`, with the rest."""
    stored = stored_room(code, parts)
    if stored is None:
        return None
    with _reading(code):
        book = store.decode_book(parts["book"]) if "book" in parts and stored.room.filing.has_files else None
        others = sorted(parts.keys() - {"room", "book"})
        records = [store.decode_record(parts[part]) for part in others if store.is_record(part)]
        extras = {part: store.decode_extra(parts[part]) for part in others if not store.is_record(part)}
    # A record is written just before the deal that follows it, and that deal may not have been stored.
    return Family(stored.room, book, [each for each in records if each.number < stored.room.number], extras)


def to_items(family: Family, revision: int, now: int) -> Parts:
    """With no timer, and a whole lifetime ahead."""
    room = family.room
    stamp = store.Stamp(revision, keeping.horizon(room, now))
    items = [store.encode_record(room.code, record, stamp) for record in family.rounds]
    items += [store.encode_extra(room.code, extra, stamp) for extra in family.extras.values()]
    if family.book:
        items.append(store.encode_book(room.code, family.book, stamp))
    kept_until = stamp.expires if items else None
    expires = keeping.expiry(room, kept_until, now)
    items.append(store.encode_room(store.StoredRoom(room, revision, None, (), expires, kept_until)))
    return by_room(items)[room.code]


@contextmanager
def _reading(code: str) -> Iterator[None]:
    try:
        yield
    except UnknownFormat:
        raise Unreadable(f"Room {code} was written by a later release of Satti.") from None
    except (*MALFORMED, zlib.error):
        raise Unreadable(f"Room {code} is damaged, and cannot be read.") from None
