"""The file behind the store: who may read it, what it survives, and what is refused."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from infra.local.sqlite import PAGE, SqliteStore, Unusable
from infra.store import Conflict

COUNTER = """
import asyncio, sys
from infra.local.sqlite import SqliteStore
from infra.store import Conflict

async def count(store, times):
    while times:
        body, version = await store.get("count") or ("0", 0)
        try:
            await store.put("count", str(int(body) + 1), version)
        except Conflict:
            continue
        print(version + 1, flush=True)
        times -= 1

asyncio.run(count(SqliteStore(sys.argv[1]), int(sys.argv[2])))
"""


def counter(path, times):
    return subprocess.Popen([sys.executable, "-c", COUNTER, path, str(times)], stdout=subprocess.PIPE)


def read(path):
    with closing(SqliteStore(path)) as store:
        return asyncio.run(store.get("count"))


def test_only_the_owner_can_read_the_file_and_its_journal(tmp_path):
    with closing(SqliteStore(tmp_path / "a.db")) as store:
        asyncio.run(store.put("key", "card", 0))
        assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}


def test_processes_that_start_together_lose_no_write(tmp_path):
    for process in [counter(tmp_path / "a.db", 50) for _ in range(4)]:
        process.communicate()
        assert process.returncode == 0
    assert read(tmp_path / "a.db") == ("200", 200)


def test_a_killed_writer_keeps_every_write_that_it_was_told_of(tmp_path):
    process = counter(tmp_path / "a.db", -1)
    for _ in range(50):
        process.stdout.readline()
    process.kill()
    told = max(map(int, [50, *process.communicate()[0].split()]))
    body, version = read(tmp_path / "a.db")
    assert told <= version == int(body)


def test_a_scan_crosses_pages_and_keeps_to_its_prefix(tmp_path):
    keys = [f"a%/{number:04}" for number in range(PAGE + 5)]

    async def scan(store):
        for key in ["a", *keys, "ab/1"]:
            await store.put(key, "{}", 0)
        return [key async for key, _ in store.scan("a%/")]

    with closing(SqliteStore(tmp_path / "a.db")) as store:
        assert asyncio.run(scan(store)) == keys


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.execute(sql)


def newer(path):
    SqliteStore(path).close()
    run_sql(path, "PRAGMA user_version = 2")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path: path.write_text("A shopping list.\n" * 99), "not a database"),
        (lambda path: run_sql(path, "CREATE TABLE recipes (name)"), "another program"),
        (newer, "a newer onuw"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_and_left_whole(tmp_path, make, words):
    path = tmp_path / "a.db"
    make(path)
    before = path.read_bytes(), path.stat().st_mode
    with pytest.raises(Unusable, match=words):
        SqliteStore(path)
    assert (path.read_bytes(), path.stat().st_mode) == before


@pytest.mark.parametrize(("name", "words"), [("missing/a.db", "No such file or directory"), (".", "Is a directory")])
def test_a_path_that_cannot_be_opened_says_why(tmp_path, name, words):
    with pytest.raises(Unusable, match=words):
        SqliteStore(tmp_path / name)


def at_once(store, *writes):
    """Each write's outcome, and how many transactions were committed."""
    statements = []
    store._db.set_trace_callback(statements.append)

    async def scene():
        return await asyncio.gather(*(store.put(*write) for write in writes), return_exceptions=True)

    return [type(outcome) if outcome else None for outcome in asyncio.run(scene())], statements.count("COMMIT")


def test_writes_that_come_together_share_a_sync_and_each_has_its_own_version_check(tmp_path):
    with closing(SqliteStore(tmp_path / "onuw.db")) as store:
        assert at_once(store, ("a", "1", 0), ("a", "2", 0), ("b", "3", 0)) == ([None, Conflict, None], 1)
        assert [asyncio.run(store.get(key)) for key in "ab"] == [("1", 1), ("3", 1)]


def test_a_write_that_finds_the_disk_full_takes_no_other_with_it(tmp_path):
    with closing(SqliteStore(tmp_path / "onuw.db")) as store:
        store._db.execute("PRAGMA max_page_count = 10")
        outcomes, _ = at_once(store, ("a", "1", 0), ("b", "2" * 100_000, 0), ("c", "3", 0))
        assert outcomes == [None, sqlite3.OperationalError, None]
        assert [asyncio.run(store.get(key)) for key in "abc"] == [("1", 1), None, ("3", 1)]
