"""/health and /metrics."""

import asyncio
import re
import socket
import sqlite3
import threading
from contextlib import asynccontextmanager, closing

import pytest

from handlers.hosts.local import LocalBot
from infra.local import health, hearing, polling
from infra.local.connections import Connections
from infra.local.metrics import Metrics
from infra.local.playground import TOKEN, Refusal
from infra.local.sqlite import SqliteStore
from infra.local.timers import SkippingClock
from infra.settings import Settings
from infra.telegram import Telegram
from tests.handlers.cli.hosting.running import at_the_vote, free_port, get, serving, vote, votes

pytestmark = pytest.mark.filterwarnings("ignore:Please use")


class Disk(SqliteStore):
    failing = ()

    async def get(self, key):
        if "get" in self.failing:
            raise sqlite3.OperationalError("disk I/O error")
        return await super().get(key)

    async def put(self, key, body, version):
        if "put" in self.failing:
            raise sqlite3.OperationalError("database or disk is full")
        await super().put(key, body, version)


class Watched:
    """A bot in this process, with short polls."""

    def __init__(self, server, store, db):
        self.server, self.store, self.db, self.clock = server, store, db, SkippingClock()

    @asynccontextmanager
    async def running(self):
        async with Connections(use_proxy=False) as connections:
            bot = LocalBot(self.store, Telegram(TOKEN, api_url=self.server.url, request=connections), self.clock)
            checks = health.Health(bot.services.hearing, self.store, self.clock)
            endpoint = health.Endpoint(("127.0.0.1", 0), checks, Metrics(self.db))
            self.port = endpoint.server_address[1]
            async with endpoint.serving():
                await self.says(503, "no updates")
                await bot.connect()
                self.task = asyncio.create_task(bot.run())
                await self.says(200, "ok")
                yield
                self.task.cancel()
                await asyncio.wait([self.task])

    async def says(self, status, words, path="/health"):
        async with asyncio.timeout(30):
            while (reply := await asyncio.to_thread(get, self.port, path))[0] != status or words not in reply[1]:
                await asyncio.sleep(0.05)


@pytest.fixture
def watched(server, tmp_path, monkeypatch):
    monkeypatch.setattr(polling, "POLL_SECONDS", 1)
    with closing(Disk(tmp_path / "onuw.db")) as store:
        yield Watched(server, store, tmp_path / "onuw.db")


def test_it_is_bad_for_as_long_as_telegram_does_not_answer(watched, server):
    def bad_gateway(method, params):
        raise Refusal(502)

    async def watch():
        async with watched.running():
            fine, server.playground.before = server.playground.before, bad_gateway
            await watched.says(503, "no updates")
            await watched.says(200, 'onuw_healthy{check="updates"} 0', "/metrics")
            server.playground.before = fine
            await watched.says(200, "ok")

    asyncio.run(watch())


def test_it_is_bad_when_polling_has_stopped_without_a_word(watched, monkeypatch):
    async def watch():
        async with watched.running():
            watched.task.cancel()
            monkeypatch.setattr(hearing, "LONGEST_POLL", 0.2)
            await watched.says(503, "no updates")

    asyncio.run(watch())


@pytest.mark.parametrize("failing", ["get", "put"])
def test_it_is_bad_while_the_database_fails_though_nobody_plays(watched, failing):
    async def watch():
        async with watched.running():
            watched.store.failing = [failing]
            watched.clock.skipped += health.STALE + 1
            await watched.says(503, "the database cannot be read")
            watched.store.failing = []
            watched.clock.skipped += hearing.BEAT
            await watched.says(200, "ok")

    asyncio.run(watch())


def test_it_is_bad_at_once_when_an_update_cannot_be_stored(watched, server):
    async def watch():
        async with watched.running():
            watched.store.failing = ["put"]
            with server.acting() as playground:
                ada = playground.add_user("Ada")
                playground.say(ada, ada.chat, "/start")
            await watched.says(503, "no updates")
            await watched.says(200, "onuw_errors_total 1", "/metrics")

    asyncio.run(watch())


def test_it_is_bad_when_the_event_loop_is_stuck(watched, monkeypatch):
    async def watch():
        async with watched.running():
            monkeypatch.setattr(health, "PATIENCE", 0)
            assert get(watched.port, "/health") == (503, "the bot is stuck or overloaded\n")

    asyncio.run(watch())


def test_idle_connections_take_only_so_many_threads(watched, monkeypatch):
    async def watch():
        async with watched.running():
            monkeypatch.setattr(health, "MOST_THREADS", threading.active_count() - 5)
            with socket.create_connection(("127.0.0.1", watched.port), timeout=5) as idle:
                assert idle.recv(1) == b""

    asyncio.run(watch())


def test_serve_counts_a_game_and_tells_nothing_of_it(tmp_path):
    port = free_port()
    with at_the_vote(tmp_path / "onuw.db") as (server, e), serving(server, tmp_path, ONUW_HEALTH=str(port)) as bot:
        assert get(port, "/health") == (200, "ok\n")
        assert get(port, "/health/?from=monitor", "HEAD") == (200, "")
        assert get(port, "/onuw.db")[0] == 404
        assert "onuw_games_total 0\n" in get(port, "/metrics")[1]
        for voter, suspect in enumerate(("Bob", "Ann", "Bob")):
            vote(server, e, voter, suspect)
        votes(server, e)
        while "game finished" not in (line := bot.stderr.readline()):
            assert line
        text = get(port, "/metrics")[1]
        bot.terminate()
        assert bot.wait(30) == 0
    assert "onuw_games_total 1\n" in text
    sample = r'(onuw|process)_[a-z_]+(\{(check="[a-z]+"|version="[0-9a-z.]+")\})? [0-9.]+'
    assert all(re.fullmatch(f"# (HELP|TYPE) .+|{sample}", line) for line in text.splitlines())
    secrets = (TOKEN, e.playground.username, e.group.title, str(e.group.id), str(tmp_path), "Ann", "Bob")
    assert not [secret for secret in secrets if secret in text]


def test_a_port_that_is_taken_gets_one_line(onuw, server, monkeypatch):
    monkeypatch.setattr("infra.logs.configure", lambda: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setenv("ONUW_HEALTH", str(server.server_port))
    assert "in use. ONUW_HEALTH chooses it." in onuw("serve", fails=True)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("", None),
        ("8642", ("127.0.0.1", 8642)),
        (' ":8642"\r\n', ("127.0.0.1", 8642)),
        ("HTTP://Localhost:8642/", ("localhost", 8642)),
        ("0.0.0.0 : 8642", ("0.0.0.0", 8642)),
        ("[::1]:8642", ("::1", 8642)),
    ],
)
def test_it_is_off_unless_asked_for_and_on_loopback_unless_a_host_is_named(typed, address):
    assert Settings.read({"ONUW_HEALTH": typed}).health == address


@pytest.mark.parametrize("typed", ["yes", "0", "65536", "0.0.0.0", "::1", "[]:8642", "-1"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(SystemExit, match="ONUW_HEALTH takes a port"):
        Settings.read({"ONUW_HEALTH": typed})
