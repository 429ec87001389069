"""Who may play. The owner's word on a person or group comes first, and then the list of a private bot."""

from game.players import Actor
from game.refusal import Refusal
from game.table.phases import anytime
from game.table.state import Lobby, Table
from handlers.receive import limits
from handlers.rooms import Room, TableId
from handlers.services import Services
from handlers.storage.access import Access, known_access
from handlers.storage.groups import load_group
from handlers.storage.items import load
from handlers.storage.people import amend_person, load_person
from handlers.storage.tables import StoredTable
from infra.messages import Moved, Trouble

# Of the groups that the owner has allowed, Telegram is asked whether a stranger is in the latest few.
MOST_ASKED = 10


async def objection(services: Services, room: Room, user: int) -> Refusal | None:
    """Judged by the table, so a group's button is no better for being tapped in private."""
    access, home = await known_access(services), room.id.home
    rules = [access.rules.get(id) for id in (user, home) if id not in services.owners] if access else []
    if "banned" in rules:
        return Refusal("banned")
    chat = str(home if room.private else room.chat)
    if "refused" in rules:
        refusal = Refusal("refused-group", chat=chat) if access and _refuses(access, home) else Refusal("refused")
    elif await _is_listed(services, access, home):
        return None
    else:
        refusal = Refusal("private-bot", chat=chat)
        if services.allowed_chats:
            return refusal
    return None if await _is_playing(services, room.id, user) else refusal


def without_barred(table: Table, now: int, access: Access | None, owners: frozenset[int]) -> Table:
    """Play again and the queue seat people unasked, and another process may not yet have known of a ban."""
    if not (access and access.rules):
        return table
    game = table.game
    playing = {player.id for player in game.players} if game and not isinstance(game.phase, Lobby) else set()
    others = (player for ending in table.endings for player in ending.players)
    # The queue comes first, since it fills any seat that is given up.
    for player in (*table.queue, *(game.players if game else ()), *others):
        rule = access.rules.get(player.id) if player.present and player.id not in owners else None
        if rule == "banned" or (rule == "refused" and player.id not in playing):
            table = anytime.leave_chat(table, now, Actor(player.id))
    return table


def _refuses(access: Access, home: int) -> bool:
    return home < 0 and access.rules.get(home) == "refused"


async def _is_playing(services: Services, id: TableId, user: int) -> bool:
    """Short of a ban, the owner's word lets people finish a game whose cards are out."""
    stored = await load(services, StoredTable, id.key)
    game = stored.table.game if stored else None
    return bool(game and not isinstance(game.phase, Lobby) and game.seat_of(user))


async def _is_listed(services: Services, access: Access | None, home: int) -> bool:
    """A private bot plays in the listed chats, and in private with their members."""
    listed, rules = services.allowed_chats, access.rules if access else {}
    if not (listed or (access and access.closed)):
        return True
    if home in listed or home in services.owners or rules.get(home) == "allowed":
        return True
    # An upgraded group may be listed by its new id.
    homes = {(await load_group(services, chat))[0]: chat for chat in sorted(listed) if chat < 0}
    if home < 0:
        return home in homes
    homes = {group: chat for group, chat in homes.items() if group not in rules or rules[group] == "allowed"}
    allowed = [group for group, rule in rules.items() if group < 0 and rule == "allowed"]
    if any(table.home in homes or table.home in allowed for table in (await load_person(services, home)).tables):
        return True
    if limits.excess(services, "lookups", home):
        return False
    for group, chat in ({group: group for group in allowed[-MOST_ASKED:]} | homes).items():
        if await _is_member(services, chat, home):
            # Noted, so that Telegram is not asked again at every tap.
            await amend_person(services, home, lambda person: person.at(TableId(group)))  # noqa: B023
            return True
    return False


async def _is_member(services: Services, chat: int, user: int) -> bool:
    """Telegram promises an answer only to a bot that is an admin."""
    try:
        return await services.telegram.is_member(chat, user)
    except Moved as moved:
        return await _is_member(services, moved.chat, user)
    except Trouble:
        return False
