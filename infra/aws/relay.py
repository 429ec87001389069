"""Wakes on time from a scheduler that is up to a minute early or late, and a queue that delays by whole seconds.

A wake too far off for the queue is scheduled ahead of its time, and the queue carries it the last stretch. A guard
schedule after the deadline stands in for whatever was lost on the way. Nothing here knows boto3: the simulator runs it.
"""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from infra.timers import Clock, Wake

# Seconds. A schedule that is 90 s ahead of its wake arrives with 31 s to spare.
HEAD_START = 90
GUARD = 30
# The longest that a function sleeps, rather than send a message round again.
NAP = 2
LONGEST_DELAY = 900


class Scheduler(Protocol):
    async def create(self, name: str, at: int, wake: Wake) -> None:
        """Hands the wake over once, within a minute of that second. A name that is waiting already is left as it is."""


class Queue(Protocol):
    async def send(self, wake: Wake, delay: int) -> None:
        """Hands the wake over after that many seconds, 0-900."""


async def enqueue(queue: Queue, clock: Clock, wake: Wake, rounded: Callable[[float], int] = round) -> None:
    """The message comes within half a second of its time. Always early would mean more sleep, which is billed."""
    await queue.send(wake, min(max(0, rounded(wake.at - clock.now())), LONGEST_DELAY))


@dataclass
class Relay:
    scheduler: Scheduler
    queue: Queue
    clock: Clock
    # The guards that this process has made and that are still to come.
    _guards: list[Wake] = field(default_factory=list)

    async def arm(self, wake: Wake) -> None:
        # The wake itself goes first: a near one needs only the queue, so games move on while the scheduler is failing.
        await self._approach(wake)
        await self._guard(wake)

    async def arrived(self, wake: Wake) -> bool:
        """Takes a wake from either service. True once its time has come; False if it was early, and is sent on."""
        if wake.at - self.clock.now() > NAP:
            # Never by a schedule, however early it is: the timer's role cannot make one.
            await enqueue(self.queue, self.clock, wake)
            return False
        while (left := wake.at - self.clock.now()) > 0:
            await self.clock.sleep(left)
        return True

    async def _approach(self, wake: Wake) -> None:
        if wake.at - self.clock.now() > LONGEST_DELAY:
            await self._schedule("far", wake.at - HEAD_START, wake)
        else:
            await enqueue(self.queue, self.clock, wake)

    async def _guard(self, wake: Wake) -> None:
        """A busy table is woken every few seconds, and one guard serves all of its wakes in the half minute before."""
        now = math.ceil(self.clock.now())
        due, self._guards = max(wake.at, now), [guard for guard in self._guards if guard.at > now]
        if not any(table == wake.table and due < at <= due + GUARD for table, at in self._guards):
            guard = Wake(wake.table, due + GUARD)
            await self._schedule("guard", guard.at, guard)
            self._guards.append(guard)

    async def _schedule(self, kind: str, at: int, wake: Wake) -> None:
        table = hashlib.sha256(wake.table.encode()).hexdigest()[:16]
        await self.scheduler.create(f"{kind}-{table}-{wake.at}", at, wake)
