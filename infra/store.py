"""What the handlers need from a database: JSON items under string keys, each written with a version check."""

from collections.abc import AsyncIterator
from typing import NamedTuple, Protocol

# A write under this prefix must be followed by a delivery for that key.
TABLES = "table/"


class Item(NamedTuple):
    body: str
    version: int


# Stands for what a store has but cannot read. It is not JSON, so every reader refuses it, and no write replaces it.
DAMAGED = Item("", -1)


class Unreadable(Exception):
    """The item is left as it is. Trying again cannot help."""


class Conflict(Exception):
    """The stored version was not the expected one. It may be our own write, whose reply was lost."""

    def __init__(self, current: Item | None) -> None:
        super().__init__()
        self.current = current


class Store(Protocol):
    async def get(self, key: str) -> Item | None:
        """The latest write, never a stale one."""

    async def put(self, key: str, body: str, version: int) -> None:
        """Replaces that version (0: no item yet) with the next one, or raises Conflict."""

    async def delete(self, key: str) -> None:
        """Removes the item, if there is one."""

    def scan(self, prefix: str = "") -> AsyncIterator[tuple[str, Item]]:
        """Every item under a prefix. For start-up, export and /usage only: it grows with the store."""
