"""What a timer does. It only says "look now": the table's own deadline decides what happens."""

import logging
from contextlib import suppress
from functools import partial

from game.refusal import Refusal
from game.step import Command, advance
from game.table import Table
from game.thinking import is_due, ponder, think
from handlers.items import Unreadable, load
from handlers.rooms import TableId
from handlers.services import Services
from handlers.shown import Shown, shown_key
from handlers.tables import StoredTable, play
from infra.timers import Wake

log = logging.getLogger(__name__)


async def wake(services: Services, key: str) -> None:
    """Writes even if nothing changes, so that a delivery follows, unless one has run since the wake fell due.

    That is how a message that failed is tried again, and how the next wake is armed.
    """
    awaited = any(armed.at <= services.clock.now() for armed in await pending(services, key))
    with suppress(Refusal, Unreadable):
        await play(services, TableId.of(key), partial(_try, await _thought(services, key)), always_write=awaited)


async def _thought(services: Services, key: str) -> Command:
    """Computers think before the write, so that a tap neither waits for them nor makes them start again."""
    stored, now = await load(services, StoredTable, key), int(services.clock.now())
    if stored and is_due(table := advance(stored.table, now), now):
        # `think` meets the same failure, where it can be put right.
        with suppress(Exception):
            return await services.toil(partial(ponder, table))
    return think


def _try(thought: Command, table: Table, now: int) -> Table:
    try:
        return thought(table, now)
    except Exception:
        log.exception("the computer players failed, and miss their turn", extra={"metric": "Failures"})
        return table.playing(table.game, think_at=None) if table.game else table


async def pending(services: Services, key: str) -> list[Wake]:
    """The wakes that the deliverer believes are armed. Timers that do not outlive a restart are set from these."""
    with suppress(Unreadable):
        shown = await load(services, Shown, shown_key(TableId.of(key)))
        return [Wake(key, at) for at in shown.armed] if shown else []
    return []
