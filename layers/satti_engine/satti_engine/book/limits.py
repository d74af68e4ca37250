"""What the book forgets, so that it always fits in one stored item."""

import json
import sys
import zlib
from collections.abc import Container

from ..room.stored import codec
from .state import Book, Person

MAX_PEOPLE = 200
MAX_BARRED = 4_000
MAX_BYTES = 390_000  # packed; an item holds 400 kB


def forget_people(book: Book, in_room: Container[str]) -> None:
    """Passers-by go first, so that no crowd of them can push the family out. The removed stay refused."""

    def claim(person: Person) -> tuple[bool, int, int, bool]:
        past = person.past
        # A removal can be undone only while the book has the person, and the family came before any crowd.
        seniority = sys.maxsize - past.arrival if past and past.removed else 0
        return (
            person.id in in_room,
            person.tally.rounds,
            seniority,
            bool(past and (past.score or past.becomes)),
        )

    forgotten = {person.id: person.past for person in sorted(book.people, key=claim)[:-MAX_PEOPLE]}
    book.people = [person for person in book.people if person.id not in forgotten]
    for person in book.people:
        person.duels_won = {loser: wins for loser, wins in person.duels_won.items() if loser not in forgotten}
    book.barred += [
        token.key for past in forgotten.values() if past and past.removed for token in past.tokens
    ]
    book.barred = list(dict.fromkeys(book.barred))[-MAX_BARRED:]


def forget_evenings(book: Book) -> None:
    """The oldest go, and everyone's totals stay."""
    while book.evenings and (size := _packed_bytes(book)) > MAX_BYTES:
        del book.evenings[: 1 + len(book.evenings) * (size - MAX_BYTES) // MAX_BYTES]


def _packed_bytes(book: Book) -> int:
    return len(
        zlib.compress(json.dumps(codec.dump(book), ensure_ascii=False, separators=(",", ":")).encode())
    )
