"""`onuw backup`, `onuw restore` and `onuw export --force`."""

import asyncio
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from infra.files import whole
from infra.local.sqlite import SqliteStore
from tests import ROOT
from tests.handlers.cli.hosting.running import at_the_vote, serving, vote, votes
from tests.infra.aws.test_moving import contents, fill

both = pytest.mark.parametrize("command", ["backup", "export"])


def files():
    return {path.name: path.is_file() and path.read_bytes() for path in Path().iterdir()}


def damage(db):
    """The second page holds the rows."""
    with db.open("rb+") as file:
        file.seek(4096)
        file.write(b"\xff" * 100)


def test_a_game_goes_on_from_a_backup_that_was_made_in_its_vote(onuw, tmp_path):
    with at_the_vote("onuw.db") as (server, e):
        with serving(server, tmp_path) as bot:
            vote(server, e, 0, "Bob")
            onuw("backup", "safe.db")
            assert "Stop `onuw serve` first" in onuw("restore", "safe.db", fails=True)
            vote(server, e, 1, "Cat")
            bot.kill()
        assert Path("onuw.db-wal").stat().st_size
        onuw("restore", "safe.db")
        with serving(server, tmp_path):
            # Ann's vote was only in the log, and Bob's came after the backup.
            vote(server, e, 2, "Bob")
            assert not [post for post in e.group.bot_posts if "Votes" in post.text]
            vote(server, e, 1, "Ann")
            assert "Bob: 2" in votes(server, e)
            assert "Ann: 1" in votes(server, e)
    assert not e.playground.mistakes


def test_a_backup_is_of_one_instant_and_holds_up_no_write(onuw):
    """`first` is always written before `second`, with the whole log and many pages between them."""
    fill("onuw.db", {f"game/{number}": {"story": "wolf" * 2000} for number in range(20)})
    done, written = threading.Event(), threading.Semaphore(0)

    async def write(store):
        version = 0
        while not done.is_set():
            for key in ("first", "second"):
                await store.put(key, str(version), version)
            version += 1
            written.release()

    with closing(SqliteStore("onuw.db")) as store:
        (writer := threading.Thread(target=asyncio.run, args=(write(store),))).start()
        try:
            for least in range(10):
                assert written.acquire(timeout=30)
                onuw("backup", "--force", "safe.db")
                saved = contents("safe.db")
                assert least <= saved["second"] <= saved["first"] <= saved["second"] + 1
        finally:
            done.set()
            writer.join()


def test_a_backup_leaves_out_what_was_deleted(onuw, db):
    with closing(sqlite3.connect(db, isolation_level=None)) as raw:
        raw.execute("PRAGMA secure_delete = OFF")
        raw.execute("INSERT INTO items VALUES ('person/9', 'Forgotten', 1)")
        raw.execute("DELETE FROM items WHERE key = 'person/9'")
    onuw("backup", "safe.db")
    assert b"Forgotten" in db.read_bytes()
    assert b"Forgotten" not in Path("safe.db").read_bytes()


@both
def test_only_force_replaces_a_file_and_the_new_one_is_private(onuw, db, command):
    file = Path("my copy?#%20.db")
    file.write_text("earlier")
    file.chmod(0o644)
    assert "add --force" in onuw(command, str(file), fails=True)
    assert file.read_text() == "earlier"
    assert ": 2." in onuw(command, str(file), "--force")
    assert file.stat().st_mode & 0o777 == 0o600
    assert files().keys() == {"onuw.db", file.name}


@both
@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("onuw.db", "the bot's own database"),
        ("folder/../onuw.db-wal", "the bot's own database"),
        ("link", "the bot's own database"),
        ("folder", "not a file"),
        ("pipe", "not a file"),
        ("missing/copy", "No such file or directory"),
    ],
)
def test_force_replaces_neither_the_database_nor_what_is_no_file(onuw, db, command, target, cause):
    os.mkdir("folder")
    os.mkfifo("pipe")
    os.symlink("onuw.db", "link")
    before = files()
    assert cause in onuw(command, "--force", target, fails=True)
    assert files() == before


