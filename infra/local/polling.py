"""Long polling. Telegram forgets an update only once it has been handled, so a crash loses none.

Updates are handled side by side, in the queues that a webhook has: one for each chat's messages, one for each user's
taps. Telegram shows 100 updates from the oldest unhandled one, so that is how far the others can overtake a slow one.
"""

import asyncio
import json
import logging
import sqlite3
import time
import warnings
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from infra.messages import Later, Trouble, WrongToken
from infra.store import Conflict
from infra.telegram import UPDATE_KINDS, Telegram

T = TypeVar("T")

POLL_SECONDS = 25
# How much longer than asked Telegram may take to answer.
SLACK = 10
LONGEST_POLL = POLL_SECONDS + SLACK + 5
PAGE = 100
# While an update is unhandled, Telegram answers every poll at once.
REPOLL_SECONDS = 0.1
RETRY_SECONDS = 5.0
LONGEST_PAUSE = 15
# Seconds from a backlog's start for which other work gives way, so that no flood of updates can stop the games.
LONGEST_YIELD = 30
# A backlog that stands still for this long is waiting for one slow update, and not for the CPU.
STILL = 1
# A full disk or a locked file. The update waits for as long as that lasts, whereas one that meets a bug is dropped.
STORE_TROUBLE = (sqlite3.OperationalError, OSError, Conflict)

log = logging.getLogger(__name__)
# Updates are fetched as plain JSON: one that the library could not parse would stop every later one.
warnings.filterwarnings("ignore", "Please use 'Bot.get")


class WebhookSet(Exception):
    pass


class SecondCopy(Exception):
    pass


class Me(BaseModel):
    username: str


class Webhook(BaseModel):
    url: str


class Numbered(BaseModel):
    model_config = ConfigDict(extra="allow", hide_input_in_errors=True)
    update_id: int


ME, WEBHOOK, UPDATES = TypeAdapter(Me), TypeAdapter(Webhook), TypeAdapter(list[Numbered])


async def _nobody_asks(hears: bool) -> None:
    pass


def queue_of(update: dict[str, Any]) -> str:
    match update:
        case {"callback_query": {"from": {"id": user}}}:
            return f"taps of {user}"
        case {"message": {"chat": {"id": chat}}} | {"my_chat_member": {"chat": {"id": chat}}}:
            return f"chat {chat}"
    return "others"


