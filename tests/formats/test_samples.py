"""Whatever an earlier version stored still opens, whole, and its games play on."""

import asyncio
import json
import shutil
from base64 import b64decode
from collections import Counter
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch

import pytest

from game.results.record import Record, outcome, replay
from game.results.result import Ending, Reason
from game.rules.places import PLACES
from handlers.delivery.wakes import pending
from handlers.receive.taps import VERBS
from handlers.screens.parts.buttons import read_press
from handlers.storage.archive import PastGame
from handlers.storage.items import Stored, parse, read
from handlers.storage.migrations import OLD_VERBS, upgraded
from handlers.storage.tables import StoredTable
from infra import dump
from infra.aws.dynamo import DynamoStore
from infra.local.playground.chats import BOT
from infra.local.sqlite import SqliteStore
from infra.messages import Button
from infra.store import TABLES, Item, Unreadable
from tests.formats.sample import PHASES
from tests.formats.shapes import KINDS, every_shape, opened, shapes_in
from tests.game.notation import play
from tests.handlers.conversations.evening import Evening

FOLDERS = sorted(Path(__file__).parent.glob("[0-9]*"), key=lambda folder: int(folder.name))
FIRST_KINDS = {"table", "shown", "flood", "group", "stats", "game", "person"}
ASSORTED = [folder / "assorted" for folder in FOLDERS[1:]]


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def items(folder):
    return dump.read(folder / "export.jsonl")


