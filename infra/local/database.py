"""The SQLite file as a whole, seen from outside the bot that may be using it: checked, copied and put back."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from infra.files import whole
from infra.local.sqlite import APPLICATION_ID, SCHEMA, Unusable


class Foreign(Unusable):
    """It is some other file."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is not onuw's database.")


class Broken(Unusable):
    """It is onuw's database, and is damaged."""


def parts(path: Path) -> list[Path]:
    """The file, and those that SQLite keeps beside it. The latest writes are in the first of these."""
    return [Path(os.path.realpath(path) + ending) for ending in ("", "-wal", "-shm", "-journal")]


def size(path: Path) -> int:
    return sum(part.stat().st_size for part in parts(path) if part.exists())


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Unlike the store, it makes no file and takes no lock that a write would wait for."""
    try:
        with _connect(path, timeout=30) as db:
            owner, schema = db.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
            if owner != APPLICATION_ID:
                raise Foreign(path)
            if schema > SCHEMA:
                raise Unusable(f"A newer onuw wrote {path}, so upgrade this one.")
            yield db
    except sqlite3.Error as error:
        match _code(error):
            case sqlite3.SQLITE_NOTADB:
                raise Foreign(path) from None
            case sqlite3.SQLITE_CORRUPT:
                raise Broken(f"{path} is damaged.") from None
        raise


def is_sound(db: sqlite3.Connection) -> bool:
    return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def in_use(path: Path) -> bool:
    """A connection in write-ahead mode holds a shared lock for as long as it is open, and asking costs it nothing."""
    try:
        with _connect(path, timeout=0) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return _code(error) == sqlite3.SQLITE_BUSY
    return False


def copy(source: Path, empty: Path) -> int:
    """Fills a file with the database as it is at one instant, checks it, and counts its items."""
    with opened(source) as db:
        # Unlike a copy of the pages, this leaves out what has been deleted, such as the names of people who asked.
        db.execute("VACUUM INTO ?", (str(empty.absolute()),))
        with _connect(empty, timeout=0) as made:
            if not is_sound(made):
                raise Broken(f"{source} is damaged.")
            return int(made.execute("SELECT count(*) FROM items").fetchone()[0])


def restore(backup: Path, path: Path) -> tuple[int, Path | None]:
    """Returns how many items there now are, and where the database that was there has been kept."""
    old = parts(path)
    kept = Path(f"{old[0]}.before-{time.strftime('%Y%m%d-%H%M%S')}")
    while any(part.exists() for part in parts(kept)):
        kept = Path(f"{kept}+")
    with whole(path, replace=True) as draft:
        if not (count := copy(backup, draft)):
            raise Unusable(f"{backup} holds nothing, as happens when a running bot's file is copied with `cp`.")
        if in_use(path):
            raise Unusable(f"{path} is in use. Stop `onuw serve` first.")
        # Root must not leave a file that the bot's own user cannot open.
        if path.exists() and (owner := path.stat()).st_uid != draft.stat().st_uid:
            os.chown(draft, owner.st_uid, owner.st_gid)
        # A log that stayed would be played into the restored file, and ruin it.
        for part, aside in zip(old, parts(kept), strict=True):
            if part.exists():
                part.rename(aside)
    return count, kept if kept.exists() else None


def _connect(path: Path, timeout: float) -> closing[sqlite3.Connection]:
    # Not read-only, since such a connection cannot clear away the log that it opens.
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", timeout, isolation_level=None, uri=True))


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
