"""The SQLite file: opening, migrating, transactions, and errors that name the file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from nightcaller.errors import UserError
from nightcaller_data import ROOT

Write = tuple[str, Sequence[Sequence[Any]]]
"""A statement, and the rows to run it for."""

_BUSY_SECONDS = 2
"""Shorter than the three seconds within which a click must be answered."""
_CAUSES = {
    "SQLITE_BUSY": "is locked by another program. Close that program",
    "SQLITE_FULL": "cannot grow, because the disk is full. Free some space",
    "SQLITE_READONLY": "is read-only. Let this user write to it and to its folder",
    "SQLITE_CANTOPEN": "cannot be opened. Check that it is a file, in a folder that this user may write to",
    "SQLITE_CORRUPT": "is damaged. Restore a backup",
    "SQLITE_NOTADB": "is damaged, or is not a database. Restore a backup, or choose another path",
}


class StoreError(UserError):
    """The database cannot be used. Whatever was being written is not written at all."""


class BadChange(StoreError):
    """The database is sound, but what was to be written breaks its rules. Trying again is no use."""


def _migrations() -> list[Path]:
    return sorted((ROOT / "sql").glob("*.sql"))


class Database:
    """One connection. Each transaction and read has it to itself, so none sees another half done."""

    def __init__(self, path: Path | None, connection: aiosqlite.Connection) -> None:
        self.path = path
        self._connection = connection
        self._turn = asyncio.Lock()
        self.failure: StoreError | None = None
        """Why the last write failed, if it did."""

    async def write(self, *writes: Write) -> None:
        """Run statements as one transaction. It is seen through even if the caller is cancelled."""
        task = asyncio.create_task(self._write(writes))
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.shield(task)

    async def catch_up(self) -> None:
        """Wait until all that has been asked for so far is done."""
        async with self._turn:
            pass

    async def _write(self, writes: Iterable[Write]) -> None:
        known = self.failure
        async with self._turn:
            # Those who queued behind a failure share it, or each would sit out a lock in turn.
            if self.failure and self.failure is not known:
                raise StoreError(str(self.failure))
            try:
                with _explained(self.path):
                    # Each trip to aiosqlite's thread costs turns of a busy loop, while all tables wait.
                    # It has no public call for several statements.
                    connection: Any = self._connection
                    await connection._execute(_transact, connection._conn, writes)
            except StoreError as error:
                self.failure = None if isinstance(error, BadChange) else error
                raise
            self.failure = None

    async def read(self, query: str, *parameters: Any) -> list[Any]:
        async with self._turn:
            with _explained(self.path):
                return list(await self._connection.execute_fetchall(query, parameters))

    async def copy_to(self, target: Path) -> None:
        """Write a consistent copy, even while another process writes."""
        async with self._turn:
            with _explained(target):
                await self._connection.execute("VACUUM INTO ?", (str(target),))

    async def verify(self) -> None:
        """Read every page, and raise if any is damaged."""
        if (await self.read("PRAGMA quick_check(1)"))[0][0] != "ok":
            raise StoreError(f"The database {self.path} {_CAUSES['SQLITE_CORRUPT']}.")

    async def _check_version(self) -> int:
        version: int = (await self.read("PRAGMA user_version"))[0][0]
        if version > len(_migrations()):
            raise StoreError(
                f"The database {self.path} was written by a newer Nightcaller (format {version}; "
                f"this one reads up to {len(_migrations())}). Upgrade Nightcaller."
            )
        if version == 0 and await self.read("SELECT 1 FROM sqlite_master"):
            raise StoreError(f"The database {self.path} belongs to another program. Choose another path.")
        return version

    async def _migrate(self, version: int) -> None:
        # NORMAL loses nothing when the process dies. A power cut may cost the last moments, never the file.
        await self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON"
        )
        for script in _migrations()[version:]:
            await self._connection.executescript(script.read_text(encoding="utf-8"))
        # SQLite opens a locked or read-only file without complaint. Only a write finds out.
        await self._connection.executescript(f"PRAGMA user_version = {len(_migrations())}")


def _transact(connection: sqlite3.Connection, writes: Iterable[Write]) -> None:
    with connection:
        for statement, rows in writes:
            if rows:
                # Left to be freed in another thread, a cursor could reset a statement that is in use again.
                with closing(connection.cursor()) as cursor:
                    cursor.executemany(statement, rows)


@contextmanager
def _explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError) as error:
        raise BadChange(f"The database {path} refused a change: {error}.") from error
    except sqlite3.DatabaseError as error:
        # Only text that cannot be decoded has no name, and that error would quote the stored roles.
        name = "_".join(getattr(error, "sqlite_errorname", "SQLITE_CORRUPT").split("_")[:2])
        raise StoreError(f"The database {path} {_CAUSES.get(name, f'failed: {error}')}.") from error
    except OSError as error:
        raise StoreError(f"The database {path} cannot be opened: {error.strerror}.") from error


@contextmanager
def _sole_writer(path: Path | None) -> Iterator[None]:
    if path is None:
        yield
        return
    lock = FileLock(f"{path}.lock")
    try:
        with _explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(timeout=0)
            except Timeout:
                raise StoreError(
                    f"The database {path} is in use by another Nightcaller. Stop that one."
                ) from None
        yield
    finally:
        lock.release()


@asynccontextmanager
async def _connected(path: Path | None, mode: str) -> AsyncIterator[Database]:
    address = f"{path.as_uri()}?mode={mode}" if path else ":memory:"
    with _explained(path):
        # When aiosqlite fails to connect, its thread outlives the loop and prints a traceback.
        sqlite3.connect(address, uri=True).close()
        connection = await aiosqlite.connect(
            address, uri=True, timeout=_BUSY_SECONDS, isolation_level="IMMEDIATE"
        )
    database = Database(path, connection)
    try:
        yield database
    finally:
        async with database._turn:
            await connection.close()


@asynccontextmanager
async def open_database(path: Path | None) -> AsyncIterator[Database]:
    """Open or create the database as its only writer, and bring it up to date. None keeps it in memory."""
    path = path and path.resolve()
    with _sole_writer(path):
        async with _connected(path, "rwc") as database:
            version = await database._check_version()
            with _explained(path):
                await database._migrate(version)
            yield database


@asynccontextmanager
async def read_database(path: Path) -> AsyncIterator[Database]:
    """Open an existing database without changing it. The bot may be running."""
    path = path.resolve()
    if not path.is_file():
        raise StoreError(f"There is no database at {path}. Set NIGHTCALLER_DATABASE to the bot's file.")
    async with _connected(path, "ro") as database:
        if not await database._check_version():
            raise StoreError(f"The database {path} is empty.")
        yield database
