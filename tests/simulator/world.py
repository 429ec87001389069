"""Time, chance and faults. Invocations are coroutines that are driven by hand, so a crash is one that is dropped."""

from contextlib import suppress
from dataclasses import dataclass, field
from heapq import heappop, heappush
from inspect import getcoroutinelocals
from itertools import count
from random import Random
from types import coroutine

from botocore.exceptions import BotoCoreError

DAWN_OF_TIME = 1_800_000_000.0
# Each fault's chance for a call, update or timer, at its worst. A seed takes some of them, each at some strength.
WORST = {
    "crash": 0.02,
    "cold start": 0.3,
    "throttle": 0.02,
    "lost reply": 0.04,
    "slow call": 0.1,
    "late update": 0.3,
    "repeated update": 0.2,
    "late record": 0.2,
    "repeated record": 0.1,
    "repeated timer": 0.2,
    "lost timer": 0.5,
    "429": 0.05,
    "5xx": 0.08,
    "timeout": 0.08,
    "outage": 0.005,
    "webhook down": 0.01,
}


class Violation(BaseException):
    """A broken promise. Not an Exception, so that no handler can swallow it."""


class ServiceError(BotoCoreError):
    """What boto3 raises once its own retries are spent."""


@dataclass(eq=False, slots=True)
class Invocation:
    name: str
    work: object
    # Called with the invocation, and whether it ran to its end.
    ended: object = None
    update: dict | None = None
    table: str | None = None
    result: object = None
    refused: bool = False
    # The second at which it last looked at the clock.
    read_clock: int = 0
    sent: list = field(default_factory=list)
    # One for each table of its batch, and whether such a one ran to its end and met no error.
    jobs: list = field(default_factory=list)
    done: bool = False
    failed: bool = False
    # Of earlier invocations for the same table or order.
    breakdowns: int = 0


class World:
    """Also the handlers' clock."""

    def __init__(self, seed):
        self.chance = chance = Random(seed)
        self.time = DAWN_OF_TIME + chance.random()
        self.rates = {fault: worst * chance.random() ** 2 * (chance.random() < 0.7) for fault, worst in WORST.items()}
        self.struck = dict.fromkeys(WORST, 0)
        # The latest time to which a fault other than a timer's has put some work off.
        self.held_until = 0
        self.current = None
        self.trace = []
        self._events, self._order, self._numbers = [], count(), count(1)
        self._running = {}

    def now(self):
        self.current.read_clock = int(self.time)
        return self.time

    def note(self, *words):
        self.trace.append((self.time, self.current and self.current.name, words))

    def strikes(self, fault):
        if self.chance.random() >= self.rates[fault]:
            return False
        self.struck[fault] += 1
        self.note("FAULT", fault)
        return True

    def calm(self):
        self.note("faults stop")
        self.rates = dict.fromkeys(WORST, 0)

    def hold(self, seconds):
        self.held_until = max(self.held_until, self.time + seconds)
        return seconds

    def after(self, seconds, act, *details):
        heappush(self._events, (self.time + seconds, next(self._order), act, details))

    def run(self, most_events):
        events = self._events
        for _ in range(most_events):
            if not events:
                return
            self.time, _, act, details = heappop(events)
            self.current = None
            act(*details)
        raise Violation("something goes on repeating")

    def invoke(self, kind, work, ended, **details):
        invocation = Invocation(f"{kind}#{next(self._numbers)}", work, ended, **details)
        self._running[invocation] = True
        self._resume(invocation)

    def _resume(self, invocation):
        self.current = invocation
        try:
            seconds = invocation.work.send(None)
        except StopIteration as stop:
            invocation.result, whole = stop.value, True
        except RuntimeError as error:
            if not any(job.failed for job in invocation.jobs):
                raise
            self.note("fails:", str(error))
            whole = False
        else:
            if seconds is not None:
                self.after(seconds, self._resume, invocation)
                return
            self._drop(invocation)
            whole = False
        del self._running[invocation]
        invocation.ended(invocation, whole)

    def _drop(self, invocation):
        # A `finally` that calls a service gets no further than the pause before that call.
        self.current = None
        while invocation.work.cr_frame:
            with suppress(RuntimeError):
                invocation.work.close()

    def close(self):
        for invocation in self._running:
            self._drop(invocation)

    @coroutine
    def gather(self, *works):
        """Stands in for asyncio's under `side_by_side`. The jobs take turns, and a crash in one ends them all."""
        batch, crashed = self.current, False
        for work in works:
            table = getcoroutinelocals(work)["table"]
            batch.jobs.append(Invocation(batch.name, work, table=table, breakdowns=batch.breakdowns))
        due = dict.fromkeys(batch.jobs, 0)
        try:
            while due:
                job = min(due, key=due.get)
                if due[job]:
                    yield None if crashed else max(due[job] - self.time, 0)
                self.current = job
                try:
                    seconds = job.work.send(None)
                except StopIteration:
                    job.done = True
                    del due[job]
                else:
                    crashed |= seconds is None
                    due[job] = self.time + (seconds or 0)
        finally:
            for job in due:
                self._drop(job)
        self.current = batch

    @coroutine
    def sleep(self, seconds):
        yield seconds

    @coroutine
    def reach(self, usual):
        """The way to a service. Whatever else is due meanwhile runs first, and the caller may crash on the way."""
        seconds = self.hold(self.chance.random()) if self.strikes("slow call") else usual * self.chance.random()
        if self.current is None or (self._events and self._events[0][0] <= self.time + seconds):
            yield seconds
        else:
            self.time += seconds
        if self.strikes("crash"):
            yield None

    @coroutine
    def come_back(self):
        if self.strikes("crash"):
            yield None

    def story(self):
        for time, who, words in self.trace:
            yield f"{time - DAWN_OF_TIME:10.3f}  {who or '':14} {' '.join(map(str, words))}"
