"""The commands of the bot's owner, in their private chat. For anyone else, or anywhere else, they do not exist."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.puzzle.streak import DAY
from game.refusal import Refusal
from game.table.phases import anytime
from handlers.receive import limits, topics
from handlers.receive.admission import without_barred
from handlers.receive.commands.command import Typed, is_among
from handlers.receive.incoming import Said
from handlers.receive.interaction import Interaction
from handlers.rooms import TableId
from handlers.screens.menus import owner as screens
from handlers.services import Services
from handlers.storage.access import MOST_RULES, Access, Rule, amend_access, load_access
from handlers.storage.archive import load_stats
from handlers.storage.groups import load_group
from handlers.storage.items import load
from handlers.storage.people import load_person
from handlers.storage.tables import StoredTable
from handlers.storage.usage import WEEK, count_usage, finished, names_at
from handlers.text import names
from infra.ids import SUPERGROUPS, NotAnId, read_ids
from infra.store import Unreadable

# In one command. /usage answers each with a message.
MOST_IDS, MOST_SHOWN = 50, 5
# How many are listed with their names, each of which may cost a few reads.
MOST_NAMED = 20
# How many of a person's tables are cleared at once. Any other is at its next command.
RECENT_TABLES = 20
# Telegram's ids have at most 52 bits.
LARGEST_ID = 2**52


def is_owner(interaction: Interaction) -> bool:
    return interaction.room.private and interaction.user.id in interaction.services.owners


async def _owner(interaction: Interaction, words: str, said: Said) -> None:
    services = interaction.services
    access = await load_access(services)
    named = {id: await _name(services, id) for id in [*access.rules][-MOST_NAMED:]}
    await interaction.reply(screens.commands)
    await interaction.reply(lambda to: screens.lists(to, access.rules, named, services.allowed_chats, access.closed))


async def _usage(interaction: Interaction, words: str, said: Said) -> None:
    services = interaction.services
    if words and not is_among(words, "owner-all-words"):
        for id in await _ids(services, words, MOST_SHOWN):
            await _usage_of(interaction, id)
        return
    usage = await count_usage(services)
    busiest = {id: (usage.day[id], week) for id, week in usage.week.most_common() if week}
    keenest = sorted(usage.spent.items(), key=lambda person: -sum(person[1].values()))[: screens.BUSIEST]
    await interaction.reply(
        partial(
            screens.usage,
            playing=usage.playing,
            people=usage.people,
            games=busiest,
            spent=dict(keenest),
            names=usage.names,
            whole=usage.whole,
        )
    )


async def _usage_of(interaction: Interaction, id: int) -> None:
    services, now = interaction.services, interaction.services.clock.now()
    stats, name = await load_stats(services, id), await _name(services, id)
    rule, games = (await load_access(services)).rules.get(id), (finished(stats, now - DAY), finished(stats, now - WEEK))
    if id > 0:
        spent = (await load_person(services, id)).spent.today(now)
        await interaction.reply(lambda to: screens.person(to, id, name, rule, games, spent, limits.EACH_DAY))
        return
    players = {user: member.name for user, member in stats.standings.members.items()}
    for stored in await _stored(services, id):
        players = {user: players[user] for user in players if user not in names_at(stored.table)}
        players |= names_at(stored.table)
    latest = dict([*players.items()][::-1][: 2 * MOST_NAMED])
    await interaction.reply(lambda to: screens.group(to, id, name, rule, games, latest))


async def _rule(rule: Rule | None, interaction: Interaction, words: str, said: Said) -> None:
    """With no rule, lifts a refusal or a ban."""
    services = interaction.services
    if rule in ("allowed", "refused") and is_among(words, "owner-all-words"):
        access = await amend_access(services, lambda access: access.but(closed=rule == "refused"))
        await interaction.reply(lambda to: to.pages(screens.others(to, services.allowed_chats, access.closed)))
        return
    ids = await _ids(services, words, MOST_IDS)
    if rule in ("refused", "banned") and services.owners.intersection(ids):
        raise Refusal("owner-self")
    # A name may go with its seat.
    before, named = await load_access(services), {id: await _name(services, id) for id in ids}

    def decide(access: Access) -> Access:
        if not rule:
            return access.without(*(id for id in ids if access.rules.get(id) != "allowed"))
        rules = access.without(*ids).rules | dict.fromkeys(ids, rule)
        if len(rules) > MOST_RULES:
            raise Refusal("owner-full", most=MOST_RULES)
        return access.but(rules=rules)

    access = await amend_access(services, decide)
    if rule in ("refused", "banned"):
        for id in ids:
            await _clear_tables(interaction, id, access)
    done = {id: rule or ("lifted" if before.rules.get(id) != access.rules.get(id) else "not-barred") for id in ids}
    private = bool(services.allowed_chats or access.closed)
    await interaction.reply(lambda to: screens.ruled(to, done, named, private))


async def _clear_tables(interaction: Interaction, id: int, access: Access) -> None:
    """So that no game waits for people whom the bot no longer hears."""
    services = interaction.services
    stop = partial(anytime.stop, dealt_too=access.rules[id] == "banned")
    await topics.play_at(services, await _tables(services, id), stop)
    if id > 0:
        tables = (await load_person(services, id)).tables[-RECENT_TABLES:]
        await topics.play_at(services, tables, partial(without_barred, access=access, owners=services.owners))


async def _ids(services: Services, words: str, most: int) -> list[int]:
    """People's ids and groups' homes. One doubtful word refuses them all."""
    try:
        ids = read_ids(words)
    except NotAnId as error:
        word = names.inert(names.clean(error.word), right_to_left=False)
        is_name = error.word.startswith("@") or "t.me/" in error.word
        raise Refusal("owner-username" if is_name else "owner-not-id", word=word) from None
    if not ids:
        raise Refusal("owner-whom")
    if len(ids) > most:
        raise Refusal("owner-many", most=most)
    for id in ids:
        if not 0 < abs(id) < LARGEST_ID:
            raise Refusal("owner-not-id", word=str(id))
        if not await _name(services, id):
            # Its minus is easily lost in copying, and some apps show an id without its -100.
            for meant in (-abs(id), SUPERGROUPS - abs(id)):
                if meant != id and (meant in services.allowed_chats or await _name(services, meant)):
                    raise Refusal("owner-meant", word=str(id), chat=str(meant))
    return [*dict.fromkeys([await _home(services, id) for id in ids])]


async def _home(services: Services, id: int) -> int:
    with suppress(Unreadable):
        return (await load_group(services, id))[0]
    return id


async def _tables(services: Services, id: int) -> Sequence[TableId]:
    with suppress(Unreadable):
        return await topics.tables_in(services, *await load_group(services, id))
    return [TableId(id)]


async def _stored(services: Services, id: int) -> list[StoredTable]:
    """A group's tables, or a person's latest."""
    tables = await _tables(services, id) if id < 0 else (await load_person(services, id)).tables
    found = []
    for table in tables[-RECENT_TABLES:]:
        with suppress(Unreadable):
            found.append(await load(services, StoredTable, table.key))
    return [stored for stored in found if stored]


async def _name(services: Services, id: int) -> str:
    """From their games, since no name is kept for this."""
    for stored in reversed(await _stored(services, id)):
        if name := stored.room.title if id < 0 else names_at(stored.table).get(id):
            return name
        with suppress(Unreadable):
            if member := (await load_stats(services, stored.room.id.home)).standings.members.get(id):
                return member.name
    return ""


COMMANDS: dict[str, Typed] = {
    "owner": _owner,
    "usage": _usage,
    "allow": partial(_rule, "allowed"),
    "refuse": partial(_rule, "refused"),
    "ban": partial(_rule, "banned"),
    "unban": partial(_rule, None),
}
