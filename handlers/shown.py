"""What Telegram was last made to show for a table. Only the deliverer writes it."""

from typing import Any, NamedTuple

from handlers.items import Stored
from handlers.rooms import Room, TableId

SHOWN = "shown/"


class Posted(NamedTuple):
    chat: int
    # None: it could not be sent, and is not tried again.
    message: int | None
    # Empty while an edit is under way, so that a crash cannot leave a wrong screen that looks right.
    digest: str
    copy: int
    buttons: bool


class Wait(NamedTuple):
    until: int
    failures: int


class Shown(Stored):
    slots: dict[str, Posted] = {}
    # Messages, by chat and id, whose buttons are still to be taken away.
    outdated: tuple[tuple[int, int], ...] = ()
    waits: dict[int, Wait] = {}
    armed: tuple[int, ...] = ()
    archived: tuple[str, ...] = ()

    def link_back(self, room: Room) -> str | None:
        """To the table's newest message, where Telegram has a link for it."""
        latest = max((posted.message or 0 for posted in self.slots.values() if posted.chat == room.chat), default=0)
        return room.link(latest) if latest else None


def shown_key(table: TableId) -> str:
    return f"{SHOWN}{table.home}/{table.topic}"


def rehomed(key: str, item: dict[str, Any]) -> dict[str, Any]:
    """Any exported item, as it is to stand in another store. The wakes that were armed stay behind."""
    return item | {"armed": []} if key.startswith(SHOWN) else item
