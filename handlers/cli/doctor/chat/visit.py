"""The check's calls to one group: spaced within the flood limit, with Telegram's replies and what is left to remove."""

import asyncio
import json
import math
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from telegram.request import BaseRequest

from infra.messages import Later, Message
from infra.request import CheckedRequest
from infra.telegram import READ_TIMEOUT, Telegram
from infra.timers import Clock

T = TypeVar("T")

# Seconds between calls: 15 a minute, which leaves five of the group's 20 to a bot that is running.
GAP = 4
MOST_TRIES = 3


class Unanswered(Exception):
    """Telegram was not reached, or kept asking us to wait, so nothing can be said of what it does."""


class Watched(CheckedRequest):
    """Keeps what the client drops: the whole of the last reply."""

    def __init__(self, carrier: BaseRequest) -> None:
        super().__init__(carrier, READ_TIMEOUT)
        self.reply: dict[str, Any] = {}
        # The chat and id of each message that was sent and not removed.
        self.posted: list[tuple[int, int]] = []
        # A send went unanswered, so there may be one more.
        self.unsure = False

    async def do_request(self, url: str, *arguments: Any, **options: Any) -> tuple[int, bytes]:
        sending = url.rpartition("/")[2].startswith("send")
        self.reply, unsure, self.unsure = {}, self.unsure, self.unsure or sending
        status, body = await super().do_request(url, *arguments, **options)
        self.reply, self.unsure = json.loads(body), unsure
        if sending and (sent := self.reply.get("result")):
            self.posted.append((sent["chat"]["id"], sent["message_id"]))
        return status, body


class Visit:
    def __init__(self, token: str, api_url: str, carrier: BaseRequest, clock: Clock, chat: int, topic: int) -> None:
        self.watched = Watched(carrier)
        self.telegram = Telegram(token, api_url=api_url, request=self.watched)
        self.clock, self.chat, self.topic = clock, chat, topic
        # The seconds of each wait that Telegram asked for.
        self.waits: list[float] = []
        self._last_write = -math.inf

    async def ask(self, call: Callable[[], Awaitable[T]]) -> Any:
        """The result of one of the library's calls, as Telegram wrote it."""
        await self.read(lambda: self.telegram.call(call()))
        return self.watched.reply["result"]

    async def read(self, call: Callable[[], Awaitable[T]]) -> T:
        """One of the client's calls that does not count towards the group's limit."""
        for _ in range(MOST_TRIES):
            try:
                return await _to_its_end(call())
            except Later as later:
                if not self.watched.reply:
                    raise Unanswered(f"Telegram did not answer: {later}. Check your network.") from None
                if not later.seconds:
                    raise
                self.waits.append(later.seconds)
                print(f"      Telegram asks for a wait of {later.seconds:.0f} s…", flush=True)
                await self.clock.sleep(later.seconds)
        raise Unanswered("Telegram keeps asking the bot to wait. Try later, in a quiet group.")

    async def write(self, call: Callable[[], Awaitable[object]]) -> Any:
        """The result, or None for an edit that changed nothing."""
        await self.clock.sleep(max(self._last_write + GAP - self.clock.now(), 0))
        try:
            await self.read(call)
        finally:
            self._last_write = self.clock.now()
        return self.watched.reply.get("result")

    async def send(self, message: Message) -> Any:
        return await self.write(lambda: self.telegram.send(self.chat, self.topic or None, message))

    async def edit(self, message_id: int, message: Message | None) -> Any:
        return await self.write(lambda: self.telegram.edit(self.chat, message_id, message))

    @property
    def posted(self) -> list[int]:
        return [message for chat, message in self.watched.posted if chat == self.chat]

    async def remove(self, messages: list[int]) -> None:
        async def delete() -> None:
            await self.telegram.call(self.telegram.bot.delete_messages(self.chat, messages))
            for message in messages:
                self.watched.posted.remove((self.chat, message))

        if messages:
            await self.read(delete)


async def _to_its_end(call: Awaitable[T]) -> T:
    """Ctrl-C waits for a call that is under way: only its reply says which message to remove."""
    task, cancelled = asyncio.ensure_future(call), False
    while not task.done():
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError:
            cancelled = True
    if cancelled:
        raise asyncio.CancelledError from task.exception()
    return task.result()
