"""`onuw demo`: the bot, a playground for it to talk to, and a page to play in. Nothing outlasts the run."""

import argparse
import asyncio
import errno
import logging
import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.step import next_wake
from handlers.hosts.local import LocalBot, run_until_stopped
from handlers.storage.items import read
from handlers.storage.tables import StoredTable
from infra import logs
from infra.local.connections import Connections
from infra.local.playground import Playground
from infra.local.playground.page import Page
from infra.local.sqlite import SqliteStore
from infra.local.timers import SkippingClock
from infra.store import TABLES
from infra.telegram import Telegram

FRIENDS = ("Ada", "Ben", "Cleo")


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=0, help="the port on 127.0.0.1 (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def run(options: argparse.Namespace) -> None:
    logs.configure()
    logging.getLogger().setLevel(logging.WARNING)
    clock = SkippingClock()
    playground = Playground(clock.now)
    playground.echoes = True
    friends = [playground.add_user(name) for name in FRIENDS]
    group = playground.add_group("Game night", friends)
    playground.add_bot(group)
    try:
        page = Page(playground, group, options.port)
    except OSError as error:
        why = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise SystemExit(f"Cannot listen on port {options.port}: {why}. Leave out --port to take a free one.") from None
    with page, TemporaryDirectory(prefix="onuw-") as folder, closing(SqliteStore(Path(folder, "demo.db"))) as store:
        run_until_stopped(_host(page, store, clock, not options.no_browser))


async def _host(page: Page, store: SqliteStore, clock: SkippingClock, open_browser: bool) -> None:
    async with Connections(use_proxy=False) as connections:
        bot = LocalBot(store, Telegram(page.playground.token, api_url=page.url, request=connections), clock)
        await bot.connect()
        loop = asyncio.get_running_loop()
        page.skip = lambda chat: asyncio.run_coroutine_threadsafe(_skip(bot, page, clock, chat), loop).result()
        print(f"The playground is at {page.url}\nCtrl-C stops it.", flush=True)
        if open_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        watching = asyncio.create_task(_watch(bot, page))
        try:
            await bot.run()
        finally:
            watching.cancel()


async def _watch(bot: LocalBot, page: Page) -> None:
    while True:
        await _publish_wakes(bot, page)
        await asyncio.sleep(0.25)


async def _publish_wakes(bot: LocalBot, page: Page) -> None:
    # From the tables, not the timers: those also hold the wakes of phases that ended early.
    tables = [read(StoredTable, key, item) async for key, item in bot.services.store.scan(TABLES)]
    next_wakes = {stored.room.chat: at for stored in tables if (at := next_wake(stored.table))}
    if next_wakes != page.next_wakes:
        with page.acting():
            page.next_wakes = next_wakes


async def _skip(bot: LocalBot, page: Page, clock: SkippingClock, chat: int) -> None:
    """Moves the clock from wake to wake, up to the chat's next one, and stops as soon as there is something to read."""
    # What was tapped before the skip has to count before it.
    while page.playground.updates:
        await asyncio.sleep(0.02)
    await bot.settle()
    await _publish_wakes(bot, page)
    goal, calls, before = page.next_wakes.get(chat, 0), page.playground.calls, len(page.playground.calls)
    while clock.now() < goal and not any(
        call.method.startswith(("send", "editMessageText")) for call in calls[before:]
    ):
        with page.acting():
            clock.skip_to(min(goal, bot.timers.next_at or goal))
        bot.timers.ring_due()
        await bot.settle()
    await _publish_wakes(bot, page)
