"""`onuw doctor` for a bot on this machine, and `onuw --version`."""

import os
import runpy
import shutil
import time
import tomllib
from contextlib import closing
from email.utils import formatdate
from pathlib import Path
from types import SimpleNamespace

import pytest

from handlers.cli import doctor
from handlers.cli.spelling import slips
from infra.local.playground import TOKEN, Refusal
from infra.local.playground.server import Handler
from infra.local.sqlite import SqliteStore
from tests import ROOT
from tests.handlers.cli.hosting.running import at_the_vote, free_port, serving, vote, votes
from tests.handlers.cli.hosting.test_backup import damage
from tests.infra.aws.test_moving import fill


def marked(said, mark):
    return dict(line[6:].split(": ", 1) for line in said.splitlines() if line.startswith(mark))


@pytest.fixture
def mend(onuw):
    """The one check that fails, and its advice."""

    def mend():
        said = onuw("doctor", fails=True)
        assert TOKEN not in said
        ((name, advice),) = marked(said, "MEND").items()
        return f"{name}: {advice}"

    return mend


def test_version(onuw):
    source = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["version"]["path"]
    assert onuw("--version") == f"onuw {runpy.run_path(ROOT / source)['VERSION']}\n"


def test_a_running_bot_is_found_well_and_plays_on(onuw, tmp_path, monkeypatch):
    port = str(free_port())
    with at_the_vote("onuw.db") as (server, e), serving(server, tmp_path, ONUW_HEALTH=port) as bot:
        monkeypatch.setenv("TELEGRAM_API_URL", server.url)
        monkeypatch.setenv("ONUW_HEALTH", port)
        Path("samconfig.toml").write_text("")
        polls, said = server.polls, onuw("doctor")
        assert [*marked(said, "ok")] == ["Token", "Webhook", "Database", "Disk", "Clock", "Bot"]
        assert said.endswith("All is well.\n")
        assert server.polls == polls
        for voter, suspect in enumerate(("Bob", "Ann", "Bob")):
            vote(server, e, voter, suspect)
        assert "Bob: 2" in votes(server, e)
        bot.terminate()
        assert "WARNING" not in bot.communicate()[1]


def test_before_the_first_run_it_makes_no_file_and_says_how_to_start(onuw):
    assert "`onuw serve` starts it" in onuw("doctor")
    assert not os.listdir()


def test_a_stopped_bot_s_file_is_left_as_it_was(onuw, db):
    before = db.read_bytes()
    assert "is sound. Items: 2." in onuw("doctor")
    assert (os.listdir(), db.read_bytes()) == (["onuw.db"], before)


@pytest.mark.parametrize(("token", "advice"), [("", "is not set"), ("1:wrong", "@BotFather")])
def test_a_missing_or_wrong_token(mend, monkeypatch, db, token, advice):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", token)
    assert (said := mend()).startswith("Token")
    assert advice in said


def test_telegram_out_of_reach(mend, server):
    def bad_gateway(method, params):
        raise Refusal(502)

    server.playground.before = bad_gateway
    assert mend().endswith("Check your network.")


def test_a_webhook_is_named_but_not_shown_or_removed(mend, server):
    server.playground.call("setWebhook", {"url": "http://127.0.0.1:1/secret"})
    assert (said := mend()).startswith("Webhook")
    assert "secret" not in said
    assert server.playground.webhook_url


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (damage, "is damaged. `onuw restore`"),
        (lambda db: db.write_text("not a database" * 20), "is not onuw's database"),
        (lambda db: db.chmod(0o644), "chmod 600"),
        (lambda db: fill(db, {"person/8": []}), "1 of 3 items cannot be read, such as person/8"),
        (lambda db: fill(db, {"person/8": {"format": 99}}), "a newer onuw wrote person/8"),
        (lambda db: fill(db, {"bot": {"format": 2, "id": 77}}), "--new-bot"),
    ],
)
def test_a_database_that_needs_mending(mend, db, spoil, advice):
    spoil(db)
    assert (said := mend()).startswith("Database")
    assert advice in said


