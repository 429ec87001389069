"""Where a table is: a chat, or a topic in one."""

import logging
import re
from typing import NamedTuple

from infra.ids import SUPERGROUPS
from infra.store import TABLES, Unreadable

log = logging.getLogger(__name__)


class TableId(NamedTuple):
    # The id that the chat had when the bot first met it. An upgrade to a supergroup changes the chat's id, not this.
    home: int
    topic: int = 0

    @classmethod
    def of(cls, key: str) -> "TableId":
        if parts := re.fullmatch(rf"{TABLES}(-?[0-9]{{1,19}})/([0-9]{{1,19}})", key):
            return cls(*map(int, parts.groups()))
        log.error("%s is not a table's key, and is left as it is", key)
        raise Unreadable(key)

    @property
    def key(self) -> str:
        return f"{TABLES}{self.home}/{self.topic}"


class Room(NamedTuple):
    id: TableId
    chat: int
    title: str = ""

    @property
    def private(self) -> bool:
        """A practice table, in someone's own chat with the bot."""
        return self.chat > 0

    def topic_in(self, chat: int) -> int | None:
        """The topic for a message to the table's own chat, or to a player's."""
        return (self.id.topic or None) if chat == self.chat else None

    def link(self, message: int) -> str | None:
        """Telegram has links only to a supergroup's messages."""
        if self.chat >= SUPERGROUPS:
            return None
        topic = f"{self.id.topic}/" if self.id.topic else ""
        return f"https://t.me/c/{SUPERGROUPS - self.chat}/{topic}{message}"
