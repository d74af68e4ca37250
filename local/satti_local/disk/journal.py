"""Writing a data directory, which one process at a time may do."""

import os
import sqlite3
import time
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock

from ..errors import CommandError, warn
from .reading import DATABASE, FORMAT, LOG, Contents, copy_database, primary_code, read_directory
from .rows import Item, Key, item_text, key_of, key_text

Changes = Mapping[Key, Item | None]  # None deletes


class NotWritten(CommandError):
    """The disk refused a write, and is as it was."""


class Journal:
    """Opening a damaged database puts it aside, and goes on with what can be read."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._path = directory / DATABASE
        self._lock = Lock()
        try:
            with ExitStack() as opened:
                directory.mkdir(mode=0o700, parents=True, exist_ok=True)
                # Held until the process ends, however it ends. A file of its own, so that export can read.
                claim = opened.enter_context(closing(_connect(directory / "satti.lock")))
                claim.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                contents = read_directory(directory) if self._path.exists() else Contents([])
                if contents.damage:
                    warn(f"{contents.damage} The original is kept in {self._rebuild(contents.items)}.")
                self._items = contents.items
                self._database = opened.enter_context(closing(_connect(self._path)))
                _prepare(self._database)
                self._file = self._path.stat()
                self._opened = opened.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot keep rooms in {directory}: {cause_of(error)}.") from None

    def items(self) -> list[Item]:
        """As they were when it was opened."""
        return self._items

    def write(self, changes: Changes) -> None:
        """All of them or none, and on disk when it returns. Raises NotWritten."""
        try:
            with self._lock:
                # SQLite would go on writing to a file that no longer has a name.
                if not os.path.samestat(self._file, self._path.stat()):
                    raise OSError(f"{DATABASE} has been replaced by another file")
                _write(self._database, changes)
                if None in changes.values():
                    with suppress(sqlite3.Error):  # the write stands, and the next deletion tries again
                        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # the log has old copies
        except (OSError, sqlite3.Error) as error:
            raise NotWritten(f"Cannot write to {self._directory}: {cause_of(error)}.") from None

    def close(self) -> None:
        with self._lock:
            self._opened.close()

    def _rebuild(self, items: list[Item]) -> Path:
        """The database is replaced last, so a failure on the way loses nothing."""
        rebuilt = self._directory / "rebuilt.sqlite"
        rebuilt.unlink(missing_ok=True)
        with closing(_connect(rebuilt)) as database:
            _prepare(database)
            _write(database, {key_of(item): item for item in items})
            database.execute("PRAGMA journal_mode = DELETE")  # all of it in the one file, or an error
        kept = Path(mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=self._directory))
        copy_database(self._directory, kept)
        for copy in kept.iterdir():
            with copy.open("r+b") as file:
                os.fsync(file)
        for name in (LOG, f"{DATABASE}-shm"):
            (self._directory / name).unlink(missing_ok=True)
        rebuilt.replace(self._path)
        return kept


def cause_of(error: OSError | sqlite3.Error) -> str:
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if primary_code(error) == sqlite3.SQLITE_BUSY:
        return "another satti serve is using it, and must be stopped first"
    return f"{error} ({getattr(error, 'sqlite_errorname', 'SQLite')})"


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)


def _prepare(database: sqlite3.Connection) -> None:
    database.executescript(f"""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA secure_delete = ON;
        PRAGMA user_version = {FORMAT};
        CREATE TABLE IF NOT EXISTS items (key TEXT PRIMARY KEY, item TEXT NOT NULL);
    """)


def _write(database: sqlite3.Connection, changes: Changes) -> None:
    with database:
        database.execute("BEGIN")
        for key, item in changes.items():
            if item is None:
                database.execute("DELETE FROM items WHERE key = ?", [key_text(key)])
            else:
                database.execute("REPLACE INTO items VALUES (?, ?)", [key_text(key), item_text(item)])
