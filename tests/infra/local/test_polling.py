"""Long polling loses nothing, keeps order, and is held up by no single update."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from infra.local import polling
from infra.local.connections import Connections
from infra.local.playground import TOKEN, Refusal
from infra.local.polling import Poller
from infra.telegram import Telegram

pytestmark = pytest.mark.filterwarnings("ignore:Please use")


@pytest.fixture
def say(server):
    with server.acting() as playground:
        people = {name: playground.add_user(name) for name in "ab"}

    def say(*texts):
        """Each text goes to the chat that its first letter names."""
        with server.acting():
            for text in texts:
                playground.say(people[text[0]], people[text[0]].chat, text)

    return say


@asynccontextmanager
async def polled(server, hold=None):
    handled = []

    async def handle(update):
        text = json.loads(update)["message"]["text"]
        if hold:
            await hold(text)
        handled.append(text)

    async with Connections(use_proxy=False) as connections:
        task = asyncio.create_task(Poller(Telegram(TOKEN, api_url=server.url, request=connections), handle).run())
        yield handled
        task.cancel()
        await asyncio.wait([task])


async def until(found):
    async with asyncio.timeout(20):
        while not found():
            await asyncio.sleep(0.01)


def test_a_slow_update_holds_only_its_own_chat_and_stays_unconfirmed(server, say):
    async def scene():
        release = asyncio.Event()
        async with polled(server, lambda text: release.wait() if text == "a1" else asyncio.sleep(0)) as handled:
            say("a1", "a2", "b1")
            await until(lambda: handled == ["b1"])
            say("b2")
            await until(lambda: handled == ["b1", "b2"])
            assert server.playground.updates[0]["message"]["text"] == "a1"
            release.set()
            await until(lambda: not server.playground.updates)
            assert handled == ["b1", "b2", "a1", "a2"]

    asyncio.run(scene())


def test_a_backlog_is_handled_once_and_in_order(server, say):
    texts = [f"{chat}{number}" for number in range(150) for chat in "ab"]
    say(*texts)

    async def scene():
        async with polled(server, lambda text: asyncio.sleep(len(text) % 2 / 1000)) as handled:
            await until(lambda: not server.playground.updates)
        return handled

    handled = asyncio.run(scene())
    assert sorted(handled, key=lambda text: text[0]) == texts[::2] + texts[1::2]


def test_an_update_is_tried_again_but_not_for_ever(server, say, monkeypatch, caplog):
    monkeypatch.setattr(polling, "RETRY_SECONDS", 1)
    failures = {"a-once": 1, "b-always": 999}

    async def fail(text):
        if failures.get(text):
            failures[text] -= 1
            raise KeyError

    async def scene():
        async with polled(server, fail) as handled:
            say("a-once", "b-always", "b-next")
            await until(lambda: not server.playground.updates)
        return handled

    assert asyncio.run(scene()) == ["a-once", "b-next"]
    assert caplog.messages == ["Gave up on an update"]


def test_an_update_waits_for_as_long_as_the_store_is_failing(server, say, monkeypatch, caplog):
    monkeypatch.setattr(polling, "RETRY_SECONDS", 0.01)
    failures = [OSError] * 20

    async def fail(text):
        if failures:
            raise failures.pop()

    async def scene():
        async with polled(server, fail) as handled:
            say("a1")
            await until(lambda: not server.playground.updates)
        return handled

    assert asyncio.run(scene()) == ["a1"]
    assert caplog.messages == ["Cannot store an update, and will keep trying"]


@pytest.mark.parametrize(
    "reply",
    [
        (404, b"<html>Not Found</html>"),
        (200, b"<html>Sign in</html>"),
        (200, b'{"status": 1}'),
        (200, b"[]"),
        *((200, b'{"ok": true, "result": %s}' % result) for result in (b"null", b"true", b"{}", b"[1]", b"[{}]")),
    ],
)
def test_a_reply_that_is_not_telegrams_is_ridden_out(server, say, monkeypatch, reply):
    odd, respond = [reply], server.playground.respond
    monkeypatch.setattr(server.playground, "respond", lambda *call: odd.pop() if odd else respond(*call))
    say("a1")

    async def scene():
        async with polled(server) as handled:
            await until(lambda: handled)

    asyncio.run(scene())
    assert not odd


def test_an_outage_is_ridden_out_with_one_warning(server, say, caplog):
    outage = [Refusal(502), Refusal(500)]

    def weather(method, params):
        if outage:
            raise outage.pop()

    server.playground.before = weather
    say("a1")

    async def scene():
        async with polled(server) as handled:
            await until(lambda: handled)

    asyncio.run(scene())
    assert caplog.messages == ["Cannot reach Telegram, and will keep trying"]


def test_update_ids_may_start_afresh(server, say):
    async def scene():
        async with polled(server) as handled:
            say("a1", "a2", "a3")
            await until(lambda: not server.playground.updates)
            polls = server.polls
            await until(lambda: server.polls > polls + 1)
            with server.acting() as playground:
                playground.updates.append({"update_id": 1, "message": {"text": "again"}})
            await until(lambda: "again" in handled)
        return handled

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(polling, "POLL_SECONDS", 1)
        assert asyncio.run(scene()) == ["a1", "a2", "a3", "again"]


@pytest.mark.parametrize("ending", [None, "STILL", "LONGEST_YIELD"])
def test_other_work_waits_for_a_backlog_but_not_for_ever(server, say, monkeypatch, ending):
    for limit in ("STILL", "LONGEST_YIELD"):
        monkeypatch.setattr(polling, limit, 0.05 if limit == ending else 600)
    say(*(f"a{number}" for number in range(polling.PAGE + 1)))

    async def scene():
        release = asyncio.Event()
        async with Connections(use_proxy=False) as connections:
            poller = Poller(Telegram(TOKEN, api_url=server.url, request=connections), lambda _: release.wait())
            task = asyncio.create_task(poller.run())
            await until(lambda: poller.polls > 1)
            work = asyncio.create_task(poller.give_way())
            if not ending:
                await until(lambda: poller.polls > 3)
                assert not work.done()
                release.set()
            await until(work.done)
            assert (len(poller.unhandled) == polling.PAGE) == bool(ending)
            # Work that was queued behind it does not wait all over again.
            later = asyncio.create_task(poller.give_way())
            for _ in range(9):
                await asyncio.sleep(0)
            assert later.done()
            task.cancel()
            await asyncio.wait([task])

    asyncio.run(scene())
