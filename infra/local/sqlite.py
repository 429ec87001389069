"""The store on one machine: one SQLite file, which several processes may share and any of them may die on."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import NamedTuple, TypeVar

from infra.local.batches import Batches
from infra.store import DAMAGED, Conflict, Item

T = TypeVar("T")

APPLICATION_ID = int.from_bytes(b"onuw")
SCHEMA = 1
PAGE = 200

log = logging.getLogger(__name__)


class Unusable(Exception):
    """The file cannot serve as the store, and was left as it is. The text is one line, for a person."""


class Put(NamedTuple):
    key: str
    body: str
    version: int


class SqliteStore:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        try:
            self._db = _open(os.path.abspath(os.path.expanduser(path)))
        except OSError as error:
            raise Unusable(f"Cannot open the database {path}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise Unusable(f"Cannot use {path} as onuw's database: {error}.") from None
        # One thread owns the connection, so a slow disk or another process's lock never stalls the event loop.
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._batches: Batches[str | Put] = Batches(lambda jobs: self._run(self._together, jobs))

    async def get(self, key: str) -> Item | None:
        item: Item | None = await self._batches.run(key)
        return item

    async def put(self, key: str, body: str, version: int) -> None:
        await self._batches.run(Put(key, body, version))

    async def delete(self, key: str) -> None:
        await self._run(self._delete, key)

    async def scan(self, prefix: str = "") -> AsyncIterator[tuple[str, Item]]:
        rows = sorted((await self._run(self._rows, prefix)).items())
        # In pages, so that no read stays open while the caller works.
        for start in range(0, len(rows), PAGE):
            for found in await self._run(self._fetch, rows[start : start + PAGE]):
                yield found

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._thread.submit(work, *arguments))

    def _together(self, jobs: list[str | Put]) -> list[object]:
        """A job is a key to read, or a write. Writes share one sync, and none is confirmed before it."""
        if sum(isinstance(job, Put) for job in jobs) > 1:
            # After any trouble nothing has been written, and each job meets it, or gets round it, alone.
            with suppress(Exception), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return [self._write(job) if isinstance(job, Put) else self._get(job) for job in jobs]
        return [self._alone(job) for job in jobs]

    def _alone(self, job: str | Put) -> object:
        try:
            return self._put(job) if isinstance(job, Put) else self._get(job)
        except Exception as error:
            return error

    def _get(self, key: str) -> Item | None:
        return self._select("key = ?", key)

    def _select(self, where: str, *values: object) -> Item | None:
        with _up_to_damage():
            match self._db.execute(f"SELECT body, version FROM items WHERE {where}", values).fetchall():
                case []:
                    return None
                case [(bytes(body), int(version))]:
                    return Item(body.decode(), version)
        return DAMAGED

    def _put(self, put: Put) -> Conflict | None:
        # Every write goes after the last row, so if that page is damaged they go before the first.
        for row in ("NULL", "(SELECT min(rowid) - 1 FROM items)"):
            with _up_to_damage(), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return self._write(put, row)
        return Conflict(DAMAGED)

    def _write(self, put: Put, row: str = "NULL") -> Conflict | None:
        current = self._get(put.key)
        if put.version != (current.version if current else 0):
            return Conflict(current)
        self._db.execute(f"INSERT OR REPLACE INTO items (rowid, key, body, version) VALUES ({row}, ?, ?, ? + 1)", put)
        return None

    def _delete(self, key: str) -> None:
        with _up_to_damage():
            self._db.execute("DELETE FROM items WHERE key = ?", (key,))
            return
        log.error("%s is damaged, and cannot be removed", key)

    def _rows(self, prefix: str) -> dict[bytes, int]:
        """The row of each key under the prefix. The keys are in the index, and again in the rows if that is damaged."""
        rows: dict[bytes, int] = {}
        for walk in ("ORDER BY key", "NOT INDEXED"):
            with _up_to_damage():
                listed = self._db.execute(f"SELECT ifnull(CAST(key AS BLOB), ''), rowid FROM items {walk}")
                rows.update((key, row) for key, row in listed if key.startswith(prefix.encode()))
                return rows
        raise Unusable(
            "The database is damaged in too many places. Restore a backup, or try the sqlite3 program's `.recover`."
        )

    def _fetch(self, rows: list[tuple[bytes, int]]) -> list[tuple[str, Item]]:
        found = []
        for stored, row in rows:
            key = stored.decode(errors="replace")
            # By row, which needs no index, or by key if the item has been written since.
            item = self._select("rowid = ? AND key = ?", row, key) or self._get(key)
            if item := item if key.encode() == stored else DAMAGED:
                found.append((key, item))
        return found


@contextmanager
def _up_to_damage() -> Iterator[None]:
    """Leaves the block at a damaged page or row. A lock or a full disk will pass, and is raised."""
    try:
        yield
    except UnicodeDecodeError:
        pass
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise


def _open(path: str) -> sqlite3.Connection:
    # The file holds live cards. SQLite gives its journal files the same mode.
    if not os.path.isfile(path):
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    db = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            owner, schema, tables = db.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if not (owner or schema or tables):
                os.chmod(path, 0o600)
                db.execute("CREATE TABLE items (key TEXT PRIMARY KEY, body TEXT NOT NULL, version INTEGER NOT NULL)")
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {SCHEMA}")
            elif owner != APPLICATION_ID:
                raise sqlite3.DatabaseError("it belongs to another program")
            elif schema > SCHEMA:
                raise sqlite3.DatabaseError("a newer onuw wrote it, so upgrade this one")
        _write_ahead(db)
        db.execute("PRAGMA cell_size_check = ON")
        # The library reports text that is not UTF-8 with the same error as a lock or a full disk.
        db.text_factory = bytes
    except sqlite3.Error:
        db.close()
        raise
    return db


def _write_ahead(db: sqlite3.Connection) -> None:
    """One sync for each write instead of several."""
    try:
        db.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        # This switch does not wait for locks. Whoever holds one is opening the file too, and makes the switch.
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
