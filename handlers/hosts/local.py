"""The bot on one machine: what the webhook, the table's stream and the scheduler do on AWS, in one process."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Any

from handlers.delivery import deliverer, extras, wakes
from handlers.delivery.orders import EXTRAS, table_of
from handlers.receive import updates
from handlers.services import Compute, Services
from handlers.text import menus
from infra.local.hearing import PollingHearing
from infra.local.polling import Poller
from infra.local.timers import LocalTimers
from infra.messages import Trouble
from infra.store import TABLES, Item, Store
from infra.telegram import Telegram
from infra.timers import Clock

TABLES_AT_ONCE = 32
GRACE_SECONDS = 2
LONGEST_PAUSE = 300

log = logging.getLogger(__name__)


class WatchedStore:
    """Tells of each write to a table."""

    def __init__(self, store: Store, written: Callable[[str], None]) -> None:
        self._store, self._written = store, written

    async def get(self, key: str) -> Item | None:
        return await self._store.get(key)

    async def put(self, key: str, body: str, version: int) -> None:
        try:
            await self._store.put(key, body, version)
        finally:
            # A write that raised may have been made all the same.
            if key.startswith(TABLES):
                self._written(key)

    async def delete(self, key: str) -> None:
        await self._store.delete(key)

    def scan(self, prefix: str = "") -> AsyncIterator[tuple[str, Item]]:
        return self._store.scan(prefix)


class KeyedTasks:
    """Work for a table, one run at a time. Any number of requests during a run make one more run."""

    def __init__(self, name: str, work: Callable[[str], Awaitable[object]]) -> None:
        self._name, self._work = name, work
        self._wanted: set[str] = set()
        self._places = asyncio.Semaphore(TABLES_AT_ONCE)
        self._retries: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        self.running: dict[str, asyncio.Task[None]] = {}

    def request(self, table: str) -> None:
        self._wanted.add(table)
        if table not in self.running:
            self.running[table] = asyncio.create_task(self._run(table))

    async def _run(self, table: str) -> None:
        while table in self._wanted:
            async with self._places:
                self._wanted.remove(table)
                pause, retry = self._retries.pop(table, (0.5, None))
                if retry:
                    retry.cancel()
                try:
                    await self._work(table)
                except Exception:
                    log.exception("A %s failed, and will be tried again", self._name, extra={"table": table_of(table)})
                    retry = asyncio.get_running_loop().call_later(pause, self.request, table)
                    self._retries[table] = min(2 * pause, LONGEST_PAUSE), retry
        del self.running[table]


def _thread(name: str) -> Compute:
    """Only one, so that memory holds one picture or search of its kind at a time."""
    executor = ThreadPoolExecutor(1, name)
    return lambda make: asyncio.wrap_future(executor.submit(make))


class LocalBot:
    def __init__(
        self,
        store: Store,
        telegram: Telegram,
        clock: Clock,
        allowed_chats: frozenset[int] = frozenset(),
        owners: frozenset[int] = frozenset(),
    ) -> None:
        self._deliveries = KeyedTasks("delivery", self._deliver)
        self._wakes = KeyedTasks("wake", self._wake)
        # One person can start any number of practice games, and a group must not wait behind them.
        self._practice, self._groups = _thread("practice"), _thread("groups")
        # On a thread of their own, so that the computers' votes never wait behind them.
        self._apart = _thread("extras")
        self._extras = KeyedTasks("picture or review", self._make)
        self._poller = Poller(telegram, self._receive)
        self.timers = LocalTimers(clock, self._ring)
        self._hearing = PollingHearing(self._poller, telegram, store, clock, self.timers.ring_all)
        watched = WatchedStore(store, self._deliveries.request)
        self.services = Services(
            watched,
            self.timers,
            telegram,
            clock,
            allowed_chats=allowed_chats,
            owners=owners,
            hearing=self._hearing,
        )

    async def connect(self) -> None:
        await self._poller.connect()

    async def run(self) -> None:
        """Hosts games until it is cancelled, or polling is refused."""
        await self._hearing.start()
        helpers = [asyncio.create_task(self.timers.run()), asyncio.create_task(self._set_menus())]
        try:
            async for table, _ in self.services.store.scan(TABLES):
                for wake in await wakes.pending(self.services, table):
                    await self.timers.arm(wake)
                self._deliveries.request(table)
            async for key, _ in self.services.store.scan(EXTRAS):
                self._extras.request(key)
            await self._poller.run()
        finally:
            for helper in helpers:
                helper.cancel()
            # A message cut off in mid-send would be sent again at the next start.
            with suppress(TimeoutError):
                await asyncio.wait_for(self.settle(), GRACE_SECONDS)
            for task in self._work():
                task.cancel()

    async def settle(self) -> None:
        """Returns when no update, wake, delivery, picture or review is under way."""
        while work := [task for task in self._work() if not task.done()]:
            await asyncio.wait(work)

    def _work(self) -> list[asyncio.Task[None]]:
        chores = self._wakes, self._deliveries, self._extras
        return [*self._poller.unhandled.values(), *(task for chore in chores for task in chore.running.values())]

    def compute_for(self, table: str) -> Compute:
        return self._groups if table.startswith(f"{TABLES}-") else self._practice

    async def _deliver(self, table: str) -> None:
        await self._poller.give_way()
        await deliverer.deliver(self.services, table)

    async def _make(self, key: str) -> None:
        await self._poller.give_way()
        await extras.fill(replace(self.services, compute=self._apart), key)

    async def _wake(self, table: str) -> None:
        await wakes.wake(replace(self.services, compute=self.compute_for(table)), table)

    def _ring(self, key: str) -> None:
        (self._extras if key.startswith(EXTRAS) else self._wakes).request(key)

    async def _receive(self, update: str) -> None:
        telegram = self.services.telegram
        answer: dict[str, Any] | None = await updates.receive(self.services, update)
        if answer:
            try:
                await telegram.call(telegram.bot.answer_callback_query(**answer))
            except Trouble as trouble:
                log.warning("A tap went unanswered", extra={"reason": str(trouble)})

    async def _set_menus(self) -> None:
        try:
            await self.services.telegram.set_menus(menus.menus())
        except Trouble as trouble:
            log.warning("The command menus were not set; typed commands still work", extra={"reason": str(trouble)})


def run_until_stopped(main: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C and SIGTERM both cancel it, and neither is an error."""

    async def stoppable() -> None:
        task, loop = asyncio.create_task(main), asyncio.get_running_loop()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(task.cancel))
        with suppress(asyncio.CancelledError):
            await task

    # What was imported stays for good, and little else has cycles, so collecting often only costs time.
    gc.freeze()
    gc.set_threshold(20_000)
    asyncio.run(stoppable())
