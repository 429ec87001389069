"""What is kept about a chat, for all of its topics."""

from collections.abc import Callable

from game.players import Player
from handlers.rooms import TableId
from handlers.services import Services
from handlers.storage.items import Stored, amend, change, load
from handlers.storage.tables import REMEMBERED_UPDATES, StoredTable

MOST_WAITING = 30
MOST_TOPICS = 200


class Group(Stored):
    # Only the settings that someone chose, so that the rest follow the defaults of the day.
    chosen: dict[str, str] = {}
    # The updates that last did so.
    updates: tuple[int, ...] = ()
    # Those who asked to hear of the next game.
    waiting: tuple[Player, ...] = ()
    # The topics that may have a table, since the store cannot be searched for them.
    topics: tuple[int, ...] = ()
    # Telegram's date of the last reply to stale messages, which answered all that were sent before it.
    answered_to: int = 0
    # For an upgraded group: the old id, under which everything stays stored.
    home: int | None = None


def group_key(chat: int) -> str:
    return f"group/{chat}"


async def load_group(services: Services, chat: int) -> tuple[int, Group]:
    """The chat's home, and what is kept there."""
    group = await load(services, Group, group_key(chat)) or Group()
    if group.home is None:
        return chat, group
    return group.home, await load(services, Group, group_key(group.home)) or Group()


async def amend_group(services: Services, home: int, decide: Callable[[Group], Group]) -> Group:
    return await amend(services, Group, group_key(home), decide)


async def choose_settings(services: Services, home: int, changes: dict[str, str], update: int) -> Group:
    """Once for each update, or a repeat would undo a later choice."""

    def choose(group: Group) -> Group:
        if update in group.updates:
            return group
        return group.but(chosen=group.chosen | changes, updates=(*group.updates, update)[-REMEMBERED_UPDATES:])

    return await amend_group(services, home, choose)


async def note_topic(services: Services, table: TableId, group: Group) -> Group:
    """Comes before any command that could open a game at that table."""

    def add(group: Group) -> Group:
        return group if table.topic in group.topics else group.but(topics=(*group.topics, table.topic)[-MOST_TOPICS:])

    return group if table.topic in (0, *group.topics) else await amend_group(services, table.home, add)


async def upgrade(services: Services, old: int, new: int) -> None:
    """Nothing is copied, so no crash can leave half a move, and buttons in private chats go on working.

    Only a supergroup can have topics, so there is one table to move.
    """

    def move(stored: StoredTable | None) -> StoredTable | None:
        return stored.but(room=stored.room._replace(chat=new)) if stored and stored.room.chat != new else None

    await amend_group(services, new, lambda group: group.but(home=old))
    await change(services, StoredTable, TableId(old).key, move)
