"""Carries what concerns a whole chat to the table in each of its topics."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.refusal import Refusal
from game.step import Command
from game.table.lasting import configuring
from game.table.phases import anytime, endings
from handlers.receive.interaction import Interaction
from handlers.rooms import Room, TableId
from handlers.services import Services
from handlers.storage.archive import load_stats
from handlers.storage.groups import Group, amend_group
from handlers.storage.people import amend_person, load_person
from handlers.storage.tables import play
from infra.store import Unreadable


async def tables_in(services: Services, home: int, group: Group | None, user: int | None = None) -> list[TableId]:
    """A table stored before its chat kept a list is found through past games, or through whoever is acting."""
    topics = {0, *(group.topics if group else ())}
    with suppress(Unreadable):
        topics |= {entry.topic for entry in (await load_stats(services, home)).history}
    if user:
        with suppress(Unreadable):
            topics |= {table.topic for table in (await load_person(services, user)).tables if table.home == home}
    return [TableId(home, topic) for topic in sorted(topics)]


async def _tables(interaction: Interaction) -> list[TableId]:
    return await tables_in(interaction.services, interaction.room.id.home, interaction.group, interaction.user.id)


async def play_at(services: Services, tables: Iterable[TableId], command: Command, update: int | None = None) -> None:
    for table in tables:
        with suppress(Refusal, Unreadable):
            await play(services, table, command, update=update)


async def bot_removed(interaction: Interaction) -> None:
    await play_at(interaction.services, await _tables(interaction), endings.silence, interaction.update)


async def spread_settings(interaction: Interaction) -> None:
    others = (table for table in await _tables(interaction) if table != interaction.room.id)
    await play_at(interaction.services, others, partial(configuring.configure, settings=interaction.settings))


async def member_left(interaction: Interaction) -> None:
    """They lose their seats, their invitation and their place on the /nextgame list."""
    services, home, user = interaction.services, interaction.room.id.home, interaction.user.id
    person = await load_person(services, user)
    if person.invitation and person.invitation[0].home == home:
        await amend_person(services, user, lambda person: person.but(invitation=None))
    await amend_group(services, home, lambda g: g.but(waiting=tuple(p for p in g.waiting if p.id != user)))
    for table in person.tables:
        if table.home == home:
            with suppress(Refusal, Unreadable):
                await replace(interaction, room=Room(table, interaction.room.chat), may_create=False).play(
                    anytime.leave_chat
                )
