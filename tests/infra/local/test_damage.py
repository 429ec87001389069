"""A damaged page, row or key costs only itself, and stays in the file."""

import asyncio
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from handlers.storage.items import amend, load
from handlers.storage.people import Person
from infra.local.playground import TOKEN
from infra.local.sqlite import SqliteStore, Unusable
from infra.store import DAMAGED, Item, Unreadable
from tests.infra.local.process import onuw

SIZE = 4096
BODIES = {f"table/{-(10**12) - number}/0": f'{{"format": 2, "counted": ["{number:0200}"]}}' for number in range(250)}


def sql(path, statement, rows=((),)):
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(statement, rows)


@pytest.fixture
def path(tmp_path):
    SqliteStore(tmp_path / "onuw.db").close()
    sql(tmp_path / "onuw.db", "INSERT INTO items VALUES (?, ?, 1)", BODIES.items())
    return tmp_path / "onuw.db"


def spoil(path, page):
    with path.open("r+b") as file:
        file.seek(page * SIZE)
        file.write(b"\xa5" * SIZE)


async def scanned(store):
    return {key: item async for key, item in store.scan()}


def reach(store, key):
    return asyncio.run(amend(SimpleNamespace(store=store), Person, key, lambda person: person.but(reachable=True)))


def test_whichever_page_is_damaged_every_key_is_listed_and_no_read_or_write_fails_otherwise(path):
    whole, losses, refused = path.read_bytes(), [], 0
    for page in range(1, len(whole) // SIZE):
        path.write_bytes(whole)
        spoil(path, page)
        with closing(SqliteStore(path)) as store:
            items = asyncio.run(scanned(store))
            assert items.keys() == BODIES.keys()
            assert all(item in (DAMAGED, Item(BODIES[key], 1)) for key, item in items.items())
            losses.append([*items.values()].count(DAMAGED))
            for key in [*BODIES][::40]:
                try:
                    assert reach(store, key).reachable
                except Unreadable:
                    refused += 1
                    asyncio.run(store.delete(key))
    # Only the root of the rows leads to more than a page of them, and the index holds nothing of its own.
    assert sorted(losses)[-2] < 20
    assert 0 in losses
    assert refused


def test_whichever_page_is_damaged_writes_that_come_together_are_stored_if_and_only_if_they_are_confirmed(path):
    whole, keys, refused = path.read_bytes(), [*BODIES][::40], 0

    async def write_all(store):
        return await asyncio.gather(*(store.put(key, "new", 1) for key in keys), return_exceptions=True)

    for page in range(1, len(whole) // SIZE):
        path.write_bytes(whole)
        spoil(path, page)
        with closing(SqliteStore(path)) as store:
            for key, outcome in zip(keys, asyncio.run(write_all(store)), strict=True):
                assert outcome is None or outcome.current == DAMAGED
                assert (asyncio.run(store.get(key)) == ("new", 2)) == (outcome is None)
                refused += outcome is not None
    assert 0 < refused < len(keys) * page / 2


def test_a_damaged_last_page_stops_no_other_write(path):
    spoil(path, path.read_bytes().index(BODIES[[*BODIES][-1]].encode()) // SIZE)
    with closing(SqliteStore(path)) as store:
        assert asyncio.run(store.get([*BODIES][-1])) == DAMAGED
        for key in (next(iter(BODIES)), *(f"person/{number}" for number in range(300))):
            assert reach(store, key).reachable


def test_damage_to_both_the_rows_and_the_index_gets_advice(path):
    spoil(path, 1)
    spoil(path, 2)
    with closing(SqliteStore(path)) as store, pytest.raises(Unusable, match="Restore a backup"):
        asyncio.run(scanned(store))


@pytest.mark.parametrize("row", ["CAST(x'7bff' AS TEXT), 1", "x'ff', 1", "'{}', 'one'", "'{', 1"])
def test_a_damaged_row_is_unreadable_and_is_not_written_over(path, row):
    sql(path, f"INSERT INTO items VALUES ('person/1', {row})")
    with closing(SqliteStore(path)) as store:
        with pytest.raises(Unreadable):
            reach(store, "person/1")
        with pytest.raises(Unreadable):
            asyncio.run(load(SimpleNamespace(store=store), Person, "person/1"))


def test_a_lock_and_a_full_disk_are_not_damage(path):
    with closing(SqliteStore(path)) as store, closing(sqlite3.connect(path)) as other:
        store._db.execute("PRAGMA busy_timeout = 0")
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            reach(store, "person/1")
        other.rollback()
        store._db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(sqlite3.OperationalError, match="full"):
            asyncio.run(store.put("person/1", "wolf" * SIZE, 0))


def test_serve_starts_on_a_damaged_page_and_odd_keys_and_names_them(server, path):
    odd = ["table/oops", "table/", "table/1/2/3"]
    sql(path, "INSERT INTO items VALUES (?, '{}', 1)", [(key,) for key in odd])
    sql(path, "INSERT INTO items VALUES (CAST(x'7461626c652fff' AS TEXT), '{}', 1), (NULL, '{}', 1)")
    spoil(path, 5)
    with server.acting() as playground:
        ada = playground.add_user("Ada")
        playground.say(ada, ada.chat, "/start")
    with onuw("serve", cwd=path.parent, TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=server.url) as process:
        server.wait_for(lambda: ada.chat.bot_posts, 30)
        process.terminate()
        _, logged = process.communicate()
    assert process.returncode == 0
    assert all(f'"{key} is ' in logged for key in odd)
