"""Everything outside that a handler may touch, so that AWS, one machine and the simulator run the same code."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Protocol, TypeVar

from infra.hearing import Hearing
from infra.store import Store
from infra.telegram import Telegram
from infra.timers import Clock, Timers

Made = TypeVar("Made")


class Compute(Protocol):
    def __call__(self, make: Callable[[], Made], /) -> Awaitable[Made]: ...


async def _here(make: Callable[[], Made]) -> Made:
    return make()


@dataclass
class Memory:
    """What one process keeps from one update to the next."""

    # Items that seldom change, each with the time at which it was read.
    items: dict[str, tuple[float, object]] = field(default_factory=dict)
    # What each person has sent in this window of a few minutes.
    window: int = 0
    counts: Counter[tuple[str, int]] = field(default_factory=Counter)


@dataclass(frozen=True)
class Services:
    store: Store
    timers: Timers
    telegram: Telegram
    clock: Clock = field(default_factory=Clock)
    chance: Random = field(default_factory=SystemRandom)
    # Empty: any chat may play.
    allowed_chats: frozenset[int] = frozenset()
    # Makes a picture, a review or the computers' votes. Where taps share the process, it is done on another thread.
    compute: Compute = _here
    hearing: Hearing = field(default_factory=Hearing)
    owners: frozenset[int] = frozenset()
    memory: Memory = field(default_factory=Memory)
