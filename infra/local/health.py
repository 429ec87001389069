"""Whether `onuw serve` is working, as /health, and its figures, as /metrics. Neither says anything about a chat."""

import asyncio
import json
import logging
import socket
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from infra.hearing import Hearing
from infra.local.hearing import BEAT, HEARTBEAT
from infra.local.metrics import Metrics
from infra.local.polling import LONGEST_POLL
from infra.store import Item, Store
from infra.timers import Clock

# Seconds: the oldest that a working bot's heartbeat gets, and how long a check may take.
STALE = LONGEST_POLL + 2 * BEAT
PATIENCE = 4
MOST_THREADS = 128
FAULTS = {
    "updates": "no updates are getting through: Telegram does not answer, or the database cannot take them",
    "database": "the database cannot be read, or has taken no heartbeat for a minute",
}


def heard_at(heartbeat: Item | None) -> int | None:
    with suppress(ValueError, LookupError, TypeError):
        return int(json.loads(heartbeat.body)["at"]) if heartbeat else None
    return None


class Health:
    def __init__(self, hearing: Hearing, store: Store, clock: Clock) -> None:
        self._hearing, self._store, self._clock = hearing, store, clock

    async def checks(self) -> dict[str, bool]:
        outage = await self._hearing.outage(None)
        hears = outage is None or outage.ended is not None
        try:
            heard = heard_at(await asyncio.wait_for(self._store.get(HEARTBEAT), PATIENCE))
        except Exception:
            return {"updates": hears, "database": False}
        # The heartbeat is written after good polls, so it shows a full disk even when nobody is playing.
        return {"updates": hears, "database": not hears or self._clock.now() - (heard or 0) <= STALE}


class Endpoint(ThreadingTCPServer):
    """On threads of its own, so that it can also tell of an event loop that is stuck."""

    allow_reuse_address = daemon_threads = True

    def __init__(self, address: tuple[str, int], health: Health, metrics: Metrics) -> None:
        self.address_family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
        super().__init__(address, Handler)
        self._health, self._metrics, self._loop = health, metrics, asyncio.get_running_loop()

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        logging.getLogger().addHandler(self._metrics)
        threading.Thread(target=self.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            logging.getLogger().removeHandler(self._metrics)
            await asyncio.to_thread(self.shutdown)
            self.server_close()

    def answer(self, path: str) -> tuple[int, str]:
        if path not in ("/health", "/metrics"):
            return 404, "There are /health and /metrics.\n"
        try:
            checks = asyncio.run_coroutine_threadsafe(self._health.checks(), self._loop).result(PATIENCE + 1)
        except TimeoutError:
            return 503, "the bot is stuck or overloaded\n"
        if path == "/metrics":
            return 200, self._metrics.text(checks)
        faults = "".join(f"{FAULTS[name]}\n" for name, passed in checks.items() if not passed)
        return (503, faults) if faults else (200, "ok\n")

    def verify_request(self, request: Any, client_address: Any) -> bool:
        """Idle connections must not use up the threads and files that the bot needs."""
        return threading.active_count() < MOST_THREADS

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client that hangs up is no news, and the log is JSON."""


class Handler(BaseHTTPRequestHandler):
    server: Endpoint
    timeout = 10

    def do_GET(self) -> None:
        status, text = self.server.answer(self.path.partition("?")[0].rstrip("/"))
        self.send_response_only(status)
        self.send_header("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(text.encode())

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        pass
