"""`onuw export` and `onuw import` on one machine. The way to AWS and back is in test_stack.py."""

import asyncio
import json
import resource
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from handlers import cli
from infra.local.sqlite import SqliteStore

ITEMS = {
    "table/-1": {"format": 1, "title": "Loups 🐺 \u2028 گرگ"},
    "shown/-1": {"format": 1, "armed": [1_800_000_000], "slots": {"lobby": 7}},
    "person/7": {"format": 99, "from the future": True},
}


@pytest.fixture
def onuw(monkeypatch, tmp_path):
    def run(db, *arguments):
        monkeypatch.setenv("ONUW_DB", db)
        monkeypatch.setattr(sys, "argv", ["onuw", *arguments])
        cli.main()

    monkeypatch.chdir(tmp_path)
    fill("old.db", ITEMS)
    run("old.db", "export", "all.jsonl")
    return run


def fill(db, items):
    with closing(SqliteStore(db)) as store:
        for key, item in items.items():
            asyncio.run(store.put(key, json.dumps(item), 0))


def contents(db):
    async def collect(store):
        return {key: json.loads(item.body) async for key, item in store.scan()}

    with closing(SqliteStore(db)) as store:
        return asyncio.run(collect(store))


@pytest.mark.parametrize(
    "saved", [lambda data: data, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") + b"\r\n"]
)
def test_everything_moves_but_the_armed_wakes_and_a_second_import_is_harmless(onuw, saved):
    file = Path("all.jsonl")
    assert file.stat().st_mode & 0o777 == 0o600
    file.write_bytes(saved(file.read_bytes()))
    onuw("new.db", "import", "all.jsonl")
    onuw("new.db", "import", "all.jsonl")
    assert contents("new.db") == ITEMS | {"shown/-1": ITEMS["shown/-1"] | {"armed": []}}


def test_an_import_replaces_nothing_and_says_what_it_kept(onuw):
    fill("new.db", {"person/7": {"format": 1}})
    with pytest.raises(SystemExit, match=r"kept it: person/7$"):
        onuw("new.db", "import", "all.jsonl")
    assert contents("new.db").keys() == ITEMS.keys()
    assert contents("new.db")["person/7"] == {"format": 1}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda lines: lines[:-1], "it is cut short"),
        (lambda lines: lines[:1] + lines[2:], "it should hold 3 items, not 2"),
        (lambda lines: [*lines[:2], lines[2][:30] + b"\xff\n", *lines[3:]], "line 3 is damaged"),
        (lambda lines: [b'{"onuw_export": 2}\n', *lines[1:]], "a newer onuw wrote it"),
        (lambda lines: [lines[0], lines[1].replace(b"future", rb"\ud83d"), *lines[2:]], "line 2 is damaged"),
        (lambda lines: [lines[0], lines[1].replace(b"person", rb"\ud83d"), *lines[2:]], "line 2 is damaged"),
        (lambda lines: [lines[0], b"x" * 17 * 2**20], "line 2 is over 16 MB"),
        (lambda lines: [], "it is not a file from `onuw export`"),
        (lambda lines: [Path("old.db").read_bytes()], "it is not a file from `onuw export`"),
    ],
)
def test_a_damaged_file_is_refused_whole(onuw, damage, cause):
    file = Path("all.jsonl")
    file.write_bytes(b"".join(damage(file.read_bytes().splitlines(keepends=True))))
    with pytest.raises(SystemExit, match=cause):
        onuw("new.db", "import", "all.jsonl")
    assert not Path("new.db").exists()


def test_an_export_never_replaces_a_file_or_makes_up_a_database(onuw):
    with pytest.raises(SystemExit, match=r"Cannot write old\.db: it is the bot.s own database"):
        onuw("old.db", "export", "old.db")
    assert contents("old.db") == ITEMS
    with pytest.raises(SystemExit, match=r"There is no database at typo\.db"):
        onuw("typo.db", "export", "more.jsonl")


@pytest.mark.parametrize("body", ["{", "[]", r'{"name": "\ud83d"}'])
def test_an_export_names_what_it_cannot_read_and_writes_the_rest(onuw, body):
    with closing(SqliteStore("old.db")) as store:
        asyncio.run(store.put("person/8", body, 0))
    with pytest.raises(SystemExit, match=r"damaged in the store: person/8$"):
        onuw("old.db", "export", "rest.jsonl")
    assert Path("rest.jsonl").read_bytes() == Path("all.jsonl").read_bytes()


def test_an_import_that_runs_out_of_room_says_so_and_can_be_run_again(onuw, monkeypatch):
    fill("big.db", {f"game/{number}": {"story": "wolf" * 5000} for number in range(20)})
    onuw("big.db", "export", "big.jsonl")
    monkeypatch.setenv("ONUW_DB", "new.db")
    done = subprocess.run(
        [Path(sys.executable).with_name("onuw"), "import", "big.jsonl"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
        capture_output=True,
        text=True,
    )
    assert done.stderr.startswith("Cannot write to the database: ")
    onuw("new.db", "import", "big.jsonl")
    assert contents("new.db") == contents("big.db")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("default = 1", "default should be a table"),
        ("[[default.deploy]]", "deploy should be a table"),
        ("[default.global]\nparameters = 'x'", "parameters should be a table"),
        ("[default.deploy.parameters]\nregion = 1", "region should be text"),
        ("[default.deploy.parameters]\nprofile = true", "profile should be text"),
        ("[default.global.parameters]\nstack_name = ['a']", "stack_name should be text"),
    ],
)
def test_a_wrong_type_in_samconfig_is_named(onuw, saved, cause):
    Path("samconfig.toml").write_text(saved)
    with pytest.raises(SystemExit, match=f"Cannot read samconfig.toml: {cause}"):
        onuw("old.db", "doctor")
