"""A room's items live and die together. docs/develop/storage.md gives the scheme."""

from satti_engine.room.commands import AnyCommand
from satti_engine.room.state import Room

from .aws import AWS_ERRORS
from .observability import log_failure
from .store import Stamp, Store, StoredRoom, lifetime_seconds

_DAY = 86_400
_SPARE_SECONDS, _SPARE_WITH_BOOK_SECONDS = 2 * _DAY, 30 * _DAY
# Longer than a connection lasts, so that renewing falls on the way in and not on a move.
_VISIT_SECONDS = 6 * 3600
_RENEWED_ROUNDS = 100


def horizon(room: Room, now: int) -> int:
    """The expiry of the other items when they are renewed. Whole days, so that racing handlers agree."""
    spare = _SPARE_WITH_BOOK_SECONDS if room.filing.has_book else _SPARE_SECONDS
    return (now // 1000 + lifetime_seconds(room) + spare) // _DAY * _DAY


def stamp(stored: StoredRoom, room: Room, command: AnyCommand, now: int) -> Stamp:
    """For the other items, as the stored room becomes this one. Their expiry stays whenever it will do."""
    needed = now // 1000 + lifetime_seconds(room) + (_VISIT_SECONDS if command.by == "anyone" else 0)
    kept_until = stored.kept_until or 0
    return Stamp(stored.revision, kept_until if kept_until >= needed else horizon(room, now))


def expiry(room: Room, kept_until: int | None, now: int) -> int:
    """Of the room's own item, which never outlives the others."""
    whole_life = now // 1000 + lifetime_seconds(room)
    return min(whole_life, kept_until or whole_life)


def renew(store: Store, stored: StoredRoom, room: Room, until: int) -> int:
    """Returns how long the other items are now sure to last."""
    # A match may run for years, and the book has the sum of its early rounds.
    first_round = min(room.filing.through + 1, max(room.match.first_round, room.number - _RENEWED_ROUNDS))
    try:
        store.renew(room.code, first_round, until)
    except AWS_ERRORS as error:
        log_failure("items not renewed", error, room.code)
        return stored.kept_until or stored.expires
    return until


def erase(store: Store, code: str, revision: int) -> None:
    try:
        store.erase(code, revision)
    except AWS_ERRORS as error:
        # The room is already shut, and the erasure's own timer goes on with it.
        log_failure("erasure not finished", error, code)