class Poller:
    def __init__(self, telegram: Telegram, handle: Callable[[str], Awaitable[None]]) -> None:
        self._telegram, self._handle = telegram, handle
        self.unhandled: dict[int, asyncio.Task[None]] = {}
        self.polls = 0
        # Told after each poll whether updates are getting through.
        self.report: Callable[[bool], Awaitable[None]] = _nobody_asks
        self._answering = False
        self._stalled: set[int] = set()
        self._all_fetched, self._calm = asyncio.Event(), asyncio.Event()
        self._all_fetched.set()
        self._calm.set()
        self._backlog_began = 0.0
        self._last_in_queue: dict[str, asyncio.Task[None]] = {}
        self._started, self._conflicts = time.monotonic(), 0

    async def connect(self) -> None:
        """Learns the bot's username, and that it is free to poll."""
        self._telegram.username = (await self._ask(ME, "getMe")).username
        if (await self._ask(WEBHOOK, "getWebhookInfo")).url:
            raise WebhookSet
        self._started = time.monotonic()

    async def run(self) -> None:
        seen: list[int] = []
        moved = 0.0
        while True:
            # Ids start afresh after a quiet week, so no offset outlives the updates that it confirms.
            offset = min(self.unhandled, default=seen[-1] + 1 if seen else 0)
            page = await self._ask(UPDATES, "getUpdates", offset=offset, allowed_updates=UPDATE_KINDS)
            self.polls += 1
            updates = [dict(update) for update in page]
            known = {*seen, *self.unhandled}
            seen = [update["update_id"] for update in updates]
            for update in updates:
                if update["update_id"] not in known:
                    self._enqueue(update)
            if self._all_fetched.is_set():
                self._backlog_began = time.monotonic()
            _switch(self._all_fetched, len(updates) < PAGE)
            moved = moved if known.issuperset(seen) else time.monotonic()
            _switch(self._calm, len(updates) < PAGE or time.monotonic() - moved > STILL)
            if self.unhandled:
                await asyncio.wait(self.unhandled.values(), timeout=REPOLL_SECONDS)
            self._answering = True
            await self.report(not self._stalled)

    async def catch_up(self) -> None:
        """Returns when the updates that have been sent so far are handled, or one is waiting for the store."""
        await self._all_fetched.wait()
        waiting = set(self.unhandled.values())
        while waiting and not self._stalled:
            _, waiting = await asyncio.wait(waiting, timeout=REPOLL_SECONDS)
        if self._stalled:
            await self.report(False)

    async def give_way(self) -> None:
        """Waits while updates are queuing at Telegram. Any of them may be a tap, and someone is watching it spin."""
        if self._answering and not self._calm.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(self._backlog_began + LONGEST_YIELD - time.monotonic()):
                    await self._calm.wait()

    def _enqueue(self, update: dict[str, Any]) -> None:
        queue = queue_of(update)
        task = asyncio.create_task(self._take_turn(update, queue, self._last_in_queue.get(queue)))
        self.unhandled[update["update_id"]] = self._last_in_queue[queue] = task

    async def _take_turn(self, update: dict[str, Any], queue: str, ahead: asyncio.Task[None] | None) -> None:
        # Counted from arrival, so that each of a run of failing updates adds only its one sure retry to the wait.
        give_up, pause = time.monotonic() + RETRY_SECONDS, 0.0
        if ahead:
            await ahead
        while True:
            try:
                await self._handle(json.dumps(update))
                break
            except STORE_TROUBLE:
                if not self._stalled:
                    log.exception("Cannot store an update, and will keep trying")
                self._stalled.add(update["update_id"])
            except Exception:
                if pause and time.monotonic() + pause > give_up:
                    log.exception("Gave up on an update", extra={"update": update["update_id"]})
                    break
            pause = min(2 * pause or 0.1, RETRY_SECONDS)
            await asyncio.sleep(pause)
        self._stalled.discard(update["update_id"])
        if self._last_in_queue[queue] is self.unhandled.pop(update["update_id"]):
            del self._last_in_queue[queue]

    async def _ask(self, shape: TypeAdapter[T], method: str, **params: Any) -> T:
        """Tries until Telegram answers, or refuses for a reason that only a person can mend."""
        pause = 0.0
        while True:
            # After an outage a poll returns at once, so that the clocks go on without delay.
            wait = {"timeout": POLL_SECONDS} if self._answering else {}
            call = self._telegram.bot.do_api_request(method, params | wait, read_timeout=wait.get("timeout", 0) + SLACK)
            try:
                result = _read(shape, await self._telegram.call(call))
            except WrongToken:
                raise
            except Trouble as trouble:
                self._answering = False
                await self.report(False)
                if "webhook" in str(trouble):
                    raise WebhookSet from None
                if "other getupdates" in str(trouble):
                    await self._contend()
                    continue
                if not pause:
                    log.warning("Cannot reach Telegram, and will keep trying", extra={"reason": str(trouble)})
                pause = min(2 * pause or 0.25, LONGEST_PAUSE)
                await asyncio.sleep(max(pause, trouble.seconds if isinstance(trouble, Later) else 0))
            else:
                if pause:
                    log.info("Telegram answers again")
                return result

    async def _contend(self) -> None:
        """Two copies cut off each other's polls. Patience grows with age, so the newcomer is the one that leaves."""
        self._conflicts += 1
        if self._conflicts > time.monotonic() - self._started:
            raise SecondCopy
        if self._conflicts == 1:
            log.warning("Another program is polling with this bot's token")
        await asyncio.sleep(0.25)


def _switch(event: asyncio.Event, on: bool) -> None:
    (event.set if on else event.clear)()


def _read(shape: TypeAdapter[T], result: object) -> T:
    try:
        return shape.validate_python(result)
    except ValidationError:
        raise Later("the reply was not Telegram's") from None
