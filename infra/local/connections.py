"""Connections to Telegram for a process that hosts many tables.

They are aiohttp's, since a call through the library's own httpx costs several times the CPU. Each call queues in a
lane, so that a tap's answer never waits behind messages.
"""

import asyncio
from functools import cache, cached_property
from typing import Any
from urllib.parse import urlencode
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

LANES = {"getUpdates": 1, "answerCallbackQuery": 32, "": 32}
# Seconds to connect, and to send a picture.
CONNECT, UPLOAD = 5, 20
# aiohttp would speak HTTP to these.
SOCKS = ("socks://", "socks4://", "socks4a://", "socks5://", "socks5h://")
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Connections(BaseRequest):
    def __init__(self, use_proxy: bool = True) -> None:
        self._proxy = cache(_proxy) if use_proxy else lambda _: None
        self._lanes = {method: asyncio.Semaphore(size) for method, size in LANES.items()}

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        # The library's certificates, which some systems' Python lacks.
        connector = aiohttp.TCPConnector(ssl=httpx.create_ssl_context())
        return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())

    @property
    def read_timeout(self) -> None:
        return None

    async def initialize(self) -> None:
        pass

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        *_: Any,
        **__: Any,
    ) -> tuple[int, bytes]:
        bot, _slash, call = url.rpartition("/")
        timeout = aiohttp.ClientTimeout(CONNECT + UPLOAD + read_timeout, CONNECT, read_timeout)
        options = _body(request_data or RequestData())
        options.update(proxy=self._proxy(bot), timeout=timeout, allow_redirects=False)
        try:
            async with (
                self._lanes.get(call, self._lanes[""]),
                self._session.request(method, url, **options) as reply,
            ):
                return reply.status, await reply.read()
        except (aiohttp.ClientError, OSError) as error:
            # The text of the others may hold the address, and so the token.
            reason = str(error) if isinstance(error, aiohttp.ClientConnectorError) else type(error).__name__
            raise NetworkError(reason) from None


def _body(data: RequestData) -> dict[str, Any]:
    if not data.contains_files:
        return {"data": urlencode(data.json_parameters).encode(), "headers": FORM}
    form = aiohttp.FormData(data.json_parameters, quote_fields=False)
    for field, (name, content, kind) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return {"data": form}


def _proxy(url: str) -> str | None:
    """From the environment. aiohttp would look there again at every call, on a thread."""
    address, proxies = httpx.URL(url), getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(address.netloc.decode()):
        return None
    if proxy.lower().startswith(SOCKS):
        raise NetworkError("a SOCKS proxy cannot be used: name an HTTP proxy in https_proxy")
    return proxy if "://" in proxy else f"http://{proxy}"
