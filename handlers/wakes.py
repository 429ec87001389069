"""What a timer does. It only says "look now": the table's own deadline decides what happens."""

import logging
from contextlib import suppress
from functools import partial

from game.refusal import Refusal
from game.step import advance
from game.table import Table
from game.thinking import Thought, must_ponder, ponder, think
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
        await play(services, TableId.of(key), partial(_think, await _ahead(services, key)), always_write=awaited)


async def _ahead(services: Services, key: str) -> Thought | None:
    """Computers work out their votes before the write, so that a tap neither waits nor makes them start again."""
    stored = await load(services, StoredTable, key)
    if stored and must_ponder(table := advance(stored.table, int(services.clock.now()))):
        # `think` meets the same failure, where it can be put right.
        with suppress(Exception):
            return await services.toil(partial(ponder, table))
    return None


def _think(ahead: Thought | None, table: Table, now: int) -> Table:
    try:
        return think(table, now, ahead)
    except Exception:
        log.exception("the computer players failed, and miss their turn", extra={"metric": "Failures"})
        return table.playing(table.game, think_at=None) if table.game else table


async def pending(services: Services, key: str) -> list[Wake]:
    """The wakes that the deliverer believes are armed. Timers that do not outlive a restart are set from these."""
    with suppress(Unreadable):
        shown = await load(services, Shown, shown_key(TableId.of(key)))
        return [Wake(key, at) for at in shown.armed] if shown else []
    return []
