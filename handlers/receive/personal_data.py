"""What is kept about one person: showing it as their stats, and forgetting it."""

from contextlib import suppress
from functools import partial

from game.refusal import Refusal
from game.table.phases import anytime
from handlers.receive.interaction import Interaction
from handlers.rooms import TableId
from handlers.screens import puzzle
from handlers.screens.menus import practice
from handlers.screens.parts.screen import Write
from handlers.screens.results import standings
from handlers.storage.access import amend_access, load_access
from handlers.storage.archive import discard, erase
from handlers.storage.groups import amend_group, group_key
from handlers.storage.items import load
from handlers.storage.people import load_person, person_key
from handlers.storage.shown import shown_key
from handlers.storage.spare import SPARE
from handlers.storage.spent import leave_behind
from handlers.storage.tables import StoredTable, play
from handlers.text.catalogue import lines
from infra.store import Unreadable


async def stats(interaction: Interaction) -> Write:
    person, now = await load_person(interaction.services, interaction.user.id), interaction.services.clock.now()
    tallies = person.tally, person.with_computers
    own = None
    with suppress(Unreadable):
        own = await load(interaction.services, StoredTable, TableId(interaction.user.id).key)
    return lambda to: standings.personal(
        to,
        interaction.player,
        *tallies,
        person.achievements,
        lines(practice.stats(to.t, own.table.progress) if own else None, puzzle.stats(to.t, person.puzzles, now)),
    )


async def forget(interaction: Interaction) -> str:
    """Returns the key of the text that says what is left.

    The person's own item goes last: it lists where to look, should this have to be tried again.
    """
    services, user = interaction.services, interaction.user.id
    practice = TableId(user)
    person, rule = await load_person(services, user), (await load_access(services)).rules.get(user)
    tables = [table for table in person.tables if table != practice]
    for table in tables:
        with suppress(Refusal):
            await play(services, table, partial(anytime.forget, user=user))
    for home in dict.fromkeys(table.home for table in tables):
        await amend_group(services, home, lambda g: g.but(waiting=tuple(p for p in g.waiting if p.id != user)))
        await erase(services, home, user)
    # The practice table has their id in its keys, so it goes whole.
    await services.store.delete(practice.key)
    await discard(services, user)
    if rule == "allowed":
        await amend_access(services, lambda access: access.without(user))
    await leave_behind(services, user, person.spent)
    for key in (shown_key(practice), group_key(user), person_key(user)):
        await services.store.delete(SPARE + key)
        await services.store.delete(key)
    return "forgotten-allowed" if rule == "allowed" else "forgotten-barred" if rule else "forgotten"
