"""The one path by which a room changes: load, apply, write if unchanged, and only then tell everyone."""

import os
import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

from satti_engine.book import filing
from satti_engine.errors import Refusal
from satti_engine.room import commands
from satti_engine.room.apply import apply
from satti_engine.room.commands import AnyCommand, Request
from satti_engine.room.match import sheet
from satti_engine.room.people import presence
from satti_engine.room.play import clock
from satti_engine.room.state import Room

from . import broadcast, keeping
from .aws import AWS_ERRORS
from .books import Books
from .messages import Message
from .observability import count, count_change, log_failure
from .sockets import Sockets
from .store import Conflict, Extra, Store, StoredRoom, has_other_items
from .timers import Timer, Timers, plan_timer

# Each conflict means that somebody else's write landed, so fifty joins at once fit within this.
_ATTEMPTS = 64
_MAX_BACKOFF_SECONDS = 0.3
_KEPT_WRITES = 5
# Longer than a function may run, so that nothing which read the room before its erasure can still write.
_LAST_SWEEP_MS = 30_000
_LAST_SWEEP = "erase-"
_USE = commands.Disconnect(())  # of nobody, so that it changes nothing


@dataclass(frozen=True)
class World:
    """Time and chance, kept together so that a simulation can supply its own."""

    now: Callable[[], int] = lambda: time.time_ns() // 1_000_000
    entropy: Callable[[int], bytes] = os.urandom
    sleep: Callable[[float], None] = time.sleep


@dataclass(frozen=True)
class Change:
    before: Room
    request: Request
    after: Room
    now: int
    timer_to_start: Timer | None
    revision: int  # of the write, if there was one


Opener = Callable[[Room | None], Room]


def existing(room: Room | None) -> Room:
    if room is None:
        raise Refusal("no_such_room", "There is no room with that code.")
    return room


