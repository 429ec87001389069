"""An order for a picture or review. The deliverer stores it and arms a wake for its key, and `extras` fills it."""

from base64 import b64decode, b64encode
from contextlib import suppress
from typing import NamedTuple

from handlers.rooms import TableId
from handlers.screens.results import reveal
from handlers.services import Services
from handlers.storage.items import Stored, change
from handlers.storage.shown import load_shown
from infra.messages import File, Keyboard, Message
from infra.store import TABLES, Unreadable
from infra.timers import Wake

EXTRAS = "extra/"


class Made(NamedTuple):
    html: str
    file_name: str = ""
    file_base64: str = ""
    keyboard: Keyboard = ()

    @classmethod
    def of(cls, message: Message) -> "Made":
        name, content = message.file or File("", b"")
        return cls(message.html, name, b64encode(content).decode(), message.keyboard)

    @property
    def message(self) -> Message:
        file = File(self.file_name, b64decode(self.file_base64)) if self.file_name else None
        return Message(self.html, self.keyboard, file=file)


class Order(Stored):
    table: TableId
    slot: str
    # The chat and message that a picture is to be put into. Without them it is sent.
    into: tuple[int, int] | None = None
    makings: int = 0
    failures: int = 0
    # The time of a wake that is on its way. An earlier one is a repeat, which would double the wakes from then on.
    armed: int = 0
    # Kept only when a send has to wait, with the players whom it names: one may ask to be forgotten meanwhile.
    made: Made | None = None
    players: tuple[int, ...] = ()


def _key(table: TableId, slot: str) -> str:
    return f"{EXTRAS}{table.home}/{table.topic}/{slot}"


def table_of(key: str) -> str:
    """Of an order's key or a table's, for the log, where the rest would name a seat."""
    return TABLES + "/".join(key.split("/")[1:3])


async def cancel_picture(services: Services, table: TableId, game: str) -> None:
    """If the order's wake could not be armed, only its slot would bring another try, and that has gone."""
    await services.store.delete(_key(table, reveal.picture_slot(game)))


async def order(services: Services, table: TableId, slot: str) -> None:
    key = _key(table, slot)
    with suppress(Unreadable):
        new = Order(table=table, slot=slot, into=await _into(services, table, slot))
        await change(services, Order, key, lambda placed: None if placed else new)
        await services.timers.arm(Wake(key, int(services.clock.now())))


async def _into(services: Services, table: TableId, slot: str) -> tuple[int, int] | None:
    if slot != reveal.picture_slot(game := reveal.game_of(slot)):
        return None
    votes = (await load_shown(services, table)).slots.get(reveal.votes_slot(game))
    return (votes.chat, votes.message) if votes and votes.message else None
