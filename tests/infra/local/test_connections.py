"""What carries the calls of `onuw serve`, against a server that answers as it is told."""

import asyncio
import os

import pytest

from infra.local.connections import Connections
from infra.messages import Later
from infra.telegram import Telegram

TOKEN = "1:secret"
ME = b'{"ok": true, "result": {"id": 1, "is_bot": true, "first_name": "a", "username": "a_bot"}}'
GOOD = b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(ME), ME)


def ask(reply, heard, environment=lambda address: None):
    """Calls getMe at a server that sends `reply` and hangs up, or with None stays silent."""

    async def answer(reader, writer):
        heard.append((await reader.readuntil(b"\r\n\r\n")).split()[1].decode())
        writer.write(await reader.read() if reply is None else reply)
        writer.close()

    async def scene():
        async with await asyncio.start_server(answer, "127.0.0.1", 0) as server, Connections() as connections:
            environment(address := f"127.0.0.1:{server.sockets[0].getsockname()[1]}")
            telegram = Telegram(TOKEN, api_url=f"http://{address}", request=connections)
            return (await telegram.call(telegram.bot.get_me(read_timeout=0.1 if reply is None else 10))).username

    return asyncio.run(scene())


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(
    "reply", [None, b"", b"/bot1:secret\r\n\r\n", GOOD[:-9], b"HTTP/1.1 302 Found\r\nLocation: /other\r\n\r\n"]
)
def test_a_broken_reply_is_worth_another_try_and_says_nothing_of_the_token(reply, caplog):
    heard = []
    with pytest.raises(Later) as raised:
        ask(reply, heard)
    assert len(heard) == 1
    assert "secret" not in str(raised.value) + caplog.text
    assert "token" not in str(raised.value)


@pytest.mark.parametrize(
    ("variables", "proxied"),
    [
        ({}, False),
        ({"HTTP_PROXY": "http://{}"}, True),
        ({"all_proxy": "{}"}, True),
        ({"HTTP_PROXY": "http://{}", "NO_PROXY": "127.0.0.1"}, False),
    ],
)
def test_a_proxy_that_the_environment_names_is_used(monkeypatch, variables, proxied):
    def environment(address):
        for name, value in variables.items():
            monkeypatch.setenv(name, value.format(address))

    heard = []
    assert ask(GOOD, heard, environment) == "a_bot"
    # A proxy is told the whole address.
    assert heard[0].startswith("http://") == proxied


def test_a_socks_proxy_is_refused_by_name_and_is_not_gone_round(monkeypatch):
    heard = []
    with pytest.raises(Later, match="socks proxy"):
        ask(GOOD, heard, lambda address: monkeypatch.setenv("ALL_PROXY", f"socks5://{address}"))
    assert not heard