def holds(new, old):
    """Everything in the old value is in the new one, which may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], part) for key, part in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old


def words(value):
    """Every value in it. A place may have become a key."""
    if isinstance(value, dict):
        value = [*(key for key in value if key in PLACES), *value.values()]
    return [word for part in value for word in words(part)] if isinstance(value, list) else [value]


def lines_in(folders, name):
    return [line for folder in folders for line in (folder / name).read_text(encoding="utf-8").splitlines()]


def stored_in(folder):
    """Keys with their items. The assorted ones come from many stores, so a key may repeat."""
    files = (*folder.glob("export.jsonl"), *folder.glob("assorted/items.jsonl"))
    lines = (json.loads(line) for file in files for line in file.read_bytes().splitlines())
    return [(line["key"], line["item"]) for line in lines if "key" in line]


def test_every_item_opens_and_loses_nothing(folder):
    assert {key.partition("/")[0] for key, _ in stored_in(folder)} >= FIRST_KINDS
    for key, item in stored_in(folder):
        now = json.loads(opened(key, item).model_dump_json())
        assert holds(now, upgraded(deepcopy(item))), key
        assert not Counter(words(item | {"format": now["format"]})) - Counter(words(now)), key


def test_the_newest_sample_has_every_kind_field_and_verb_of_todays_format():
    newest = FOLDERS[-1]
    assert newest.name == str(Stored().format)
    assert {kind for kind in Stored.__subclasses__() if kind.__module__.startswith("handlers.")} == {*KINDS.values()}
    sampled = {shape for key, item in stored_in(newest) for shape in shapes_in(opened(key, item), {})}
    assert sorted(every_shape() - sampled) == [], "see tests/formats/sample.py"
    verbs = {read_press(data).verb for data in lines_in([newest, newest / "assorted"], "buttons.txt")}
    assert VERBS.keys() - verbs == set()


def test_a_finished_game_opens_as_its_record_replays(folder, items):
    (past,) = (parse(PastGame, json.dumps(item)) for key, item in items.items() if key.startswith("game/"))
    again = replay(Record.model_validate(json.loads((folder / "record.json").read_text())))
    assert (past.ending.result.dawn, past.ending.result.verdict) == (again.dawn, again.verdict)


def test_tokens_rulings_and_reasons_of_format_1_come_out_as_they_would_today():
    deal = "sentinel revealer curator hunter prince cursed werewolf bodyguard | seer robber villager"
    now = play(deal, "p1 sentinel p2; p2 revealer p4; p3 curator p1 void", "5 4 4 3 4 7 6 7").result
    now = now.but(reasons={"p7": Reason("wolves-hide", 90)})
    then = json.loads(PastGame(ending=Ending(id="", why="played", at=0, players=(), result=now)).model_dump_json())
    result = then["ending"]["result"]
    del result["rulings"], result["dawn"]["tokens"], result["dawn"]["script"], result["dawn"]["beneath"]
    result["dawn"] |= {"shields": ["p2"], "face_up": ["p4"], "artifacts": {"p1": "void"}}
    result["reasons"] = {"p7": ["wolf", 90]}
    result["claims"] = {seat: claim[:2] for seat, _, claim, *_ in result.pop("talk")}
    assert [ruling.rule for ruling in now.rulings] == ["turned", "prince", "guarded", "shot"]
    assert parse(PastGame, json.dumps(then | {"format": 1})).ending.result == now


@pytest.mark.parametrize("damage", [{"surprise": 1}, {"format": 1, "ending": 3}, {"format": 1, "ending": {}}])
def test_an_item_with_an_unknown_field_or_a_broken_old_shape_is_unreadable(damage):
    ending = Ending(id="", why="cancelled", at=0, players=())
    with pytest.raises(Unreadable):
        read(PastGame, "game/1/a", Item(json.dumps(PastGame(ending=ending).model_dump() | damage), 1))


def test_the_sqlite_file_and_the_dynamodb_items_hold_the_same(folder, items, tmp_path):
    async def contents(store):
        return {key: json.loads(item.body) async for key, item in store.scan()}

    with closing(SqliteStore(shutil.copy(folder / "store.sqlite", tmp_path))) as sqlite:
        assert asyncio.run(contents(sqlite)) == items
    raw = json.loads((folder / "dynamodb.json").read_text())
    page = {"Items": [item | {"body": {"B": b64decode(item["body"]["B"])}} for item in raw]}
    client = SimpleNamespace(get_paginator=lambda name: SimpleNamespace(paginate=lambda **call: [page]))
    assert asyncio.run(contents(DynamoStore(SimpleNamespace(dynamodb=client), ""))) == items


def resumed(items, at=None):
    e = Evening(5)
    e.clock.time = at or e.clock.time
    e.store.items = {key: Item(json.dumps(item), 1) for key, item in items.items()}
    tables = {key: item for key, item in items.items() if key.startswith(TABLES)}
    assert {item["table"]["game"]["phase"]["kind"] for item in tables.values() if item["table"]["game"]} == {*PHASES}
    e.group.topics = {item["room"][0][1]: True for item in tables.values()}
    e.clock.wakes = {wake for key in tables for wake in asyncio.run(pending(e.services, key))}
    # The messages that these games had posted are not in this playground.
    e.services.telegram.edit = AsyncMock()
    return e


@pytest.mark.parametrize("phase", PHASES[1:])
def test_a_game_finishes_from_the_buttons_that_were_in_its_chats(folder, items, phase):
    tables = (item for key, item in items.items() if key.startswith(TABLES) and item["table"]["game"])
    (stored,) = (item for item in tables if item["table"]["game"]["phase"]["kind"] == phase)
    e = resumed(items, parse(StoredTable, json.dumps(stored)).table.game.clock.began + 60)
    game, e.topic = stored["table"]["game"], stored["room"][0][1]
    old = [data for data in (folder / "buttons.txt").read_text().split() if data.endswith(game["id"])]
    e.playground.post(e.group, BOT, "The old message.")
    old_message = e.last

    before, verb = e.table.game.phase, {"night": "n", "day": "ready", "vote": "vote"}[phase]
    for person in e.people:
        for data in (data for data in old if read_press(data).verb == verb):
            e.tap(person, Button("", data), old_message)
    assert not e.table.game or e.table.game.phase != before
    if phase != "vote":
        e.vote("Bob", "Ann", "Bob", "Bob", "Bob")
    e.until(None)
    assert len(e.table.endings[-1].result.votes) == len(game["players"])


def test_games_stored_in_every_phase_play_to_their_end(items):
    e = resumed(items)
    with patch("handlers.picture.draw", return_value=b"\x89PNG\r\n\x1a\n"):
        e.wait(5 * 86400)
        e.say(e.people[0], "/stats")
    assert "4 games here" in e.last.text
    assert e.find("Nobody started the game")


@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS[1:], ids=lambda folder: folder.name)
def test_assorted_games_play_to_their_end(folder, caplog):
    for key, item in stored_in(folder):
        if key.startswith(TABLES) and (game := opened(key, item).table.game):
            e = Evening(3)
            e.services.telegram.send, e.services.telegram.edit = AsyncMock(return_value=1), AsyncMock()
            e.clock.time = game.clock.read
            e.store.items, e.store.written = {key: Item(json.dumps(item), 1)}, {key: True}
            with patch("handlers.picture.draw", return_value=b"\x89PNG\r\n\x1a\n"):
                e.settle()
                e.wait(9 * 86400)
            table = parse(StoredTable, e.store.items[key].body).table
            assert not table.game, key
            assert game.phase.kind == "lobby" or table.endings[-1].result, key
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_records_replay_to_their_own_outcome():
    whole = [(folder / "record.json").read_text(encoding="utf-8") for folder in FOLDERS]
    for record in map(json.loads, (*whole, *lines_in(ASSORTED, "records.jsonl"))):
        assert json.loads(json.dumps(outcome(replay(Record.model_validate(record))))) == record["outcome"]


def test_buttons_already_in_chats_still_read():
    for data in lines_in([*FOLDERS, *ASSORTED], "buttons.txt"):
        press = read_press(data)
        verb = VERBS[OLD_VERBS.get(press.verb, press.verb)]
        assert verb.of_game == bool(press.game)
        assert [str(kind(word)) for kind, word in zip(verb.words, press.words, strict=True)] == [*press.words]
