"""Every update but a tap: commands, chat, and who has come or gone."""

import logging
from contextlib import suppress
from functools import partial

from game.refusal import Refusal
from game.table.state import Daylight, Table
from handlers.delivery.buried import keep_in_view
from handlers.receive import backlog, commands, limits, private_chat, topics
from handlers.receive.commands import talk
from handlers.receive.commands.command import Command, read_command
from handlers.receive.incoming import Chat, MembershipChange, Said, Update, User
from handlers.receive.interaction import Interaction
from handlers.rooms import Room, TableId
from handlers.screens.menus import guide, refusals
from handlers.services import Services
from handlers.storage.groups import Group, amend_group, load_group, note_topic, upgrade
from handlers.storage.items import load
from handlers.storage.people import amend_person
from handlers.storage.shown import load_shown
from handlers.storage.tables import StoredTable
from handlers.text import names
from handlers.text.catalogue import supported
from infra.store import Unreadable

log = logging.getLogger(__name__)

CHATS = ("private", "group", "supergroup")


async def take(services: Services, update: Update) -> None:
    with suppress(Unreadable):
        if (said := update.message) and said.chat.type in CHATS:
            await _said(services, update.update_id, said)
        elif (change := update.my_chat_member) and change.chat.type in CHATS:
            await _membership(services, update.update_id, change)


async def _interaction(services: Services, update: int, user: User, chat: Chat, topic: int = 0) -> Interaction:
    home, group = await load_group(services, chat.id)
    room = Room(TableId(home, topic), chat.id, names.clean(chat.title))
    return Interaction(services, update, user, room, group=group, may_create=True)


async def _said(services: Services, update: int, said: Said) -> None:
    private = said.chat.type == "private"
    command = read_command(said, services.telegram.username)
    if said.migrate_to_chat_id or said.migrate_from_chat_id:
        await upgrade(services, said.migrate_from_chat_id or said.chat.id, said.migrate_to_chat_id or said.chat.id)
    elif said.left_chat_member:
        await topics.member_left(await _interaction(services, update, said.left_chat_member, said.chat))
    elif said.sender and (said.sender_chat or not said.sender.is_bot) and await _for_us(services, command, said):
        # Everyone who writes as a group or a channel has the same sender. Only the first too many is answered.
        if (excess := limits.excess(services, "requests", (said.sender_chat or said.sender).id)) > 1:
            return
        interaction = await _interaction(services, update, said.sender, said.chat, 0 if private else said.topic)
        interaction.message, interaction.typed_at = said.message_id, backlog.typed_at(interaction, said)
        if said.sender_chat:
            # Someone who writes as a channel could be anyone. Only its own admins write as the group.
            interaction.anonymous, interaction.admin = True, said.sender_chat.id == said.chat.id
        await _commanded(interaction, command, said, too_fast=bool(excess))
        if interaction.buries_board or not private:
            await _keep_board_in_view(interaction, said)
    elif said.sender and not (private or command or said.sender_chat or said.sender.is_bot):
        if limits.excess(services, "chat", said.sender.id):
            return
        await _overheard(await _interaction(services, update, said.sender, said.chat, said.topic), said)


async def _overheard(interaction: Interaction, said: Said) -> None:
    """Chat that Telegram passes on. Outside a game's day it costs two reads, and leaves no trace."""
    table = interaction.seen = await _table(interaction)
    if table and table.game and isinstance(table.game.phase, Daylight) and await interaction.is_welcome():
        interaction.typed_at = backlog.typed_at(interaction, said)
        if not backlog.is_stale(interaction):
            await talk.overhear(interaction, table, said)
            await _keep_board_in_view(interaction, said)


async def _keep_board_in_view(interaction: Interaction, said: Said) -> None:
    table = interaction.seen or await _table(interaction)
    if table and table.game and isinstance(table.game.phase, Daylight):
        services, id = interaction.services, interaction.room.id
        await keep_in_view(services, id, table, await load_shown(services, id), said.message_id)


async def _table(interaction: Interaction) -> Table | None:
    stored = await load(interaction.services, StoredTable, interaction.room.id.key)
    return stored.table if stored else None


async def _for_us(services: Services, command: Command | None, said: Said) -> bool:
    """A group's unaddressed commands may be another bot's, and those inside a sentence are only talk."""
    private = said.chat.type == "private"
    if not command:
        return private or (not said.sender_chat and said.answers(services.telegram.username))
    if not (private or command.bot or (command.name in commands.COMMANDS and not command.mentioned)):
        return False
    telegram = services.telegram
    if command.bot != telegram.username.lower():
        await telegram.check_username(services.clock.now())
    return command.bot in ("", telegram.username.lower())


async def _commanded(interaction: Interaction, command: Command | None, said: Said, *, too_fast: bool) -> None:
    services, name, stale = interaction.services, command.name if command else "", backlog.is_stale(interaction)
    if not (command or interaction.room.private) and (stale or not await interaction.is_welcome()):
        return
    log.info("command", extra={"table": interaction.room.id.key, "update": interaction.update})
    try:
        if name not in commands.FOR_ANYONE:
            await interaction.admit(strangers_too=name in commands.FOR_STRANGERS)
        if too_fast:
            raise limits.too_fast(services)
        if name not in commands.FOR_ANYONE | commands.FOR_STRANGERS:
            interaction.group = await note_topic(services, interaction.room.id, interaction.group or Group())
            if interaction.room.private:
                await amend_person(services, interaction.user.id, lambda person: person.but(reachable=True))
        if stale and name not in commands.NEVER_STALE:
            raise Refusal("stale-command")
        await commands.obey(interaction, command, said)
    except (Refusal, Unreadable) as error:
        refusal = error if isinstance(error, Refusal) else Refusal("unreadable")
        if refusal.reason == "banned":
            return
        # Any member may be the one who can have the chat let in.
        for_all = refusal.reason in ("private-bot", "refused-group")
        if stale or refusal.reason == "before-game":
            refusal = Refusal("stale-command") if stale and not for_all else refusal
            await backlog.answer_once(interaction, said, partial(refusals.reply, refusal=refusal))
        else:
            await interaction.reply(partial(refusals.reply, refusal=refusal), privately=not for_all)


async def _membership(services: Services, update: int, change: MembershipChange) -> None:
    inside, user = change.new_chat_member.inside, change.sender
    if change.chat.type == "private":
        await private_chat.note_block(services, user.id, change.date, blocked=not inside)
        return
    interaction = await _interaction(services, update, user, change.chat)
    if not inside:
        await topics.bot_removed(interaction)
    # An upgrade, too, counts as the bot joining the new chat.
    elif (
        not change.old_chat_member.inside
        and interaction.room.id.home == change.chat.id
        and not limits.excess(services, "requests", user.id)
        and await interaction.is_welcome()
    ):
        # Until someone chooses, a group speaks the language of whoever brought the bot.
        if language := supported(user.language_code):
            first = {"language": language}
            interaction.group = await amend_group(services, change.chat.id, lambda g: g.but(chosen=first | g.chosen))
        await interaction.reply(guide.greeting)
