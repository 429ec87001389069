"""Wires the handlers to AWS, once for each Lambda process, and decides which failures are worth a retry."""

# ruff: noqa: E402
import gc

# Importing makes many objects and little garbage, and a player is waiting. This lasts until the first answer.
USUAL_THRESHOLDS = gc.get_threshold()
gc.set_threshold(100_000)

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass
from functools import cache
from math import ceil
from typing import Any, TypeVar

import boto3

from handlers.delivery.orders import EXTRAS
from handlers.services import Memory, Services
from infra import logs
from infra.aws.clients import AWS_TROUBLE, UNCHECKED, Clients
from infra.aws.dynamo import DynamoStore
from infra.aws.relay import Queue, Relay, enqueue
from infra.aws.vault import NotConnected, Vault
from infra.aws.wakes import EventBridge, Sqs
from infra.hearing import Hearing, Outage, WebhookHearing
from infra.settings import Settings
from infra.store import Conflict
from infra.telegram import Telegram
from infra.timers import Clock, Wake

T = TypeVar("T")
Event = Mapping[str, Any]

# Anything else is a bug, and retrying it would hold up every table behind it.
PASSING = (*AWS_TROUBLE, Conflict, NotConnected)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CloudTimers:
    """Pictures and reviews have a queue of their own, so that no deadline waits behind them."""

    relay: Relay
    extras: Queue

    async def arm(self, wake: Wake) -> None:
        if wake.table.startswith(EXTRAS):
            # Never early: the maker does not sleep, and would send it round until its time came.
            await enqueue(self.extras, self.relay.clock, wake, ceil)
        else:
            await self.relay.arm(wake)


@dataclass(frozen=True)
class CloudHearing(Hearing):
    """Reads the token only when a deadline has passed: each read is billed, and most wakes need none."""

    telegram: Callable[[], Telegram]
    clock: Clock

    async def outage(self, deadline: int | None) -> Outage | None:
        return None if deadline is None else await WebhookHearing(self.telegram(), self.clock).outage(deadline)


class Cloud:
    def __init__(self, environment: Mapping[str, str], aws: Clients, clock: Clock) -> None:
        self.clock = clock
        self.store = DynamoStore(aws, environment["ONUW_TABLE"])
        self.vault = Vault(aws, environment["ONUW_VAULT"], clock)
        scheduler = EventBridge(aws, environment["ONUW_QUEUE_ARN"], environment["ONUW_SCHEDULER_ROLE"])
        self.relay = Relay(scheduler, Sqs(aws, environment["ONUW_QUEUE_URL"]), clock)
        self._timers = CloudTimers(self.relay, Sqs(aws, environment["ONUW_EXTRAS_URL"]))
        self._settings, self._memory = Settings.read(environment), Memory()
        self._telegram = cache(lambda token, username: Telegram(token, username, self._settings.api_url))

    def services(self, *, telegram: bool = True) -> Services:
        """The timer sends no message, and asks for no Telegram."""
        client = self._connected() if telegram else self._telegram("", "")
        return Services(
            self.store,
            self._timers,
            client,
            self.clock,
            allowed_chats=self._settings.allowed_chats,
            hearing=CloudHearing(self._connected, self.clock),
            owners=self._settings.owners,
            memory=self._memory,
        )

    def _connected(self) -> Telegram:
        bot = self.vault.bot()
        return self._telegram(bot.token, bot.username)


def invoke(entry: Callable[[Cloud, Event], Coroutine[Any, Any, T]], event: Event) -> T:
    runner, cloud = _process()
    try:
        # `runner.run` would also set a signal handler and put it back, which is a fifth of a tap's own work.
        return runner.get_loop().run_until_complete(entry(cloud, event))
    finally:
        gc.set_threshold(*USUAL_THRESHOLDS)


@cache
def _process() -> tuple[asyncio.Runner, Cloud]:
    logs.configure()
    # What was imported stays for good, and collecting through it slows the first answer.
    gc.freeze()
    # One loop for the life of the process: Telegram's connections belong to the loop that opened them.
    return asyncio.Runner(), Cloud(os.environ, Clients(boto3.Session(), UNCHECKED), Clock())


def report(error: Exception, **fields: str) -> bool:
    """Logs a failure, and says whether to try again."""
    again = isinstance(error, PASSING)
    message = "failed, and will be tried again" if again else "failed"
    log.error(message, exc_info=error, extra={"metric": "Failures", **fields})
    return again


async def side_by_side(jobs: list[tuple[str, Awaitable[None]]]) -> None:
    """Runs each table's job to its end, then has Lambda repeat the batch if that may help. Repeats are harmless."""
    again = []

    async def run(table: str, job: Awaitable[None]) -> None:
        try:
            await job
        except Exception as error:
            if report(error, table=table):
                again.append(table)

    await asyncio.gather(*(run(table, job) for table, job in jobs))
    if again:
        raise RuntimeError(f"to be tried again: {', '.join(again)}")
