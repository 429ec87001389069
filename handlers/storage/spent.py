"""What a person has used of the day's limits, and what is kept of that when they are forgotten."""

from hashlib import blake2s
from typing import Literal, NamedTuple

from game.puzzle.streak import day_of
from handlers.services import Services
from handlers.storage.items import Stored, amend, load
from handlers.storage.spare import or_spare

FORGOTTEN = "spent"
MOST_FORGOTTEN = 500

Work = Literal["games", "reviews", "puzzles", "tables"]


class Spent(NamedTuple):
    day: int = 0
    counts: dict[Work, int] = {}

    def today(self, now: float) -> dict[Work, int]:
        return self.counts if self.day == day_of(now) else {}

    def plus(self, now: float, more: dict[Work, int]) -> "Spent":
        counts = self.today(now)
        return Spent(day_of(now), counts | {work: counts.get(work, 0) + count for work, count in more.items()})


class Forgotten(Stored):
    """So that /forgetme does not start the day afresh."""

    by_mark: dict[str, Spent] = {}


def _mark(user: int, now: float) -> str:
    """Too short to say who they are, since many ids share it, and another each day."""
    return blake2s(f"{day_of(now)}/{user}".encode(), digest_size=2).hexdigest()


async def left_behind(services: Services, user: int) -> dict[Work, int]:
    now, stored = services.clock.now(), await or_spare(FORGOTTEN, lambda key: load(services, Forgotten, key))
    return stored.by_mark.get(_mark(user, now), Spent()).today(now) if stored else {}


async def leave_behind(services: Services, user: int, spent: Spent) -> None:
    now = services.clock.now()
    mark = _mark(user, now)

    def add(stored: Forgotten) -> Forgotten:
        marks = {other: left for other, left in stored.by_mark.items() if left.today(now)}
        marks[mark] = marks.pop(mark, Spent()).plus(now, spent.today(now))
        return Forgotten(by_mark=dict([*marks.items()][-MOST_FORGOTTEN:]))

    if spent.today(now):
        await or_spare(FORGOTTEN, lambda key: amend(services, Forgotten, key, add))
