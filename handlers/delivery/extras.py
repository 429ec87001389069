"""Pictures and reviews. They are slow to make, so each is a job of its own and no delivery waits for one.

An order stays in the store until its message is out or given up.
"""

import logging
from contextlib import suppress
from math import ceil, inf

from game.results.result import Ending
from handlers.delivery.flood import BACKOFF, spend, wait_for
from handlers.delivery.orders import Made, Order
from handlers.rooms import Room
from handlers.screens.parts.screen import Audience, Need
from handlers.screens.results import reveal
from handlers.services import Services
from handlers.storage.archive import load_game
from handlers.storage.items import change, load
from handlers.storage.tables import StoredTable
from handlers.text.catalogue import texts
from infra.messages import Later, Message, Moved, Trouble
from infra.store import Unreadable
from infra.timers import Wake

log = logging.getLogger(__name__)

# A making that runs out of time or memory takes its process with it, so each is counted before it begins.
MOST_MAKINGS = 3
# In bytes. DynamoDB holds 400 KB in an item.
LARGEST_KEPT = 350_000


async def fill(services: Services, key: str, woken_for: float = inf) -> None:
    with suppress(Unreadable):
        if (placed := await load(services, Order, key)) and woken_for >= placed.armed:
            if later := await _try(services, key, placed):
                await services.timers.arm(Wake(key, ceil(later)))
                # A write of its own: noted before the wake exists, it would silence the retry of a failed arming.
                await _note(services, key, armed=ceil(later))
            else:
                await services.store.delete(key)


async def _try(services: Services, key: str, placed: Order) -> float | None:
    """Returns the time of the next try, if there is to be one."""
    stored = await load(services, StoredTable, placed.table.key)
    ending = stored and await _ending(services, stored, reveal.game_of(placed.slot))
    if not stored or not ending:
        return None
    to = Audience(stored.room, services.telegram.username, texts(stored.table.settings.language))
    extra, players = reveal.extras(to, ending).get(placed.slot), tuple(player.id for player in ending.players)
    if not extra:
        return None
    # Made before its turn, a picture would have to be stored, and that costs more than the rest of the game's writes.
    if seconds := await wait_for(services, extra.chat, Need.POST):
        return services.clock.now() + seconds
    kept = placed.made if placed.players == players else None
    message = kept.message if kept else await _make(services, key, placed, extra)
    if not message:
        return None

    later, failures = await spend(services, extra.chat, Need.POST), placed.failures
    if not later:
        trouble = await _send(services, stored.room, extra.chat, message, placed.into)
        if not isinstance(trouble, Later | Moved) or failures == len(BACKOFF):
            return None
        named = trouble.seconds if isinstance(trouble, Later) else 0
        later, failures = services.clock.now() + (named or BACKOFF[failures]), failures + 1
    if message.file and len(message.file.content) > LARGEST_KEPT:
        await _note(services, key, failures=failures)
    else:
        await _note(services, key, failures=failures, made=Made.of(message), players=players)
    return later


async def _ending(services: Services, stored: StoredTable, game: str) -> Ending | None:
    """A game is archived before it leaves its table."""
    at_table = next((ending for ending in stored.table.endings if ending.id == game), None)
    return at_table or await load_game(services, stored.room.id.home, game)


async def _make(services: Services, key: str, placed: Order, extra: reveal.Extra) -> Message | None:
    fields = {"metric": "Failures", "table": placed.table.key}
    if placed.makings >= MOST_MAKINGS:
        log.error("a picture or review was begun too often", extra=fields)
        return extra.apology
    await _note(services, key, makings=placed.makings + 1)
    try:
        return await services.compute(extra.make)
    except Exception:
        log.exception("a picture or review could not be made", extra=fields)
        return extra.apology


async def _send(
    services: Services, room: Room, chat: int, message: Message, into: tuple[int, int] | None
) -> Trouble | None:
    try:
        # An upgrade leaves the old chat's messages dead.
        if into and into[0] == chat:
            await services.telegram.edit(*into, message)
        else:
            await services.telegram.send(chat, room.topic_in(chat), message)
    except Trouble as trouble:
        log.warning("Telegram: %s", trouble, extra={"metric": "TelegramErrors", "table": room.id.key})
        return trouble
    return None


async def _note(services: Services, key: str, **changes: object) -> None:
    await change(services, Order, key, lambda placed: placed and placed.but(**changes))