class Rooms:
    def __init__(self, store: Store, sockets: Sockets, timers: Timers, pool: Executor, world: World) -> None:
        self._store = store
        self._books = Books(store)
        self._sockets = sockets
        self._timers = timers
        self._pool = pool
        self._world = world

    def read(self, code: str) -> Room:
        return existing(_live(self._store.load(code), self._world.now()))

    def submit(self, message: Message, command: AnyCommand, opener: Opener = existing) -> Change:
        """Carry out a client's command and answer it. `opener` supplies the room to apply it to."""
        return self._run(message.room, Request(command, message.sender, message.id), opener=opener)

    def note_heard(self, room: Room, sender: str) -> None:
        """Put a sender who had gone silent back online, after a message that changes nothing else."""
        if (member := room.member_on(sender)) and presence.is_in_doubt(member):
            self._run(room.code, Request(commands.Heard(), sender))

    def wake(self, code: str, timer_id: str) -> None:
        if not timer_id.startswith(_LAST_SWEEP):
            self._run(code, Request(commands.Tick()), woken=timer_id)
        elif (stored := self._store.load(code)) is None or stored.room.erased:
            self._store.erase(code, stored.revision if stored else int(timer_id.split("-")[1]))

    def amend(self, code: str, kind: type[Extra], change: Callable[[Room, Extra], Extra]) -> Extra:
        """Change one of `store.EXTRAS`, which counts as a use of the room. `change` may be called again."""
        for attempt in range(_ATTEMPTS):
            stored, now = self._store.load(code), self._world.now()
            room = existing(_live(stored, now))
            assert stored
            stamp = keeping.stamp(stored, room, _USE, now)
            try:
                changed = self._store.change_extra(code, kind, partial(change, room), stamp)
            except Conflict:
                self._back_off(attempt)
            else:
                self._run(code, Request(_USE), seen=stored.revision)
                return changed
        raise _too_busy()

    def disconnect(self, code: str, connections: list[str], saw: tuple[str, ...] | None = None) -> None:
        self._run(code, Request(commands.Disconnect(tuple(connections), saw)))

    def _run(
        self, code: str, request: Request, opener: Opener = existing, woken: str | None = None, seen: int = 0
    ) -> Change:
        change = self._commit(code, request, opener, woken, seen)
        if change.after.erased:
            keeping.erase(self._store, code, change.revision)
        timer = change.timer_to_start
        started = self._pool.submit(self._start_timer, code, timer, change.now) if timer else None
        told = replace(change.request, id=request.id)
        gone = self._sockets.send(broadcast.letters(change.before, change.after, told, change.now))
        if started:
            started.result()
        count_change(change.before, change.after)
        self._drop(change, [device for device in gone if device in change.after.devices])
        return change

    def _commit(self, code: str, request: Request, opener: Opener, woken: str | None, seen: int) -> Change:
        """`seen` is the last revision of the room from which this request may have written another item."""
        write_id = self._world.entropy(4).hex()
        # With no id of its own, a request still acts once if its write has to be repeated.
        request = replace(request, id=write_id if request.id is None else request.id)
        stored = self._store.load(code)
        for attempt in range(_ATTEMPTS):
            if stored.room.erased if stored else seen:
                # The erasure may have been cut short, or have passed before this request wrote.
                self._store.erase(code, stored.revision if stored else seen)
                stored = None
            now, seen = self._world.now(), stored.revision if stored else 0
            live = _live(stored, now)
            before = opener(live)
            recalled = self._books.recall(before, request.command)
            request = replace(request, entropy=self._world.entropy(32), recalled=recalled)
            after = self._apply(before, request, now)
            old_timer = stored.timer if stored and live else None
            # An emptied room forgets its timer: what cut everyone off may have lost the timer too.
            spent = (old_timer is not None and old_timer.id == woken) or not after.connections
            timer = plan_timer(None if spent else old_timer, clock.next_due(after), now, write_id)
            started = timer if timer and timer.id == write_id else None
            change = Change(before, request, after, now, started, seen + 1)
            if after is before and timer == old_timer and request.command is not _USE:
                return change
            kept_until = None
            if after.erased:  # first, so that no crash can leave the erasure unfinished
                sweep = Timer(f"{_LAST_SWEEP}{change.revision}-{write_id}", now + _LAST_SWEEP_MS)
                self._start_timer(code, sweep, now)
            else:
                opened = stored if stored and live else StoredRoom(before, seen, None, (), 0)
                change, kept_until = self._put_away(change, opened)
            writes = (*(stored.writes if stored else ()), write_id)[-_KEPT_WRITES:]
            expires = keeping.expiry(change.after, kept_until, now)
            try:
                self._store.save(
                    StoredRoom(change.after, change.revision, timer, writes, expires, kept_until)
                )
            except Conflict as conflict:
                stored = conflict.current or self._store.load(code)
                if stored and write_id in stored.writes:
                    return change  # our own write, whose reply was lost and which the SDK sent again
                count("Conflicts")
                if attempt % 2:
                    self._back_off(attempt)
                    stored = self._store.load(code)
            else:
                return change
        raise _too_busy()

    def _put_away(self, change: Change, stored: StoredRoom) -> tuple[Change, int | None]:
        """Write the room's other items first, so that a crash loses nothing. Also gives their expiry."""
        before, request, after, now = change.before, change.request, change.after, change.now
        stamp = keeping.stamp(stored, after, request.command, now)
        if record := sheet.record_to_keep(before, after):
            self._store.keep_record(after.code, record, stamp)
        if after.version != before.version and filing.is_due(before, request.command, now):
            filed = self._books.file(before, request.recalled, stamp, now)
            change = replace(change, after=apply(before, replace(request, filed=filed), now))
        has_items = stored.kept_until or has_other_items(change.after)
        if request.command is _USE or (has_items and stamp.expires != stored.kept_until):
            return change, keeping.renew(self._store, stored, change.after, stamp.expires)
        return change, stored.kept_until

    def _apply(self, room: Room, request: Request, now: int) -> Room:
        try:
            return apply(room, request, now)
        except Refusal:
            member = room.member_on(request.device)
            if member and not member.online and request.device:
                self.note_heard(room, request.device)
            raise

    def _back_off(self, attempt: int) -> None:
        jitter = self._world.entropy(1)[0] / 255
        self._world.sleep(jitter * min(0.01 * 2**attempt, _MAX_BACKOFF_SECONDS))

    def _start_timer(self, code: str, timer: Timer, planned_at: int) -> None:
        try:
            self._timers.start(code, timer, planned_at)
        except AWS_ERRORS as error:
            # The change stands. `wake_at` will show as overdue, and the next request starts another.
            log_failure("timer not started", error, code)

    def _drop(self, change: Change, gone: list[str]) -> None:
        if not gone:
            return
        code = change.after.code
        try:
            # They went before this change, so whoever it brought in never met them and cannot vouch for them.
            self.disconnect(code, gone, saw=tuple(person.id for person in change.before.people))
        except (Refusal, *AWS_ERRORS) as error:
            # The sender already has their answer, and the next broadcast finds these gone again.
            log_failure("dead connections not dropped", error, code)


def _live(stored: StoredRoom | None, now: int) -> Room | None:
    return stored.room if stored and not (stored.expired(now) or stored.room.erased) else None


def _too_busy() -> Refusal:
    return Refusal("try_again", "The room is very busy. Try again.")
