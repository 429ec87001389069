"""How much one person can make the bot do: costly work by the day, and everything else by the minute."""

from math import ceil
from typing import Literal

from game.puzzle.streak import DAY
from game.refusal import Refusal
from game.table.state import Lobby, Table
from handlers.services import Services
from handlers.storage.people import Person, amend_person
from handlers.storage.spent import Work, left_behind

Kind = Literal["requests", "moves", "chat", "lookups"]

EACH_DAY: dict[Work, int] = {"games": 100, "reviews": 200, "puzzles": 30, "tables": 50}
# Counted apart, so that no amount of chat costs anyone a command, nor any number of commands a vote.
EACH_WINDOW: dict[Kind, int] = {"requests": 300, "moves": 2000, "chat": 300, "lookups": 5}
WINDOW = 300


class UsedUp(Refusal):
    """One of the day's limits."""


def excess(services: Services, kind: Kind, who: int) -> int:
    """Counts one more, and says by how many that is over the limit. Storing it would cost more than it saves."""
    memory, window = services.memory, int(services.clock.now() // WINDOW)
    if window != memory.window:
        memory.window = window
        memory.counts.clear()
    memory.counts[kind, who] += 1
    return max(0, memory.counts[kind, who] - EACH_WINDOW[kind])


def too_fast(services: Services) -> Refusal:
    return Refusal("too-fast", wait=_until_next(WINDOW, services.clock.now()))


def counted(person: Person, work: Work, now: float, besides: int = 0) -> Person:
    if person.spent.today(now).get(work, 0) + besides >= EACH_DAY[work]:
        raise UsedUp(f"limit-{work}", most=EACH_DAY[work], wait=_until_next(DAY, now))
    return person.but(spent=person.spent.plus(now, {work: 1}))


async def spend(services: Services, user: int, work: Work) -> None:
    besides = (await left_behind(services, user)).get(work, 0)
    await amend_person(services, user, lambda person: counted(person, work, services.clock.now(), besides))


def work_between(before: Table, after: Table) -> Work | None:
    """What a command has set off. A game with a second person in it is never limited."""
    was, game = before.game, after.game
    if game and not isinstance(game.phase, Lobby) and (not was or isinstance(was.phase, Lobby)):
        return "games" if len(game.present) == 1 else None
    return "reviews" if after.endings is not before.endings and _reviews(after) > _reviews(before) else None


def _reviews(table: Table) -> int:
    return sum(len(ending.reviews) + sum(ending.resends.values()) for ending in table.endings)


def _until_next(period: int, now: float) -> int:
    """In seconds, rounded up to what is easy to read."""
    left = period - now % period
    unit = 3600 if left > 2 * 3600 else 60
    return ceil(left / unit) * unit