def test_a_missing_folder_and_a_full_disk(mend, monkeypatch):
    monkeypatch.setenv("ONUW_DB", "missing/onuw.db")
    assert mend().startswith("Disk: there is no folder")
    os.mkdir("missing")
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=3_000_000))
    assert mend().startswith("Disk: only 3 MB are free")


@pytest.mark.parametrize(("theirs", "words"), [(-600, "s ahead of"), (600, "s behind")])
def test_a_wrong_clock(mend, monkeypatch, theirs, words):
    monkeypatch.setattr(Handler, "date_time_string", lambda self: formatdate(time.time() + theirs, usegmt=True))
    assert f"{words} Telegram's" in mend()


def test_a_server_that_does_not_tell_the_time(onuw, monkeypatch):
    monkeypatch.setattr(Handler, "date_time_string", lambda self: "")
    assert "Clock: not checked" in onuw("doctor")


def test_a_bot_that_is_up_but_hears_nothing(mend, db):
    fill(db, {"heard": {"at": int(time.time()) - 90}})
    with closing(SqliteStore(db)):
        assert mend().startswith("Bot: ")


@pytest.mark.parametrize(
    ("present", "flags", "place"),
    [
        ("", "", "here"),
        ("onuw.db region", "", "here"),
        ("ONUW_DB region", "", "here"),
        ("onuw.db samconfig.toml", "--local", "here"),
        ("onuw.db samconfig.toml", "", "AWS"),
        ("region", "", "AWS"),
        ("onuw.db", "--stack wolves", "AWS"),
        ("onuw.db", "--region sa-east-1", "AWS"),
    ],
)
def test_which_bot_is_checked(onuw, monkeypatch, present, flags, place):
    monkeypatch.setattr(doctor.aws, "examine", lambda *_: print("Checked: AWS"))
    monkeypatch.setattr(doctor.local, "examine", lambda *_: print("Checked: here"))
    make = {
        "onuw.db": lambda: fill("onuw.db", {}),
        "samconfig.toml": Path("samconfig.toml").touch,
        "region": lambda: monkeypatch.setenv("AWS_REGION", "sa-east-1"),
        "ONUW_DB": lambda: monkeypatch.setenv("ONUW_DB", "new.db"),
    }
    for thing in present.split():
        make[thing]()
    assert f"Checked: {place}" in onuw("doctor", *flags.split())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ONUW_ALLOWED_CHAT", "ONUW_ALLOWED_CHATS"),
        ("ONUW_ONWER", "ONUW_OWNER"),
        ("ONUW_OWNERS", "ONUW_OWNER"),
        ("onuw_db", "ONUW_DB"),
        ("ONUW_HEALTH ", "ONUW_HEALTH"),
    ],
)
def test_a_mistyped_setting_is_named(mend, monkeypatch, typed, meant):
    monkeypatch.setenv(typed, TOKEN)
    assert mend() == f"Settings: {typed!r} is not a setting, so it does nothing. Did you mean {meant}?"


def test_serve_names_a_mistyped_setting_too(onuw, monkeypatch):
    monkeypatch.delenv("TELEGRAM_BOT_TOKEN")
    monkeypatch.setenv("TELEGRAM_TOKEN", TOKEN)
    said = onuw("serve", fails=True)
    assert said.startswith("'TELEGRAM_TOKEN' is not a setting")
    assert TOKEN not in said


def test_other_programs_variables_are_no_slips():
    others = ["TELEGRAM_API_ID", "TELEGRAM_API_HASH", "ONUW_PORT", "ONUW_SERVICE_HOST", "ONUW_STACK", "HOME"]
    assert slips(dict.fromkeys([*others, "TELEGRAM_TOKEN", "TELEGRAM_BOT_TOKEN"], "1")) == []


def test_a_health_port_that_is_taken_is_found_before_the_start(onuw, mend, server, monkeypatch):
    monkeypatch.setenv("ONUW_HEALTH", str(server.server_address[1]))
    assert mend().startswith(f"Port: cannot listen on port {server.server_address[1]} of 127.0.0.1: Address already")
    monkeypatch.setenv("ONUW_HEALTH", str(free_port()))
    assert "is free" in marked(onuw("doctor"), "ok")["Port"]
