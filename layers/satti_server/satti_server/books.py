"""Each room's book: reading it, and keeping it up to date from the rounds' records."""

from satti_engine.book import entries, filing
from satti_engine.book.state import Book
from satti_engine.room.commands import AnyCommand
from satti_engine.room.match.sheet import Record
from satti_engine.room.state import Room
from satti_engine.room.stored.state import Filed, Recalled

from .aws import AWS_ERRORS
from .observability import log_failure
from .store import Stamp, Store


class Books:
    def __init__(self, store: Store) -> None:
        self._store = store

    def as_filed(self, room: Room) -> Book:
        return (self._store.load_book(room.code) if room.filing.has_files else None) or Book()

    def current(self, room: Room) -> Book:
        """With every round that has ended, filed or not."""
        book = self.as_filed(room)
        return entries.as_read(book, room, self._records(room, entries.unfiled(book, room)))

    def recall(self, room: Room, command: AnyCommand) -> Recalled:
        book = self.as_filed(room) if filing.needs_book(room, command) else Book()
        return filing.recall(room, command, book, self._records(room, filing.rounds_needed(room, command)))

    def file(self, room: Room, recalled: Recalled, stamp: Stamp, now: int) -> Filed | None:
        """Bring the stored book up to this stored room."""
        try:
            book = self.as_filed(room)
            filed = filing.file(
                book, room, self._records(room, entries.unfiled(book, room)), now, recalled.members
            )
            if filing.worth_keeping(book):
                self._store.keep_book(room.code, book, stamp)
        except AWS_ERRORS as error:
            # The room still has it all, so the game goes on and the next occasion tries again.
            log_failure("book not filed", error, room.code)
            return None
        return filed

    def _records(self, room: Room, numbers: range) -> list[Record]:
        return self._store.records(room.code, numbers.start, numbers.stop - 1)
