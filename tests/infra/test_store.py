"""One contract for both stores."""

import asyncio
import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from infra.local.sqlite import SqliteStore
from infra.store import DAMAGED, Conflict, Item
from tests.infra.aws.emulator import ministack

run = asyncio.run


@pytest.fixture(scope="module")
def emulator(tmp_path_factory):
    with ministack(tmp_path_factory.mktemp("ministack")) as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("dynamodb", marks=pytest.mark.slow)])
def connect(request, tmp_path):
    """Each call gives another writer's way into the same store."""
    if request.param == "dynamodb":
        store = request.getfixturevalue("emulator").empty_store()
        yield lambda: store
    else:
        with ExitStack() as opened:
            yield lambda: opened.enter_context(closing(SqliteStore(tmp_path / "onuw.db")))


@pytest.fixture
def store(connect):
    return connect()


def scan(store, prefix=""):
    async def collect():
        return {key: item async for key, item in store.scan(prefix)}

    return run(collect())


def race(stores, write):
    line = threading.Barrier(len(stores))

    def runner(number):
        line.wait()
        return run(write(stores[number], number))

    with ThreadPoolExecutor(len(stores)) as pool:
        return list(pool.map(runner, range(len(stores))))


def test_each_write_gives_the_next_version(store):
    assert run(store.get("table/1")) is None
    run(store.put("table/1", "dusk", 0))
    assert run(store.get("table/1")) == Item("dusk", 1)
    run(store.put("table/1", "dawn", 1))
    assert run(store.get("table/1")) == Item("dawn", 2)


@pytest.mark.parametrize("version", [0, 1, 3])
def test_a_write_of_another_version_changes_nothing_and_shows_what_is_there(store, version):
    run(store.put("table/1", "dusk", 0))
    run(store.put("table/1", "dawn", 1))
    with pytest.raises(Conflict) as conflict:
        run(store.put("table/1", "noon", version))
    assert conflict.value.current == run(store.get("table/1")) == Item("dawn", 2)


def test_a_deleted_item_can_only_be_written_as_new(store):
    run(store.put("person/1", "Ann", 0))
    run(store.delete("person/1"))
    run(store.delete("person/1"))
    with pytest.raises(Conflict) as conflict:
        run(store.put("person/1", "Ann", 1))
    assert conflict.value.current is None
    run(store.put("person/1", "Bob", 0))
    assert run(store.get("person/1")) == Item("Bob", 1)


@pytest.mark.parametrize("body", ["", "Doppelgänger 🐺 گرگ \0 ' %s", "wolf " * 100_000], ids=["empty", "signs", "long"])
def test_a_body_comes_back_as_it_was_written(store, body):
    run(store.put("game/1", body, 0))
    assert run(store.get("game/1")).body == body


def test_a_scan_gives_what_is_under_its_prefix_and_no_more(store):
    keys = ["table/1", "table/-1:2", "tables", "Table/1", "shown/1", "t%"]
    for key in keys:
        run(store.put(key, key, 0))
    assert scan(store, "table/") == {key: Item(key, 1) for key in keys[:2]}
    assert scan(store, "t%").keys() == {"t%"}
    assert scan(store).keys() == set(keys)


def test_a_scan_goes_on_past_its_first_page(store):
    chance = random.Random(1)
    bodies = {f"game/{number}": chance.randbytes(6000).hex() for number in range(210)}
    for key, body in bodies.items():
        run(store.put(key, body, 0))
    assert {key: item.body for key, item in scan(store).items()} == bodies


def test_of_writers_racing_for_one_version_exactly_one_wins(connect):
    stores = [connect() for _ in range(8)]
    for version in range(15):

        async def write(store, number, version=version):
            try:
                await store.put("table/1", str(number), version)
            except Conflict as conflict:
                return conflict.current

        outcomes = race(stores, write)
        assert outcomes.count(None) == 1
        assert set(outcomes) == {None, Item(str(outcomes.index(None)), version + 1)}


def test_ten_writers_who_retry_from_the_conflict_lose_nothing(connect):
    async def join(store, number):
        item = None
        while True:
            seats, version = (json.loads(item.body), item.version) if item else ([], 0)
            try:
                return await store.put("table/1", json.dumps([*seats, number]), version)
            except Conflict as conflict:
                item = conflict.current

    race([connect() for _ in range(10)], join)
    assert sorted(json.loads(run(connect().get("table/1")).body)) == list(range(10))


@pytest.mark.parametrize("body", [{"body": {"B": b"not compressed"}}, {"body": {"S": "{}"}}, {}])
def test_a_dynamodb_item_that_cannot_be_read_is_told_apart_and_kept(emulator, body):
    store = emulator.empty_store()
    run(store.put("table/2", "dusk", 0))
    store.aws.dynamodb.put_item(TableName=store.name, Item={"key": {"S": "table/1"}, "version": {"N": "1"}} | body)
    with pytest.raises(Conflict) as conflict:
        run(store.put("table/1", "dawn", 0))
    assert conflict.value.current == run(store.get("table/1")) == DAMAGED
    assert scan(store) == {"table/1": DAMAGED, "table/2": Item("dusk", 1)}