@both
def test_a_damaged_database_does_not_cost_the_last_good_copy(onuw, db, command):
    onuw(command, "good")
    damage(db)
    before = files()
    assert "damaged" in onuw(command, "--force", "good", fails=True)
    assert files().keys() == before.keys()
    assert files()["good"] == before["good"]


@both
def test_a_full_disk_does_not_cost_the_last_good_copy(onuw, db, command):
    onuw(command, "good")
    fill(db, {"game/1": {"story": "wolf" * 50_000}})
    before = files()["good"]
    done = subprocess.run(
        [sys.executable, "-c", "from handlers.cli import main; main()", command, "--force", "good"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr[:7], done.stderr.count("\n")) == (1, "Cannot ", 1)
    assert files()["good"] == before
    assert not list(Path().glob(".*"))


def test_being_stopped_halfway_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), whole(tmp_path / "copy", replace=False):
        signal.raise_signal(signal.SIGTERM)
    assert not list(tmp_path.iterdir())


def test_a_backup_makes_up_no_database(onuw):
    assert "There is no database at onuw.db" in onuw("backup", "safe.db", fails=True)
    Path("onuw.db").touch()
    assert "not onuw's database" in onuw("backup", "safe.db", fails=True)
    assert files() == {"onuw.db": b""}


@pytest.mark.parametrize("mishap", [damage, Path.unlink, lambda db: db.write_bytes(b"x" * 5000)])
def test_a_restore_mends_any_database_and_keeps_what_was_there(onuw, db, mishap):
    onuw("backup", "safe.db")
    saved, backup = contents(db), Path("safe.db").read_bytes()
    with closing(SqliteStore(db)) as store:
        asyncio.run(store.put("person/9", "{}", 0))
        log = Path("onuw.db-wal").read_bytes()
    mishap(db)
    Path("onuw.db-wal").write_bytes(log)
    existed = db.exists()
    assert ("What was there is now" in onuw("restore", "safe.db")) == existed
    assert db.stat().st_mode & 0o777 == 0o600
    assert contents(db) == saved
    assert Path("safe.db").read_bytes() == backup


def test_a_backup_and_an_export_that_are_mixed_up_are_each_sent_to_their_command(onuw, db):
    onuw("backup", "safe.db")
    onuw("export", "all.jsonl")
    assert "goes to `onuw import`" in onuw("restore", "all.jsonl", fails=True)
    assert "goes to `onuw restore`" in onuw("import", "safe.db", fails=True)


def test_a_restore_can_be_undone(onuw, db):
    onuw("backup", "safe.db")
    fill(db, {"person/9": {}})
    latest = contents(db)
    onuw("restore", "safe.db")
    (kept,) = Path().glob("onuw.db.before-*")
    onuw("restore", str(kept))
    assert contents(db) == latest
    assert len(list(Path().glob("onuw.db.before-*"))) == 2


def test_the_first_release_s_file_can_be_restored(onuw):
    shutil.copy(ROOT / "tests/formats/1/store.sqlite", "old.db")
    onuw("restore", "old.db")
    assert contents("onuw.db") == contents("old.db") != {}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:6000]), "is damaged"),
        (lambda file: file.write_text('{"onuw_export": 1}\n' * 20), "is not onuw's database"),
        (lambda file: (file.unlink(), fill(file, {})), "holds nothing"),
        (lambda file: sqlite3.connect(file).execute("PRAGMA user_version = 9").connection.close(), "A newer onuw"),
        (Path.unlink, "There is no backup"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(onuw, db, spoil, cause):
    onuw("backup", "safe.db")
    spoil(Path("safe.db"))
    before = files()
    assert cause in onuw("restore", "safe.db", fails=True)
    assert files() == before
