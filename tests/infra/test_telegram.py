"""The Telegram client against replies that are not Telegram's, and against Telegram's silent hold."""

import asyncio
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import pytest

from infra.local.connections import Connections
from infra.local.playground import InProcess
from infra.messages import File, Later, Message, WrongToken
from infra.telegram import Telegram

TOKEN = "1:secret"
CALLS = {
    "text": lambda t: t.send(1, None, Message("a")),
    "photo": lambda t: t.send(1, None, Message("a", file=File("a.png", b"a"))),
    "document": lambda t: t.send(1, None, Message("a", file=File("a.json", b"a"))),
    "edit": lambda t: t.edit(1, 1, Message("a")),
    "admins": lambda t: t.admins(-1),
    "answer": lambda t: t.call(t.bot.answer_callback_query("1")),
    "me": lambda t: t.call(t.bot.get_me()),
    "updates": lambda t: t.call(t.bot.do_api_request("getUpdates")),
}
ODD = [
    *((status, b"<html>/bot1:secret</html>") for status in (200, 302, 400, 401, 403, 404, 502)),
    *((status, b'{"status": 1}') for status in (200, 403, 404)),
    *((200, b'{"ok": true, "result": %s}' % result) for result in (b"null", b"7", b"{}", b"[1]", b"[{}]", b'"a"')),
    *((status, body) for status in (200, 404) for body in (b"", b"null", b"[]", b"\xff\xfe\xfd")),
    (429, b'{"ok": false, "error_code": 429, "description": "a", "parameters": 5}'),
]
pytestmark = pytest.mark.filterwarnings("ignore:Please use 'Bot.get")


def answering(status, body):
    return Telegram(TOKEN, request=InProcess(SimpleNamespace(respond=lambda *_: (status, body))))


@pytest.mark.parametrize("call", CALLS)
def test_an_odd_reply_is_worth_another_try_and_says_nothing_of_the_token(call, caplog):
    for reply in ODD:
        with pytest.raises(Later) as raised:
            asyncio.run(CALLS[call](answering(*reply)))
        assert type(raised.value) is Later, reply
        assert "secret" not in str(raised.value) + caplog.text


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("status", [401, 404])
def test_telegrams_own_refusal_of_the_token_is_a_wrong_token(call, status):
    with pytest.raises(WrongToken):
        asyncio.run(CALLS[call](answering(status, b'{"ok": false, "error_code": %d, "description": "a"}' % status)))


@pytest.mark.parametrize("carrier", [nullcontext, lambda: Connections(use_proxy=False)])
def test_every_call_waits_out_the_eight_seconds_for_which_telegram_may_hold_it(carrier):
    waits = []

    async def send(client, request, **options):
        waits.append(request.extensions["timeout"]["read"])
        return httpx.Response(502)

    def request(session, method, url, timeout, **options):
        waits.append(min(timeout.total, timeout.sock_read))
        raise TimeoutError

    async def call_each():
        async with carrier() as connections:
            telegram = Telegram(TOKEN, api_url="http://127.0.0.1:1", request=connections)
            for call in CALLS.values():
                with pytest.raises(Later):
                    await call(telegram)

    with patch("httpx.AsyncClient.send", send), patch("aiohttp.ClientSession.request", request):
        asyncio.run(call_each())
    assert len(waits) == len(CALLS)
    assert min(waits) >= 10
