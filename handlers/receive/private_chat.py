"""A person's private chat: opening it, blocking it, and having their tables' messages sent there again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.players import Actor
from game.refusal import Refusal
from game.table.lasting import private_chats
from game.table.phases import anytime, endings
from game.table.state import Lobby, Table
from handlers.receive import personal_data, seating
from handlers.receive.interaction import Interaction
from handlers.receive.limits import UsedUp
from handlers.rooms import TableId
from handlers.screens.menus import builder, guide
from handlers.services import Services
from handlers.storage.people import Person, amend_person, load_person
from handlers.storage.shown import load_shown
from handlers.storage.tables import look, play
from infra.store import Unreadable

# How many of a person's tables /status looks at.
RECENT_TABLES = 5
# What someone is told who takes up an invitation too late.
LATE = {"stale": "lobby-closed"} | dict.fromkeys(("now-night", "now-day", "now-vote"), "dealt-already")


async def _elsewhere(interaction: Interaction, table: TableId, game: str | None = None) -> Interaction:
    room = (await play(interaction.services, table, look)).room
    return replace(interaction, room=room, game=game, group=None, may_create=False)


async def welcome(interaction: Interaction, payload: str) -> None:
    """/start. Only an invitation noted from inside the group seats anyone, so a forwarded link does not."""
    person = await load_person(interaction.services, interaction.user.id)
    if payload == builder.PANEL and person.tables:
        # The link only brought them to the deck builder.
        await note_open(interaction.services, interaction.user.id)
        return
    if await _bring(interaction, payload, person.tables):
        return
    invitation = person.invitation
    try:
        if invitation:
            await _take_up(await _elsewhere(interaction, *invitation), followed_link=payload == guide.JOIN)
            return
    except Refusal as refusal:
        if payload == guide.JOIN:
            raise Refusal(LATE[refusal.reason]) if refusal.reason in LATE else refusal from None
    if await resend(interaction):
        return
    if payload == guide.JOIN:
        raise Refusal("not-invited")
    await interaction.reply(guide.welcome)


async def _bring(interaction: Interaction, payload: str, tables: Sequence[TableId]) -> bool:
    """What a button in a group could not send while this chat was closed."""
    if payload in (guide.RULES, guide.STATS):
        await note_open(interaction.services, interaction.user.id)
        await interaction.reply(guide.rules if payload == guide.RULES else await personal_data.stats(interaction))
        return True
    if payload.startswith(guide.REVIEW):
        await note_open(interaction.services, interaction.user.id)
        for table in tables[-RECENT_TABLES:]:
            try:
                there = await _elsewhere(interaction, table, payload.removeprefix(guide.REVIEW))
                await there.play(endings.ask_for_review)
                return True
            except UsedUp:
                raise
            except Refusal:
                continue
    return False


async def note_block(services: Services, user: int, date: int, *, blocked: bool) -> None:
    """Late or repeated news must not close a chat that is open again. Opening it comes with a /start."""

    def noted(person: Person) -> Person:
        is_news = date > person.chat_changed
        return person.but(chat_changed=date, reachable=person.reachable and not blocked) if is_news else person

    person = await amend_person(services, user, noted)
    if blocked:
        await _tell_tables(services, user, person)


async def note_open(services: Services, user: int) -> None:
    await _tell_tables(services, user, await amend_person(services, user, lambda person: person.but(reachable=True)))


async def _tell_tables(services: Services, user: int, person: Person) -> None:
    """Whether their private chat is open. If that changes meanwhile, we may have written over the later news."""
    for table in person.tables[-RECENT_TABLES:]:
        with suppress(Refusal, Unreadable):
            await play(services, table, partial(private_chats.set_open, user=user, is_open=person.reachable))
    if (latest := await load_person(services, user)).reachable != person.reachable:
        await _tell_tables(services, user, latest)


async def _take_up(there: Interaction, followed_link: bool) -> None:
    """The invitation stays: it names one game, so it expires by itself, and an update that is repeated needs it."""
    by = Actor(there.user.id, game=there.game)
    if not (await there.look()).current(by).seat_of(by.id):
        await seating.join(there)
    elif not followed_link:
        raise Refusal("seated")
    else:
        # In a lobby there is nothing to send again.
        with suppress(Refusal):
            await there.play(_write_to)
    await confirm_seat(there)


def _write_to(table: Table, now: int, by: Actor) -> Table:
    """A chat that has just been opened gets its messages for the first time, and any other gets them again."""
    opened = private_chats.set_open(table, now, by.id, True)
    return anytime.resend(opened, now, by) if opened == table else opened


async def confirm_seat(interaction: Interaction) -> bool:
    """Says that a card will come, unless the cards are out: then the card itself is on its way."""
    if (game := (await interaction.look()).game) and not isinstance(game.phase, Lobby):
        return False
    if game and (seat := game.seat_of(interaction.user.id)) and not game.seated[seat].private_chat:
        return True
    shown = await load_shown(interaction.services, interaction.room.id)
    await interaction.reply_privately(partial(guide.seated, link=shown.link_back(interaction.room)))
    return True


async def resend(interaction: Interaction) -> bool:
    """Has the person's private messages sent again, for every group game that they are in."""
    sent = False
    for table in (await load_person(interaction.services, interaction.user.id)).tables[-RECENT_TABLES:]:
        if table != interaction.room.id:
            with suppress(Refusal):
                there = await _elsewhere(interaction, table)
                game = (await there.play(_write_to)).table.game
                if game and game.seat_of(there.user.id):
                    await confirm_seat(there)
                    sent = True
    return sent
