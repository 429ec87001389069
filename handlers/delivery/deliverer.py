"""Runs after every write of a table: makes Telegram match its screens, archives its results and arms its next wake.

It never waits or raises for one chat's trouble, since other tables wait behind it. It notes when to try again.
"""

from contextlib import suppress
from functools import partial
from math import ceil

from game.step import next_wake
from game.table.build_views import public_view, seat_views
from game.table.phases import endings
from game.table.settings import is_quiet
from handlers.delivery.buried import keep_in_view
from handlers.delivery.orders import cancel_picture
from handlers.delivery.sender import Sender
from handlers.rooms import TableId
from handlers.screens import screens
from handlers.screens.parts.screen import Audience, Screen
from handlers.services import Services
from handlers.storage.archive import archive
from handlers.storage.groups import upgrade
from handlers.storage.items import load
from handlers.storage.shown import shown_key
from handlers.storage.tables import StoredTable, play
from handlers.text.catalogue import texts
from infra.messages import Moved, Unreachable
from infra.store import Unreadable
from infra.timers import Wake


async def deliver(services: Services, key: str) -> None:
    with suppress(Unreadable):
        id = TableId.of(key)
        if stored := await load(services, StoredTable, key):
            try:
                await _deliver(services, id, stored)
            except Exception:
                if not await services.store.get(key):
                    # /forgetme has deleted the table meanwhile.
                    await services.store.delete(shown_key(id))
                    return
                # A bug is not tried again, and must not stop the clock.
                if at := next_wake(stored.table):
                    await services.timers.arm(Wake(key, at))
                raise


def wanted(stored: StoredTable, bot: str) -> dict[str, Screen]:
    view = public_view(stored.table)
    people = [seat for seat, player in view.game.players.items() if player.present] if view.game else []
    audience = Audience(stored.room, bot, texts(view.settings.language))
    return screens(audience, view, seat_views(stored.table, *people))


async def _deliver(services: Services, id: TableId, stored: StoredTable) -> None:
    sender = await Sender.load(services, stored.room)
    table = stored.table
    slots = wanted(stored, services.telegram.username)
    if game := table.game:
        sender.phase = game.phase.kind
    sender.quiet = is_quiet(game.settings if game else table.settings, int(services.clock.now()))
    try:
        await sender.show(slots, stored.updated_at)
    except (Moved, Unreachable) as trouble:
        # Either way the table is written, and the delivery that follows starts afresh.
        if isinstance(trouble, Moved):
            await upgrade(services, id.home, trouble.chat)
        else:
            await play(services, id, endings.silence, always_write=True)
        await sender.save()
        return

    for ending in table.endings:
        if ending.result and not ending.delivered and ending.id not in sender.shown.archived:
            await archive(services, id, ending, ending.result)
        if ending.result and ending.private and not ending.delivered:
            await cancel_picture(services, id, ending.id)
    sender.note(archived=tuple(ending.id for ending in table.endings if ending.result))

    behind = {screen.news for slot, screen in slots.items() if not sender.has_posted(slot, screen)}
    game = table.game
    stage = game.stage if game and not game.clock.announced and game.stage not in behind else None
    told = tuple(ending.id for ending in table.endings if not ending.delivered and ending.id not in behind)
    if stage or told:
        table = (await play(services, id, partial(endings.delivered, stage=stage, endings=told))).table

    await keep_in_view(services, id, table, sender.shown)
    await _arm(services, id, sender, [next_wake(table), sender.retry_at])


async def _arm(services: Services, id: TableId, sender: Sender, times: list[float | None]) -> None:
    """Arms the earliest time, unless a wake is on its way by then: each wake brings a delivery that arms the next."""
    now = services.clock.now()
    at = min((max(ceil(time), int(now)) for time in times if time is not None), default=None)
    coming = [other for other in sender.shown.wakes(now) if other > now]
    # The last one that is in time will do. Any before it are forgotten, and so bring no write when they come.
    relied_on = max((other for other in coming if at is not None and other <= at), default=None)
    armed = [other for other in coming if at is not None and other >= (relied_on or at)]
    if at is not None and relied_on is None:
        await services.timers.arm(Wake(id.key, at))
        armed.append(at)
        sender.note(armed_since=int(now))
    sender.note(armed=tuple(armed))
    await sender.save()
    if at is not None and at <= services.clock.now():
        # It may have come before it was noted, and so have found nobody waiting for it.
        await services.timers.arm(Wake(id.key, at))
